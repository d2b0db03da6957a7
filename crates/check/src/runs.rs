//! Where the runs of a file begin and end.

use lifeteach_assignment::{Case, Printed};
use lifeteach_reader::{PrintedBoard, Symbols, read_output};
use lifeteach_reference::{Cell, step};

use crate::judge::hints;

/// How many boards at the top show the start being set up: an empty one, or one for each organism
/// that is typed in. A heading that counts a board makes it a generation.
pub fn before_start(printed: &[PrintedBoard]) -> usize {
    let is_set_up = |pair: &&[PrintedBoard]| {
        let (board, next) = (&pair[0].board, &pair[1].board);
        let added = next.population().saturating_sub(board.population());
        (added == 1 || added > 1 && board.population() == 0)
            && board.organisms().all(|cell| next.is_alive(cell))
            && pair[0].label.is_none_or(|label| Some(label) >= pair[1].label)
    };
    // The start needs a board after it.
    let pairs = printed[..printed.len() - 1].windows(2);
    if printed[0].board.population() > 1 { 0 } else { pairs.take_while(is_set_up).count() }
}

/// Splits the boards wherever the headings begin again, as in 0, 1, 2, 0, 1. Each run has a step.
pub fn split(printed: &[PrintedBoard]) -> Vec<&[PrintedBoard]> {
    let labels = |index: usize| [printed[index].label, printed[index + 1].label];
    let is_first = |&index: &usize| labels(0)[0] < labels(0)[1] && labels(index) == labels(0);
    let mut firsts = vec![0];
    firsts.extend((2..printed.len() - 1).filter(is_first));
    firsts.push(printed.len());
    firsts.windows(2).map(|pair| &printed[pair[0]..pair[1]]).collect()
}

/// The board with which a second run begins, after all that `case` asks for. The headings begin again
/// there, or with no headings the first two boards come back for the first time.
pub fn second<'a>(printed: &'a [PrintedBoard], case: &Case) -> Option<&'a PrintedBoard> {
    let due = case.printed_generations().len();
    let ([first, second, ..], [last, again, next, ..]) = (printed, printed.get(due - 1..)?) else {
        return None;
    };
    let begins_again = match first.label.or(second.label) {
        Some(_) => {
            printed[..due].is_sorted_by(|one, next| one.label < next.label)
                && again.label == first.label
                && (Some(0)..=last.label).contains(&next.label)
        }
        None => {
            (&again.board, &next.board) == (&first.board, &second.board)
                && printed[1..due].iter().all(|it| it.board != first.board)
        }
    };
    // A heading that shows only its last digit begins again too, while the run goes on.
    (due > 1 && begins_again && step(&last.board, case.rule, case.border) != again.board)
        .then_some(again)
}

/// Of an output without end, the lines up to the last board that is due, where all generations are.
/// How many boards follow depends only on where it was cut off, and would be taken for a clue.
pub fn first_run<'a>(output: &'a [u8], case: &Case, symbols: &Symbols) -> Option<&'a [u8]> {
    if case.printed != Printed::All {
        return None;
    }
    let read = |output| read_output(output, &hints(case, symbols)).boards;
    let lines = |count| {
        let lines = output.split_inclusive(|&byte| byte == b'\n').take(count);
        &output[..lines.map(<[u8]>::len).sum()]
    };
    // The board in which it was cut off may be refused.
    let printed = read(output)
        .or_else(|refusal| read(lines(refusal.line().map_or(0, |line| line - 1))))
        .ok()?;
    let [last, next, ..] = printed.get(case.printed_generations().len() - 1..)? else {
        return None;
    };
    let size = last.board.size();
    let end = last.place(Cell::new(size.rows, size.cols)).line;
    (end < next.line).then(|| lines(end))
}
