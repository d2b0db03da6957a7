//! Which printed board may be which generation. Each guess is put to a replay later.

use std::rc::Rc;

use lifeteach_reader::PrintedBoard;
use lifeteach_reference::Board;
use similar::DiffTag;

use crate::differences::differences;
use crate::partial_board::PartialBoard;

/// More printings of one board than this are a program that has stopped changing it.
const MOST_PRINTINGS: usize = 3;

/// Numberings in which boards are repeated or left out, with the first board as generation `first`.
///
/// `right_run` holds the right boards from the program's start, to one past the last assigned.
pub fn irregular(
    printed: &[PrintedBoard],
    shown: &[Rc<PartialBoard>],
    right_run: &[Board],
    first: usize,
    assigned: usize,
) -> Vec<Vec<usize>> {
    let count = printed.len();
    let repeats = |index: usize| index > 0 && printed[index].board == printed[index - 1].board;
    let last_change = (0..count).rfind(|&index| !repeats(index)).unwrap_or(0);
    let advancing_by = |step: &dyn Fn(usize) -> usize| -> Vec<usize> {
        let steps = (0..count).map(|index| if index == 0 { first } else { step(index) });
        steps.scan(0, |sum, step| Some(*sum + step).inspect(|next| *sum = *next)).collect()
    };
    let mut guesses = vec![
        // The first board twice.
        advancing_by(&|index| usize::from(index > 1)),
        // Every board twice, from the first or from the second.
        advancing_by(&|index| (index + 1) % 2),
        advancing_by(&|index| index % 2),
        // Every repeat, but for those of a colony that has settled; and those too.
        advancing_by(&|index| usize::from(!repeats(index) || index > last_change)),
        advancing_by(&|index| usize::from(!repeats(index))),
        // Every other generation.
        advancing_by(&|_| 2),
    ];
    if count == 2 && first == 0 {
        guesses.push(vec![0, assigned]);
    }
    guesses.extend(by_labels(printed, first));
    guesses.push(by_diff(shown, right_run));

    let mut kept: Vec<Vec<usize>> = Vec::new();
    for guess in guesses {
        let only_repeats_repeats =
            (1..count).all(|index| guess[index] > guess[index - 1] || repeats(index));
        // Any run that dies out comes to empty boards, so those show no gap.
        let first_gap = (1..count).find(|&index| guess[index] > guess[index - 1] + 1);
        let shows_its_gaps =
            count == 2 || first_gap.is_none_or(|gap| printed[gap].board.population() > 0);
        if guess[0].min(1) == first
            && (guess[0] <= 1 || is_fresh(right_run, guess[0]))
            && only_repeats_repeats
            && shows_its_gaps
            && is_believable(&guess, assigned)
            && !kept.contains(&guess)
        {
            kept.push(guess);
        }
    }
    kept
}

/// The numberings of so many boards, where only some generations are `asked` for. There is at least one.
///
/// Wrong boards are taken for those, with or without the start, unless there are so many that the
/// program seems to print them all.
pub fn of_some(
    count: usize,
    first: usize,
    asked: &[usize],
    as_right: Option<Vec<usize>>,
) -> Vec<Vec<usize>> {
    let in_turn = || (first..first + count).collect();
    let after_start = asked.iter().copied().filter(|&number| number > 0);
    let from_first: Vec<usize> = (first..1).chain(after_start).collect();
    let mut guesses = Vec::from_iter((count > asked.len() + 1).then(in_turn));
    guesses.extend(as_right);
    if guesses.is_empty() || count == from_first.len() {
        guesses.push(from_first.get(..count).map_or_else(in_turn, <[_]>::to_vec));
    }
    guesses
}

