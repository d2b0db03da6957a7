//! Lists the ways in which an output may have been printed.

use std::rc::Rc;

use lifeteach_assignment::{Case, Printed};
use lifeteach_model::Mistake;
use lifeteach_reader::PrintedBoard;
use lifeteach_reference::{Board, generations, step};

use super::Printing;
use super::misread_starts::{lacking_one, misread_starts};
use crate::movement::movement;
use crate::numbering;
use crate::shift::Shift;
use crate::size_hypothesis::{self, SizeHypothesis};

/// What a mistake in the printing costs, in the bits that slips cost.
const MISTAKE_COST: u32 = 3;

/// A start of the student's own fits any first board, so each cell that it needs costs more, up to
/// a start that is simply another.
const START_CELL_COST: u32 = 3;
const MOST_START_COST: u32 = 14;

/// This is near enough to the cost of a picture that is moved, which may print the same boards.
const MOVED_START_COST: u32 = 5;

/// A small pattern that repeats itself fits many accounts. One that the output speaks against costs
/// this much more, which puts it just behind a copy that is left out.
const DOUBT_COST: u32 = 6;

/// A program that ignores the number of generations has one of its own, such as 100. It is looked
/// for so far past the assigned one, and on a large board less far.
const MOST_LATER: usize = 100;
const CELLS_STEPPED_LATER: usize = 250_000;

/// Every account worth trying, the plainest first.
pub fn all(printed: &[PrintedBoard], shift: Shift, case: &Case) -> Vec<Printing> {
    let lister = Lister { printed, case, accepted: case.accepted_generations() };
    let mut printings = Vec::new();
    for size in size_hypothesis::all(printed, shift, case) {
        let first = &size.boards[0];
        let mut add = |start: &Board, mistake, first_generation| {
            printings.extend(lister.numbered(&size, start, mistake, first_generation));
        };
        let shown_start = size.starts.iter().find(|(start, _)| first.fits(start));
        let next = step(&size.starts[0].0, case.rule, case.border);
        if !lister.wants_start() {
            // Empty boards do not show which way round the start was.
            let are_empty = size.boards.iter().all(|it| it.board.population() == 0);
            let starts = size.starts.iter().filter(|(_, mistake)| mistake.is_none() || !are_empty);
            starts.for_each(|(start, mistake)| add(start, *mistake, 1));
        }
        match shown_start {
            // A single board that is the start is an echo of the input, not a board too early.
            Some(_) if !lister.wants_start() && printed.len() == 1 => {}
            // A blinker's generation 1 is its start transposed.
            Some((start, Some(mistake))) if lister.wants_start() && first.fits(&next) => {
                add(&size.starts[0].0, None, 1);
                add(start, Some(*mistake), 0);
            }
            Some((start, mistake)) => {
                add(start, *mistake, 0);
                if lister.wants_start() && lister.lone_heading().is_some() {
                    add(start, *mistake, 1);
                }
            }
            None if lister.wants_start() => {
                // The first board is the start printed wrongly, generation 1, or another start.
                add(&size.starts[0].0, size.starts[0].1, 0);
                let start = &size.starts[0].0;
                let distance = |board: &Board| Shift::default().distance(&first.board, board);
                let is_near_start = distance(start) <= distance(&next);
                let mut rest: Vec<_> =
                    size.starts.iter().map(|(start, mistake)| (start, *mistake, 1)).collect();
                rest.insert(
                    if is_near_start { 0 } else { rest.len() },
                    (&first.board, Some(Mistake::WrongStart), 0),
                );
                // Any first board can be called a start, so it takes a later one to show that it is,
                // unless it is empty and the run rightly stops there. One with unset cells is likelier
                // to be printed wrongly.
                let is_alone = printed.len() == 1
                    && lister.accepted[0].len() > 1
                    && !(case.stop_when_stable && first.board.population() == 0);
                // One that is unlike the start shows nothing of rows and columns being exchanged.
                let is_unlike = size.mistakes.contains(&Mistake::Transposed)
                    && distance(start) > start.population();
                if (is_alone || is_unlike || !printed[0].unset.is_empty())
                    && !is_moved(&first.board, start)
                {
                    rest.retain(|(_, mistake, _)| *mistake != Some(Mistake::WrongStart));
                }
                rest.into_iter().for_each(|(start, mistake, first)| add(start, mistake, first));
            }
            None => {}
        }
        if !lister.wants_start() && size.mistakes.is_empty() {
            printings.extend(lister.with_misread_start(&size));
        }
    }
    add_doubts(&mut printings, printed, case);
    printings
}

