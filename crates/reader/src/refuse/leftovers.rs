//! Says what is wrong with the lines that a reading leaves over.

use crate::grouping::Grouping;
use crate::refusal::Refusal;
use crate::rows::{OddLine, RowKind, Rows};
use crate::symbol::{has_prose, is_filler, is_junk, is_painted, root};
use crate::text::Text;
use crate::thresholds::is_most;

/// The most strange symbols that are named, and the most characters of each.
const STRANGERS: usize = 4;
const LONGEST_STRANGER: usize = 12;

pub fn describe(text: &Text, grouping: &Grouping) -> Refusal {
    let (rows, leftovers) = (&grouping.rows, &grouping.boards.leftovers);
    let expected = grouping.boards.height;
    let odd_line = leftovers.odd_line.as_ref();
    let has_gaps = rows.rows.iter().any(|row| row.kind == RowKind::Gap);
    match (odd_line, leftovers.misfit, grouping.window.stray_line, rows.faults.first()) {
        (Some(odd), ..) => describe_row(text, rows, odd),
        (.., Some((fault, _))) => fault.clone(),
        (_, Some((first, last, found)), ..) if !has_gaps => {
            let is_rule = |line: &usize| {
                rows.rows.iter().any(|it| it.line() == *line && it.kind == RowKind::Rule)
            };
            match [last, first].into_iter().find(is_rule).filter(|_| found == expected + 1) {
                Some(line) => Refusal::RowOrRule { line: text.number(line), expected },
                None => Refusal::UnevenRows { line: text.number(first), found, expected },
            }
        }
        (_, None, Some(line), _) => Refusal::StrayOrganism { line: text.number(line) },
        _ => match grouping.boards.unfinished.filter(|_| !rows.pair.is_on_blanks()) {
            Some(first) => {
                let found = rows.rows.iter().filter(|row| row.line() >= first).count();
                Refusal::UnevenRows { line: text.number(first), found, expected }
            }
            None => Refusal::NoEdges,
        },
    }
}

/// Lines of uneven lengths above the first board, with most of a board's cells. A program prints them
/// that has read the line ends of its input as cells.
///
/// ```text
/// ....
/// .
/// ..X
/// XX
/// ```
pub fn broken_board(text: &Text, grouping: &Grouping) -> Option<Refusal> {
    let (rows, first) = (&grouping.rows, grouping.lines(grouping.places().next()?).start);
    let above = &rows.odd_lines[..rows.odd_lines.partition_point(|odd| odd.line < first)];
    let is_board = |block: &&[OddLine]| {
        let cells: usize = block.iter().map(|odd| odd.cells).sum();
        block[block.len() - 1].line - block[0].line >= grouping.size().rows
            && block.iter().any(|odd| odd.cells != block[0].cells)
            && is_most(cells, grouping.size().area())
    };
    let has_no_words_between = |one: &OddLine, next: &OddLine| {
        (one.line + 1..next.line).all(|line| !has_prose(text.line(line)))
    };
    let block = above.chunk_by(has_no_words_between).find(is_board)?;
    Some(describe_row(text, rows, block.iter().find(|odd| odd.cells != rows.width)?))
}

/// What is wrong with one damaged row.
///
/// ```text
/// .X?..          .X..        0 1**0
/// a third symbol too short   a number that did not fit
/// ```
fn describe_row(text: &Text, rows: &Rows, odd: &OddLine) -> Refusal {
    let (line, pair) = (text.number(odd.line), &rows.pair);
    let others = strangers(text, rows, odd.line);
    let has = |is_so: fn(char) -> bool| others.iter().any(|other| other.contains(is_so));
    if pair.ground.starts_with(char::is_numeric) && has(|c| c == '*') {
        Refusal::Overflow { line }
    } else if has(is_junk) {
        Refusal::Garbled { line }
    } else if has(is_painted) {
        Refusal::ThirdColor { line }
    } else if !others.is_empty() {
        Refusal::ThirdSymbol { line, usual: pair.symbols().map(str::to_owned).collect(), others }
    } else if pair.is_on_blanks() {
        let longest = rows.rows.iter().map(|row| text.line(row.line()).chars().count()).max();
        let is_beyond = longest
            .is_some_and(|it| text.line(odd.line).trim_end().chars().count() > it)
            && pair.figure().is_some_and(|figure| text.line(odd.line).trim_end().ends_with(figure));
        if is_beyond { Refusal::StrayOrganism { line } } else { Refusal::CrookedRow { line } }
    } else {
        // Side by side, the nearest rows show how many boards the line runs through.
        let nearest = rows.rows.iter().min_by_key(|row| row.line().abs_diff(odd.line));
        let expected = rows.width * nearest.map_or(1, |row| row.across as usize);
        let length = |index: usize| text.line(index).trim().chars().count();
        // A row of the usual length with too few cells has blanks in the place of the others.
        let has_blanks = odd.cells < expected
            && pair.symbols().all(|symbol| symbol.chars().count() == 1)
            && nearest.is_some_and(|row| length(row.line()) == length(odd.line));
        match odd.cells == expected {
            true => Refusal::NotARow { line },
            false if has_blanks => {
                let usual = pair.symbols().map(str::to_owned).collect();
                Refusal::ThirdSymbol { line, usual, others: vec![" ".to_owned()] }
            }
            false => Refusal::RaggedRow { line, found: odd.cells, expected },
        }
    }
}

/// The first few words of a line that are not symbols, and that the rows do not have as a frame.
fn strangers(text: &Text, rows: &Rows, index: usize) -> Vec<String> {
    let pair = &rows.pair;
    let model = rows.rows.get(rows.rows.len() / 2).map_or("", |row| text.line(row.line()));
    let words = text.line(index).split(is_filler);
    let is_word_symbol =
        pair.symbols().any(|symbol| symbol.len() > 1 && symbol.is_ascii()) || model.contains("0 0");
    let pieces = words.flat_map(|word| {
        // The 0 of 20 is no symbol among spaced numbers.
        let is_whole =
            is_word_symbol && word.parse::<f64>().is_ok() && !pair.symbols().any(|it| it == word);
        word.split(if is_whole { "\n" } else { &pair.ground })
            .flat_map(move |it| it.split(pair.figure().filter(|_| !is_whole).unwrap_or("\n")))
    });
    let is_age = |piece: &str| pair.has_ages() && piece.chars().all(char::is_numeric);
    let mut strangers = Vec::new();
    for piece in pieces.filter(|piece| !model.contains(piece) && !is_age(piece)) {
        let piece = if piece.contains(char::is_numeric) { piece } else { root(piece) };
        let piece: String = piece.chars().take(LONGEST_STRANGER).collect();
        if !piece.is_empty() && !strangers.contains(&piece) {
            strangers.push(piece);
        }
        if strangers.len() == STRANGERS {
            break;
        }
    }
    strangers
}
