//! Ways to keep the edge that no assignment sets, and that are as good as any where none is set.

use std::iter::successors;

use lifeteach_reader::PrintedBoard;
use lifeteach_reference::{Board, Border, Cell, Rule, Size, generations, step};

use super::numbering::{Numbering, number};
use crate::shift::Shift;

/// A board with so many more cells on each side stands for one with no border. What happens at its
/// edge takes twice as many generations to come back, and nearly always never does.
const MARGIN: usize = 32;

/// The fewest rows and columns inside a ring that show anything of the steps.
const LEAST_INSIDE: usize = 3;

/// A way to keep the edge that is no [`Border`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OtherBorder {
    /// There is none, and the boards are a window on a colony that may grow past it.
    Unbounded,
    /// The outer ring keeps the organisms that it begins with.
    Frozen,
    /// The outer ring has organisms in the start, and is empty from then on.
    Cleared,
    /// The inside wraps, and the ring of spare cells that serves for that is printed too.
    PrintedRing,
}

impl OtherBorder {
    pub(super) const ALL: [Self; 4] =
        [Self::Frozen, Self::Cleared, Self::PrintedRing, Self::Unbounded];

    /// The word that scripts rely on.
    pub fn id(self) -> &'static str {
        match self {
            Self::Unbounded => "unbounded",
            Self::Frozen => "frozen",
            Self::Cleared => "cleared",
            Self::PrintedRing => "printed-ring",
        }
    }

    /// The numbering under which the boards are right with this border, if that takes no guess.
    /// Every glider leaves a window empty in the end.
    pub(super) fn numbering(self, printed: &[PrintedBoard], rule: Rule) -> Option<Numbering> {
        let (start, size) = (&printed[0].board, printed[0].board.size());
        if self != Self::Unbounded && size.rows.min(size.cols) < LEAST_INSIDE + 2 {
            return None;
        }
        let numbering = match self {
            Self::Cleared => {
                number(printed, &mut generations(start, rule, Border::Infertile), size.area())
            }
            Self::Frozen => {
                let next = |board: &Board| {
                    let stepped = step(board, rule, Border::Infertile);
                    let source = |cell| if size.is_on_border(cell) { start } else { &stepped };
                    Some(Board::from_fn(size, |cell| source(cell).is_alive(cell)))
                };
                number(printed, &mut successors(Some(start.clone()), next), size.area())
            }
            // Many a slip wipes the board, and so does a small inside that wraps.
            Self::PrintedRing if printed[1].board.population() == 0 => return None,
            Self::PrintedRing if !has_copies_in_ring(printed) => return None,
            Self::PrintedRing => {
                let inner = |it: &PrintedBoard| {
                    let mut inner = PrintedBoard::from(inside(&it.board, 1));
                    inner.label = it.label;
                    inner
                };
                let inner: Vec<PrintedBoard> = printed.iter().map(inner).collect();
                number(&inner, &mut generations(&inner[0].board, rule, Border::Wrap), size.area())
            }
            Self::Unbounded => {
                let wide = Size::new(size.rows + 2 * MARGIN, size.cols + 2 * MARGIN);
                let shift = Shift::centered(wide, size);
                let start =
                    Board::with_organisms(wide, start.organisms().map(|it| shift.apply(it)));
                let mut run = generations(&start, rule, Border::Dead).map(|it| inside(&it, MARGIN));
                number(printed, &mut run, wide.area())
            }
        };
        (numbering.is_right && !numbering.is_guess).then_some(numbering)
    }
}

/// Whether each organism in the outer ring is a copy from the opposite side of its board, or of the
/// board before, since the ring may be filled before the step or after it.
fn has_copies_in_ring(printed: &[PrintedBoard]) -> bool {
    let size = printed[0].board.size();
    let opposite = |line: usize, lines: usize| 2 + (line + lines - 4) % (lines - 2);
    (0..printed.len()).all(|index| {
        let mut ring = printed[index].board.organisms().filter(|&cell| size.is_on_border(cell));
        ring.all(|Cell { row, col }| {
            let source = Cell::new(opposite(row, size.rows), opposite(col, size.cols));
            printed[index.saturating_sub(1)..=index].iter().any(|it| it.board.is_alive(source))
        })
    })
}

/// The `board` without so many rings of cells.
fn inside(board: &Board, rings: usize) -> Board {
    let size = Size::new(board.size().rows - 2 * rings, board.size().cols - 2 * rings);
    let shift = Shift::centered(board.size(), size);
    Board::from_fn(size, |cell| board.is_alive(shift.apply(cell)))
}
