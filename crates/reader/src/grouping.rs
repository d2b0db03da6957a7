//! What grouping hands on: boards, and the lines that they leave over.

use std::rc::Rc;

use lifeteach_reference::{Board, Size};

use crate::rows::{Ink, Mark, OddLine, Rows, Window};

/// One reading of a text.
#[derive(Clone)]
pub struct Grouping {
    pub rows: Rc<Rows>,
    pub boards: Rc<Boards>,
    pub window: Window,
}

/// Which rows make boards. Several groupings that differ only in their window share this.
#[derive(Default)]
pub struct Boards {
    pub height: usize,
    /// The rows from one row of a board to its next.
    pub step: usize,
    /// The first row of each band of boards.
    pub tops: Vec<usize>,
    /// The lines that the boards and their spare rows take up.
    pub explained: usize,
    pub leftovers: Leftovers,
    /// The index of the line at which a board begins that the program did not finish.
    pub unfinished: Option<usize>,
    /// The line of a board of another size above them, such as an example or a picture in the title.
    pub board_above: Option<usize>,
    /// The first row that is left out as a rule or a margin.
    pub left_out: Option<usize>,
    /// The rows that are left out above each board.
    pub above: usize,
    /// Whether nothing but a period shows where the boards are.
    pub is_periodic: bool,
    pub assumptions: usize,
}

/// What looks like cells, and is in no board.
#[derive(Default)]
pub struct Leftovers {
    /// The number of its lines.
    pub lines: usize,
    /// The first and last lines and the rows of the first run that is not a whole number of boards.
    pub misfit: Option<(usize, usize, usize)>,
    /// The damaged row that is most to blame.
    pub odd_line: Option<OddLine>,
}

impl Grouping {
    pub fn size(&self) -> Size {
        Size::new(self.boards.height, self.window.width)
    }

    /// Whether there are boards, and nothing is left over.
    pub fn is_whole(&self) -> bool {
        let Leftovers { misfit, odd_line, .. } = self.boards.leftovers;
        !self.boards.tops.is_empty()
            && misfit.is_none()
            && odd_line.is_none()
            && self.rows.faults.is_empty()
            && self.window.stray_line.is_none()
    }

    /// The same rows, all left over.
    pub fn without_boards(self) -> Self {
        let lines = self.boards.explained + self.boards.leftovers.lines;
        let leftovers = Leftovers { lines, misfit: None, ..self.boards.leftovers };
        Self { boards: Rc::new(Boards { leftovers, ..Boards::default() }), ..self }
    }

    /// For each board, the index of its first row and its place in its band.
    pub fn places(&self) -> impl Iterator<Item = (usize, usize)> + Clone + '_ {
        let band = |&top: &usize| (0..self.rows.rows[top].across as usize).map(move |at| (top, at));
        self.boards.tops.iter().flat_map(band)
    }

    /// The index of the first mark of a board's row, unless the file ends before that row.
    pub fn first_mark(&self, (top, across): (usize, usize), row: usize) -> Option<usize> {
        let row = self.rows.rows.get(top + row * self.boards.step)?;
        Some(row.first as usize + across * self.rows.width + self.window.left)
    }

    pub fn row(&self, place: (usize, usize), row: usize) -> &[Mark] {
        let marks = &self.rows.marks.all;
        self.first_mark(place, row).map_or(&[], |first| &marks[first..first + self.window.width])
    }

    /// A board, with an organism wherever there is this ink.
    pub fn board(&self, place: (usize, usize), living: Ink) -> Board {
        let size = self.size();
        let mut alive = Vec::with_capacity(size.area());
        for row in 0..size.rows {
            alive.extend(self.row(place, row).iter().map(|mark| mark.is(living)));
            // A row that is lost from the end of the file was blank.
            alive.resize((row + 1) * size.cols, living == Ink::Ground);
        }
        Board::from_fn(size, |cell| alive[(cell.row - 1) * size.cols + cell.col - 1])
    }

    /// The indexes of the lines of a board.
    pub fn lines(&self, (top, _): (usize, usize)) -> std::ops::Range<usize> {
        let rows = &self.rows.rows;
        let last = (top + (self.boards.height - 1) * self.boards.step).min(rows.len() - 1);
        rows[top].line()..rows[last].last_line as usize + 1
    }
}
