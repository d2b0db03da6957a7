//! What is said of an output that no slip explains: the facts, where to look, and one thing to try.

use lifeteach_check::{ComparedBoard, Fact, Findings, Observation, Part};
use lifeteach_reference::Border;
use lifeteach_trace::Law;

use crate::mistakes::neighbors::cell_at;
use crate::view::Unexplained;
use crate::words::{count, displacement, list, spans};
use crate::{Note, advice, mistakes};

/// One or two sentences that state the fact, with its counts.
pub fn message(observation: &Observation) -> String {
    let (generation, cell) = observation
        .cells
        .first()
        .map_or((0, String::new()), |(generation, cell)| (*generation, cell.to_string()));
    let cells = observation.cells.len();
    let all = format!("All {cells} wrong decisions are");
    let lines = |name: &str, lines: &[usize]| {
        format!("{all} in {name}{} {}.", if lines.len() > 1 { "s" } else { "" }, spans(lines))
    };
    let pair = || {
        list(
            observation
                .cells
                .iter()
                .map(|(generation, cell)| format!("{cell} in generation {generation}")),
            "and",
        )
    };
    match &observation.fact {
        Fact::PrintedInsideLoop => {
            "There are about as many boards as if one were printed for each row or each cell."
                .into()
        }
        Fact::PrintingPilesUp => {
            "Each time that your program prints, it repeats all that it printed the time before, and \
             adds one board."
                .into()
        }
        Fact::RowsPileUp => "After the start, each row has as many cells as a whole board.".into(),
        Fact::PrintedBeforeStart => {
            "Your first board is empty, and your second is the start.".into()
        }
        Fact::AllEmpty => "Nothing that you print holds an organism.".into(),
        Fact::Negative => "Every cell is the opposite of the right one.".into(),
        Fact::OneCell => {
            format!("The only wrong cell in the whole output is {cell} in generation {generation}.")
        }
        Fact::Full => {
            format!("In generation {generation} every cell within the border holds an organism.")
        }
        Fact::BreaksOff(last) => format!(
            "The boards after generation {last} are missing. One slip can both spoil the boards and crash \
             the program. If they are still missing once all else is mended, look at the loop over the generations."
        ),
        Fact::OnlyStart => format!(
            "Only generation 0 is wrong, in {}. The later boards follow from the assigned start.",
            count(cells, "cell")
        ),
        Fact::LastNotMade => format!(
            "Only the last board, generation {generation}, is wrong, and it shows no step at all."
        ),
        Fact::Late(first) => format!(
            "From generation {first} on, each board is the right one for the generation before."
        ),
        Fact::StartTransposed => {
            "Your first board is the start with rows and columns exchanged.".into()
        }
        Fact::StartMoved(by) => {
            format!("Your first board is the start, but {}.", displacement(*by))
        }
        Fact::FarStart => {
            "Under half of the assigned start is in your first board. Does the program begin from this assignment's start?"
                .into()
        }
        Fact::ExtraInStart => format!(
            "Your start has every assigned organism, and {cells} more, such as {cell}. Is every element of both \
             arrays set to empty before the start cells are placed?"
        ),
        Fact::OtherStart => format!(
            "Your first board differs from the start in {}, such as {cell}.",
            count(cells, "cell")
        ),
        Fact::RowsAlike(generation) => {
            format!("In generation {generation} every row within the border is the same.")
        }
        Fact::RightAgain(later) => {
            format!("Generation {generation} is wrong, but generation {later} is right again.")
        }
        Fact::NeverErased => format!(
            "No organism ever leaves your boards: each holds all those of the one before. Generation \
             {generation} has {cells} too many, such as {cell}."
        ),
        Fact::FixedCells => format!(
            "Every board is wrong in the same {}, such as {cell}, and right in all the others.",
            count(cells, "cell")
        ),
        Fact::OtherSize(size) => {
            format!("Your boards are {size}, which is not the assigned size.")
        }
        Fact::SumsRight(compared) => format!(
            "Your output holds its own sums, and all {compared} are right for the boards that you print."
        ),
        Fact::SumsWrong { compared, printed, right } => format!(
            "Your output holds its own sums, and {cells} of the {compared} sums {} wrong. For {cell} in generation \
             {generation} it has {printed}, where your board has {}.",
            if cells == 1 { "is" } else { "are" },
            count(*right, "neighbor")
        ),
        Fact::RightAtFirst(last) => format!(
            "Every step is right up to generation {last}, and the next is wrong in {}. So something \
             may be carried over from one generation to the next.",
            count(cells, "cell")
        ),
        Fact::OnlyFirstStep { may_be_unset } => format!(
            "{all} in the step to generation 1. So the arrays may begin with something that is not printed{}.",
            if *may_be_unset { "" } else { ", or a line may read the work array in the place of the board" }
        ),
        Fact::Frozen => {
            format!("{all} in cells that never change after generation 1, such as {cell}.")
        }
        Fact::OnBorder(_) => format!(
            "Generation {generation} has {} on the border, such as at {cell}.",
            count(cells, "organism")
        ),
        Fact::KilledBesideBorder => format!(
            "{all} organisms that are missing next to the border, after a right first step. So the \
             border may hold numbers that are not printed, from a work array that was never set."
        ),
        Fact::StepsWhilePrinting => {
            format!(
                "In generation {generation}, each row is from a generation later than the row above."
            )
        }
        Fact::InEverySecond { is_column } => {
            format!("{all} in every second {}.", if *is_column { "column" } else { "row" })
        }
        Fact::AtEdge { sides, .. } => {
            let names = ["top", "bottom", "left", "right"].into_iter().zip(sides);
            let names: Vec<_> = names.filter(|(_, has)| **has).map(|(name, _)| name).collect();
            match names.len() {
                0 => format!("{all} in the corners of the board."),
                1 => format!("{all} along the {} edge of the board.", names[0]),
                4 => format!("{all} along the edges of the board."),
                _ => format!("{all} along the {} edges of the board.", list(names, "and")),
            }
        }
        Fact::InRows(rows) => lines("row", rows),
        Fact::InColumns(cols) => lines("column", cols),
        Fact::OnDiagonal => format!("{all} on the diagonal, where the row is the column."),
        Fact::FromNowhere => format!(
            "In generation {generation} an organism appears at {cell}, with none near it the generation before."
        ),
        Fact::OneLaw(Law::Birth) => format!("{all} births that are missing."),
        Fact::OneLaw(Law::StaysEmpty) => format!("{all} births that should not happen."),
        Fact::OneLaw(Law::Survival) => format!("{all} deaths of organisms that should survive."),
        Fact::OneLaw(law) => format!("{all} organisms that should die of {law}, and live on."),
        Fact::OnlyMissing => format!("{all} organisms that are missing. None is one too many."),
        Fact::OnlyUnchanged => format!("{all} births and deaths that do not happen. No cell changes that should not."),
        Fact::OnlyChanged => format!("{all} cells that change, and should not. Every birth and death that is due does happen."),
        Fact::OnlyOrganisms => format!("{all} about organisms. Every empty cell is decided rightly."),
        Fact::OnlyEmptyCells => format!("{all} about empty cells. Every organism is decided rightly."),
        Fact::OnlyExtra => format!("{all} organisms too many. None is missing."),
        Fact::NeighborAlive(down, right) => format!(
            "{all} where {} is alive. At most of the right ones it is not.",
            cell_at((*down).into(), (*right).into())
        ),
        Fact::AfterChange { by_column } => format!(
            "Away from the edges, all {cells} wrong decisions are beside a cell that the same step has \
             already changed, if it goes {}. So results may reach the board before the step is over.",
            if *by_column { "column by column" } else { "row by row" }
        ),
        Fact::DecidedTwoWays => format!(
            "{} were alike and had the same cells around them, but end differently, so something besides the neighbors counts: the cell's place, or a value left from an earlier cell or generation.",
            pair()
        ),
        Fact::DependsOnWhichNeighbors => format!(
            "Cells with the same surroundings always end alike. But {} had as many neighbors and end differently, so it matters which neighbors are alive.",
            pair()
        ),
        Fact::SomeWrong(watched) => {
            format!(
                "Of the {watched} times that a cell on or beside an organism is decided, {cells} {} not follow from your own board before.", if cells == 1 { "does" } else { "do" }
            )
        }
    }
}

