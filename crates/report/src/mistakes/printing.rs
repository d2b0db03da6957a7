//! Mistakes in the start and in the printing. They leave the stepping as it is.

use lifeteach_check::{
    ComparedBoard, Mirror, Mistake, Part, Shift, by_columns, mirroring, movement,
    with_line_ends_for_cells,
};
use lifeteach_model::{Array, Slip, Statement};
use lifeteach_reference::{Board, Cell, Size};

use super::telling::Context;
use crate::words::{count, displacement, list, spans};

/// The most cells that a sentence names.
const MOST_NAMED: usize = 4;

/// The paragraphs about `mistake`, and what to look at.
pub fn tell(context: &Context, mistake: Mistake) -> (Vec<String>, &'static str) {
    let (what, look_at, otherwise) = match mistake {
        Mistake::MissingStart => (
            format!("Your first board is generation {}, not the start.", context.diagnosis.generations[0]),
            "is the board printed once before the first generation is computed?",
            "Every board that you print is right.",
        ),
        Mistake::Transposed if context.findings.board(0).is_none() && context.diagnosis.mistakes.len() == 1 => (
            "What you print would be right with its rows and columns exchanged.".to_owned(),
            "which subscript is the row where you place the start, where you store a result, and where you print?",
            "Every step is right.",
        ),
        Mistake::Transposed => (
            "Your start is the assigned one with rows and columns exchanged. Either it is stored as \
             (column, row), or the board is printed a column at a time, as a whole array is in Fortran. \
             The output cannot tell which."
                .to_owned(),
            "which subscript is the row where you place the start, and where you print?",
            "Every step is right.",
        ),
        Mistake::WrongSize => (
            wrong_size(context),
            match context.findings.boards[0].printed.board.size().transposed() == context.findings.case.size() {
                true => "which number do you take for the rows, and which for the columns?",
                false if context.findings.case.is_start_read => "is every row and every column of the start read, with no empty line taken for a row? And what are the bounds of your arrays, and of the loops that print them?",
                false => "what are the bounds of your arrays, and of the loops that print them?",
            },
            "Apart from the size, every step is right.",
        ),
        Mistake::UnsetPrintArray => (
            unset_print_array(context),
            match context.diagnosis.parts(mistake).first() {
                Some(Part::Laws) if context.findings.board(0).is_none() => "does every cell of the next board get a symbol, those of the border too? And every element of a print array?",
                Some(Part::Laws) => "the start has no such cells, so does every cell of the next board get a symbol, those of the border too?",
                _ => "does every element of the print array get a symbol, those of the border too?",
            },
            "All the other cells are right.",
        ),
        Mistake::WrongStart if context.diagnosis.generations[0] > 0 => {
            let how = wrong_start("That start", context.diagnosis.start(), &context.findings.case.start, context.findings.case.size());
            let lead = "The start is not printed, but right steps from another start give what you print.";
            return (vec![lead.to_owned(), how], where_start_went(context));
        }
        Mistake::WrongStart => (
            wrong_start("Your start", context.diagnosis.start(), &context.findings.case.start, context.findings.boards[0].printed.board.size()),
            where_start_went(context),
            "From your own start, every step is right.",
        ),
        _ if is_other_generation(context) => (
            format!(
                "Your board is the right one for generation {}{}, and the assignment asks for generation {}.",
                context.diagnosis.generations[0],
                if context.findings.may_be_another_generation() { " among others" } else { "" },
                context.findings.case.printed_generations()[0]
            ),
            match misses_stable_board(context) {
                true => where_boards_went(context),
                false => "how many times does the loop over the generations run? Does it use the number that it should, and take one step in each round, from the board of the round before? And is the array that you print the newest one?",
            },
            "",
        ),
        _ => match belied_heading(context) {
            Some(what) if context.diagnosis.generations.starts_with(&[0, context.diagnosis.start().size().rows]) => (what, "that is one step for each row. Does the step stand inside the loop that prints the rows?", ""),
            Some(what) => (what, "is each board printed after just as many steps as its heading says? Does each round of the loop take one step, and does its result always reach the board?", ""),
            None => (wrong_board_count(context), where_boards_went(context), "Every board that you print is right."),
        },
    };
    let shows_steps =
        context.findings.boards.len() > 1 && context.diagnosis.start().population() > 0;
    let is_alone = context.diagnosis.mistakes.len() == 1 && shows_steps && !otherwise.is_empty();
    ([what].into_iter().chain(is_alone.then(|| otherwise.to_owned())).collect(), look_at)
}

