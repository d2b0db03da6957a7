//! Lines of a program that no compiler doubts, and that often make the mistake that its boards show.
//!
//! The source is only looked through line by line, and its blocks are known by their indent. So a
//! line is offered as a question, and never takes the place of a diagnosis.

use lifeteach_check::Mistake::{self, *};

use super::failure::Place;
use super::language::Language::{self, C, Cpp, Java, Python};
use super::warning::Warning;

/// One way in which a line goes wrong.
struct Suspect {
    languages: &'static [Language],
    /// Right programs have such lines too, so one of these has to be diagnosed. With none, the
    /// line is a slip whatever the boards show.
    mistakes: &'static [Mistake],
    is_at: fn(Line) -> bool,
    message: &'static str,
}

/// The surest signs of a slip come first.
const SUSPECTS: [Suspect; 9] = [
    Suspect {
        languages: &[Python],
        mistakes: &[],
        is_at: compares_and_does_nothing,
        message: "This statement only compares, and changes nothing. To set a value, write = and not ==.",
    },
    Suspect {
        languages: &[Java],
        mistakes: &[],
        is_at: sets_in_test,
        message: "This test sets a value with =. To compare, write ==.",
    },
    Suspect {
        languages: &[Python, C, Cpp],
        mistakes: &[],
        is_at: tests_a_bare_number,
        message: "A number alone is always true, unless it is 0. Each side of an \"or\" needs a whole comparison.",
    },
    Suspect {
        languages: &[Python],
        mistakes: &[],
        is_at: returns_in_first_round,
        message: "This return stands inside a loop, and ends it in its first round. Does it belong further to the left?",
    },
    Suspect {
        languages: &[Python],
        mistakes: &[SharedRows],
        is_at: multiplies_a_row,
        message: "The outer * does not copy the row. It gives the board that one row many times, so make each in a loop.",
    },
    Suspect {
        languages: &[Python, C, Cpp, Java],
        mistakes: &[WrongBorder, WrongNeighbors, ShortLoops, BoardWiped],
        is_at: breaks_an_inner_loop,
        message: "A break ends the whole inner loop. Is only this one round meant to be skipped, as continue does?",
    },
    Suspect {
        languages: &[C, Cpp, Java],
        mistakes: &[WrongRule, StaleWorkArray, WrongResult, BoardWiped],
        is_at: falls_through,
        message: "With no break after this, the program goes on into the next case. Is that meant?",
    },
    Suspect {
        languages: &[C, Cpp],
        mistakes: &[ShortLoops, WrongCopy, NotCopiedBack, WrongBorder],
        is_at: copies_a_count_of_bytes,
        message: "Does this copy all of the board? memcpy counts bytes, and goes through the array as it is declared, with the columns that you do not use.",
    },
    Suspect {
        languages: &[Java],
        mistakes: &[WrongStart, BoardWiped, NotCopiedBack],
        is_at: compares_strings_by_place,
        message: "In Java, == asks whether two Strings are the same object. To ask whether they say the same, use equals.",
    },
];

/// The first line of the `source` in `file` that may make the `mistakes` that were diagnosed.
pub fn suspect(file: &str, source: &str, mistakes: &[Mistake]) -> Option<Warning> {
    let language = Language::of(file)?;
    let lines = lines_of_code(source, language);
    let applies = |suspect: &&Suspect| {
        suspect.languages.contains(&language)
            && (suspect.mistakes.is_empty()
                || mistakes.iter().any(|it| suspect.mistakes.contains(it)))
    };
    SUSPECTS.iter().filter(applies).find_map(|suspect| {
        let index = (0..lines.len()).find(|&index| (suspect.is_at)(Line { all: &lines, index }))?;
        let Code { number, text, .. } = lines[index];
        let place = Place { file: file.to_owned(), line: number, code: text.to_owned() };
        Some(Warning { message: suspect.message, place, is_from_compiler: false })
    })
}

/// A line that holds more than a comment or a brace.
struct Code<'a> {
    number: usize,
    indent: usize,
    /// Without its indent and its comment.
    text: &'a str,
    /// The index of the line that opens its block.
    opener: Option<usize>,
    /// Whether it goes on from the line above, inside brackets.
    is_continued: bool,
}

fn lines_of_code(source: &str, language: Language) -> Vec<Code<'_>> {
    let (comment, long_marks) =
        if language == Python { ("# ", ["\"\"\"", "'''"]) } else { ("//", ["/*", "*/"]) };
    let (mut lines, mut is_in_comment, mut brackets) = (Vec::<Code>::new(), false, 0);
    for (line, number) in source.lines().zip(1..) {
        let marks: usize = long_marks.iter().map(|mark| line.matches(mark).count()).sum();
        let text = line.split(comment).next().unwrap_or(line).trim();
        let is_comment = is_in_comment || text.starts_with(['#', '"', '\'', '/']);
        is_in_comment ^= marks % 2 == 1;
        if is_comment || text.is_empty() || text == "{" {
            continue;
        }
        let indent = line.len() - line.trim_start().len();
        let mut outer = std::iter::successors(lines.len().checked_sub(1), |&it| lines[it].opener);
        let opener = outer.find(|&it| lines[it].indent < indent);
        lines.push(Code { number, indent, text, opener, is_continued: brackets > 0 });
        brackets += text.matches(['(', '[']).count();
        brackets = brackets.saturating_sub(text.matches([')', ']']).count());
    }
    lines
}

