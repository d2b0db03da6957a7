//! The arrays of a running program, and the names that it has for them.

use std::borrow::Cow;
use std::ops::Range;

use lifeteach_reference::{Board, Cell, Size};

use crate::statement::Array;

const ARRAYS: usize = Array::Page as usize + 1;

/// How far the spare cells reach past each side. Little that happens further out comes back.
pub(crate) const SPARE_LINES: i16 = 8;

/// What a character holds that was never set. It is neither an organism nor an empty cell.
pub(crate) const UNSET: i8 = i8::MIN;

/// The arrays, of small integers. All start at 0.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Memory {
    size: Size,
    /// The arrays one after another, each row by row.
    values: Vec<i8>,
    /// The spare cells around each array, in the same order. It is empty until one is written to.
    spare: Vec<i8>,
    /// For each [`Array`], what that name means now.
    names: [Name; ARRAYS],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Name {
    /// Where the array begins in `values`.
    first: usize,
    /// How far one row lies from the next. It is 0 where all rows are one.
    pitch: usize,
}

impl Memory {
    pub(crate) fn new(size: Size) -> Self {
        let values = vec![0; ARRAYS * size.area()];
        Self { size, values, spare: Vec::new(), names: first_names(size) }
    }

    pub(crate) fn reset(&mut self) {
        self.values.fill(0);
        self.spare.clear();
        self.names = first_names(self.size);
    }

    /// The size of each array.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// What `array` holds at `cell`, which must be on the board.
    #[inline(always)]
    pub fn get(&self, array: Array, cell: Cell) -> i8 {
        self.values[self.index(array, cell)]
    }

    /// Whether `array` holds an organism at `cell`. Any number but 0 counts as one.
    #[inline(always)]
    pub fn is_alive(&self, array: Array, cell: Cell) -> bool {
        !matches!(self.get(array, cell), 0 | UNSET)
    }

    /// Writes to `cell`, which must be on the board.
    #[inline]
    pub fn set(&mut self, array: Array, cell: Cell, value: i8) {
        let index = self.index(array, cell);
        self.values[index] = value;
    }

    /// What `array` holds at subscripts that are off the board.
    pub(crate) fn get_spare(&self, array: Array, subscripts: (i32, i32)) -> i8 {
        let index = self.spare_index(array, subscripts);
        index.and_then(|index| self.spare.get(index).copied()).unwrap_or(0)
    }

    pub(crate) fn set_spare(&mut self, array: Array, subscripts: (i32, i32), value: i8) {
        if let Some(index) = self.spare_index(array, subscripts) {
            self.spare.resize(ARRAYS * self.size_with_spare().area(), 0);
            self.spare[index] = value;
        }
    }