/// The numbering under which every board is a right one, if there is any. Each is the generation
/// that its heading says, or else one that is `due`, or else the nearest to that.
pub fn as_right_boards(
    printed: &[PrintedBoard],
    shown: &[Rc<PartialBoard>],
    right_run: &[Board],
    first: usize,
    due: &[usize],
) -> Option<Vec<usize>> {
    let mut numbers: Vec<usize> = Vec::new();
    for (index, PrintedBoard { board, label, .. }) in printed.iter().enumerate() {
        let fits = |&number: &usize| right_run.get(number).is_some_and(|it| shown[index].fits(it));
        let before = numbers.last().copied();
        let next = before.map_or(first, |before| before + 1);
        let next_due = due.get(due.partition_point(|&number| number < next)).copied();
        let expected = if next == 0 { 0 } else { next_due.or(before).unwrap_or(next) };
        let last_due = due.last().copied().filter(|_| index + 1 == printed.len());
        let is_near_or_fresh = |number: usize| {
            Some(&number.saturating_sub(1)) <= due.last() || is_fresh(right_run, number)
        };
        let plain = [
            label.filter(|&label| Some(label) >= before && is_near_or_fresh(label)),
            Some(expected),
            last_due.filter(|&last| last >= next && board.population() > 0),
        ];
        // A board that is stuck would pass for a later round of a blinker, and a glider that begins
        // a cell off for one that has moved.
        let is_new = index == 0 || *board != printed[index - 1].board;
        let reach = if index == 0 && due[0] == 0 { 1 } else { usize::MAX };
        let is_telling = |&number: &usize| {
            number == next || number.abs_diff(expected) <= reach && is_fresh(right_run, number)
        };
        let others = (next..right_run.len()).filter(|_| is_new).filter(fits).filter(is_telling);
        let nearest = || others.min_by_key(|number| number.abs_diff(expected));
        numbers.push(plain.into_iter().flatten().find(fits).or_else(nearest)?);
    }
    Some(numbers)
}

/// Whether this generation of a run has organisms, and differs from the one before. Wrong steps too
/// lead to boards that are empty or still, so those do not tell which generation they are.
fn is_fresh(run: &[Board], generation: usize) -> bool {
    run.get(generation).is_some_and(|it| it.population() > 0 && *it != run[generation - 1])
}

/// Whether a slip in the printing is a fair account of this numbering. With enough repeats and
/// gaps, a board that is stuck or wiped would pass for a right run too.
fn is_believable(numbers: &[usize], assigned: usize) -> bool {
    let steps: Vec<usize> = numbers.windows(2).map(|pair| pair[1].wrapping_sub(pair[0])).collect();
    let odd_steps = steps.iter().filter(|&&step| step != 1).count();
    let printings: Vec<usize> = numbers.chunk_by(|a, b| a == b).map(<[_]>::len).collect();
    let is_regular = steps.iter().all(|&step| step == steps[0] && step > 0)
        || printings.len() > 2 && printings[1..printings.len() - 1].iter().all(|&times| times == 2);
    let has_assigned_count = numbers.len() == assigned + 1;
    (odd_steps > 0 || numbers[0] > 1)
        && numbers.is_sorted()
        && numbers.last().is_some_and(|&last| last <= numbers.len().max(2 * assigned + 1))
        && printings.iter().all(|&times| times <= MOST_PRINTINGS)
        && (!has_assigned_count || odd_steps <= 1 || is_regular)
}

fn by_labels(printed: &[PrintedBoard], first: usize) -> Option<Vec<usize>> {
    let base = printed[0].label?;
    printed.iter().map(|board| board.label?.checked_sub(base)?.checked_add(first)).collect()
}

/// The numbering that a diff of the two sequences of boards gives.
fn by_diff(shown: &[Rc<PartialBoard>], right_run: &[Board]) -> Vec<usize> {
    let printed: Vec<&Board> = shown.iter().map(|board| &board.board).collect();
    // A diff of a long run is quick only where the two lists end alike.
    let spare = usize::from(printed.last().copied() != right_run.last());
    let right_run = &right_run[..right_run.len() - spare];
    let mut numbers = Vec::with_capacity(printed.len());
    for op in differences(right_run, printed.iter().copied()) {
        let (tag, generations, boards) = op.as_tag_tuple();
        for (nth, index) in boards.enumerate() {
            let repeats_last = index > 0 && printed[index] == printed[index - 1];
            let is_repeat =
                repeats_last && (tag == DiffTag::Insert || tag == DiffTag::Replace && nth == 0);
            numbers.push(if is_repeat { numbers[index - 1] } else { generations.start + nth });
        }
    }
    numbers
}
