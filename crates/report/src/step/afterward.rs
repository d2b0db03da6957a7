//! What comes between a cell's decision and the printed board, in words.

use lifeteach_model::{Access, Action, Array, Landing, Line, Part, Statement};
use lifeteach_reference::{Board, Cell};
use lifeteach_trace::Run;

use super::narration::content;
use super::progress::{Progress, work_array};
use super::stray::{self, Remarks};

/// Why the cell is printed otherwise than it was decided. There is nothing to say where it is not.
/// `is_misplaced` says that the result went to another cell, and that this has been told.
pub fn afterward(right: &Progress, theirs: &Progress, is_misplaced: bool) -> Remarks {
    let (cell, generation) = (theirs.cell(), theirs.record().generation);
    let printed = theirs.run.printed(generation).is_some_and(|board| board.is_alive(cell));
    let shown = content(printed);
    let mut remarks = Remarks::default();
    if theirs.run.replay().surprises.contains(&(generation, cell)) {
        remarks.sentences.push(format!("That memory must have held more, as {shown} was printed."));
        return remarks;
    }
    let decided = if theirs.visits() { theirs.lives() } else { right.lives() };
    if printed == decided {
        return remarks;
    }
    let array = work_array(theirs.run.program());
    let stands = i32::from(theirs.visit.after.get(array, cell));
    let sentence = match reason(theirs.run, cell, generation, &mut remarks) {
        Some(reason) if is_misplaced => format!("And {reason}, so it prints {shown} here."),
        Some(reason) => format!("But {reason}, so it prints {shown} here."),
        None if !theirs.visits() && (stands != 0) == printed => {
            format!("So the cell stays as `{array}` had it, and it prints {shown} here.")
        }
        None if (stands == 1) == printed => format!("So it prints {shown} here."),
        None => format!("But it prints {shown} here."),
    };
    remarks.sentences.push(sentence);
    remarks
}

/// Why `cell` is printed wrongly in generation 0, which no law decides.
pub fn misprinted_start(who: &str, run: &Run, right: &Run, cell: Cell) -> Remarks {
    let is_alive = |board: &Board| board.is_alive(cell);
    let shown = content(run.printed(0).as_ref().is_some_and(is_alive));
    let mut remarks = Remarks::default();
    let reason = if is_alive(&run.replay().start) == is_alive(right.start()) {
        reason(run, cell, 0, &mut remarks)
    } else if run.replay().start == right.start().transposed() {
        Some("rows and columns are exchanged, in its start or in its printing".to_owned())
    } else {
        Some("it begins from another start".to_owned())
    };
    let because = reason.map(|reason| format!(", because {reason}")).unwrap_or_default();
    remarks.sentences.push(format!("{who} prints {shown} there{because}."));
    remarks
}

/// Follows the cell through the generation, to the last thing that goes wrong for it.
fn reason(run: &Run, cell: Cell, generation: usize, remarks: &mut Remarks) -> Option<String> {
    let program = run.program();
    let array = work_array(program);
    let mut held = 0;
    let (mut found, mut is_shared, mut is_decided) = (None, false, false);
    run.watch(generation, |step, memory| {
        let line = &program.lines()[step.line];
        let now = memory.get(array, cell);
        let write = step.events.iter().find(|event| event.action == Action::Write);
        let lands_here = write.is_some_and(|event| event.cell() == Some(cell));
        if line.part == Part::Laws && write.is_some() && (lands_here || now != held) {
            is_shared |= !lands_here;
            let place = if is_shared { "into the same row" } else { "here" };
            let when = if is_decided { "later " } else { "" };
            let reason = format!("{when}the result for {} is written {place}", step.cell);
            let subscripts = (step.cell.row as i32, step.cell.col as i32);
            let source =
                Access { array: Array::Board, subscripts, landing: Landing::Cell(step.cell) };
            let is_shown = lands_here && run.size().contains(step.cell);
            found = (step.cell != cell).then_some((reason, is_shown.then_some(source)));
        } else if matches!(line.part, Part::Copy | Part::Print) && (step.cell == cell || lands_here)
        {
            let what = if line.part == Part::Copy { "copy" } else { "printing" };
            for (event, access) in stray::of_step(&step, line) {
                let usual = if event.action == Action::Write {
                    line.right.target()
                } else {
                    line.right.source()
                };
                let place =
                    stray::place(access, usual.map_or(Array::Board, |element| element.array));
                let reason = match event.action {
                    Action::Write if step.cell != cell => {
                        format!("its {what} puts {} here", step.cell)
                    }
                    Action::Write => format!("its {what} puts this cell at {place}"),
                    _ => format!("its {what} reads {place} for this cell"),
                };
                found = Some((reason, Some(access)));
            }
        }
        held = now;
        is_decided |= line.part == Part::Laws && step.cell == cell;
    });
    if let Some((reason, access)) = found {
        remarks.strays.extend(access);
        return Some(reason);
    }
    // With one array the copy is missing too, but no result is lost by that.
    let is_later = |line: &&Line| match line.part {
        Part::Start | Part::Print => true,
        Part::Copy if generation == 0 => line.depth == 0,
        Part::Copy => array != Array::Board || line.statement != Statement::Nothing,
        Part::Loops | Part::Sum | Part::Laws => false,
    };
    let slipped =
        program.lines().iter().filter(|line| line.statement != line.right).filter(is_later);
    // Of the arrays whose rows are one, the board shows first.
    let shares_board =
        |line: &&Line| generation == 0 && line.statement == Statement::ShareRows(Array::Board);
    let line = slipped
        .clone()
        .find(shares_board)
        .or(slipped.clone().find(|line| line.statement != Statement::Nothing))
        .or(slipped.clone().next())?;
    let text = |statement| {
        let text = program.in_numbers(statement, run.size()).to_string();
        format!("`{}`", text.trim_end_matches(':'))
    };
    Some(match (line.statement, line.right) {
        (Statement::ShareRows(array), _) => format!("all rows of `{array}` are one row"),
        (Statement::Nothing, right) => format!("it leaves out {}", text(right)),
        (moved, Statement::Nothing) => format!("{} stands in the wrong place", text(moved)),
        (wrong, right) => format!("it has {} in the place of {}", text(wrong), text(right)),
    })
}
