//! Finds out which cells a program counts for one cell, by trying it on starts of a few organisms.
//!
//! Three neighbors that give a birth are the measure. Another cell counts once if it can take the
//! place of one of them, twice if it can take that of two, and not at all if it can be added to them.

use lifeteach_assignment::Case;
use lifeteach_reference::{Board, Border, Cell, Rule};

use crate::findings::Findings;

/// Where the neighbors lie, going round the cell. Three that adjoin are the likeliest to be all right.
const AROUND: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)];

/// The sums of Conway's laws. No other laws are tried.
const BIRTH: i8 = 3;
const SURVIVAL: [i8; 2] = [2, 3];

/// How often a cell may be counted, the likeliest first.
const WEIGHTS: [i8; 5] = [1, 0, 2, 3, -1];

/// How a program's sum for one cell differs from the right one. Its laws are right there.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Miscount {
    /// The cell whose sum it is.
    pub cell: Cell,
    /// Each neighbor that does not count once, with what it adds.
    pub neighbors: Vec<(Cell, i8)>,
    /// What an organism in the cell itself adds.
    pub itself: i8,
    /// A cell that is counted and is no neighbor. There may be more.
    pub stranger: Option<Cell>,
}

/// Gives the program's generation 1 from a start, or `None` if that is not to be had.
pub type FirstStep<'a> = &'a mut dyn FnMut(Board) -> Option<Board>;

/// The cells worth asking about. First is the one that the `shown` report goes into. Its sum may be
/// too wrong to measure, so the middle and the last wrong cell of a `crowded` run follow.
pub fn telling_cells(shown: &Findings, crowded: &Findings) -> Vec<Cell> {
    let (case, size) = (&shown.case, shown.case.size());
    let off_middle =
        |cell: &&Cell| cell.row.abs_diff(size.rows / 2) + cell.col.abs_diff(size.cols / 2);
    let wrong = crowded.first_wrong().map_or(&[][..], |board| &board.wrong);
    let first = shown.first_wrong_cell().map(|(_, cell)| cell);
    let mut cells = Vec::new();
    for &cell in first.iter().chain(wrong.iter().min_by_key(off_middle)).chain(wrong.last()) {
        let is_new = !cells.contains(&cell) && is_fertile(case, cell) && case.rule == Rule::CONWAY;
        cells.extend(is_new.then_some(cell));
    }
    cells
}

/// What is wrong with the sum for `cell`, if right laws on some wrong sum give every answer.
pub fn miscount(case: &Case, cell: Cell, first_step: FirstStep) -> Option<Miscount> {
    let neighbors = neighbors_of(case, cell);
    let mut probe = Probe { case, cell, first_step, counted: Vec::new() };
    probe.find_measure(&neighbors)?;
    let mut others = Vec::new();
    for &neighbor in &neighbors {
        if probe.counted.contains(&neighbor) {
            continue;
        }
        match probe.weight(neighbor, &[1]) {
            Some(_) => probe.counted.push(neighbor),
            None => others.push(neighbor),
        }
    }
    // With no fourth neighbor to spoil the birth, the result of the next cell could pass for this one.
    probe.counted.get(BIRTH as usize)?;
    let weighed =
        others.into_iter().map(|other| Some((other, probe.weight(other, &WEIGHTS[1..])?)));
    let wrong: Vec<(Cell, i8)> = weighed.collect::<Option<_>>()?;

    let itself = probe.own_weight()?;
    // Under an update in place, a lone neighbor dies before it is counted. Three in a corner all live.
    for &(left_out, _) in wrong.iter().filter(|it| it.1 == 0) {
        let third = neighbors_of(case, left_out).into_iter().find(|it| neighbors.contains(it))?;
        let sum = itself + wrong.iter().find(|it| it.0 == third).map_or(1, |it| it.1);
        if probe.lives(&[cell, left_out, third])? != SURVIVAL.contains(&sum) {
            return None;
        }
    }
    let is_stranger = |it: &Cell| *it != cell && !neighbors.contains(it) && is_fertile(case, *it);
    let stranger = probe.counted_among(&Vec::from_iter(case.size().cells().filter(is_stranger)))?;
    let is_wrong = !wrong.is_empty() || itself != 0 || stranger.is_some();
    is_wrong.then_some(Miscount { cell, neighbors: wrong, itself, stranger })
}

