//! Random runs, right and damaged, in randomly composed layouts.
//!
//! `READER_CASES=5000 cargo test -p lifeteach-reader composed` tries more of them, and
//! `READER_SEED=1000000` begins at another seed.

use fastrand::Rng;
use lifeteach_reader::{Hints, Reading, Remark, read_output, readings};
use lifeteach_reference::{Board, Border, Cell, Rule, Size, generations};

use crate::hard;
use crate::layout::{Layout, grids, pick};
use crate::parts::AGE;
use crate::support::{boards, with_line};

const CASES: u64 = 250;
/// The runs that are printed in each of the hard layouts.
const HARD_CASES: u64 = 12;
/// One case in so many has a large board, and one a long run. Their numbers reach three digits, and
/// `101` looks like a row.
const LARGE_EVERY: u64 = 50;
const LONG_RUN: usize = 113;
const LARGE_SIZES: [Size; 6] = [
    Size::new(24, 80),
    Size::new(40, 40),
    Size::new(64, 32),
    Size::new(112, 12),
    Size::new(6, 260),
    Size::new(102, 102),
];

/// A run and a layout, and the generator that made them.
#[derive(Clone)]
struct Case {
    seed: u64,
    rng: Rng,
    start: Board,
    /// The boards that are printed.
    run: Vec<Board>,
    skips_start: bool,
    layout: Layout,
}

#[test]
fn a_right_run_reads_back_exactly() {
    assert_all(0, |case| case.misreading(&case.run));
}

#[test]
fn a_right_run_reads_back_without_its_start() {
    assert_all(6, |mut case| {
        case.leave_out_start();
        case.shows_symbols().then(|| case.misreading(&case.run))?
    });
}

#[test]
fn one_flipped_cell_is_read_as_flipped() {
    assert_all(1, |mut case| {
        // The start settles the symbols and the margin, so a later board has the flip.
        let (board, cell) = case.any_cell();
        let mut run = case.run.clone();
        let flipped = &mut run[board.max(1)];
        flipped.set(cell, !flipped.is_alive(cell));
        if !case.layout.has_blank_cells() || shows_pitch(&run) {
            return case.misreading(&run);
        }
        // The file has two readings, so it is enough that the flip shows and the choice is told.
        let reading = case.read(&case.layout.print(&grids(&run)));
        let is_told = reading.remarks.iter().any(|it| matches!(it, Remark::Margin { .. }));
        let is_wrong = boards(reading).is_ok_and(|found| found != case.run);
        case.misreading(&run).filter(|_| !(is_told && is_wrong))
    });
}

#[test]
fn boards_of_another_size_keep_their_size() {
    assert_all(2, |mut case| {
        let run = case.resized()?;
        let is_divided = case.layout.is_divided() || case.layout.get("footer").contains('\n');
        // Sums that are not printed a row to a line are known by the assigned size.
        let hides_sums = case.layout.has("sums") && !case.layout.has_whole_rows();
        let reading = case.read(&case.layout.print(&grids(&run)));
        (is_divided && !hides_sums && !has_two_sizes(&reading)).then(|| case.misreading(&run))?
    });
}

#[test]
fn boards_of_another_size_are_never_read_as_right_without_their_start() {
    assert_all(10, |mut case| {
        let run = case.resized()?;
        case.leave_out_start();
        case.shows_damage().then_some(())?;
        let text = case.layout.print(&grids(&run[run.len() - case.run.len()..]));
        let reading = case.read_as(&text, &case.run);
        (!has_two_sizes(&reading) && boards(reading).as_ref() == Ok(&case.run))
            .then(|| format!("{}\n{text}", run[0].size()))
    });
}

/// Whether a note says that a frame or a rule, in a symbol of the cells, may as well be a ring or a row.
fn has_two_sizes(reading: &Reading) -> bool {
    reading.remarks.iter().any(|it| matches!(it, Remark::Frame | Remark::Rule { .. }))
}

#[test]
fn the_start_and_the_size_are_only_hints() {
    assert_all(3, |case| {
        let layout = &case.layout;
        let is_customary =
            [".~X", "0~1", "F~T", "-~*", "False~True"].contains(&layout.get("symbols"));
        let shows_size =
            layout.has_whole_rows() && layout.is_divided() && case.run[0].size().cols > 3;
        let text = layout.print(&grids(&case.run));
        let size = (!shows_size).then_some(case.run[0].size());
        let found = boards(read_output(text.as_bytes(), &Hints { size, ..Hints::default() }));
        (is_customary && found.as_ref() != Ok(&case.run))
            .then(|| format!("{}\n{text}", outline(&found)))
    });
}

#[test]
fn a_damaged_run_is_never_read_as_right() {
    assert_all(4, damage_that_is_read_away);
}

