//! The lines in which an output differs from an exact text, with invisible differences shown.

use lifeteach_check::differences;
use similar::{ChangeTag, group_diff_ops};

use crate::words::printable;

/// The lines that are compared, from the first that differs. This bounds the time, with no clock.
const COMPARED_LINES: usize = 400;
/// The most lines that are shown, and the most characters of each. They fit a terminal.
const SHOWN_LINES: usize = 12;
const SHOWN_CHARS: usize = 72;
/// The lines that are shown around each difference.
const CONTEXT: usize = 1;

/// The characters that do not show, what stands in for each, and how that is explained.
const STAND_INS: [(char, char, &str); 6] = [
    (' ', '·', "· is a blank"),
    ('\t', '→', "→ is a tab"),
    ('\r', '␍', "␍ is a carriage return"),
    ('\x1b', '␛', "␛ is an escape"),
    ('\x0c', '␌', "␌ is a form feed"),
    ('\u{a0}', '⍽', "⍽ is a no-break space"),
];

pub struct Diff {
    pub text: String,
    /// What each stand-in in the text is.
    pub key: Vec<&'static str>,
}

pub fn of(expected: &str, printed: &str) -> Diff {
    let lines = |text| str::split_inclusive(text, '\n');
    let same = lines(expected).zip(lines(printed)).take_while(|(a, b)| a == b).count();
    let skipped = same.saturating_sub(CONTEXT);
    let [old, new]: [Vec<&str>; 2] =
        [expected, printed].map(|text| lines(text).skip(skipped).take(COMPARED_LINES).collect());
    // A long line is shown from a little before its first difference.
    let first = [&old, &new].map(|lines| lines.get(same - skipped).map_or("", |line| line).chars());
    let [a, b] = first;
    let from = a.zip(b).take_while(|(a, b)| a == b).count();
    let from = if from + 2 < SHOWN_CHARS { 0 } else { from - SHOWN_CHARS / 2 };

    let ink = |line: &str| line.split_whitespace().collect::<String>();
    let mut diff = Diff { text: String::new(), key: Vec::new() };
    let mut room = SHOWN_LINES;
    for group in group_diff_ops(differences(&old, &new), CONTEXT) {
        if room == 0 {
            diff.text += "@ and more\n";
            break;
        }
        diff.text += &format!("@ line {}\n", skipped + group[0].new_range().start + 1);
        for op in group {
            // Blanks get stand-ins only where they are the difference.
            let (old_lines, new_lines) = (&old[op.old_range()], &new[op.new_range()]);
            let is_only_blanks = |line: &str, others: &[&str]| {
                ink(line).is_empty() || others.iter().any(|other| ink(other) == ink(line))
            };
            let mut shown = [0, 0];
            for change in op.iter_changes(&old, &new) {
                let line = change.value();
                let (sign, shows_blanks) = match change.tag() {
                    ChangeTag::Equal => (' ', false),
                    ChangeTag::Delete => ('-', is_only_blanks(line, new_lines)),
                    ChangeTag::Insert => ('+', is_only_blanks(line, old_lines)),
                };
                // A long change is shown by the top of both its sides.
                let count = &mut shown[usize::from(sign == '+')];
                *count += 1;
                if *count <= SHOWN_LINES / 3 {
                    diff.add(sign, line, from, shows_blanks);
                    room = room.saturating_sub(1);
                } else if *count == SHOWN_LINES / 3 + 1 {
                    diff.text += &format!("{sign} …\n");
                }
            }
        }
    }
    diff
}

impl Diff {
    fn add(&mut self, sign: char, line: &str, from: usize, shows_blanks: bool) {
        let body = line.strip_suffix('\n').unwrap_or(line);
        let mut shown = String::new();
        for c in body.chars().skip(from).take(SHOWN_CHARS) {
            let stand_in = STAND_INS.iter().find(|it| it.0 == c && (c != ' ' || shows_blanks));
            shown.push(stand_in.map_or(c, |it| it.1));
            self.key.extend(stand_in.map(|it| it.2).filter(|key| !self.key.contains(key)));
        }
        let before = if from > 0 { "…" } else { "" };
        let after = match () {
            () if body.chars().nth(from + SHOWN_CHARS).is_some() => "…",
            () if body.len() == line.len() => " (no line end)",
            () if body.is_empty() && sign != ' ' => "(an empty line)",
            () => "",
        };
        self.text += format!("{sign} {before}{}{after}", printable(&shown)).trim_end();
        self.text.push('\n');
    }
}
