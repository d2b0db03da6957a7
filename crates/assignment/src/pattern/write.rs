//! A pattern as an RLE file.

use lifeteach_reference::{Border, Cell, Size};

use super::{Home, rle};
use crate::Pattern;

/// The format asks writers to keep lines to this length.
const LINE: usize = 70;

impl Pattern {
    /// The text of an RLE file that reads back as this pattern, here and in Golly.
    pub fn to_rle(&self) -> String {
        let mut text = String::new();
        if let Some(Home { size, margins: Some((above, left)), .. }) = self.home {
            let from_middle = |margin: usize, side: usize| margin as i64 - (side / 2) as i64;
            let (x, y) = (from_middle(left, size.cols), from_middle(above, size.rows));
            text += &format!("#CXRLE Pos={x},{y}\n");
        }
        let board = self.board().and_then(|(size, border)| match border {
            Border::Wrap => Some(('T', size)),
            Border::Dead => Some(('P', size)),
            // A side of 0 would mean a board without end.
            Border::Infertile if size.rows.min(size.cols) <= 2 => None,
            Border::Infertile => {
                text += &format!("{}\n", rle::INFERTILE);
                Some(('P', Size::new(size.rows - 2, size.cols - 2)))
            }
        });
        let Size { rows, cols } = self.size();
        text += &format!("x = {cols}, y = {rows}");
        if let Some(rule) = self.rule {
            text += &format!(", rule = {rule}");
        }
        if let Some((kind, size)) = board {
            text += &format!(":{kind}{},{}", size.cols, size.rows);
        }
        let mut room = 0;
        for item in self.items() {
            if item.len() > room {
                text.push('\n');
                room = LINE;
            }
            room -= item.len();
            text += &item;
        }
        text + "\n"
    }

    /// The runs alone, on one line and without the closing `!`.
    pub fn to_runs(&self) -> String {
        self.items().filter(|item| item != "!").collect()
    }

    /// Each run with its count, and the closing `!`.
    fn items(&self) -> impl Iterator<Item = String> {
        let mut next = Cell::new(1, 1);
        let runs = self.organisms.chunk_by(|a, b| *b == Cell::new(a.row, a.col + 1));
        let items = runs.flat_map(move |run| {
            let Cell { row, col } = run[0];
            let empty = col - if row == next.row { next.col } else { 1 };
            let items = [(row - next.row, '$'), (empty, 'b'), (run.len(), 'o')];
            next = Cell::new(row, col + run.len());
            items
        });
        items.chain([(1, '!')]).filter_map(|(count, tag)| match count {
            0 => None,
            1 => Some(tag.to_string()),
            _ => Some(format!("{count}{tag}")),
        })
    }
}
