//! Lines of a program that no compiler doubts, and that often make the mistake that its boards show.
//!
//! The source is only looked through line by line, and its blocks are known by their indent. So a
//! line is offered as a question, and never takes the place of a diagnosis.

mod lines;

use lifeteach_check::Mistake::{self, *};

use self::lines::{Line, lines_of_code, words_of};
use super::failure::Place;
use super::language::Language::{self, C, Cpp, Fortran, Java, Python};
use super::warning::Warning;

/// A first program has a few hundred lines. Some tests look through all the lines for each line.
const MOST_LINES: usize = 1_000;
const LONGEST_LINE: usize = 300;

/// Shorter names, such as `nr` and `nc`, differ by one letter on purpose.
const SHORTEST_MISSPELLED: usize = 4;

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
const SUSPECTS: [Suspect; 12] = [
    Suspect {
        languages: &[Python],
        mistakes: &[],
        is_at: misspells_main,
        message: "This test never holds, so nothing under it runs. The name is __main__, with two underscores on each side.",
    },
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
        message: "A number alone is always true here. Each side of an \"or\" needs a whole comparison.",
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
        is_at: copies_too_few_bytes,
        message: "Does this copy all of the board? memcpy counts bytes, and goes through the array as it is declared, with the columns that you do not use.",
    },
    Suspect {
        languages: &[Java],
        mistakes: &[WrongStart, BoardWiped, NotCopiedBack],
        is_at: compares_strings_by_place,
        message: "In Java, == asks whether two Strings are the same object. To ask whether they say the same, use equals.",
    },
    Suspect {
        languages: &[Java],
        mistakes: &[],
        is_at: seeks_a_new_object,
        message: "A new object is in no list or set, unless its class has equals(Object) and hashCode. This one has no such equals.",
    },
    Suspect {
        languages: &[Fortran, Python],
        mistakes: &[],
        is_at: sets_a_misspelled_name,
        message: "This adds to one name and sets another, which no other line has. Is it misspelled?",
    },
];

/// The first line of the `source` in `file` that may make the `mistakes` that were diagnosed.
pub fn suspect(file: &str, source: &str, mistakes: &[Mistake]) -> Option<Warning> {
    let language = Language::of(file)?;
    let lines = lines_of_code(source, language);
    if lines.len() > MOST_LINES || lines.iter().any(|line| line.text.len() > LONGEST_LINE) {
        return None;
    }
    let applies = |suspect: &&Suspect| {
        suspect.languages.contains(&language)
            && (suspect.mistakes.is_empty()
                || mistakes.iter().any(|it| suspect.mistakes.contains(it)))
    };
    SUSPECTS.iter().filter(applies).find_map(|suspect| {
        let index = (0..lines.len()).find(|&index| (suspect.is_at)(Line { all: &lines, index }))?;
        let (line, code) = (lines[index].number, lines[index].typed.clone());
        let place = Place { file: file.to_owned(), line, code };
        Some(Warning { message: suspect.message, place, is_from_compiler: false })
    })
}

/// `if __name__ == "main":`
fn misspells_main(line: Line) -> bool {
    let typed = &line.all[line.index].typed;
    line.without_blanks().starts_with("if__name__==")
        && typed.to_lowercase().contains("main")
        && !typed.contains("__main__")
}

/// `new[i][j] == 1`
fn compares_and_does_nothing(line: Line) -> bool {
    let Some((left, _)) = line.text().split_once("==") else { return false };
    let name = left.split('[').next().unwrap_or(left).trim();
    let is_name = name.chars().all(|it| it.is_alphanumeric() || "_.".contains(it));
    let goes_on = line.index > 0 && line.all[line.index - 1].text.ends_with('\\');
    let is_statement = !line.all[line.index].is_continued && !goes_on;
    is_statement
        && is_name
        && !line.begins_with(&["return", "assert"])
        && !left.contains('=')
        && !line.text().ends_with(':')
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
        let rest = side.trim_start_matches(|it| ('1'..='8').contains(&it));
        rest.len() < side.len() && (rest.is_empty() || rest.starts_with([')', ':', ';', '&']))
    };
    // `a == b and 1 or 2` chooses between two numbers.
    let compares = |side: &str| side.rsplit("&&").next().is_some_and(|last| last.contains("=="));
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

