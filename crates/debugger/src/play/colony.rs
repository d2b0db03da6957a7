//! A run without end that can go back to any generation, in bounded memory.

use lifeteach_reference::{Board, Border, Rule, step};

/// About the most bytes that the kept boards take.
const MEMORY: usize = 32 << 20;

pub struct Colony {
    rule: Rule,
    border: Border,
    board: Board,
    generation: usize,
    /// Generation 0, and one in every `spacing` after it. The others are computed again.
    kept: Vec<Board>,
    spacing: usize,
}

impl Colony {
    pub fn new(start: Board, rule: Rule, border: Border) -> Self {
        Self { rule, border, board: start.clone(), generation: 0, kept: vec![start], spacing: 1 }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn start(&self) -> &Board {
        &self.kept[0]
    }

    pub fn generation(&self) -> usize {
        self.generation
    }

    pub fn border(&self) -> Border {
        self.border
    }

    pub fn restart(&mut self, start: Board) {
        *self = Self::new(start, self.rule, self.border);
    }

    pub fn rewind(&mut self) {
        self.restart(self.start().clone());
    }

    pub fn advance(&mut self) {
        self.take(self.next());
    }

    /// Says whether it did.
    pub fn advance_if_it_changes(&mut self) -> bool {
        let next = Some(self.next()).filter(|next| *next != self.board);
        next.map(|next| self.take(next)).is_some()
    }

    pub fn go_back(&mut self) {
        self.generation = self.generation.saturating_sub(1);
        self.board = self.kept[self.generation / self.spacing].clone();
        for _ in 0..self.generation % self.spacing {
            self.board = self.next();
        }
    }

    fn next(&self) -> Board {
        step(&self.board, self.rule, self.border)
    }

    fn take(&mut self, next: Board) {
        self.board = next;
        self.generation += 1;
        if self.generation == self.kept.len() * self.spacing {
            self.kept.push(self.board.clone());
        }
        if self.kept.len() > self.most_kept() {
            self.kept = std::mem::take(&mut self.kept).into_iter().step_by(2).collect();
            self.spacing *= 2;
        }
    }

    fn most_kept(&self) -> usize {
        (MEMORY / self.board.size().area().max(1)).clamp(2, 1024)
    }
}

#[cfg(test)]
mod tests {
    use lifeteach_reference::generations;

    use super::*;

    #[test]
    fn it_goes_back_through_boards_that_it_no_longer_keeps() {
        let glider = Board::from_picture(".X.... ..X... XXX... ...... ......");
        let mut colony = Colony::new(glider.clone(), Rule::CONWAY, Border::Wrap);
        let boards: Vec<Board> =
            generations(&glider, Rule::CONWAY, Border::Wrap).take(2500).collect();
        for _ in &boards {
            colony.advance();
            assert!(colony.kept.len() <= 1024);
        }
        for (generation, board) in boards.iter().enumerate().rev() {
            colony.go_back();
            assert_eq!((colony.generation(), colony.board()), (generation, board));
        }
    }
}
