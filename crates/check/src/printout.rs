//! The ways in which the boards may have been printed: their size, their start and their numbers.

use std::rc::Rc;

use lifeteach_assignment::Case;
use lifeteach_reader::PrintedBoard;
use lifeteach_reference::{Board, Border, generations};

use crate::sighting::Sighting;
use crate::{Mistake, Shift, numbering};

/// One account of how the printed boards relate to the program's own board.
pub struct Framing {
    mistakes: Vec<Mistake>,
    /// The assigned start as this program would hold it, as given and transposed.
    starts: Vec<(Board, Option<Mistake>)>,
    sightings: Vec<Sighting>,
}

/// One account of everything but how the program steps.
pub struct Printout<'a> {
    /// The mistakes that this account takes, sorted.
    pub mistakes: Vec<Mistake>,
    pub start: Rc<Sighting>,
    /// Whether the start has organisms on an infertile border, as only a wrong one can.
    pub starts_on_border: bool,
    pub sightings: &'a [Sighting],
    /// The generation of each sighting.
    pub generations: Vec<usize>,
    /// The generations whose making can be watched, since the one before is known too.
    pub steps: Vec<usize>,
    /// How many sightings are what right steps from `start` give. Empty ones prove nothing.
    pub right_boards: usize,
    /// The generation of the first sighting that right steps do not give.
    pub first_astray: Option<usize>,
}

/// The sizes that the program may be running on, given the size that it prints.
pub fn framings(printed: &[PrintedBoard], shift: Shift, case: &Case) -> Vec<Framing> {
    let (size, assigned, start) = (printed[0].board.size(), case.size(), &case.start);
    let unset =
        printed.iter().any(|board| !board.unset.is_empty()).then_some(Mistake::UnsetPrintArray);
    let framing = |mistake: Option<Mistake>, program_size, shift, starts| Framing {
        mistakes: mistake.into_iter().chain(unset).collect(),
        starts,
        sightings: printed
            .iter()
            .map(|board| Sighting::of(board, program_size, shift, case.border))
            .collect(),
    };
    let both_ways = |size, shift: Shift| {
        let placed = |board: &Board| {
            Board::with_organisms(size, board.organisms().map(|cell| shift.apply(cell)))
        };
        let (given, transposed) = (placed(start), placed(&start.transposed()));
        let differs = transposed != given && transposed.population() == given.population();
        [(given, None)]
            .into_iter()
            .chain(differs.then_some((transposed, Some(Mistake::Transposed))))
            .collect()
    };
    let unmoved = Shift::default();
    if size == assigned {
        return vec![framing(None, size, unmoved, both_ways(size, unmoved))];
    }

    let mut framings = Vec::new();
    if size == assigned.transposed() {
        framings.push(framing(
            Some(Mistake::Transposed),
            size,
            unmoved,
            vec![(start.transposed(), None)],
        ));
    }
    // It runs on the assigned board, and prints a part of it or a ring around it.
    let window = framing(Some(Mistake::WrongSize), assigned, shift, both_ways(assigned, unmoved));
    let ring_is_empty = printed
        .iter()
        .zip(&window.sightings)
        .all(|(all, seen)| all.board.population() == seen.board.population());
    if ring_is_empty || case.border == Border::Wrap {
        framings.push(window);
    }
    framings.push(framing(Some(Mistake::WrongSize), size, unmoved, both_ways(size, shift)));
    framings
}

/// Every account worth trying, the plainest first.
pub fn printouts<'a>(
    printed: &[PrintedBoard],
    framings: &'a [Framing],
    case: &Case,
) -> Vec<Printout<'a>> {
    let mut printouts = Vec::new();
    for framing in framings {
        let first = &framing.sightings[0];
        let mut add = |start: &Board, mistake, first_generation| {
            printouts.extend(numbered(printed, framing, start, mistake, first_generation, case));
        };
        if let Some((start, mistake)) = framing.starts.iter().find(|(start, _)| first.fits(start)) {
            add(start, *mistake, 0);
        } else {
            framing.starts.iter().for_each(|(start, mistake)| add(start, *mistake, 1));
            add(&first.board, Some(Mistake::WrongStart), 0);
        }
    }
    printouts
}

/// The accounts with this `start`, in which the first printed board is generation `first` or later.
fn numbered<'a>(
    printed: &[PrintedBoard],
    framing: &'a Framing,
    start: &Board,
    start_mistake: Option<Mistake>,
    first: usize,
    case: &Case,
) -> Vec<Printout<'a>> {
    let (count, assigned, sightings) = (printed.len(), case.generations, &framing.sightings[..]);
    let mut boards = generations(start, case.rule, case.border);
    let mut right_run: Vec<Board> = boards.by_ref().take(assigned + 2).collect();
    let irregular = numbering::irregular(printed, sightings, &right_run, first, assigned);
    // A program that steps before it prints may run its loop as often as it should, or once more.
    let count_is_right = count == assigned + 1 || count + first == assigned + 1;
    let regular = ((first..first + count).collect(), count_is_right);

    let starts_on_border = case.border == Border::Infertile
        && start.organisms().any(|cell| start.size().is_on_border(cell));
    let start = Rc::new(Sighting::whole(start.clone(), case.border));
    let printout = |(generations, count_is_right): (Vec<usize>, bool)| {
        let missing = (generations[count - 1] + 1).saturating_sub(right_run.len());
        right_run.extend(boards.by_ref().take(missing));
        let (mut right_boards, mut first_astray) = (0, None);
        for (seen, &number) in sightings.iter().zip(&generations) {
            if seen.fits(&right_run[number]) {
                right_boards += usize::from(seen.board.organisms().next().is_some());
            } else {
                first_astray.get_or_insert(number);
            }
        }

        let mut mistakes = framing.mistakes.clone();
        mistakes.extend(start_mistake);
        mistakes.extend((generations[0] == 1).then_some(Mistake::MissingStart));
        mistakes.extend((!count_is_right).then_some(Mistake::WrongBoardCount));
        mistakes.sort();

        Printout {
            mistakes,
            start: start.clone(),
            starts_on_border,
            sightings,
            steps: steps(&generations),
            generations,
            right_boards,
            first_astray,
        }
    };
    [regular]
        .into_iter()
        .chain(irregular.into_iter().map(|numbers| (numbers, false)))
        .map(printout)
        .collect()
}

impl Printout<'_> {
    /// What is known of `generation`. The start is known even where it is not printed.
    pub fn sighting(&self, generation: usize) -> Option<&Sighting> {
        if generation == 0 {
            return Some(&self.start);
        }
        self.generations.binary_search(&generation).ok().map(|index| &self.sightings[index])
    }
}

/// The `generations` that come with the one before. The start is known even if it is not printed.
fn steps(generations: &[usize]) -> Vec<usize> {
    let before = [0].iter().chain(generations);
    before
        .zip(generations)
        .filter(|&(before, &number)| number == before + 1)
        .map(|(_, &number)| number)
        .collect()
}
