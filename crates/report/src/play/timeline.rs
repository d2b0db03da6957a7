//! A run without end that can go to any generation, in bounded memory.

use lifeteach_reference::{Board, Border, Rule, Size, step};

/// About the most bytes that the boards of a run take, and again the boards kept for undo.
const MEMORY: usize = 32 << 20;

/// More boards than this save a run no time that shows, and nobody undoes more steps.
const MOST_BOARDS: usize = 1024;

/// How many boards of this size may be kept for a run, or for undo.
pub fn most_boards_kept(size: Size) -> usize {
    (MEMORY / size.area().max(1)).clamp(2, MOST_BOARDS)
}

pub struct Timeline {
    rule: Rule,
    border: Border,
    board: Board,
    generation: usize,
    /// Generation 0, and later ones at multiples of `spacing`, in order. The rest are computed again.
    kept: Vec<(usize, Board)>,
    spacing: usize,
}

impl Timeline {
    pub fn new(start: Board, rule: Rule, border: Border) -> Self {
        let kept = vec![(0, start.clone())];
        Self { rule, border, board: start, generation: 0, kept, spacing: 1 }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn start(&self) -> &Board {
        &self.kept[0].1
    }

    pub fn generation(&self) -> usize {
        self.generation
    }

    /// Whether the next generation is the same as this one.
    pub fn stands_still(&self) -> bool {
        step(&self.board, self.rule, self.border) == self.board
    }

    pub fn go_to(&mut self, generation: usize) {
        if generation < self.generation {
            self.kept.retain(|(kept, _)| *kept <= generation);
            (self.generation, self.board) = self.kept[self.kept.len() - 1].clone();
        }
        if generation > self.generation {
            let steps = generation - self.generation;
            self.board = lifeteach_fate::board_after(&self.board, self.rule, self.border, steps);
            self.generation = generation;
            self.keep();
        }
    }

    fn keep(&mut self) {
        if self.generation.is_multiple_of(self.spacing) {
            self.kept.push((self.generation, self.board.clone()));
        }
        if self.kept.len() > most_boards_kept(self.board.size()) {
            self.spacing *= 2;
            self.kept.retain(|(generation, _)| generation.is_multiple_of(self.spacing));
        }
    }
}

#[cfg(test)]
mod tests {
    use lifeteach_reference::generations;

    use super::*;

    #[test]
    fn it_goes_back_through_boards_that_it_no_longer_keeps() {
        let glider = Board::from_picture(".X.... ..X... XXX... ...... ......");
        let mut timeline = Timeline::new(glider.clone(), Rule::CONWAY, Border::Wrap);
        let boards: Vec<Board> =
            generations(&glider, Rule::CONWAY, Border::Wrap).take(2500).collect();
        for generation in (0..boards.len()).chain((0..boards.len()).rev()).chain([2000, 7]) {
            timeline.go_to(generation);
            assert_eq!(timeline.board(), &boards[generation]);
            assert!(timeline.kept.len() <= most_boards_kept(glider.size()));
        }
    }

    #[test]
    fn a_leap_agrees_with_the_reference_under_any_border() {
        let start = Board::from_picture("....... ..XX... .XX.... ..X..X. .....X. .......");
        for rule in ["B3/S23", "B2/S", "B013/S124"].map(|rule| rule.parse().unwrap()) {
            for border in [Border::Dead, Border::Infertile, Border::Wrap] {
                let mut timeline = Timeline::new(start.clone(), rule, border);
                timeline.go_to(9);
                assert_eq!(Some(timeline.board), generations(&start, rule, border).nth(9));
            }
        }
    }
}
