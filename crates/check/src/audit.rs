//! What an assignment cannot reveal: a right output does not prove a right program.

use std::borrow::Cow;

use lifeteach_assignment::Case;
use lifeteach_model::{Entry, Mistake, Recipe, Slip, slips};
use lifeteach_reference::{Board, Border, Cell, Size, step};
use lifeteach_trace::Edges;
use lifeteach_trace::scatter::Counts;

use crate::printing::Printing;
use crate::search::spots::{Outcome, Spots};
use crate::search::trial::{Allowance, Trial};
use crate::soup;

/// The short account that follows a correct output.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Untested {
    /// The cases of the rule that never come up.
    pub entries: Vec<Entry>,
    /// The other borders that give the same boards.
    pub borders: Vec<Border>,
    /// Whether no organism ever comes as near as it can to the top, the bottom, the left and the right.
    pub sides: [bool; 4],
}

/// The full account, for an instructor.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Audit {
    /// The cases and borders that go untested.
    pub untested: Untested,
    /// The mistakes of which at least one form prints the right boards, sorted.
    pub hidden: Vec<Mistake>,
}

/// What a right run of `assignment` leaves untested, given its `boards`.
pub fn untested(case: &Case, boards: &[&Board]) -> Untested {
    // Borders differ only in the outermost cells, so most boards need not be stepped again.
    let size = case.size();
    let is_near_edge =
        |Cell { row, col }| row.min(col).min(size.rows + 1 - row).min(size.cols + 1 - col) <= 2;
    let meets_edge =
        |board: &Board| case.rule.lives(false, 0) || board.organisms().any(is_near_edge);
    let gives_same_boards = |border: &Border| {
        let mut steps = boards.windows(2).filter(|pair| meets_edge(pair[0]));
        *border != case.border && steps.all(|pair| step(pair[0], case.rule, *border) == *pair[1])
    };
    let (Size { rows, cols }, margin) = (size, usize::from(case.border == Border::Infertile));
    let is_never_alive = |cell| boards.iter().all(|board| !board.is_alive(cell));
    let row = |row| (1..=cols).all(|col| is_never_alive(Cell { row, col }));
    let col = |col| (1..=rows).all(|row| is_never_alive(Cell { row, col }));
    Untested {
        sides: [row(1 + margin), row(rows - margin), col(1 + margin), col(cols - margin)],
        entries: unused_entries(boards, case.border.into()),
        borders: [Border::Infertile, Border::Dead, Border::Wrap]
            .into_iter()
            .filter(gives_same_boards)
            .collect(),
    }
}

/// Makes each single slip, and lists the kinds of which some slip prints the right boards.
pub fn audit(case: &Case) -> Audit {
    let boards: Vec<Board> = case.boards().collect();
    let untested = untested(case, &boards.iter().collect::<Vec<_>>());
    let mut hidden = Vec::new();
    let slips = unseen_slips(case, &faults(case), |unseen, slip| {
        unseen.iter().all(|it| it.mistake != slip.mistake)
    });
    hidden.extend(slips.iter().map(|slip| slip.mistake));
    hidden.extend(hidden_without_a_slip(&[case], &untested.entries));
    Audit { untested, hidden: sorted(hidden) }
}

/// The kinds of which one and the same slip prints the right boards in all these cases.
pub fn hidden_by_all(cases: &[Case]) -> Vec<Mistake> {
    // The smallest boards are the quickest to rule slips out, and the largest show that they are faults.
    let mut cases: Vec<&Case> = cases.iter().collect();
    cases.sort_by_cached_key(|case| (case.size().area() * case.generations) as u32);
    let largest = cases.iter().max_by_key(|case| case.size().area());
    let (mut slips, mut entries) =
        (largest.map_or(Vec::new(), |case| faults(case)), Vec::from_iter(Entry::all()));
    for case in &cases {
        slips = unseen_slips(case, &slips, |_, _| true);
        let boards: Vec<Board> = case.boards().collect();
        let unused = unused_entries(&boards.iter().collect::<Vec<_>>(), case.border.into());
        entries.retain(|entry| unused.contains(entry));
    }
    let of_slips = slips.iter().map(|slip| slip.mistake);
    sorted(of_slips.chain(hidden_without_a_slip(&cases, &entries)).collect())
}

