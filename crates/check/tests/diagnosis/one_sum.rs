//! The sum for one cell is worked out rightly, and a slip elsewhere is never taken for one in it.

use fastrand::Rng;
use lifeteach_assignment::Case;
use lifeteach_check::{Miscount, miscount};
use lifeteach_reference::{Board, Border, Cell, Rule, Size, step};

const SIZE: Size = Size::new(9, 11);
const MIDDLE: Cell = Cell::new(5, 6);

fn found(border: Border, cell: Cell, program: impl Fn(&Board) -> Board) -> Option<Miscount> {
    let case = Case::new("Empty", Board::empty(SIZE), Rule::CONWAY, border, 1);
    miscount(&case, cell, &mut |start| Some(program(&start)))
}

fn neighbors(cell: Cell) -> Vec<Cell> {
    let is_beside = |it: &Cell| it.row.abs_diff(cell.row).max(it.col.abs_diff(cell.col)) == 1;
    SIZE.cells().filter(is_beside).collect()
}

fn sum(board: &Board, cell: Cell) -> usize {
    neighbors(cell).into_iter().filter(|&it| board.is_alive(it)).count()
}

#[test]
fn what_each_cell_adds_is_found() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..200 {
        let around = neighbors(MIDDLE);
        let mut wrong: Vec<(Cell, i8)> = Vec::new();
        for cell in rng.choose_multiple(around.iter().copied(), 2) {
            wrong.push((cell, [0, 0, 2, -1][rng.usize(..4)]));
        }
        let itself = rng.i8(-1..=1);
        let far = Cell::new(rng.usize(1..=9), [1, 2, 3, 4, 8, 11][rng.usize(..6)]);
        let stranger = rng.bool().then_some(far);
        let weight = |cell: Cell| match wrong.iter().find(|it| it.0 == cell) {
            Some(&(_, weight)) => weight,
            None if cell == MIDDLE => itself,
            None => (around.contains(&cell) || Some(cell) == stranger).into(),
        };
        let program = |board: &Board| {
            let sum: i8 = board.organisms().map(weight).sum();
            Board::from_fn(SIZE, |it| it == MIDDLE && (sum == 3 || sum == 2 && board.is_alive(it)))
        };
        let mut found = found(Border::Dead, MIDDLE, program).expect("it is a sum");
        found.neighbors.sort();
        wrong.sort();
        assert_eq!(found, Miscount { cell: MIDDLE, neighbors: wrong, itself, stranger });
    }
}

#[test]
fn a_right_sum_has_no_miscount_at_any_edge() {
    for border in [Border::Dead, Border::Wrap, Border::Infertile] {
        for cell in SIZE.cells() {
            assert_eq!(found(border, cell, |board| step(board, Rule::CONWAY, border)), None);
        }
    }
}

#[test]
fn a_sum_that_does_not_wrap_leaves_out_the_far_side() {
    let cell = Cell::new(1, 6);
    let found = found(Border::Wrap, cell, |board| step(board, Rule::CONWAY, Border::Dead));
    assert_eq!(found.unwrap().neighbors, [5, 6, 7].map(|col| (Cell::new(9, col), 0)));
}

#[test]
fn a_slip_elsewhere_is_not_taken_for_one_in_the_sum() {
    let lives =
        |board: &Board, own, cell| Rule::CONWAY.lives(board.is_alive(own), sum(board, cell));
    let in_place = |board: &Board, order: Vec<Cell>| {
        order.into_iter().fold(board.clone(), |mut board, cell| {
            let alive = lives(&board, cell, cell);
            board.set(cell, alive);
            board
        })
    };
    let by_column = || SIZE.transposed().cells().map(Cell::transposed).collect();
    let right = |cell: Cell| Cell::new(cell.row, cell.col + 1);
    let programs: [&dyn Fn(&Board) -> Board; 8] = [
        &|board| in_place(board, SIZE.cells().collect()),
        &|board| in_place(board, by_column()),
        &|board| Board::from_fn(SIZE, |it| lives(board, right(it), it)),
        &|board| Board::from_fn(SIZE, |it| lives(board, it.transposed(), it)),
        &|board| Board::from_fn(SIZE, |it| lives(board, right(it), right(it))),
        &|board| step(board, Rule::new(&[3], &[2, 3, 4]), Border::Dead),
        &|board| step(board, Rule::new(&[3, 6], &[2, 3]), Border::Dead),
        &|board| step(board, Rule::new(&[3, 4], &[2, 3]), Border::Dead),
    ];
    for (nth, program) in programs.into_iter().enumerate() {
        for cell in SIZE.cells() {
            assert_eq!(found(Border::Dead, cell, program), None, "program {nth}");
        }
    }
}