/// Raises the cost of each account that the headings contradict, of a miscount where the start is
/// printed every time, and of a transposed start that is also generation 1.
fn add_doubts(printings: &mut [Printing], printed: &[PrintedBoard], case: &Case) {
    let has_its_headings = |printing: &Printing| {
        // Some programs call the start generation 1.
        (0..=usize::from(printing.generations[0] == 0)).any(|ahead| {
            let headings = printed.iter().map(|board| board.label);
            headings.eq(printing.generations.iter().map(|number| Some(number + ahead)))
        })
    };
    let do_headings_tell = printings.iter().any(has_its_headings);
    let is_stuck = printed.len() == case.printed_generations().len()
        && printed.iter().all(|it| it.board == case.start);
    let turns = case.start.transposed() == step(&case.start, case.rule, case.border);
    for printing in printings {
        let has = |mistake| printing.mistakes.contains(&mistake);
        let is_doubtful = match do_headings_tell {
            true => !has_its_headings(printing),
            false => is_stuck && has(Mistake::WrongBoardCount),
        };
        printing.cost += match turns && has(Mistake::Transposed) {
            // With no start printed, it is a rival to a board that is printed before its step.
            true if printing.generations[0] > 0 && printed.len() > 1 => 1,
            true => DOUBT_COST + 1,
            false => DOUBT_COST * u32::from(is_doubtful),
        };
    }
}

struct Lister<'a> {
    printed: &'a [PrintedBoard],
    case: &'a Case,
    /// The lists of generations that a right output may show.
    accepted: Vec<Vec<usize>>,
}