/// `if (r < 0 || c < 0) break;` or `if (r == i && c == j) break;`, inside two counting loops. Past
/// the last row or column a `break` is right, since no later round is on the board.
fn breaks_an_inner_loop(line: Line) -> bool {
    let mut tests = [Some(line), line.opener()].into_iter().flatten();
    let Some(test) = tests.find(|it| it.begins_with(&["if"])) else { return false };
    let is_twice = |sign| test.without_blanks().matches(sign).count() > 1;
    let is_counting = |line: Line| line.begins_with(&["for"]);
    line.words().last() == Some("break")
        && (is_twice("<0") || is_twice("==") && !test.text().contains(['\'', '"']))
        && test.opener().is_some_and(|it| is_counting(it) && it.opener().is_some_and(is_counting))
}

/// A `case` that ends by setting a value, with no `break`.
fn falls_through(line: Line) -> bool {
    let is_label =
        |line: Line| line.begins_with(&["case", "default"]) && !line.text().contains("->");
    line.next().is_some_and(is_label)
        && line.text().ends_with(';')
        && line.text().contains('=')
        && !line.words().any(|word| ["break", "return", "continue", "yield"].contains(&word))
}

/// `memcpy(board, next, rows * cols)`, where the board has longer rows than that or holds integers.
fn copies_too_few_bytes(line: Line) -> bool {
    let mut words = line.words().skip_while(|&word| word != "memcpy").skip(1);
    let Some(array) = words.next().filter(|_| !line.text().contains('[')) else { return false };
    let arguments: Vec<&str> = words.collect();
    let declared = |other: Line| {
        let text = other.text();
        let (before, after) = text.split_once(&format!(" {array}["))?;
        let row_length = after.split(['=', ',', ';']).next()?.split_once("][")?.1;
        let has_all_columns = words_of(row_length).all(|word| arguments.contains(&word));
        let lacks_bytes = before.contains("int") && !arguments.contains(&"sizeof");
        other
            .begins_with(&["int", "char", "bool", "static"])
            .then_some(!has_all_columns || lacks_bytes)
    };
    // The size of an array or of one row is that of the declaration.
    let is_sized = arguments.iter().skip(1).any(|word| [array, arguments[0]].contains(word));
    line.text().contains('*') && !is_sized && line.all().find_map(declared) == Some(true)
}

/// `live.contains(new Cell(r, c))`, in a program with no `equals(Object other)`.
fn seeks_a_new_object(line: Line) -> bool {
    let Some((_, made)) = line.text().split_once("contains(new ") else { return false };
    let class = format!("class {}", made.split('(').next().unwrap_or(made));
    line.all().any(|it| it.text().contains(&class))
        && !line.all().any(|it| it.without_blanks().contains("equals(Object"))
}

/// `totl = total + 1`, where no other line has that name.
fn sets_a_misspelled_name(line: Line) -> bool {
    let text = line.text().to_lowercase();
    let Some((left, right)) = text.rsplit_once('=') else { return false };
    let name = left.trim_end().rsplit([' ', ')']).next().unwrap_or(left);
    let mut added = right.split('+').map(str::trim);
    let is_near = |word: &str| strsim::damerau_levenshtein(word, name) == 1;
    let uses = || line.all().flat_map(Line::words).filter(|word| word.eq_ignore_ascii_case(name));
    name.len() >= SHORTEST_MISSPELLED
        && added.next().is_some_and(is_near)
        && added.next().is_some()
        && uses().count() == 1
}

/// `cell == "X"`
fn compares_strings_by_place(line: Line) -> bool {
    line.without_blanks().contains("==\"")
}

#[cfg(test)]
mod tests;