#[test]
fn a_damaged_run_is_never_read_as_right_without_its_start() {
    assert_all(7, |mut case| {
        case.leave_out_start();
        case.shows_damage().then(|| damage_that_is_read_away(case))?
    });
}

fn damage_that_is_read_away(mut case: Case) -> Option<String> {
    let (board, Cell { row, col }) = case.any_cell();
    let mut damaged = grids(&case.run);
    let (rows, is_alive) = (&mut damaged[board], case.rng.bool());
    let cols = rows[0].len();
    let damage = case.rng.u8(..9);
    match damage {
        0 => rows[row - 1][col - 1] = rows[row - 1][col - 1].map(|is_alive| !is_alive),
        1 => rows[row - 1][col - 1] = None,
        2 => rows[row - 1].push(Some(is_alive || case.layout.has_blank_cells())),
        3 => drop(rows[row - 1].remove(col - 1)),
        4 => rows.insert(row - 1, rows[row - 1].clone()),
        5 => rows.push(vec![Some(false); cols]),
        6 => drop(rows.remove(row - 1)),
        7 => damaged.push(damaged[board].clone()),
        _ => drop(damaged.remove(board)),
    }
    // Blanks that are added or lost may not show, unless a frame or a row number marks them.
    let is_marked = case.layout.get("sides") != "~" || case.layout.has("row number");
    let shows = damage <= 2
        || (is_marked && damage > 3)
        || !case.layout.has_blank_cells()
        || (damage >= 7 && case.layout.is_divided());
    // If no other organism is printed, a third symbol is just the second.
    let has_organism = damaged.iter().flatten().flatten().any(|&cell| cell == Some(true));
    let shows = shows && (damage != 1 || has_organism);
    // A start of its own, or cells of another width, may give a right run the very same text.
    let is_told = |it: &Remark| match it {
        Remark::StartApart { .. } => damage == 1,
        Remark::Margin { .. } => damage == 0 && !shows_pitch(&case.run),
        _ => false,
    };
    let text = case.layout.print(&damaged);
    let reading = case.read_as(&text, &case.run);
    let shows = shows && !reading.remarks.iter().any(is_told);
    (shows && boards(reading).as_ref() == Ok(&case.run))
        .then(|| format!("damage {damage} in board {board}\n{text}"))
}

#[test]
fn a_line_that_is_printed_twice_is_never_read_away() {
    assert_all(8, |mut case| {
        let (board, cell) = case.any_cell();
        let text = case.layout.print(&grids(&case.run));
        let line = case.read(&text).boards.ok()?.get(board)?.place(cell).line;
        let damaged = with_line(&text, line, |line| line.repeat(2));
        let is_one_row = !case.layout.has("arrangement") && case.layout.get("rule") != "grid";
        let shows =
            is_one_row && (!case.layout.has_blank_cells() || case.run[board].is_alive(cell));
        (shows && boards(case.read(&damaged)).as_ref() == Ok(&case.run))
            .then(|| format!("line {line}\n{damaged}"))
    });
}

#[test]
fn each_cell_is_where_it_is_said_to_be() {
    assert_all(5, |mut case| {
        let (board, cell) = case.any_cell();
        let text = case.layout.print(&grids(&case.run));
        let place = case.read(&text).boards.ok()?.get(board)?.place(cell);
        let (dead, alive) = case.layout.symbols();
        let symbol = if case.run[board].is_alive(cell) { alive } else { dead };
        let there: String =
            text.lines().nth(place.line - 1)?.chars().skip(place.column - 1).collect();
        let is_there = match symbol {
            AGE => there.starts_with(char::is_numeric),
            _ => there.starts_with(symbol.trim()),
        };
        (!is_there && !alive.contains('\x1b'))
            .then(|| format!("{cell} is not at {place:?}\n{text}"))
    });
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
    for mut case in cases(9) {
        let mut bytes = case.layout.print(&grids(&case.run[..2])).into_bytes();
        for _ in 0..pick(&mut case.rng, &[1, 3, 30]) {
            let from = case.rng.usize(..=bytes.len());
            let to = bytes.len().min(from + pick(&mut case.rng, &[0, 1, 20, 500]));
            let scrap = pick(&mut case.rng, &scraps).repeat(pick(&mut case.rng, &[0, 1, 15]));
            let noise = case.rng.bool().then(|| case.rng.u8(..));
            bytes.splice(from..to, scrap.bytes().chain(noise));
        }
        // Some stages run only with no start printed, or with the empty cell named.
        case.skips_start = case.rng.bool();
        let kept = pick(&mut case.rng, &[0, 1, 30, bytes.len()]).min(bytes.len());
        let mut hints = case.hints();
        hints.named.dead = hints.named.dead.or(case.seed.is_multiple_of(3).then(|| " ".to_owned()));
        hints.named.alive = case.seed.is_multiple_of(6).then(|| "X".to_owned());
        let (likeliest, rivals) = readings(&bytes[..kept], &hints);
        assert!(rivals.chain([likeliest]).all(|it| !it.boards.is_ok_and(|all| all.is_empty())));

        let other = Board::empty(Size::new(case.rng.usize(1..6), case.rng.usize(1..6)));
        for start in [&case.run[0], &other] {
            let reading = crate::support::read_from(&bytes, start);
            for printed in reading.boards.iter().flatten() {
                // The empty rows at the end of a file may have been stripped.
                let size = printed.board.size();
                assert!(size.cells().all(|it| printed.place(it).line < bytes.len() + size.rows));
            }
        }
    }
}

