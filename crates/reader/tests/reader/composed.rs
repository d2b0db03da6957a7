//! Random runs in randomly composed layouts.

use fastrand::Rng;
use lifeteach_reader::{Reading, Symbols};
use lifeteach_reference::{Board, Border, Cell, Rule, Size, generations};

use crate::layout::{Layout, pick};
use crate::support::boards;

const CASES: u64 = 150;

/// A run and a layout, and the generator that made them.
struct Case {
    rng: Rng,
    start: Board,
    run: Vec<Board>,
    layout: Layout,
}

#[test]
fn a_run_reads_back_exactly() {
    for case in cases(0) {
        case.assert_reads_back();
    }
}

#[test]
fn one_flipped_cell_is_read_as_flipped() {
    for mut case in cases(1) {
        let (board, cell) = case.any_cell();
        let is_alive = case.run[board].is_alive(cell);
        case.run[board].set(cell, !is_alive);
        case.assert_reads_back();
    }
}

#[test]
fn each_cell_is_where_it_is_said_to_be() {
    for mut case in cases(2) {
        let (board, cell) = case.any_cell();
        let text = case.layout.print(&case.run);
        let place = case.read(&text).boards.expect(&text)[board].place(cell);
        let (dead, alive) = case.layout.symbols;
        let symbol = if case.run[board].is_alive(cell) { alive } else { dead };
        let there: String =
            text.lines().nth(place.line - 1).unwrap().chars().skip(place.column - 1).collect();
        assert!(there.starts_with(symbol.trim()), "{cell} is not at {place:?} of\n{text}");
    }
}

#[test]
fn a_damaged_row_is_never_read_as_right() {
    for mut case in cases(3).filter(|case| !case.layout.has_blank_cells()) {
        let (board, cell) = case.any_cell();
        let text = case.layout.print(&case.run);
        let place = case.read(&text).boards.expect(&text)[board].place(cell);
        let (dead, alive) = case.layout.symbols;
        let symbol = if case.run[board].is_alive(cell) { alive } else { dead };

        let mut lines: Vec<String> = text.lines().map(|line| format!("{line}\n")).collect();
        let line = &mut lines[place.line - 1];
        let at = line.char_indices().nth(place.column - 1).unwrap().0;
        match case.rng.u8(..4) {
            0 => line.replace_range(at..at + symbol.len(), ""),
            1 => line.replace_range(at..at + symbol.len(), "?"),
            2 => line.insert_str(at, symbol),
            _ => line.clear(),
        }
        let text = lines.concat();
        assert!(
            boards(case.read(&text)).as_ref() != Ok(&case.run),
            "line {} of\n{text}",
            place.line
        );
    }
}

#[test]
fn no_bytes_cause_a_panic() {
    let scraps = [
        "\n",
        "\r",
        " ",
        "\0",
        "\x0c",
        "\x1b",
        "\x1b[2J",
        "\x1b[41m",
        "\x1b[3;4H",
        "X",
        ".",
        "0",
        "1",
        "|",
        "é",
        "🟩",
        "Gen 1   Gen 2\n",
        "runtime error",
    ];
    for mut case in cases(4) {
        let mut bytes = case.layout.print(&case.run[..2]).into_bytes();
        for _ in 0..pick(&mut case.rng, &[1, 3, 30]) {
            let from = case.rng.usize(..=bytes.len());
            let to = bytes.len().min(from + pick(&mut case.rng, &[0, 1, 20, 500]));
            let scrap = pick(&mut case.rng, &scraps).repeat(pick(&mut case.rng, &[0, 1, 15]));
            let noise = case.rng.bool().then(|| case.rng.u8(..));
            bytes.splice(from..to, scrap.bytes().chain(noise));
        }
        let other = Board::empty(Size::new(case.rng.usize(1..6), case.rng.usize(1..6)));
        for start in [&case.start, &other] {
            let reading = lifeteach_reader::read(&bytes, start, &Symbols::default());
            for printed in reading.boards.iter().flatten() {
                assert!(
                    printed
                        .board
                        .size()
                        .cells()
                        .all(|cell| printed.place(cell).line <= bytes.len())
                );
            }
        }
    }
}

fn cases(series: u64) -> impl Iterator<Item = Case> {
    (0..CASES).map(move |seed| Case::new(Rng::with_seed(series << 32 | seed)))
}

impl Case {
    fn new(mut rng: Rng) -> Self {
        let (rows, cols) =
            pick(&mut rng, &[(15, 15), (15, 15), (10, 20), (12, 9), (8, 8), (6, 11)]);
        let size = Size::new(rows, cols);
        let border = pick(&mut rng, &[Border::Infertile, Border::Dead, Border::Wrap]);
        let percent = pick(&mut rng, &[10, 20, 35, 50]);
        let is_fertile = |cell| border != Border::Infertile || !size.is_on_border(cell);
        let mut start = Board::from_fn(size, |cell| rng.u8(..100) < percent && is_fertile(cell));
        for (row, col) in [(2, 3), (3, 4), (4, 2), (4, 3), (4, 4)] {
            start.set(Cell::new(row, col), true);
        }
        let run = generations(&start, Rule::CONWAY, border).take(rng.usize(3..10)).collect();
        let layout = Layout::random(&mut rng);
        Self { rng, start, run, layout }
    }

    fn any_cell(&mut self) -> (usize, Cell) {
        let Size { rows, cols } = self.start.size();
        let cell = Cell::new(self.rng.usize(1..=rows), self.rng.usize(1..=cols));
        (self.rng.usize(..self.run.len()), cell)
    }

    fn read(&self, text: &str) -> Reading {
        lifeteach_reader::read(text.as_bytes(), &self.start, &Symbols::default())
    }

    #[track_caller]
    fn assert_reads_back(&self) {
        let text = self.layout.print(&self.run);
        let found = boards(self.read(&text));
        let outline = found.as_ref().map(|boards| (boards.len(), boards[0].size()));
        assert!(found.as_ref() == Ok(&self.run), "{outline:?} from {:?}\n{text}", self.layout);
    }
}
