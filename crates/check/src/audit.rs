//! What an assignment cannot reveal: a right output does not prove a right program.

use lifeteach_assignment::Case;
use lifeteach_reference::{Board, Border, step};
use lifeteach_trace::scatter::Counts;
use lifeteach_trace::{Edges, Entry, Method, printed_boards};

use crate::{Mistake, catalog};

/// The short account that follows a correct output.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Untested {
    /// The cases of the rule that never come up.
    pub entries: Vec<Entry>,
    /// The other borders that give the same boards.
    pub borders: Vec<Border>,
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
    let gives_same_boards = |border: &Border| {
        *border != case.border
            && boards.windows(2).all(|pair| step(pair[0], case.rule, *border) == *pair[1])
    };
    Untested {
        entries: unused_entries(boards, case.border.into()),
        borders: [Border::Infertile, Border::Dead, Border::Wrap]
            .into_iter()
            .filter(gives_same_boards)
            .collect(),
    }
}

/// Runs each single mistake of the catalog, and lists those that print the right boards.
pub fn audit(case: &Case) -> Audit {
    let boards: Vec<Board> = case.boards().collect();
    let untested = untested(case, &boards.iter().collect::<Vec<_>>());
    let right = Method::right(case.rule, case.border);

    let mut hidden = Vec::new();
    hidden.extend((!untested.entries.is_empty()).then_some(Mistake::WrongRule));
    hidden.extend((case.start.transposed() == case.start).then_some(Mistake::Transposed));
    let first_step = step(&case.start, case.rule, case.border);
    hidden.extend((first_step == case.start).then_some(Mistake::MissingStart));
    for method in single_slips(&right) {
        let [mistake] = catalog::mistakes(&method, &right).collect::<Vec<_>>()[..] else {
            continue;
        };
        let passes = || {
            boards
                .iter()
                .zip(printed_boards(&case.start, &method))
                .all(|(right, its)| *right == its)
        };
        if !hidden.contains(&mistake) && passes() {
            hidden.push(mistake);
        }
    }
    hidden.sort();
    Audit { untested, hidden }
}

fn single_slips(right: &Method) -> Vec<Method> {
    let mut methods = catalog::outlines(right);
    for edges in catalog::wrong_edges(right.edges) {
        let mut method = *right;
        method.edges = edges;
        methods.push(method);
    }
    for addends in
        catalog::likely_sums().into_iter().filter(|&sum| catalog::changed_terms(sum) <= 2)
    {
        let mut method = *right;
        method.addends = addends;
        methods.push(method);
    }
    methods
}

/// The cases that no cell inside the loops meets, on any board that has a successor.
pub(crate) fn unused_entries(boards: &[&Board], edges: Edges) -> Vec<Entry> {
    let mut used = [[false; 9]; 2];
    for pair in boards.windows(2) {
        let (board, counts) = (pair[0], Counts::of(pair[0], edges));
        for cell in board.size().cells().filter(|&cell| edges.visits(board.size(), cell)) {
            used[usize::from(board.is_alive(cell))][counts.at(cell)] = true;
        }
        if used == [[true; 9]; 2] {
            break;
        }
    }
    Entry::all()
        .filter(|entry| entry.sum <= 8 && !used[usize::from(entry.alive)][entry.sum])
        .collect()
}
