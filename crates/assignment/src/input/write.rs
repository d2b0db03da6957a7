//! A case's start, written as a course's own file.

use lifeteach_reference::{Board, Cell};

use super::{Field, Input, Piece};
use crate::Case;

impl Input {
    /// The file that gives a program the start of `case`. It ends with a line end.
    pub fn write(&self, case: &Case) -> String {
        let mut text = String::new();
        for piece in self.layout.pieces() {
            match piece {
                Piece::Literal(literal) => text += literal,
                Piece::Field(field) => {
                    if *field == Field::Grid && !text.is_empty() && !text.ends_with('\n') {
                        text.push('\n');
                    }
                    text += &self.written(*field, case);
                }
            }
        }
        if !text.ends_with('\n') {
            text.push('\n');
        }
        text
    }

    fn written(&self, field: Field, case: &Case) -> String {
        let start = &case.start;
        match field {
            Field::Rows => start.size().rows.to_string(),
            Field::Cols => start.size().cols.to_string(),
            Field::Generations => case.generations.to_string(),
            Field::Count => start.population().to_string(),
            Field::Text => case.name.clone(),
            Field::Grid => rows(start, &self.alive, &self.dead, &self.between).join("\n"),
            Field::Json => format!("[[{}]]", rows(start, "1", "0", ",").join("],[")),
            Field::Cells => {
                let between = if self.between.is_empty() { " " } else { &self.between };
                let pair = |Cell { row, col }| {
                    format!("{}{between}{}", row - 1 + self.origin, col - 1 + self.origin)
                };
                start.organisms().map(pair).collect::<Vec<_>>().join("\n")
            }
        }
    }
}

fn rows(board: &Board, alive: &str, dead: &str, between: &str) -> Vec<String> {
    let row = |row| {
        let symbol = |col| if board.is_alive(Cell { row, col }) { alive } else { dead };
        (1..=board.size().cols).map(symbol).collect::<Vec<_>>().join(between)
    };
    (1..=board.size().rows).map(row).collect()
}