/// The observation as a note, with the line of its first cell.
pub(crate) fn note(observation: &Observation, findings: &Findings) -> Note {
    let names_a_cell = matches!(
        observation.fact,
        Fact::ExtraInStart | Fact::OneCell | Fact::OnBorder(_) | Fact::FromNowhere
    );
    let first = observation.cells.first().filter(|_| names_a_cell);
    let place = first.and_then(|&(generation, cell)| findings.board(generation)?.place(cell));
    Note { message: message(observation), line: place.map(|place| place.line) }
}

/// For a wrong board with no diagnosis.
pub(crate) fn unexplained(findings: &Findings) -> Option<Unexplained> {
    findings.first_wrong().filter(|_| findings.diagnoses.is_empty())?;
    let shows_little = |it: &Observation| matches!(it.fact, Fact::OneCell | Fact::AllEmpty);
    let is_empty = |board: &ComparedBoard| board.generation == 0 || board.placed.population() == 0;
    let lead = if findings.observations.iter().any(shows_little)
        || findings.board(1).is_none() && findings.boards.iter().all(is_empty)
    {
        "The output shows too little to tell a cause by, so none is named."
    } else if findings.cut_short && findings.boards[0].printed.board.size() == findings.case.size()
    {
        "The search for a cause reached its limit of work before it found one, so none is named."
    } else {
        "No mistake that lifeteach knows accounts for these boards, so it names none."
    };
    let parts = findings.look_at.iter().map(|&part| mistakes::part(part));
    Some(Unexplained {
        lead,
        observations: findings.observations.iter().map(message).collect(),
        look_at: Some(parts.collect::<Vec<_>>().join(", and then ") + ".")
            .filter(|_| !findings.look_at.is_empty()),
        try_this: thing_to_try(findings),
    })
}

