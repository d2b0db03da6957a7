//! Finds the boards among all that a run has printed and written.

use std::path::{Path, PathBuf};

use lifeteach_assignment::Case;
use lifeteach_check::{Findings, Symbols, check_remembering, first_run};
use lifeteach_report::test::{Found, Printed};

use crate::workspace::Workspace;

/// Of the files that a run writes, only so many are searched for boards, and as many series.
const MOST_OUTPUT_FILES: usize = 8;

/// So much of an output is kept, to be quoted.
const KEPT_BYTES: usize = 1 << 20;

/// A question that is asked without end is no longer than this.
const LONGEST_QUESTION: usize = 300;
/// A question has words. A row of a board has a few letters at most, however often they come.
const LEAST_LETTERS_OF_A_QUESTION: usize = 6;

/// What one run has left behind.
#[derive(Clone, Copy)]
pub struct Outputs<'a> {
    pub workspace: &'a Workspace,
    pub case: &'a Case,
    pub symbols: &'a Symbols,
    pub stdout: &'a [u8],
    pub written: &'a [PathBuf],
    /// No more than this is checked of any one output.
    pub most_bytes: usize,
    /// Whether the run was stopped for printing too much.
    pub is_endless: bool,
    /// Whether the cause of wrong boards is sought, which takes far longer than finding them wrong.
    pub should_diagnose: bool,
}

impl Outputs<'_> {
    /// The file that the assignment names.
    pub fn in_file(&self, name: &PathBuf) -> Found {
        let written = self.written.contains(name).then(|| self.in_files(&[name])).flatten();
        written.unwrap_or_else(|| Found {
            // The screen may say why.
            output: kept(self.stdout),
            ..self.check(Printed::MissingFile(name.display().to_string()), b"")
        })
    }

    /// Whatever holds the most boards, right or wrong.
    pub fn anywhere(&self) -> Found {
        let mut best = self.check(Printed::Screen, self.stdout);
        // Empty boards may be nothing but blanks.
        if self.stdout.trim_ascii().is_empty() && best.findings.boards.is_empty() {
            best.printed = Printed::Nothing;
        }
        // A whole run on the screen is the output, whatever else was written.
        if best.findings.has_enough_boards() {
            return best;
        }
        let alone = self.written.iter().take(MOST_OUTPUT_FILES).map(|name| vec![name]);
        let series = numbered_series(self.written).into_iter().filter(|names| names.len() > 1);
        for names in alone.chain(series.take(MOST_OUTPUT_FILES)) {
            let Some(found) = self.in_files(&names) else { continue };
            if best.printed == Printed::Nothing
                || found.findings.boards.len() > best.findings.boards.len()
            {
                best = found;
            }
        }
        best
    }

    /// These files as one output, with an empty line between each two.
    fn in_files(&self, names: &[&PathBuf]) -> Option<Found> {
        let mut bytes = self.workspace.read(names[0], self.most_bytes)?;
        for name in &names[1..] {
            bytes.extend(b"\n\n");
            bytes.extend(self.workspace.read(name, self.most_bytes.saturating_sub(bytes.len()))?);
        }
        let name = match names {
            [first, .., last] => format!("{} to {}", first.display(), last.display()),
            _ => names[0].display().to_string(),
        };
        Some(self.check(Printed::File(name), &bytes))
    }

    fn check(&self, printed: Printed, output: &[u8]) -> Found {
        let output = &output[..output.len().min(self.most_bytes)];
        let check = |output| {
            check_remembering(output, self.case, self.symbols, &|_, search| {
                self.should_diagnose.then(search).unwrap_or_default()
            })
        };
        // Right boards that are repeated fill the first run before it has come to its end.
        let is_telling = |it: &Findings| it.has_right_boards() || it.first_wrong().is_some();
        let part = self.is_endless.then(|| first_run(output, self.case, self.symbols)).flatten();
        let findings = part.map(check).filter(is_telling).unwrap_or_else(|| check(output));
        Found { printed, output: kept(output), findings }
    }
}

fn kept(output: &[u8]) -> String {
    String::from_utf8_lossy(&output[..output.len().min(KEPT_BYTES)]).into_owned()
}

/// Each set of files whose names differ only in their numbers, in the order of those, as a program
/// writes them that keeps each generation in a file of its own.
fn numbered_series(written: &[PathBuf]) -> Vec<Vec<&PathBuf>> {
    let stem = |name: &Path| name.to_string_lossy().replace(char::is_numeric, "");
    let mut names: Vec<&PathBuf> = written.iter().collect();
    names.sort_by_cached_key(|&name| (stem(name), name.as_os_str().len(), name));
    names.chunk_by(|one, next| stem(one) == stem(next)).map(<[_]>::to_vec).collect()
}

/// What comes before the words that an endless `output` repeats to its end, and those words.
pub fn split_at_repeated_words(output: &[u8]) -> Option<(&[u8], String)> {
    let repeating = |period: usize| {
        let pairs = output.iter().rev().zip(output.iter().rev().skip(period));
        pairs.take_while(|(later, earlier)| later == earlier).count() + period
    };
    let period = (1..=LONGEST_QUESTION).find(|&period| repeating(period) > output.len() / 2)?;
    // The end of the line before may look like the end of the words.
    let first = output.len().checked_sub(repeating(period))?;
    let is_at_line_start = first == 0 || output[first - 1] == b'\n';
    let line_end = output.get(first..first + period)?.iter().position(|&byte| byte == b'\n');
    let first = first + line_end.filter(|_| !is_at_line_start).map_or(0, |end| end + 1);
    let words = String::from_utf8_lossy(output.get(first..first + period)?);
    let words = words.split_whitespace().collect::<Vec<_>>();
    let mut letters: Vec<char> = words.concat().chars().filter(|it| it.is_alphabetic()).collect();
    letters.sort_unstable();
    letters.dedup();
    // A heading over a board that never changes has words too, but far more besides.
    let lettered = words.iter().filter(|word| word.contains(char::is_lowercase)).count();
    (letters.len() >= LEAST_LETTERS_OF_A_QUESTION && 2 * lettered >= words.len())
        .then(|| (&output[..first], words.join(" ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_that_repeat_are_told_from_boards_that_do() {
        let endless = |repeated: &str| format!(".X.\n.X.\n{}", &repeated.repeat(500)[..2003]);
        for question in ["Type q to quit: ", "Simulation finished.\n", "Wrong answer.\nAgain? "] {
            let output = endless(question);
            let (before, words) = split_at_repeated_words(output.as_bytes()).unwrap();
            assert_eq!((before, words), (&b".X.\n.X.\n"[..], question.trim().replace('\n', " ")));
        }
        for board in ["X.X\n", "Next generation\n.X.\n.X.\n.X.\n", "o x o\n", "\n"] {
            let output = endless(&board.repeat(5));
            assert_eq!(split_at_repeated_words(output.as_bytes()), None, "{board}");
        }
    }

    #[test]
    fn numbered_files_are_taken_in_the_order_of_their_numbers() {
        let written = ["gen10.txt", "gen2.txt", "gen9.txt", "log.txt"].map(PathBuf::from);
        let series = [vec![&written[1], &written[2], &written[0]], vec![&written[3]]];
        assert_eq!(numbered_series(&written), series);
    }
}
