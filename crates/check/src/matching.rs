//! Which case an output was printed for. How right the output is never counts.

use lifeteach_assignment::Case;
use lifeteach_reader::{Symbols, first_board, negative};
use lifeteach_reference::{Board, Size, generations};

use crate::judge::hints;

/// A name this long is recognized inside a longer word, as `glider` is in `glideroutput`.
const LETTERS_INSIDE_A_WORD: usize = 4;

/// The case that an output belongs to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Match {
    /// Its place among the cases.
    pub case: usize,
    /// What tells so.
    pub by: MatchedBy,
}

/// What ties an output to a case, the surest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum MatchedBy {
    /// The first board is the case's start.
    Start,
    /// The case's name is in the file's.
    Name,
    /// The first board is the start with a slip in it, or a start that was not to be printed.
    NearStart,
    /// There is no other case.
    Only,
}

/// The case of the output in `bytes`, which is called `file`, unless several fit alike or none does.
pub fn match_case(bytes: &[u8], file: &str, cases: &[Case], symbols: &Symbols) -> Option<Match> {
    let found = |case, by| Some(Match { case, by });
    let all: Vec<usize> = (0..cases.len()).collect();
    let named = named_among(file, cases, &all);
    // The first board of such an output is a later generation, which may be another case's start.
    if let Some(named) = named.filter(|&named| !prints_start(&cases[named])) {
        return found(named, MatchedBy::Name);
    }

    let boards = first_boards(bytes, cases, named, symbols);
    let those_where = |test: &dyn Fn(&Case, &Board) -> bool| -> Vec<usize> {
        let fits = |&index: &usize| boards.iter().any(|board| test(&cases[index], board));
        all.iter().copied().filter(fits).collect()
    };
    let one_of = |indexes: &[usize]| match indexes {
        [only] => Some(*only),
        _ => named_among(file, cases, indexes),
    };
    let same = those_where(&|case, board| prints_start(case) && is_start(case, board));
    if !same.is_empty() {
        return found(one_of(&same)?, MatchedBy::Start);
    }
    if let Some(named) = named {
        return found(named, MatchedBy::Name);
    }
    let echoed = those_where(&is_start);
    // A start that the run of another case comes to may be that case's result.
    let reached = || those_where(&|case, board| !prints_start(case) && comes_to(case, board));
    if !echoed.is_empty() && reached().iter().any(|case| echoed != [*case]) {
        return None;
    }
    let near = those_where(&|case, board| prints_start(case) && is_near(&case.start, board));
    match one_of(&echoed).or_else(|| one_of(&near)) {
        Some(case) => found(case, MatchedBy::NearStart),
        None if cases.len() == 1 => found(0, MatchedBy::Only),
        None => None,
    }
}

/// Whether a right output of `case` begins with its start.
pub fn prints_start(case: &Case) -> bool {
    case.printed.generations(case.generations)[0] == 0
}

/// Whether `board` is `start` but for a few organisms, or with rows and columns exchanged.
pub fn is_near(start: &Board, board: &Board) -> bool {
    let is_in_start = |cell| start.size().contains(cell) && start.is_alive(cell);
    let shared = board.organisms().filter(|&cell| is_in_start(cell)).count();
    let in_either = start.population() + board.population() - shared;
    (shared > 0 && 2 * shared >= in_either) || *board == start.transposed()
}

fn comes_to(case: &Case, board: &Board) -> bool {
    let mut later =
        generations(&case.start, case.rule, case.border).skip(1).take(case.generations + 1);
    case.size() == board.size() && later.any(|it| it == *board)
}

fn is_start(case: &Case, board: &Board) -> bool {
    case.accepts(board, &case.start)
}

/// The first board as it reads with the cases' hints. Most files need only the first reading.
fn first_boards(
    bytes: &[u8],
    cases: &[Case],
    named: Option<usize>,
    symbols: &Symbols,
) -> Vec<Board> {
    let (mut boards, mut sizes_read): (Vec<Board>, Vec<Size>) = (Vec::new(), Vec::new());
    for case in named.map(|named| &cases[named]).into_iter().chain(cases) {
        if sizes_read.contains(&case.size()) {
            continue;
        }
        let Some(board) = first_board(bytes, &hints(case, symbols)) else { continue };
        // Another case's start may have led the reader to take the wrong symbol for the organism.
        let inverse = negative(&board);
        for board in [board, inverse] {
            if cases.iter().any(|case| is_start(case, &board)) {
                return vec![board];
            }
            boards.push(board);
        }
        boards.pop();
        // Among blanks, other hints would only make a margin of some cells.
        if named.is_some() && sizes_read.is_empty() && boards[0].size() == case.size() {
            break;
        }
        sizes_read.push(case.size());
    }
    boards
}