    /// All of `array`, row by row.
    pub(crate) fn values(&self, array: Array) -> Cow<'_, [i8]> {
        match self.names[array as usize] {
            Name { first, pitch: 0 } => {
                self.values[first..][..self.size.cols].repeat(self.size.rows).into()
            }
            Name { first, .. } => self.values[first..][..self.size.area()].into(),
        }
    }

    /// The cells of `array` that hold an organism.
    pub fn board(&self, array: Array) -> Board {
        Board::from_fn(self.size, |cell| self.is_alive(array, cell))
    }

    /// Whether two names mean one array.
    pub fn is_one_array(&self, one: Array, other: Array) -> bool {
        self.names[one as usize].first == self.names[other as usize].first
    }

    /// The sum of the eight cells around `cell`, which must not be on the border.
    #[inline(always)]
    pub(crate) fn around(&self, array: Array, cell: Cell) -> i32 {
        let (middle, pitch) = (self.index(array, cell), self.names[array as usize].pitch);
        let block = &self.values[middle - pitch - 1..][..2 * pitch + 3];
        let at = |index: usize| i32::from(block[index]);
        let (beside, below) = (pitch, 2 * pitch);
        at(0)
            + at(1)
            + at(2)
            + at(beside)
            + at(beside + 2)
            + at(below)
            + at(below + 1)
            + at(below + 2)
    }

    /// Whether `cell` and the eight around it all hold 0. It must not be on the border.
    #[inline(always)]
    pub(crate) fn is_empty_block(&self, array: Array, cell: Cell) -> bool {
        let (middle, pitch) = (self.index(array, cell), self.names[array as usize].pitch);
        [middle - pitch, middle, middle + pitch]
            .iter()
            .all(|&at| self.values[at - 1..at + 2] == [0; 3])
    }

    pub(crate) fn fill(&mut self, array: Array, value: i8) {
        self.values[self.names[array as usize].first..][..self.size.area()].fill(value);
        let spare = self.spare_of(array);
        self.spare.get_mut(spare).unwrap_or_default().fill(value);
    }

    pub(crate) fn copy(&mut self, from: Array, to: Array) {
        let (source, target) = (self.names[from as usize], self.names[to as usize]);
        if !self.spare.is_empty() {
            let (source, target) = (self.spare_of(from), self.spare_of(to));
            self.spare.copy_within(source, target.start);
        }
        if source.pitch == target.pitch {
            self.values.copy_within(source.first..source.first + self.size.area(), target.first);
            return;
        }
        for row in 0..self.size.rows {
            let first = source.first + row * source.pitch;
            self.values
                .copy_within(first..first + self.size.cols, target.first + row * target.pitch);
        }
    }

    pub(crate) fn add_to_board(&mut self) {
        for cell in self.size.cells() {
            let sum = self.get(Array::Board, cell).saturating_add(self.get(Array::New, cell));
            self.set(Array::Board, cell, sum);
        }
    }

    /// An integer that is copied in part still gets its 0 or 1, which lies in its first byte.
    pub(crate) fn copy_quarter(&mut self, by_row: bool) {
        let length = if by_row { self.size.cols } else { self.size.area() };
        for (index, cell) in self.size.cells().enumerate() {
            if 4 * (index % length) < length {
                self.set(Array::Board, cell, self.get(Array::New, cell));
            }
        }
    }

    pub(crate) fn swap(&mut self) {
        self.names.swap(Array::Board as usize, Array::New as usize);
    }

    pub(crate) fn rebind(&mut self, name: Array, array: Array) {
        self.names[name as usize] = self.names[array as usize];
    }

    /// `board` and `new` take turns in the first two arrays, so the fresh one is the other of those.
    pub(crate) fn make_fresh(&mut self, value: i8) {
        let is_board_first = self.names[Array::Board as usize].first == 0;
        self.names[Array::New as usize].first = if is_board_first { self.size.area() } else { 0 };
        self.fill(Array::New, value);
    }

    pub(crate) fn share_rows(&mut self, array: Array) {
        self.names[array as usize].pitch = 0;
    }

    fn size_with_spare(&self) -> Size {
        let more = 2 * SPARE_LINES as usize;
        Size::new(self.size.rows + more, self.size.cols + more)
    }

    fn spare_of(&self, array: Array) -> Range<usize> {
        let nth = self.names[array as usize].first / self.size.area().max(1);
        let area = self.size_with_spare().area();
        nth * area..(nth + 1) * area
    }

    fn spare_index(&self, array: Array, (row, col): (i32, i32)) -> Option<usize> {
        let line = |line: i32| usize::try_from(line + i32::from(SPARE_LINES)).ok();
        let (cell, size) = (Cell::new(line(row)?, line(col)?), self.size_with_spare());
        let within = || (cell.row - 1) * size.cols + cell.col - 1;
        size.contains(cell).then(|| self.spare_of(array).start + within())
    }

    #[inline]
    fn index(&self, array: Array, cell: Cell) -> usize {
        let Name { first, pitch } = self.names[array as usize];
        first + (cell.row - 1) * pitch + cell.col - 1
    }
}

fn first_names(size: Size) -> [Name; ARRAYS] {
    std::array::from_fn(|index| Name { first: index * size.area(), pitch: size.cols })
}
