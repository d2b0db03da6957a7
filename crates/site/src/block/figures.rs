//! The variables that each block's template is given.

use lifeteach_assignment::{Feedback, to_toml};
use lifeteach_check::Verdict;
use lifeteach_reference::{Board, Border, Cell};
use lifeteach_report::view::{CheckView, Grid};
use lifeteach_report::{check, explain};
use lifeteach_trace::scatter::Counts;
use minijinja::value::Serde;
use minijinja::{Value, context};

use super::scene::{Counting, Output, Scene, Style};
use crate::picture::Picture;
use crate::source::Fault;

/// The most boards in a `run` block.
const MAX_FRAMES: usize = 100;

/// A lesson shows what its author put in it, whatever is withheld about students' own outputs.
const FEEDBACK: Feedback = Feedback::Everything;

pub fn board(scene: &Scene) -> Result<Value, Fault> {
    let generation = scene.keys.generation.as_ref().map_or(0, |key| *key.get_ref());
    Ok(match scene.keys.style {
        Style::Text => context! { text => scene.board(generation).to_string() },
        Style::List => {
            let board = scene.board(generation);
            context! { cells => board.organisms().map(|cell| cell.to_string()).collect::<Vec<_>>() }
        }
        style => context! { shown => drawn(scene, generation, scene.cell, style == Style::Sums) },
    })
}

pub fn run(scene: &Scene) -> Result<Value, Fault> {
    let is_shown = |generation: &usize| {
        scene.keys.show.as_ref().is_none_or(|show| show.iter().any(|n| n.get_ref() == generation))
    };
    let frame = |generation: usize, board: &Board, expected: &Board| {
        let picture = Picture::new(board, expected, scene.case.border);
        context! { generation, picture => Serde(picture) }
    };
    let frames: Vec<Value> = match &scene.output {
        Some(output) => (readable(output)?.findings.boards.iter())
            .filter(|board| is_shown(&board.generation))
            .take(MAX_FRAMES + 1)
            .map(|board| frame(board.generation, &board.placed, &board.expected))
            .collect(),
        None => ((0..).zip(scene.case.boards()))
            .filter(|(generation, _)| is_shown(generation))
            .take(MAX_FRAMES + 1)
            .map(|(generation, board)| frame(generation, &board, &board))
            .collect(),
    };
    if !(1..=MAX_FRAMES).contains(&frames.len()) {
        return Err(Fault::new(format!(
            "a run shows from 1 to {MAX_FRAMES} boards. Choose some, as in `show = [0, 1, 12]`."
        )));
    }
    Ok(context! { frames })
}

pub fn trace(scene: &Scene) -> Result<Value, Fault> {
    let (cell, generation) = subject(scene)?;
    let cell = cell.ok_or_else(|| Fault::new("say which cell to trace, as in `cell = [5, 4]`"))?;
    Ok(context! { explanation => explanation(scene, cell, generation)? })
}

pub fn debugger(scene: &Scene) -> Result<Value, Fault> {
    if let Some(output) = &scene.output
        && readable(output)?.findings.replay().is_none()
    {
        let message = "no mistake in this output can be replayed. Name the `assignment` that it was \
                       printed for, or show it in a `check` block.";
        return Err(Fault::at(output.key, message));
    }
    let (cell, generation) = subject(scene)?;
    let first_to_change = || {
        let (before, after) = (scene.board(generation.saturating_sub(1)), scene.board(generation));
        before.size().cells().find(|&cell| before.is_alive(cell) != after.is_alive(cell))
    };
    let traced = cell.or_else(first_to_change);
    Ok(context! {
        report => Serde(scene.output.as_ref().map(report)),
        explanation => traced.map(|cell| explanation(scene, cell, generation)).transpose()?,
        ..widget(scene, cell, generation)?
    })
}

pub fn predict(scene: &Scene) -> Result<Value, Fault> {
    let (_, generation) = subject(scene)?;
    widget(scene, None, generation)
}