/// Whether the words of a file's name hold those of a case's.
type NameTest = fn(&[String], &[String]) -> bool;

/// The one of `indexes` whose name is in the file's name, or else in that of one of its folders.
fn named_among(file: &str, cases: &[Case], indexes: &[usize]) -> Option<usize> {
    let mut parts = file.rsplit(['/', '\\']);
    let last = parts.next()?;
    let stem = last.rsplit_once('.').map_or(last, |(stem, _)| stem);
    // A folder may be named for a student, whose name may have a case's inside it.
    let tests: [(&str, NameTest); 3] =
        [(stem, has_words), (last, has_words), (last, has_inside_a_word)];
    for (part, has_name) in
        tests.into_iter().chain(parts.map(|folder| (folder, has_words as NameTest)))
    {
        let part = words(part);
        let named: Vec<(usize, String)> = (indexes.iter())
            .map(|&index| (index, words(&cases[index].name)))
            .filter(|(_, name)| has_name(&part, name))
            .map(|(index, name)| (index, name.concat()))
            .collect();
        // `glider-gun.out` has `glider` in it too, but `glider-and-block.out` names two cases.
        if let Some((index, longest)) = named.iter().max_by_key(|(_, name)| name.len()) {
            let is_within = |(other, name): &(usize, String)| {
                other == index || (name != longest && longest.contains(name))
            };
            return named.iter().all(is_within).then_some(*index);
        }
    }
    None
}

fn has_words(part: &[String], name: &[String]) -> bool {
    let joined = name.concat();
    part.contains(&joined) || !name.is_empty() && part.windows(name.len()).any(|it| it == name)
}

fn has_inside_a_word(part: &[String], name: &[String]) -> bool {
    let joined = name.concat();
    joined.len() >= LETTERS_INSIDE_A_WORD
        && !joined.ends_with(char::is_numeric)
        && part.concat().contains(&joined)
}

/// Runs of letters in lower case, and runs of digits without their leading zeros.
fn words(text: &str) -> Vec<String> {
    let letters: Vec<char> = text.to_lowercase().chars().collect();
    let kind = |c: &char| (c.is_alphabetic(), c.is_numeric());
    let runs = letters.chunk_by(|one, next| kind(one) == kind(next));
    let word = |run: &[char]| {
        let zeros = run[..run.len() - 1].iter().take_while(|&&c| c == '0').count();
        run[zeros..].iter().collect()
    };
    runs.filter(|run| run[0].is_alphanumeric()).map(word).collect()
}

#[cfg(test)]
mod tests {
    use lifeteach_reference::{Border, Rule};

    use super::*;

    #[test]
    fn a_name_is_found_as_people_name_their_files() {
        let case = |name: &str| Case {
            name: name.to_owned(),
            ..Case::new("", Board::from_picture("X"), Rule::CONWAY, Border::Dead, 1)
        };
        let cases = ["glider", "glider-gun", "case1", "case10", "a", "block"].map(case);
        for (file, expected) in [
            ("Glider.OUT", Some("glider")),
            ("glideroutput.txt", Some("glider")),
            ("my_GliderGun.txt", Some("glider-gun")),
            ("out-case_01.txt", Some("case1")),
            ("case10.out", Some("case10")),
            ("block/life.out", Some("block")),
            ("block/glider.out", Some("glider")),
            ("out.block", Some("block")),
            ("glider-and-block.out", None),
            ("case11.out", None),
            ("main.out", None),
            ("Blocker_glider.txt", Some("glider")),
            ("blocker/out3.txt", None),
        ] {
            let found = named_among(file, &cases, &[0, 1, 2, 3, 4, 5]);
            assert_eq!(found.map(|index| &*cases[index].name), expected, "{file}");
        }
    }
}