impl Lister<'_> {
    fn wants_start(&self) -> bool {
        self.accepted[0][0] == 0
    }

    /// The later generation that the only board is headed as. So it is where the printing stands
    /// after the loop.
    fn lone_heading(&self) -> Option<usize> {
        let [only] = self.printed else { return None };
        only.label.filter(|&number| number > 1)
    }

    /// The first account in which right steps from a misread start give every board. Nothing else
    /// may be amiss, since that start is a guess already. Failing that, those whose start lies
    /// partly on an infertile border, which right programs treat in several ways.
    fn with_misread_start(&self, size: &SizeHypothesis) -> Vec<Printing> {
        let accounts = |start| self.numbered(size, &start, Some(Mistake::WrongStart), 1);
        let is_new = |start: &Board| size.starts.iter().all(|(known, _)| known != start);
        let lacking = lacking_one(self.case, &size.boards[0]);
        let starts = misread_starts(self.case).into_iter().chain(lacking).filter(is_new);
        let mut on_border = Vec::new();
        for printing in starts.flat_map(accounts).filter(|it| it.mistakes.len() == 1) {
            let cost = MISTAKE_COST + MOVED_START_COST;
            let printing = Printing { cost, has_free_start: false, ..printing };
            if printing.first_wrong_generation.is_none() && printing.right_boards > 0 {
                return vec![printing];
            }
            let has_organisms = size.boards[0].board.population() > 0;
            if has_organisms && printing.organisms_on_infertile_border(self.case.border) > 0 {
                on_border.push(printing);
            }
        }
        on_border
    }

    /// The accounts with this `start`, in which the first board is generation `first` or later.
    fn numbered(
        &self,
        size: &SizeHypothesis,
        start: &Board,
        start_mistake: Option<Mistake>,
        first: usize,
    ) -> Vec<Printing> {
        let mut run = generations(start, self.case.rule, self.case.border);
        let is_own_start = start_mistake == Some(Mistake::WrongStart);
        // A start that is guessed goes with no other mistake, so its run is not followed further.
        let later = match is_own_start || self.case.printed == Printed::All {
            true => 0,
            false => MOST_LATER.min(CELLS_STEPPED_LATER / start.size().area().max(1)),
        };
        let mut right_run: Vec<Board> =
            run.by_ref().take(self.case.generations + 2 + later).collect();
        let start = Rc::new(start.clone());
        let mut printings = Vec::new();
        for generations in self.numberings(size, &right_run, first) {
            let end = generations[generations.len() - 1];
            let missing = (end + 1).saturating_sub(right_run.len());
            right_run.extend(run.by_ref().take(missing));
            let (mut right_boards, mut first_wrong_generation) = (0, None);
            for (shown, &generation) in size.boards.iter().zip(&generations) {
                if shown.fits(&right_run[generation]) {
                    right_boards += usize::from(shown.board.organisms().next().is_some());
                } else {
                    first_wrong_generation.get_or_insert(generation);
                }
            }
            let mut mistakes = size.mistakes.clone();
            mistakes.extend(start_mistake);
            let is_stable = right_run.get(end + 1) == Some(&right_run[end]);
            let stops_elsewhere = first_wrong_generation.is_some()
                || is_own_start
                || start_mistake.is_some() && is_stable;
            mistakes.extend(self.mistakes_in_count(&generations, stops_elsewhere));
            mistakes.sort_by_cached_key(|&mistake| mistake as u32);
            printings.push(Printing {
                cost: MISTAKE_COST * mistakes.len() as u32
                    + if is_own_start { start_cost(&start, &size.starts[0].0) } else { 0 },
                mistakes,
                has_free_start: is_own_start && !is_moved(start.as_ref(), &size.starts[0].0),
                start: start.clone(),
                boards: size.boards.clone(),
                generations,
                right_boards,
                first_wrong_generation,
            });
        }
        printings
    }

    /// Which board may be which generation, the likeliest first.
    fn numberings(
        &self,
        size: &SizeHypothesis,
        right_run: &[Board],
        first: usize,
    ) -> Vec<Vec<usize>> {
        let (count, last) = (self.printed.len(), self.case.generations);
        // A wrong run need not become stable where the right one does.
        let whole_run = self.case.printed.generations(last);
        let is_right = |numbers: &[usize]| {
            let mut boards = size.boards.iter().zip(numbers);
            boards.all(|(shown, &number)| right_run.get(number).is_some_and(|it| shown.fits(it)))
        };
        let assigned = self.accepted.iter().filter(|numbers| is_right(numbers)).chain([&whole_run]);
        let assigned =
            assigned.filter(|numbers| numbers.len() == count && numbers[0].min(1) == first).take(1);
        let mut guesses: Vec<Vec<usize>> = assigned.cloned().collect();
        // A blinker's boards fit many numberings, and the plainest is that of a run that ends early.
        let begun = whole_run.get(..count).filter(|it| it[0].min(1) == first && count > 1);
        guesses.extend(begun.filter(|it| is_right(it)).map(<[_]>::to_vec));
        let as_right = || {
            let due = &self.accepted[0];
            numbering::as_right_boards(self.printed, &size.boards, right_run, first, due)
        };
        let asks_for_each = whole_run.len() > 1 && whole_run.len() + whole_run[0].min(1) > last;
        // Of several boards that are not the assigned ones, a first that is the start is taken for it.
        let is_misnumbered = first > 0 && count > 1 && is_right(&[0]);
        if asks_for_each {
            guesses.push((first..first + count).collect());
            let near_run = &right_run[..last + 2];
            let irregular = numbering::irregular(self.printed, &size.boards, near_run, first, last);
            // A still life would pass for repeats, and a wrong board after it for one that is due.
            let has_all_due = count > whole_run.len() && is_right(&whole_run);
            let is_fair = |it: &Vec<usize>| {
                (!has_all_due || is_right(it))
                    && !self.hides_stuck_board(it, whole_run.len())
                    && !self.stops_on_repeat(it, right_run)
            };
            guesses.extend(
                self.lone_heading().map(|it| vec![it]).filter(|it| first > 0 && is_right(it)),
            );
            guesses.extend(irregular.into_iter().filter(is_fair));
            guesses
                .extend(self.with_a_step_for_each_row(size, &right_run[0]).filter(|_| first == 0));
            guesses.extend((!self.wants_start() && !is_misnumbered).then(as_right).flatten());
        } else if !is_misnumbered {
            guesses.extend(numbering::of_some(count, first, &whole_run, as_right()));
        }
        let mut numberings = Vec::new();
        for numbers in guesses {
            if !numberings.contains(&numbers) {
                numberings.push(numbers);
            }
        }
        numberings
    }

    /// A blinker that is stuck, and has fewer boards than are `due`, would pass for a run that goes on
    /// too long or has boards both repeated and left out.
    fn hides_stuck_board(&self, numbers: &[usize], due: usize) -> bool {
        let is_plain =
            numbers.last() <= Some(&self.case.generations) && numbers.is_sorted_by(|a, b| a < b);
        !is_plain
            && numbers.len() < due
            && self.printed.iter().all(|it| it.board == self.printed[0].board)
    }

    /// A run that stops early on a repeat has taken it for a step, so it is not printed twice.
    fn stops_on_repeat(&self, numbers: &[usize], right_run: &[Board]) -> bool {
        let &[.., before, end] = numbers else { return false };
        self.case.stop_when_stable
            && before == end
            && end < self.case.generations
            && right_run[end] != right_run[end + 1]
    }

    /// The numbering of a program whose step is indented into the loop that prints the rows, if its
    /// second board shows that.
    fn with_a_step_for_each_row(&self, size: &SizeHypothesis, start: &Board) -> Option<Vec<usize>> {
        let (rows, count) = (start.size().rows, size.boards.len());
        let is_affordable = rows * count * start.size().area() <= CELLS_STEPPED_LATER;
        let second = size.boards.get(1).filter(|it| is_affordable && it.board.population() > 0)?;
        let run = generations(start, self.case.rule, self.case.border);
        let fitting: Vec<bool> = run.take(rows + 1).map(|it| second.fits(&it)).collect();
        // One or two steps, or none, are plainer accounts.
        (fitting[rows] && !fitting.iter().take(3).any(|&fits| fits))
            .then(|| (0..count).map(|nth| nth * rows).collect())
    }

    /// What is amiss with printing these `generations`.
    fn mistakes_in_count(&self, generations: &[usize], stops_elsewhere: bool) -> Vec<Mistake> {
        let last = generations[generations.len() - 1];
        let may_stop_here = last == self.case.generations
            || self.case.stop_when_stable && stops_elsewhere && last < self.case.generations;
        let is_assigned = |numbers: &[usize]| {
            self.accepted.iter().any(|accepted| accepted == numbers)
                || may_stop_here
                    && stops_elsewhere
                    && numbers == self.case.printed.generations(last)
        };
        if is_assigned(generations) {
            return Vec::new();
        }
        if !self.wants_start() || generations[0] == 0 {
            return vec![Mistake::WrongBoardCount];
        }
        // A program that steps before it prints may run its loop as often as it should, or once more.
        let with_start: Vec<usize> = [0].iter().chain(generations).copied().collect();
        let earlier: Vec<usize> = generations.iter().map(|number| number - 1).collect();
        let is_only_late = is_assigned(&with_start) || is_assigned(&earlier);
        match generations[0] {
            _ if is_only_late => vec![Mistake::MissingStart],
            1 if self.case.printed == Printed::All => {
                vec![Mistake::MissingStart, Mistake::WrongBoardCount]
            }
            _ => vec![Mistake::WrongBoardCount],
        }
    }
}

/// One mistyped or moved start is a common slip, and a start that is simply another is not.
fn start_cost(theirs: &Board, assigned: &Board) -> u32 {
    // An array that is filled with the wrong symbol takes no more to describe.
    if is_moved(theirs, assigned) || theirs.population() == theirs.size().area() {
        return MOVED_START_COST;
    }
    if theirs.population() == 0 {
        return START_CELL_COST;
    }
    let changed =
        assigned.size().cells().filter(|&cell| theirs.is_alive(cell) != assigned.is_alive(cell));
    (START_CELL_COST * changed.take(MOST_START_COST as usize).count() as u32).min(MOST_START_COST)
}

fn is_moved(theirs: &Board, assigned: &Board) -> bool {
    movement(theirs, assigned).is_some()
}
