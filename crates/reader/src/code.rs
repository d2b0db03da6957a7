//! Recognizes lines of source code, and their language.

use crate::refusal::Language::{self, C, Cpp, Fortran, Java, JavaScript, Matlab, Python, R, Shell};

/// How a line of code begins and how it ends, and its language where that shows. Letter case and
/// indentation do not count.
const SIGNS: [(&str, &str, Option<Language>); 52] = [
    ("program ", "", Some(Fortran)),
    ("implicit none", "", Some(Fortran)),
    ("integer", ")", Some(Fortran)),
    ("integer ::", "", Some(Fortran)),
    ("integer,", "", Some(Fortran)),
    ("character(", "", Some(Fortran)),
    ("end do", "", Some(Fortran)),
    ("enddo", "", Some(Fortran)),
    ("end if", "", Some(Fortran)),
    ("endif", "", Some(Fortran)),
    ("end program", "", Some(Fortran)),
    ("subroutine ", "", Some(Fortran)),
    ("write(", "", Some(Fortran)),
    ("write (", "", Some(Fortran)),
    ("print *", "", Some(Fortran)),
    ("print*", "", Some(Fortran)),
    ("#include", ".h>", Some(C)),
    ("#include <io", "m>", Some(Cpp)),
    ("using namespace", ";", Some(Cpp)),
    ("std::", "", Some(Cpp)),
    ("public ", "{", Some(Java)),
    ("system.out.", "", Some(Java)),
    ("def ", ":", Some(Python)),
    ("for ", ":", Some(Python)),
    ("if ", ":", Some(Python)),
    ("while ", ":", Some(Python)),
    ("print(", ")", Some(Python)),
    ("disp(", "", Some(Matlab)),
    ("console.log(", "", Some(JavaScript)),
    ("cat(", ")", Some(R)),
    ("library(", ")", Some(R)),
    ("#!/", "sh", Some(Shell)),
    ("gcc ", "", Some(Shell)),
    ("gfortran ", "", Some(Shell)),
    ("#!/", "", None),
    ("fprintf(", "", None),
    ("#include", "", None),
    ("#define", "", None),
    ("import ", "", None),
    ("if (", "", None),
    ("if(", "", None),
    ("for (", "", None),
    ("for(", "", None),
    ("return ", "", None),
    ("function ", "", None),
    ("", ");", None),
    ("", "];", None),
    ("", ") {", None),
    ("", "= {", None),
    ("", "= [", None),
    ("", ")]", None),
    ("", "\"\"\"", None),
];

/// A bit for each kind of code that the line looks like.
pub fn signs(line: &str) -> u64 {
    let line = line.trim_ascii().as_bytes();
    let begins_with_word =
        matches!(line, [b'#' | b'_' | b'A'..=b'Z' | b'a'..=b'z', b'A'..=b'z' | b' ' | b'!', ..]);
    if !begins_with_word {
        return 0;
    }
    let fits = |(front, back, _): &(&str, &str, _)| {
        line.get(..front.len()).is_some_and(|word| word.eq_ignore_ascii_case(front.as_bytes()))
            && line.ends_with(back.as_bytes())
    };
    SIGNS.iter().rev().fold(0, |signs, sign| signs << 1 | u64::from(fits(sign)))
}

/// The language that most of these signs belong to.
pub fn language(signs: u64) -> Option<Language> {
    let count = |language: Language| {
        let is_shown = |&bit: &usize| signs >> bit & 1 == 1 && SIGNS[bit].2 == Some(language);
        (0..SIGNS.len()).filter(is_shown).count()
    };
    // Of equals the last is taken, and C++ has the signs of C too.
    let languages = [Shell, JavaScript, R, Matlab, Python, C, Cpp, Java, Fortran].into_iter();
    languages.filter(|&language| count(language) > 0).max_by_key(|&language| count(language))
}