/// The mistakes that are no edit of the step, and that none of the `cases` would show.
fn hidden_without_a_slip(
    cases: &[&Case],
    unused: &[Entry],
) -> impl Iterator<Item = Mistake> + use<> {
    let is_symmetric = |case: &&Case| case.expected().all(|(_, board)| board.transposed() == board);
    let repeats_start = |case: &&Case| {
        case.printed_generations()[0] == 0
            && step(&case.start, case.rule, case.border) == case.start
    };
    [
        (!unused.is_empty()).then_some(Mistake::WrongRule),
        cases.iter().all(is_symmetric).then_some(Mistake::Transposed),
        cases.iter().all(repeats_start).then_some(Mistake::MissingStart),
    ]
    .into_iter()
    .flatten()
}

fn sorted(mut mistakes: Vec<Mistake>) -> Vec<Mistake> {
    mistakes.sort_by_cached_key(|&mistake| mistake as u32);
    mistakes.dedup();
    mistakes
}

/// Every single slip that prints a wrong board from some start. The others change nothing.
pub(crate) fn faults(case: &Case) -> Vec<&'static Slip> {
    let (right, unlimited) = (Recipe::right(case.rule, case.border), Allowance::new(usize::MAX));
    let printing = |start: &Board| {
        Printing::right(start, soup::boards_from(&right, start).into_iter().enumerate())
    };
    let printings: Vec<Printing> =
        soup::soups(case.size(), case.border).iter().map(printing).collect();
    let mut trials: Vec<Trial> =
        printings.iter().map(|printing| Trial::new(printing, &unlimited)).collect();
    let is_fault = |slip: &&'static Slip| {
        right.with(Cow::Borrowed(*slip)).is_some_and(|recipe| {
            let program = recipe.program();
            trials.iter_mut().any(|trial| trial.replay(&recipe, &program).is_err())
        })
    };
    slips(case.border).filter(is_fault).collect()
}

/// Those of the `faults` that print the right boards of `case`. A slip is tried
/// only if `is_wanted`, which also sees those found so far.
pub(crate) fn unseen_slips(
    case: &Case,
    faults: &[&'static Slip],
    is_wanted: impl Fn(&[&Slip], &Slip) -> bool,
) -> Vec<&'static Slip> {
    let (right, printing) =
        (Recipe::right(case.rule, case.border), Printing::right(&case.start, case.expected()));
    let mut trial = Trial::new(&printing, &Allowance::new(usize::MAX));
    let mut likely: Vec<&Slip> = faults.iter().copied().filter(|slip| !slip.is_local).collect();
    let local = faults.iter().copied().filter(|slip| slip.is_local);
    let keep = |slip, outcome: Outcome| likely.extend(outcome.language.is_none().then_some(slip));
    Spots::of(&right, &mut trial).sift(&right, local, |tally| tally.errors > 0, keep);
    let mut unseen = Vec::new();
    for slip in likely {
        let recipe = right.with(Cow::Borrowed(slip)).filter(|_| is_wanted(&unseen, slip));
        if recipe.is_some_and(|recipe| trial.replay(&recipe, &recipe.program()).is_ok()) {
            unseen.push(slip);
        }
    }
    unseen
}

/// The cases that no cell inside the loops meets, on any board that has a successor.
pub(crate) fn unused_entries(boards: &[&Board], edges: Edges) -> Vec<Entry> {
    let mut used = [[false; 9]; 2];
    for pair in boards.windows(2) {
        let (board, counts) = (pair[0], Counts::of(pair[0], edges));
        for cell in board.size().cells() {
            let is_used = &mut used[usize::from(board.is_alive(cell))][counts.at(cell)];
            *is_used = *is_used || edges.visits(board.size(), cell);
        }
        if used == [[true; 9]; 2] {
            break;
        }
    }
    Entry::all()
        .filter(|entry| entry.sum <= 8 && !used[usize::from(entry.alive)][entry.sum])
        .collect()
}
