//! Takes a source listing out, so that a picture of the start in it is not read as a board.

use super::Text;

/// How a line of code begins and how it ends, in the languages that courses use. Letter case and
/// indentation do not count.
const CODE: [(&str, &str); 36] = [
    ("program ", ""),
    ("implicit none", ""),
    ("integer", ")"),
    ("integer ::", ""),
    ("integer,", ""),
    ("character(", ""),
    ("end do", ""),
    ("enddo", ""),
    ("end if", ""),
    ("endif", ""),
    ("end program", ""),
    ("subroutine ", ""),
    ("write(", ""),
    ("write (", ""),
    ("print *", ""),
    ("print*", ""),
    ("if (", ""),
    ("if(", ""),
    ("#include", ""),
    ("#define", ""),
    ("import ", ""),
    ("def ", ":"),
    ("for ", "):"),
    ("for (", ""),
    ("for(", ""),
    ("print(", ""),
    ("return ", ""),
    ("function ", ""),
    ("disp(", ""),
    ("fprintf(", ""),
    ("", ");"),
    ("", "];"),
    ("", ") {"),
    ("", "= {"),
    ("", "= ["),
    ("", "\"\"\""),
];

/// The most lines between two of one listing. A picture of the start has to fit.
const REACH: usize = 40;

/// Whether there was a listing. Its last line stays, to keep apart what stands around it.
pub fn remove(text: &mut Text) -> bool {
    let code: Vec<(usize, u64)> =
        text.iter().map(signs).enumerate().filter(|&(_, signs)| signs != 0).collect();
    let mut is_listed = vec![false; text.len()];
    // A traceback quotes code too, but it is never a part of the listing.
    let before_crash = |index: usize| match &text.crash {
        Some(crate::Remark::RuntimeError { line, .. }) => text.number(index) + 12 < *line,
        _ => true,
    };
    let is_one = |&(a, _): &(usize, u64), &(b, _): &(usize, u64)| {
        b - a <= REACH && before_crash(a) == before_crash(b)
    };
    for listing in code.chunk_by(is_one) {
        // A heading may look like one kind of code, but not like three.
        if listing.iter().fold(0, |all, (_, signs)| all | signs).count_ones() >= 3 {
            is_listed[listing[0].0..listing[listing.len() - 1].0].fill(true);
        }
    }
    let mut listed = is_listed.iter();
    text.lines.retain(|_| listed.next() == Some(&false));
    text.len() < is_listed.len()
}

/// A bit for each kind of code that the line looks like.
fn signs(line: &str) -> u64 {
    let line = line.trim_ascii().as_bytes();
    let begins_with_word = matches!(line, [b'#' | b'A'..=b'z', b'A'..=b'z' | b' ', ..]);
    if !begins_with_word {
        return 0;
    }
    let fits = |(front, back): (&str, &str)| {
        line.get(..front.len()).is_some_and(|word| word.eq_ignore_ascii_case(front.as_bytes()))
            && line.ends_with(back.as_bytes())
    };
    CODE.into_iter().fold(0, |signs, code| signs << 1 | u64::from(fits(code)))
}