/// Asks the program about one cell. Each method gives `None` where that leads nowhere.
struct Probe<'a> {
    case: &'a Case,
    cell: Cell,
    first_step: FirstStep<'a>,
    /// The neighbors that are known to count once.
    counted: Vec<Cell>,
}

impl Probe<'_> {
    /// Whether the cell lives, from a start of these `organisms`.
    fn lives(&mut self, organisms: &[Cell]) -> Option<bool> {
        let start = Board::with_organisms(self.case.size(), organisms.iter().copied());
        Some((self.first_step)(start)?.is_alive(self.cell))
    }

    /// The same, with so many of the counted neighbors besides.
    fn lives_beside(&mut self, count: i8, organisms: &[Cell]) -> Option<bool> {
        self.lives(&[self.counted.get(..count as usize)?, organisms].concat())
    }

    /// Whether these `organisms` add that much to the sum.
    fn adds(&mut self, organisms: &[Cell], weight: i8) -> Option<bool> {
        self.lives_beside(BIRTH - weight, organisms)
    }

    /// Finds three `neighbors` that give a birth, and of which no two do.
    fn find_measure(&mut self, neighbors: &[Cell]) -> Option<()> {
        for first in (0..neighbors.len()).filter(|_| neighbors.len() >= 3) {
            let [a, b, c] = [0, 1, 2].map(|nth| neighbors[(first + nth) % neighbors.len()]);
            if self.lives(&[a, b, c])?
                && !(self.lives(&[a, b])? || self.lives(&[a, c])? || self.lives(&[b, c])?)
            {
                self.counted = vec![a, b, c];
                return Some(());
            }
        }
        None
    }

    /// Which of the `weights` an organism in the `other` cell adds. It must be one of them alone, or
    /// that cell acts otherwise than as a term.
    fn weight(&mut self, other: Cell, weights: &[i8]) -> Option<i8> {
        for &weight in weights {
            if self.adds(&[other], weight)? {
                return (!self.adds(&[other], i8::from(weight == 0))?).then_some(weight);
            }
        }
        None
    }

    /// What an organism in the cell adds to its own sum. It must survive with two sums and no more.
    fn own_weight(&mut self) -> Option<i8> {
        let (own, most) = ([self.cell], self.counted.len().min(5) as i8);
        let survives = (0..=most).map(|count| self.lives_beside(count, &own));
        let survives: Vec<bool> = survives.collect::<Option<_>>()?;
        let fits = |weight: &i8| {
            let rightly = (0..=most).map(|count| SURVIVAL.contains(&(count + weight)));
            rightly.eq(survives.iter().copied())
        };
        [0, 1, -1].into_iter().find(fits)
    }

    /// One of these `cells` that is counted, if any is. It is found by halving.
    fn counted_among(&mut self, mut cells: &[Cell]) -> Option<Option<Cell>> {
        if cells.is_empty() || self.adds(cells, 0)? {
            return Some(None);
        }
        while cells.len() > 1 {
            let (first, second) = cells.split_at(cells.len() / 2);
            cells = if self.adds(first, 0)? { second } else { first };
        }
        (self.weight(cells[0], &WEIGHTS)? != 0).then_some(Some(cells[0]))
    }
}

/// The neighbors in which a start can have an organism.
fn neighbors_of(case: &Case, cell: Cell) -> Vec<Cell> {
    let size = case.size();
    let line = |line: usize, by: isize, last: usize| match case.border {
        Border::Wrap => (line + last - 1).wrapping_add_signed(by) % last + 1,
        Border::Dead | Border::Infertile => line.wrapping_add_signed(by),
    };
    let at = |(down, right)| {
        Cell::new(line(cell.row, down, size.rows), line(cell.col, right, size.cols))
    };
    AROUND.into_iter().map(at).filter(|&neighbor| is_fertile(case, neighbor)).collect()
}

fn is_fertile(case: &Case, cell: Cell) -> bool {
    case.size().contains(cell) && !case.border.forbids(case.size(), cell)
}