/// What the cause is called, where the title of its mistake would mislead.
pub fn own_title(context: &Context) -> Option<&'static str> {
    let findings = context.findings;
    let keeps_counts =
        |slip: &Slip| matches!(slip.statements(), Some((Statement::Fill(Array::Counts, _), _)));
    if context.mistake == Mistake::UnsetPrintArray && context.slips().next().is_some() {
        Some("part of the board is never set")
    } else if context.mistake == Mistake::CounterNotReset && context.slips().any(keeps_counts) {
        Some("the counts run on from one generation to the next")
    } else if context.mistake != Mistake::WrongBoardCount {
        None
    } else if is_other_generation(context) {
        Some("the board that is printed is of another generation")
    } else if belied_heading(context).is_some() {
        Some("the boards are not the generations that their headings say")
    } else if findings.has_crashed() && !findings.has_enough_boards() {
        Some("the program stopped before it had printed every board")
    } else {
        (context.diagnosis.generations == [0]).then_some("the output stops after the start")
    }
}

/// Where the headings are just those that are due, the first that stands over another generation.
fn belied_heading(context: &Context) -> Option<String> {
    let (boards, due) = (&context.findings.boards, context.findings.case.printed_generations());
    // A start often has words for a heading.
    let label =
        |board: &ComparedBoard| board.printed.label.or((board.generation == 0).then_some(0));
    let are_due = boards.iter().map(label).eq(due.iter().copied().map(Some));
    let (board, label) =
        boards.iter().zip(due).find(|(board, due)| are_due && board.generation != *due)?;
    Some(format!(
        "The headings have the right numbers, but the board that is headed {label} is generation {}.",
        board.generation
    ))
}

/// Whether one board is asked for and printed, and the mistake is that it is another generation.
fn is_other_generation(context: &Context) -> bool {
    context.mistake == Mistake::WrongBoardCount
        && context.findings.boards.len() == 1
        && context.findings.case.printed_generations().len() == 1
}

/// Whether a run that should stop when it is stable goes on past that, or ends before it.
fn misses_stable_board(context: &Context) -> bool {
    let (findings, shown) = (context.findings, &context.diagnosis.generations);
    findings.case.stops_at().is_some() || findings.stops_while_changing(shown)
}