/// Asserts that no case has a fault, and shows each that has in the plainest layout that keeps it.
#[track_caller]
fn assert_all(series: u64, fault: impl Fn(Case) -> Option<String>) {
    let mut faults = Vec::new();
    for mut case in cases(series).filter(|case| fault(case.clone()).is_some()) {
        let with = |case: &Case, layout| Case { layout, ..case.clone() };
        let plainer = |case: &Case| {
            case.layout.plainer().map(|it| with(case, it)).find(|it| fault(it.clone()).is_some())
        };
        while let Some(plainer) = plainer(&case) {
            case = plainer;
        }
        let (size, count) = (case.run[0].size(), case.run.len());
        faults.push(format!(
            "@ {series}/{}, {count} of {size}, {:?}: {}",
            case.seed,
            case.layout,
            fault(case.clone()).unwrap()
        ));
    }
    assert!(faults.is_empty(), "{} faults\n{}", faults.len(), faults.join("\n"));
}

fn cases(series: u64) -> impl Iterator<Item = Case> {
    let setting = |name, usual| std::env::var(name).map_or(usual, |value| value.parse().unwrap());
    let first = setting("READER_SEED", 0);
    let random = (first..first + setting("READER_CASES", CASES)).map(|seed| (seed, None));
    let hard = hard::layouts()
        .flat_map(|hard| (0..HARD_CASES).map(move |seed| (seed, Some(hard.clone()))));
    random.chain(hard).map(move |(seed, given)| Case::new(series, seed, given))
}

/// Whether the organisms show how wide a cell is. Among blanks, those in columns 2 and 6 may as well
/// be in columns 2 and 4 of cells twice as wide.
fn shows_pitch(run: &[Board]) -> bool {
    let cols: Vec<usize> = run.iter().flat_map(Board::organisms).map(|cell| cell.col).collect();
    (2..=run[0].size().cols).all(|pitch| cols.iter().any(|col| col % pitch != cols[0] % pitch))
}

fn outline(found: &Result<Vec<Board>, lifeteach_reader::Refusal>) -> String {
    format!(
        "{:?}",
        found.as_ref().map(|boards| format!("{} of {}", boards.len(), boards[0].size()))
    )
}

impl Case {
    fn new(series: u64, seed: u64, given: Option<(Size, Layout)>) -> Self {
        let mut rng = Rng::with_seed(series << 32 | seed);
        let sides = [3, 3, 4, 4, 5, 6, 7, 8, 10, 12, 15, 15, 20];
        let rows = pick(&mut rng, &sides);
        let size = Size::new(rows, if rng.bool() { rows } else { pick(&mut rng, &sides) });
        let is_large = seed % LARGE_EVERY == LARGE_EVERY - 1;
        let size = if is_large { pick(&mut rng, &LARGE_SIZES) } else { size };
        let size = given.as_ref().map_or(size, |(size, _)| *size);
        let border = pick(&mut rng, &[Border::Infertile, Border::Dead, Border::Wrap]);
        // The sparsest colonies die at once.
        let percent = pick(&mut rng, &[0, 4, 15, 30, 45]);
        let is_fertile = |cell| !border.forbids(size, cell);
        let mut start = Board::from_fn(size, |cell| rng.u8(..100) < percent && is_fertile(cell));
        let seeds: [&[(usize, usize)]; 4] = [
            &[(2, 2)],
            &[(2, 2), (2, 3)],
            &[(2, 2), (2, 3), (3, 2), (3, 3)],
            &[(2, 1), (2, 2), (2, 3)],
        ];
        pick(&mut rng, &seeds).iter().for_each(|&(row, col)| start.set(Cell::new(row, col), true));
        let count = pick(&mut rng, &[2, 3, 4, 5, 7, 13]);
        let count = if seed % LARGE_EVERY == LARGE_EVERY - 2 { LONG_RUN } else { count };
        let run = generations(&start, Rule::CONWAY, border).take(count).collect();
        let layout = given.map_or_else(|| Layout::random(&mut rng, size), |(_, layout)| layout);
        Self { seed, rng, start, run, skips_start: false, layout }
    }

