//! Mistakes in the start and in the printing. They leave the stepping as it is.

use lifeteach_check::{Mistake, Shift};
use lifeteach_reader::Remark;
use lifeteach_reference::{Board, Cell, Size};

use super::Case;
use crate::words::{count, list, spans};

/// The most cells that a sentence names.
const MOST_NAMED: usize = 4;

/// The paragraphs about `mistake`, and what to look at.
pub fn tell(case: &Case, mistake: Mistake) -> (Vec<String>, &'static str) {
    let (what, look_at, otherwise) = match mistake {
        Mistake::MissingStart => (
            "Your first board is generation 1, not the start.".to_owned(),
            "is the board printed once before the first generation is computed?",
            "Every board that you print is right.",
        ),
        Mistake::Transposed => (
            "Your start is the assigned one with rows and columns exchanged. Either each pair is read as \
             (column, row), or the board is printed a column at a time, as Fortran does when it prints a whole \
             array. The output cannot tell which."
                .to_owned(),
            "which subscript is the row where you place the start, and where you print?",
            "Every step is right.",
        ),
        Mistake::WrongSize => (
            wrong_size(case),
            "what are the bounds of your arrays, and of the loops that print them?",
            "Apart from the size, every step is right.",
        ),
        Mistake::UnsetPrintArray => (
            unset_print_array(case),
            "does every element of the print array get a symbol, those of the border too?",
            "All the other cells are right.",
        ),
        Mistake::WrongStart => (
            wrong_start(&case.diagnosis.start, &case.findings.case.start, case.findings.boards[0].shift),
            "compare the cells that you place with the assigned pairs, one by one. Rows and columns count from 1.",
            "From your own start, every step is right.",
        ),
        _ => (wrong_board_count(case), where_boards_went(case), "Every board that you print is right."),
    };
    let is_alone = case.diagnosis.mistakes.len() == 1 && case.findings.boards.len() > 1;
    ([what].into_iter().chain(is_alone.then(|| otherwise.to_owned())).collect(), look_at)
}

fn wrong_size(case: &Case) -> String {
    let first = &case.findings.boards[0];
    let (printed, assigned) = (first.printed.board.size(), case.findings.case.size());
    let grown = |size: Size| Size::new(size.rows + 2, size.cols + 2);
    let how = match first.shift {
        Shift { down: -1, right: -1 } if grown(printed) == assigned => " The border is left out.",
        Shift { down: 1, right: 1 } if grown(assigned) == printed => {
            " An extra ring is printed around the board."
        }
        _ => "",
    };
    format!(
        "Your boards have {} and {}. The assignment asks for {assigned}.{how}",
        count(printed.rows, "row"),
        count(printed.cols, "column")
    )
}

fn unset_print_array(case: &Case) -> String {
    let Some(board) = case
        .findings
        .boards
        .iter()
        .map(|board| &board.printed)
        .find(|board| !board.unset.is_empty())
    else {
        return String::new();
    };
    let on_border = board.unset.iter().all(|&cell| board.board.size().is_on_border(cell));
    format!(
        "In the board from line {}, {}{} printed as neither symbol. The file has whatever was left in memory \
         there, which may not show on a screen.",
        board.line,
        count(board.unset.len(), if on_border { "border cell" } else { "cell" }),
        if board.unset.len() == 1 { " is" } else { " are" },
    )
}

fn wrong_start(theirs: &Board, assigned: &Board, shift: Shift) -> String {
    // A program that runs on another size has its start where it prints it.
    let shift = if theirs.size() == assigned.size() { Shift::default() } else { shift };
    let back = |cell: Cell| {
        Cell::new(
            cell.row.saturating_add_signed(-shift.down),
            cell.col.saturating_add_signed(-shift.right),
        )
    };
    let theirs = Board::with_organisms(assigned.size(), theirs.organisms().map(back));
    if theirs.population() == 0 {
        return "Your first board is empty.".to_owned();
    }
    if let Some(moved) = displacement(&theirs, assigned) {
        return format!("Your start has the assigned shape, but it lies {moved}.");
    }
    let only_in = |one: &Board, other: &Board| -> Option<String> {
        let cells: Vec<Cell> = one.organisms().filter(|&cell| !other.is_alive(cell)).collect();
        match cells.len() {
            0 => None,
            1..=MOST_NAMED => Some(list(cells, "and")),
            many => Some(format!("{} and {} more", cells[0], many - 1)),
        }
    };
    match (only_in(assigned, &theirs), only_in(&theirs, assigned)) {
        (Some(missing), Some(extra)) => format!("Your start has {extra} in place of {missing}."),
        (Some(missing), None) => format!("Your start lacks {missing}."),
        (None, Some(extra)) => format!("Your start has all the assigned cells, and also {extra}."),
        (None, None) => "Your start has organisms outside the assigned board.".to_owned(),
    }
}

/// "1 row up and 1 column left", if `theirs` is `assigned` moved.
fn displacement(theirs: &Board, assigned: &Board) -> Option<String> {
    let mut moves = theirs.organisms().zip(assigned.organisms()).map(|(to, from)| {
        (to.row as isize - from.row as isize, to.col as isize - from.col as isize)
    });
    let (down, right) = moves.next()?;
    let is_moved =
        theirs.population() == assigned.population() && moves.all(|other| other == (down, right));
    let way = |by: isize, line, back, forth| {
        (by != 0).then(|| {
            format!("{} {}", count(by.unsigned_abs(), line), if by < 0 { back } else { forth })
        })
    };
    let ways =
        [way(down, "row", "up", "down"), way(right, "column", "to the left", "to the right")];
    Some(list(ways.into_iter().flatten(), "and")).filter(|ways| is_moved && !ways.is_empty())
}

fn where_boards_went(case: &Case) -> &'static str {
    let has_crashed =
        case.findings.remarks.iter().any(|remark| matches!(remark, Remark::RuntimeError { .. }));
    let last = case.diagnosis.generations.last().copied().unwrap_or(0);
    if has_crashed {
        "the message quoted above. Where did the program stop, and what was it doing there?"
    } else if last + 1 < case.findings.case.generations {
        "did the program crash or hang? Its message would be on the screen, not in this file. If not, how \
         many times does the loop over the generations run?"
    } else {
        "how many times does the loop over the generations run, and where in it is the board printed?"
    }
}

fn wrong_board_count(case: &Case) -> String {
    let (numbers, last) = (&case.diagnosis.generations, case.findings.case.generations);
    let runs = || numbers.chunk_by(|one, next| one == next);
    let mut extra: Vec<usize> = numbers.iter().copied().filter(|&number| number > last).collect();
    extra.dedup();
    let repeated: Vec<usize> = runs().filter(|run| run.len() > 1).map(|run| run[0]).collect();
    let first = usize::from(case.diagnosis.mistakes.contains(&Mistake::MissingStart));
    let missing: Vec<usize> =
        (first..=last).filter(|number| numbers.binary_search(number).is_err()).collect();
    let sentence = |generations: &[usize], what: &str| match generations {
        [] => String::new(),
        [only] => format!(" Generation {only} is {what}."),
        _ if spans(generations).len() > 60 => {
            format!(" {} generations are {what}.", generations.len())
        }
        _ => format!(" Generations {} are {what}.", spans(generations)),
    };
    format!(
        "The assignment asks for {}: the start and {}. The file has {}.{}{}{}",
        count(last + 1, "board"),
        count(last, "generation"),
        numbers.len(),
        sentence(&repeated, "printed more than once"),
        sentence(&missing, "missing"),
        sentence(&extra, "not asked for"),
    )
}
