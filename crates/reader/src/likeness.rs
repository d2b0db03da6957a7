//! How like the start a printed board is.

use lifeteach_reference::{Board, Cell};

/// The likeness of a board that is the start.
pub const SAME: usize = 1000;
/// The likeness of a board that is the start but for a slip or two.
pub const NEAR: usize = 850;

pub struct Start {
    board: Board,
    organisms: Vec<Cell>,
}

/// The share of organisms that two boards have in common, from 0 to [`SAME`].
#[derive(Debug, Clone, Copy, Default)]
pub struct Likeness {
    /// If the figures are the organisms.
    pub of_figures: usize,
    /// If the ground is.
    pub of_ground: usize,
    /// Whether the better of the two is had by transposing the board.
    pub is_transposed: bool,
}

impl Likeness {
    pub fn best(self) -> usize {
        self.of_figures.max(self.of_ground)
    }
}

impl Start {
    /// Any board is like an empty start in some way, so that is no hint.
    pub fn new(board: Option<&Board>) -> Option<Self> {
        let board = board?.clone();
        let organisms: Vec<Cell> = board.organisms().collect();
        (!organisms.is_empty()).then_some(Self { board, organisms })
    }

    /// `figures` may be transposed, and have rings added or taken away.
    pub fn likeness(&self, figures: &Board) -> Likeness {
        let (size, population) = (figures.size(), figures.population());
        let share = |common: usize, population: usize| {
            (2 * SAME as u64 * common as u64 / (population + self.organisms.len()) as u64) as usize
        };
        let mut best = Likeness::default();
        for is_transposed in [false, true] {
            let assigned = self.board.size();
            let assigned = if is_transposed { assigned.transposed() } else { assigned };
            for is_centered in [false, true].into_iter().take(1 + usize::from(size != assigned)) {
                let shift = |at: usize, printed: usize, assigned: usize| {
                    if is_centered { (2 * at + printed).saturating_sub(assigned) / 2 } else { at }
                };
                let placed = self.organisms.iter().map(|&cell| {
                    let Cell { row, col } = if is_transposed { cell.transposed() } else { cell };
                    Cell::new(
                        shift(row, size.rows, assigned.rows),
                        shift(col, size.cols, assigned.cols),
                    )
                });
                let mut common = [0, 0];
                for cell in placed.filter(|&cell| size.contains(cell)) {
                    common[usize::from(figures.is_alive(cell))] += 1;
                }
                let (of_ground, of_figures) =
                    (share(common[0], size.area() - population), share(common[1], population));
                // Any rule is very like a small and crowded start.
                let is_uniform = population == 0 || population == size.area();
                let [of_ground, of_figures] =
                    [of_ground, of_figures].map(|it| if is_uniform && it < SAME { 0 } else { it });
                best = Likeness {
                    is_transposed: if of_ground.max(of_figures) > best.best() {
                        is_transposed
                    } else {
                        best.is_transposed
                    },
                    of_figures: best.of_figures.max(of_figures),
                    of_ground: best.of_ground.max(of_ground),
                };
                if best.of_figures == SAME {
                    return best;
                }
            }
        }
        best
    }
}