    /// Keeps the boards after the start, or only the last.
    fn leave_out_start(&mut self) {
        let first = if self.rng.bool() { 1 } else { self.run.len() - 1 };
        self.run.drain(..first);
        self.skips_start = true;
    }

    fn has_both_symbols(&self) -> bool {
        (1..self.start.size().area()).contains(&self.run[0].population())
    }

    /// Whether the boards show which cells are empty, with no start above them. Where they have one
    /// symbol, it may pass for an organism, a sum or a total. Empty boards of blanks need the help of `check`.
    fn shows_symbols(&self) -> bool {
        let (dead, alive) = self.layout.symbols();
        let may_be_organism = dead == "X" || dead.contains('\x1b');
        self.has_both_symbols()
            || !(may_be_organism
                || alive == AGE
                || self.layout.has_blank_cells()
                || self.layout.get("sums") == "\n"
                || self.layout.get("after").contains("{n}")
                || ["-", "_"].contains(&dead))
    }

    /// Whether no right program prints what a damaged one would, with no start above the boards.
    fn shows_damage(&self) -> bool {
        let shows_edges = !self.layout.has_blank_cells()
            || self.layout.get("sides") != "~" && shows_pitch(&self.run);
        // Beside the only board, a row of dashes or blanks too many is a rule or a margin.
        let may_be_ruled =
            self.run.len() == 1 && ["-", "_", "X", ""].contains(&self.layout.symbols().0.trim());
        self.has_both_symbols() && shows_edges && !may_be_ruled
    }

    /// The run as loops with other bounds print it, unless that does not show or cuts off organisms.
    fn resized(&mut self) -> Option<Vec<Board>> {
        let changes =
            [(2, 2, 1), (-2, -2, -1), (1, 1, 0), (1, 0, 0), (0, 1, 0), (-1, 0, 0), (0, -1, 0)];
        let (rows, cols, shift) = pick(&mut self.rng, &changes);
        let size = self.start.size();
        let size =
            Size::new(size.rows.saturating_add_signed(rows), size.cols.saturating_add_signed(cols));
        let moved = |cell: Cell| {
            Cell::new(cell.row.wrapping_add_signed(shift), cell.col.wrapping_add_signed(shift))
        };
        let resized = |it: &Board| Board::with_organisms(size, it.organisms().map(moved));
        let run: Vec<Board> = self.run.iter().map(resized).collect();
        let is_same_start = run[0].population() == self.start.population();
        (!self.layout.has_blank_cells() && is_same_start && size.rows.min(size.cols) >= 3)
            .then_some(run)
    }

    fn any_cell(&mut self) -> (usize, Cell) {
        let Size { rows, cols } = self.run[0].size();
        let cell = Cell::new(self.rng.usize(1..=rows), self.rng.usize(1..=cols));
        (self.rng.usize(..self.run.len()), cell)
    }

    fn read(&self, text: &str) -> Reading {
        read_output(text.as_bytes(), &self.hints())
    }

    /// The reading that `check` would choose if these boards were right, and else the likeliest.
    fn read_as(&self, text: &str, right: &[Board]) -> Reading {
        let (likeliest, rivals) = readings(text.as_bytes(), &self.hints());
        let ways = [likeliest.clone()].into_iter().chain(rivals).flat_map(|reading| {
            let mut inverted = reading.clone();
            inverted.invert();
            [Some(reading), Some(inverted).filter(|it| it.may_be_inverted)]
        });
        let begins_rightly =
            |it: &Reading| it.boards.as_ref().is_ok_and(|all| all[0].board == right[0]);
        ways.flatten().find(begins_rightly).unwrap_or(likeliest)
    }

    fn hints(&self) -> Hints<'_> {
        let mut hints = Hints {
            boards: self.run.len(),
            skips_start: self.skips_start,
            ..Hints::of_start(&self.start)
        };
        let (dead, alive) = self.layout.symbols();
        hints.named.dead = (alive == AGE).then(|| dead.to_owned());
        // An assignment may ask for an empty cell, which lets ages be read, and be ignored.
        hints.assigned.dead = self.seed.is_multiple_of(2).then(|| ".".to_owned());
        hints
    }

    /// What goes wrong, if these boards do not read back.
    fn misreading(&self, printed: &[Board]) -> Option<String> {
        let text = self.layout.print(&grids(printed));
        let found = boards(self.read_as(&text, printed));
        (found.as_deref() != Ok(printed)).then(|| format!("{}\n{text}", outline(&found)))
    }
}
