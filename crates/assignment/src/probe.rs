//! The start of a case with `probe = true`: a crowded board, changed until it tests all it can.
//!
//! Students' outputs depend on it, so it must stay the same from release to release. That is why it
//! has its own random numbers, and knows the laws and the edges but nothing of lifeteach's mistakes.

use lifeteach_reference::{Board, Border, Cell, Rule, Size, step};

/// Crowded enough for the high sums, and not so crowded that the first step kills everything.
const PERCENT_ALIVE: u32 = 42;

/// The search steps at most this many cells, since every command that loads the case waits for it.
const WORK: usize = 1_500_000;

/// A larger board meets every sum and every edge by chance, and is not searched.
const MOST_CELLS_SEARCHED: usize = 10_000;

/// A crowd has thinned out after so many generations, and later ones test little more.
const GENERATIONS_WEIGHED: usize = 6;

/// A start that puts as many of the laws and edges to work as could be found, within `generations`.
pub(crate) fn revealing_start(size: Size, rule: Rule, border: Border, generations: usize) -> Board {
    let is_fertile = |cell: &Cell| !border.forbids(size, *cell);
    let mut random = Random(1970);
    let mut start =
        Board::from_fn(size, |cell| is_fertile(&cell) && random.below(100) < PERCENT_ALIVE);
    if size.area() > MOST_CELLS_SEARCHED {
        return start;
    }
    let fertile: Vec<Cell> = size.cells().filter(is_fertile).collect();
    let steps = generations.clamp(1, GENERATIONS_WEIGHED);
    let gaps = |start: &Board| untested(start, &fertile, rule, border, steps);
    let mut least = gaps(&start);
    for _ in 0..WORK / (size.area() * steps).max(100) {
        if least == 0 || fertile.is_empty() {
            break;
        }
        let mut changed = start.clone();
        for _ in 0..=random.below(3) {
            let cell = fertile[random.below(fertile.len() as u32) as usize];
            changed.set(cell, !changed.is_alive(cell));
        }
        let left = gaps(&changed);
        if left <= least {
            (start, least) = (changed, left);
        }
    }
    start
}

/// How many things the first `steps` leave untested: the 18 cases of the laws, a change in each
/// corner of the fertile cells, a birth on each side of the board, and which way up the board is.
fn untested(start: &Board, fertile: &[Cell], rule: Rule, border: Border, steps: usize) -> usize {
    let (Some(first), Some(last)) = (fertile.first(), fertile.last()) else { return 0 };
    let corners = [*first, Cell::new(first.row, last.col), Cell::new(last.row, first.col), *last];
    let Size { rows, cols } = start.size();
    let (mut cases, mut in_corners, mut on_sides) = ([[false; 9]; 2], [false; 4], [false; 4]);
    let mut board = start.clone();
    for _ in 0..steps {
        let next = step(&board, rule, border);
        for cell in board.size().cells() {
            let (alive, sum) = (board.is_alive(cell), neighbors(&board, cell, border));
            let is_fertile = (first.row..=last.row).contains(&cell.row)
                && (first.col..=last.col).contains(&cell.col);
            cases[usize::from(alive)][sum] |= is_fertile;
            // On an infertile border this is a birth that a right program has to refuse.
            let is_birth = !alive && rule.lives(false, sum);
            let sides = [cell.row == 1, cell.row == rows, cell.col == 1, cell.col == cols];
            on_sides.iter_mut().zip(sides).for_each(|(tested, is_on)| *tested |= is_on && is_birth);
        }
        for (tested, corner) in in_corners.iter_mut().zip(corners) {
            *tested |= next.is_alive(corner) && !board.is_alive(corner);
        }
        board = next;
    }
    let shape = [board.population() > 0, board != board.transposed()];
    let all = cases.iter().flatten().chain(&in_corners).chain(&on_sides).chain(&shape);
    all.filter(|&&tested| !tested).count()
}

fn neighbors(board: &Board, cell: Cell, border: Border) -> usize {
    let Size { rows, cols } = board.size();
    let wrapped = |line: usize, lines: usize| match border {
        Border::Wrap => (line + lines - 1) % lines + 1,
        Border::Dead | Border::Infertile => line,
    };
    let block = (0..9).map(|n| {
        Cell::new(wrapped(cell.row + n / 3 - 1, rows), wrapped(cell.col + n % 3 - 1, cols))
    });
    block.filter(|&cell| board.is_alive(cell)).count() - usize::from(board.is_alive(cell))
}

/// A linear congruential generator, with the constants of Knuth's MMIX.
struct Random(u64);

impl Random {
    fn below(&mut self, limit: u32) -> u32 {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 32) as u32 % limit
    }
}