pub fn check(scene: &Scene) -> Result<Value, Fault> {
    let missing = || Fault::new("say which file to check, as in `output = \"examples/one.out\"`");
    Ok(context! { report => Serde(report(scene.output.as_ref().ok_or_else(missing)?)) })
}

/// The cell and the generation that the keys name, or else an output's first wrong ones.
fn subject(scene: &Scene) -> Result<(Option<Cell>, usize), Fault> {
    let boards = scene.output.as_ref().map(readable).transpose()?.map(|out| &out.findings.boards);
    let named = scene.keys.generation.as_ref().map(|key| *key.get_ref());
    let last = scene.case.generations;
    let wrong = boards.into_iter().flatten().find(|board| {
        let is_wanted =
            named.map_or((1..=last).contains(&board.generation), |n| n == board.generation);
        is_wanted && !board.wrong.is_empty()
    });
    let generation = named.or(wrong.map(|board| board.generation)).unwrap_or(last.min(1));
    Ok((scene.cell.or(wrong.map(|board| board.wrong[0])), generation))
}

/// What the script is told, and the step from one board to the next that shows without it.
fn widget(scene: &Scene, cell: Option<Cell>, generation: usize) -> Result<Value, Fault> {
    let Scene { keys, case, output, .. } = scene;
    if generation == 0 {
        let message = "generation 0 is given, not computed. Ask for generation 1 or later.";
        let span = keys.generation.as_ref().map(|key| key.span());
        return Err(Fault { span, message: message.to_owned() });
    }
    Ok(context! {
        config => context! {
            assignment => to_toml(&case.clone().into()),
            cell => Serde(cell.map(|cell| [cell.row, cell.col])),
            generation,
            counting => Serde(keys.counting),
            output => output.as_ref().map(|output| encoding_rs::UTF_8.decode(output.bytes).0.into_owned()),
        },
        before => drawn(scene, generation - 1, cell, keys.counting == Counting::Scatter),
        after => drawn(scene, generation, cell, false),
    })
}

/// A right board with rulers, and with each cell's sum if `with_counts`.
fn drawn(scene: &Scene, generation: usize, focus: Option<Cell>, with_counts: bool) -> Value {
    let (board, border) = (scene.board(generation), scene.case.border);
    let mut grid = Grid::of(&board, format!("generation {generation}"));
    grid.focus = focus.map(|cell| [cell.row, cell.col]);
    let infertile = border == Border::Infertile;
    let counts = with_counts.then(|| {
        let (counts, size) = (Counts::of(&board, border.into()), board.size());
        let shown = |cell| Some(counts.at(cell)).filter(|&sum| sum > 0 || board.is_alive(cell));
        let row = |row| (1..=size.cols).map(|col| shown(Cell { row, col })).collect::<Vec<_>>();
        (1..=size.rows).map(row).collect::<Vec<_>>()
    });
    context! { grid => Serde(grid), generation, infertile, counts => Serde(counts) }
}

fn explanation(scene: &Scene, cell: Cell, generation: usize) -> Result<Value, Fault> {
    let against = scene.output.as_ref().map(|output| &output.findings);
    Ok(Serde(
        explain::view(&scene.case, cell, generation, against, FEEDBACK)
            .map_err(Fault::new)?
            .into_example(),
    )
    .into())
}

fn report(output: &Output) -> CheckView {
    let name = output.key.get_ref().rsplit(['/', '\\']).next().unwrap_or_default();
    check::view(&output.findings, FEEDBACK, name, false).into_example()
}

fn readable<'a>(output: &'a Output<'a>) -> Result<&'a Output<'a>, Fault> {
    if output.findings.verdict == Verdict::Unreadable {
        let message = "no boards can be read in this file. Name the `assignment` that it was \
                       printed for, or ask `lifeteach check` why.";
        return Err(Fault::at(output.key, message));
    }
    Ok(output)
}