fn wrong_size(context: &Context) -> String {
    let first = &context.findings.boards[0];
    let (printed, assigned) = (first.printed.board.size(), context.findings.case.size());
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

fn unset_print_array(context: &Context) -> String {
    let Some(board) = context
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

/// How `theirs`, which is called `start`, differs from the `assigned` one.
fn wrong_start(start: &str, theirs: &Board, assigned: &Board, printed: Size) -> String {
    // Cells are named as they are printed, so on a board of another size none can be compared.
    if printed != assigned.size() && theirs.population() == assigned.population() {
        return "The organisms of your first board do not lie as those of the start do.".to_owned();
    }
    if printed != assigned.size() && theirs.population() > 0 {
        return format!(
            "Your first board has {}, and they do not make the assigned start, which has {}.",
            count(theirs.population(), "organism"),
            assigned.population()
        );
    }
    if theirs.population() == 0 {
        return "Your first board is empty.".to_owned();
    }
    if let Some(moved) = movement(theirs, assigned).map(displacement) {
        let is_cut = theirs.population() < assigned.population();
        let lost = if is_cut { ", so a part is off the board" } else { "" };
        return format!("{start} has the assigned shape, but it lies {moved}{lost}.");
    }
    if let Some(mirror) = mirroring(theirs, assigned) {
        let how =
            if mirror == Mirror::Rows { "upside down" } else { "with left and right exchanged" };
        return format!("{start} is the assigned one {how}.");
    }
    if with_line_ends_for_cells(assigned).contains(theirs) {
        return format!("{start} has each row one place further to the right than the row above.");
    }
    if by_columns(assigned) == *theirs {
        return format!(
            "{start} has the assigned cells in their order, but down the columns and not along the rows."
        );
    }
    let only_in = |one: &Board, other: &Board| -> Option<String> {
        let cells: Vec<Cell> = one.organisms().filter(|&cell| !other.is_alive(cell)).collect();
        match cells.len() {
            0 => None,
            1..=MOST_NAMED => Some(list(cells, "and")),
            many => Some(format!("{many} organisms such as {}", cells[0])),
        }
    };
    match (only_in(assigned, theirs), only_in(theirs, assigned)) {
        (Some(missing), Some(extra)) => format!("{start} has {extra} in place of {missing}."),
        (Some(missing), None) => format!("{start} lacks {missing}."),
        (None, Some(extra)) => format!("{start} has all the assigned cells, and also {extra}."),
        (None, None) => format!("{start} has organisms outside the assigned board."),
    }
}

fn where_start_went(context: &Context) -> &'static str {
    let (theirs, case) = (context.diagnosis.start(), &context.findings.case);
    match movement(theirs, &case.start) {
        Some((1, 1)) => {
            "does the start count its rows and columns from 1, and your array from 0? Then row 3, column 4 is the element [2][3]."
        }
        Some((-1, -1)) if case.is_start_read => {
            "do you take 1 off rows and columns that already count from 0? Or does your array count from 1, or have a spare row and column in front? Then the start has to begin there too."
        }
        Some((-1, -1)) => {
            "does your array count from 1, or have a spare row and column in front? Then the start has to begin there too."
        }
        _ if theirs.population() == theirs.size().area() => {
            "can the test that chooses the symbol ever fail? And has each cell a value of its own, which begins as empty?"
        }
        None if mirroring(theirs, &case.start).is_some() => {
            "row 1 is at the top, and column 1 at the left. Do you count from the other side where you place the start, or does a loop that prints run backward?"
        }
        None if case.is_start_read && with_line_ends_for_cells(&case.start).contains(theirs) => {
            "is the end of each line taken for a cell? Reading one character at a time, as scanf(\"%c\") and getchar do, gives it too."
        }
        None if case.is_start_read && by_columns(&case.start) == *theirs => {
            "which subscript changes from one value that you read to the next? Fortran fills a whole array down its columns, so read one row at a time."
        }
        _ if case.is_start_read => {
            "print each value as soon as you read it, and compare with what `lifeteach start --as input` prints. Where there are several cases, add `--case` and this one's name. Do you read every one, no more and no fewer? In a grid, is a line end taken for a cell, and do you test for the very symbol that it has?"
        }
        _ => {
            "compare the cells that you place with the assigned pairs, one by one. The pairs count rows and columns from 1."
        }
    }
}

fn where_boards_went(context: &Context) -> &'static str {
    let last = context.diagnosis.generations.last().copied().unwrap_or(0);
    if context.findings.has_crashed() {
        "the message quoted above. Where did the program stop, and what was it doing there?"
    } else if context.findings.stops_in_first_result() {
        "the program stopped after it printed the next heading, perhaps with a message on the screen. What \
         does the board hold after one step? If a function makes it, does that function return it?"
    } else if context.findings.case.stops_at().is_some_and(|stop| last > stop) {
        "does the loop over the generations end when a board equals the one before?"
    } else if context.findings.stops_while_changing(&context.diagnosis.generations) {
        "the boards were still changing when they stopped. Does each new generation reach the board? \
         Does your test for a stable board compare every cell, and before the new board is copied over \
         the old? Two names for one array always compare equal."
    } else if context.findings.stops_on_dying_out(&context.diagnosis.generations) {
        "does the program stop when no organism is left? This assignment asks for the empty boards too. If not, \
         how many times does the loop over the generations run?"
    } else if context.diagnosis.generations.len() == 1 && last >= context.findings.earliest_end() {
        "is the board printed inside the loop over the generations? If it goes to a file, is that opened \
         only once? Opening it again empties it."
    } else if !context.findings.has_ended_well
        && last + 1 < context.findings.case.generations
        && !context.findings.has_enough_boards()
    {
        "did the program crash or hang? Its message would be on the screen, not in this file. If not, how \
         many times does the loop over the generations run?"
    } else {
        "how many times does the loop over the generations run, and where in it is the board printed?"
    }
}

fn wrong_board_count(context: &Context) -> String {
    let (numbers, assigned) =
        (&context.diagnosis.generations, context.findings.case.printed_generations());
    let runs = || numbers.chunk_by(|one, next| one == next);
    let extra: Vec<usize> =
        runs().map(|run| run[0]).filter(|number| assigned.binary_search(number).is_err()).collect();
    let repeated: Vec<usize> = runs().filter(|run| run.len() > 1).map(|run| run[0]).collect();
    let first = usize::from(context.diagnosis.mistakes.contains(&Mistake::MissingStart));
    let last = context.findings.earliest_end();
    let missing: Vec<usize> = assigned
        .iter()
        .copied()
        .filter(|number| (first..=last).contains(number) && numbers.binary_search(number).is_err())
        .collect();
    let sentence = |generations: &[usize], what: &str| match generations {
        [] => String::new(),
        [only] => format!(" Generation {only} is {what}."),
        _ if spans(generations).len() > 60 => {
            format!(" {} generations are {what}.", generations.len())
        }
        _ => format!(" Generations {} are {what}.", spans(generations)),
    };
    let which = match assigned[..] {
        [only] => format!("generation {only}"),
        [0, .., last] if last + 1 == assigned.len() => {
            format!("the start and {}", count(last, "generation"))
        }
        _ => format!("generations {}", spans(&assigned)),
    };
    let spare = if context.findings.case.accepted_generations().len() > 1 {
        ", and the last may be left out"
    } else {
        ""
    };
    format!(
        "The assignment asks for {}: {which}{spare}. The output has {}.{}{}{}",
        count(assigned.len(), "board"),
        numbers.len(),
        sentence(&repeated, "printed more than once"),
        sentence(&missing, "missing"),
        sentence(&extra, "not asked for"),
    )
}