/// One line of code among the others.
#[derive(Clone, Copy)]
struct Line<'a> {
    all: &'a [Code<'a>],
    index: usize,
}

impl<'a> Line<'a> {
    fn text(self) -> &'a str {
        self.all[self.index].text
    }

    fn without_blanks(self) -> String {
        self.text().split_whitespace().collect()
    }

    fn words(self) -> impl Iterator<Item = &'a str> {
        self.text().split(|it: char| !it.is_alphanumeric() && it != '_').filter(|it| !it.is_empty())
    }

    fn begins_with(self, words: &[&str]) -> bool {
        self.words().next().is_some_and(|first| words.contains(&first))
    }

    fn opener(self) -> Option<Self> {
        self.all[self.index].opener.map(|index| Self { index, ..self })
    }

    fn next(self) -> Option<Self> {
        self.all.get(self.index + 1).map(|_| Self { index: self.index + 1, ..self })
    }
}

/// `new[i][j] == 1`
fn compares_and_does_nothing(line: Line) -> bool {
    let Some((left, _)) = line.text().split_once("==") else { return false };
    let name = left.split('[').next().unwrap_or(left).trim();
    let is_name = name.chars().all(|it| it.is_alphanumeric() || "_.".contains(it));
    let goes_on = line.index > 0 && line.all[line.index - 1].text.ends_with('\\');
    let is_statement = !line.all[line.index].is_continued && !goes_on;
    is_statement && is_name && !left.contains('=') && !line.text().ends_with(':')
}

/// `if (board[i][j] = true && sum < 2)`
fn sets_in_test(line: Line) -> bool {
    let text = line.without_blanks();
    let ends = ["&&", "||", ")"];
    let sets = |value| ends.iter().any(|end| text.contains(&format!("]={value}{end}")));
    line.begins_with(&["if", "else"]) && (sets("true") || sets("false"))
}

/// `if sum == 2 or 3:`
fn tests_a_bare_number(line: Line) -> bool {
    let text = line.text().replace(" or ", "||").replace(" and ", "&&").replace(' ', "");
    let is_bare = |side: &str| {
        let rest = side.trim_start_matches(|it: char| it.is_ascii_digit());
        rest.len() < side.len() && (rest.is_empty() || rest.starts_with([')', ':', ';', '&']))
    };
    let compares = |side: &str| side.contains("==") || side.contains("!=");
    text.split("||")
        .zip(text.split("||").skip(1))
        .any(|(left, right)| compares(left) && is_bare(right))
}

/// A `return` that stands right under a `for`, with no test between them.
fn returns_in_first_round(line: Line) -> bool {
    let Some(opener) = line.opener().filter(|_| line.begins_with(&["return"])) else {
        return false;
    };
    let skips_rounds = |index| Line { index, ..line }.words().any(|word| word == "continue");
    opener.begins_with(&["for"]) && !(opener.index..line.index).any(skips_rounds)
}

/// `board = [[0] * cols] * rows`
fn multiplies_a_row(line: Line) -> bool {
    let text = line.without_blanks();
    text.contains("[[") && text.matches("]*").count() > 1
}

/// `if (r < 0) break;` inside two counting loops.
fn breaks_an_inner_loop(line: Line) -> bool {
    let test = [Some(line), line.opener()].into_iter().flatten().find(|it| it.begins_with(&["if"]));
    let counting = |line: Line<'_>| line.begins_with(&["for"]);
    line.words().last() == Some("break")
        && test
            .and_then(Line::opener)
            .is_some_and(|it| counting(it) && it.opener().is_some_and(counting))
}

/// The last statement of a `case`, where that is no `break`.
fn falls_through(line: Line) -> bool {
    let is_label =
        |line: Line| line.begins_with(&["case", "default"]) && !line.text().contains("->");
    line.next().is_some_and(is_label)
        && line.text().ends_with(';')
        && !line.words().any(|word| ["break", "return", "continue", "yield"].contains(&word))
}

/// `memcpy(board, next, rows * cols)`, which is not of one row, nor of `sizeof board`.
fn copies_a_count_of_bytes(line: Line) -> bool {
    let Some((_, arguments)) = line.text().split_once("memcpy") else { return false };
    !arguments.contains('[')
        && arguments.rsplit(',').next().is_some_and(|count| count.contains('*'))
}

/// `cell == "X"`
fn compares_strings_by_place(line: Line) -> bool {
    let text = line.without_blanks();
    // A title such as `"== Life =="` has an odd number of quotes before its signs.
    text.match_indices("==\"")
        .next()
        .is_some_and(|(at, _)| text[..at].matches('"').count() % 2 == 0)
}

#[cfg(test)]
mod tests;