fn thing_to_try(findings: &Findings) -> String {
    let has = |fact: Fact| findings.observations.iter().any(|observation| observation.fact == fact);
    let is_only_first_step =
        findings.observations.iter().any(|it| matches!(it.fact, Fact::OnlyFirstStep { .. }));
    match findings.observations.first().map(|observation| &observation.fact) {
        Some(Fact::AllEmpty) => "print the board for now as soon as the start is placed, and after every step. If the first is empty already, look at how you place the start and how you print.".into(),
        Some(Fact::OtherSize(_)) => format!("print the numbers of rows and of columns just before the first board. They should be {} and {}, in that order. If they are, look at the bounds of the loops that print.", findings.case.size().rows, findings.case.size().cols),
        Some(Fact::Negative) => "see which symbol you print for an organism. If you mean the other one, say so with --alive.".into(),
        Some(Fact::PrintedInsideLoop) => "find the end of each loop. The printing belongs inside the loop over the generations, and inside no other.".into(),
        Some(Fact::PrintingPilesUp) => "find the text or the list that each board is added to. It has to begin empty in every generation.".into(),
        Some(Fact::RowsPileUp) => "find the list or the text that the cells of a row are added to. It has to begin empty for every row.".into(),
        Some(Fact::StepsWhilePrinting) => "find the end of the loop that prints the rows. The step belongs after it.".into(),
        Some(Fact::InEverySecond { .. }) => "see whether the counter of a loop goes up twice in each round.".into(),
        Some(Fact::AfterChange { .. }) => "print the board after the loops over the cells, just before the copy. It should not have changed yet.".into(),
        Some(Fact::StartMoved(_)) => "see which element of your array is row 1, column 1. It has to be the same one where you place the start, where you step and where you print.".into(),
        Some(Fact::RowsAlike(0)) => "set one element of an empty board, and print the array itself. If a whole column changes, its rows are all one row, as [[0] * n] * n makes them in Python.".into(),
        Some(Fact::NeverErased) => "follow your tests by hand for that cell. Does one of them empty it? If so, print the board's own numbers beside your picture, which may never be cleared.".into(),
        Some(Fact::PrintedBeforeStart) => "see whether the board is printed once before the start cells are placed.".into(),
        Some(Fact::LastNotMade) => "count how many generations your program makes, and how many it prints.".into(),
        Some(Fact::OneCell) if !findings.has_ended_well => format!("run the program again, in case the file was changed. If the cell is still wrong, {}", advice::follow_one_cell(findings)),
        Some(Fact::AtEdge { .. }) if findings.has_passed_checks => "for one of those cells, print the row and the column of each neighbor that your sum reads.".into(),
        _ if findings.look_at.first().is_none_or(|&part| part == Part::Start) && findings.board(0).is_none() && findings.board(1).is_some() => format!("print the board for now as soon as the start is placed, since all this assumes the assigned start. If it is that, {}", advice::follow_one_cell(findings)),
        _ if findings.has_passed_checks => advice::follow_one_cell(findings),
        _ if has(Fact::ExtraInStart) || is_only_first_step || has(Fact::KilledBesideBorder) || has(Fact::OnlyExtra) && has(Fact::FromNowhere) => format!("make sure that no memory is left unset. {}", advice::UNSET_MEMORY),
        Some(Fact::AtEdge { .. }) if findings.case.border != Border::Infertile => format!(
            "for one of those cells, print the row and the column of each neighbor that your sum reads. \
             Does your test for the edge let one by that is off the board? {}",
            advice::BOUNDS_CHECKS
        ),
        Some(Fact::OnBorder(_) | Fact::AtEdge { .. }) => format!(
            "let the compiler look for the cause. With gfortran, -fcheck=bounds stops at a subscript off the array, \
             and -finit-integer=1 changes the boards if an element is never set. {}",
            advice::CHECKS_FOR_C
        ),
        Some(Fact::FromNowhere) => format!("see whether a subscript leaves the array. {}", advice::BOUNDS_CHECKS),
        Some(Fact::OnlyMissing | Fact::SomeWrong(_)) => format!(
            "{} A huge sum means a subscript off the array, or memory that was never set. With gfortran, \
             -fcheck=bounds stops at the first, and -finit-integer=0 mends the second.",
            advice::follow_one_cell(findings)
        ),
        _ => advice::follow_one_cell(findings),
    }
}
