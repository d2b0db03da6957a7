//! Stage 3: groups rows into boards, and returns the lines left over.
//!
//! Rows that follow one another form a run. A run must be a whole number of boards, give or take
//! spare rows that recur in the same places. No other row is ever left out.

mod cut;
mod odd_lines;
mod runs;
mod spare;

use std::rc::Rc;

use lifeteach_reference::Size;

use self::cut::Cut;
use self::odd_lines::OddLines;
use self::runs::{Runs, THICKEST_RULE};
use crate::grouping::{Boards, Grouping, Leftovers};
use crate::hints::Hints;
use crate::rows::{Ink, Row, RowKind, Rows, Window, count};
use crate::text::Text;
use crate::thresholds::is_most;

/// Every way in which these rows may be boards.
pub fn group(text: &Text, rows: Rows, hints: &Hints) -> Vec<Grouping> {
    let rows = Rc::new(rows);
    let runs = Runs::new(text, &rows, hints);
    let mut groupings = Vec::new();
    let heights = rows.height.map_or_else(|| heights(&rows, &runs, hints), |height| vec![height]);
    let likely_boards = heights
        .first()
        .map_or(0, |height| runs.runs.iter().map(|run| (run.len() / height).max(1)).sum());
    let odd_lines = odd_lines::sort(&rows, &runs, likely_boards);
    for height in heights {
        let windows = windows(&rows, height, hints);
        let is_assigned = windows.first().is_some_and(|it| hints.fits(Size::new(height, it.width)));
        for cut in cuts(&rows, &runs, height, hints) {
            let boards = Rc::new(boards(
                &rows,
                &runs,
                cut,
                &odd_lines,
                is_assigned || hints.size().is_none(),
            ));
            let solid = solid_rows(&rows, &boards);
            let grouping = |&window: &Window| {
                let overhanging = solid.iter().find(|row| overhangs(&rows, row, window));
                let stray_line = window.stray_line.or(overhanging.map(|row| row.line()));
                let window = Window { stray_line, ..window };
                Grouping { rows: Rc::clone(&rows), boards: Rc::clone(&boards), window }
            };
            groupings.extend(windows.iter().map(grouping));
        }
    }
    groupings
}

/// The rows of these boards of blanks that are nothing but organisms, as a rule may be.
fn solid_rows<'a>(rows: &'a Rows, boards: &Boards) -> Vec<&'a Row> {
    let tops = boards.tops.iter().filter(|_| rows.pair.is_on_blanks());
    let own =
        tops.flat_map(|&top| rows.rows[top..].iter().step_by(boards.step).take(boards.height));
    own.filter(|row| row.kind == RowKind::Rule).collect()
}

/// Whether a row has an organism outside the window. Windows hold all organisms but those of lines
/// that may be rules, which are only now known to be rows.
///
/// ```text
/// ***
/// ****      with a width of 3
/// ```
fn overhangs(rows: &Rows, row: &Row, window: Window) -> bool {
    rows.marks_of(row).chunks(rows.width).any(|marks| {
        count(marks, Ink::Figure) > count(&marks[window.left..][..window.width], Ink::Figure)
    })
}

/// The heights that boards may have, the likeliest first.
///
/// ```text
/// Gen 0        -----        .X.
/// .X.          --X--        .X.
/// .X.          --X--        ...
/// .X.          -----        XXX
/// its run      less a rule  as assigned, or else square
/// ```
fn heights(rows: &Rows, runs: &Runs, hints: &Hints) -> Vec<usize> {
    let width = rows.windows.first().map_or(rows.width, |window| window.width);
    let mut heights = Vec::new();
    let is_lone = runs.runs.len() == 1;
    match hints.size() {
        Some(size) => {
            heights.push(size.rows);
            // Transposed, or with rings added or taken away.
            for window in &rows.windows {
                heights.extend((window.width == size.rows).then_some(size.cols));
                heights.extend((size.rows + window.width).checked_sub(size.cols));
            }
            if !is_lone || runs.usual < 2 * size.rows || hints.boards == 1 && width != size.cols {
                heights.push(runs.usual);
            }
        }
        // With nothing between the boards and no size to go by, they are taken to be square.
        None if is_lone && runs.usual >= 2 * width && runs.usual.is_multiple_of(width) => {
            heights.push(width)
        }
        None => heights.push(runs.usual),
    }
    let is_ruled = |row: &usize| rows.rows[*row].kind == RowKind::Rule;
    if runs.runs.iter().all(|run| [run.start, run.end - 1].iter().any(is_ruled))
        && heights.contains(&runs.usual)
    {
        heights.extend((1..=THICKEST_RULE).filter_map(|rules| runs.usual.checked_sub(rules)));
    }
    // Blank rows that are there are not left out to make a board too low.
    let is_too_low = |height: usize| {
        hints.size().is_some_and(|size| {
            rows.pair.is_on_blanks()
                && height < size.rows
                && height != size.cols
                && runs.usual >= size.rows
        })
    };
    let mut unique = Vec::new();
    for height in
        heights.into_iter().filter(|&height| height >= hints.least().rows && !is_too_low(height))
    {
        if !unique.contains(&height) {
            unique.push(height);
        }
    }
    unique
}

/// The windows of the one width that goes best with this height.
fn windows(rows: &Rows, height: usize, hints: &Hints) -> Vec<Window> {
    let widths = hints.size().into_iter().flat_map(|size| {
        let transposed = (height == size.cols && height != size.rows).then_some(size.rows);
        transposed.into_iter().chain((size.cols + height).checked_sub(size.rows)).chain([size.cols])
    });
    let holds_all = |window: &&Window| window.stray_line.is_none();
    let has = |&width: &usize| rows.windows.iter().any(|window| window.width == width);
    let best = widths.into_iter().find(has);
    let fallback = rows.windows.iter().find(holds_all).map(|window| window.width);
    let is_enough = rows.windows.iter().filter(holds_all).any(|window| Some(window.width) == best);
    let is_wanted = |window: &&Window| {
        Some(window.width) == best || (!is_enough && Some(window.width) == fallback)
    };
    rows.windows.iter().filter(is_wanted).copied().collect()
}

fn cuts(rows: &Rows, runs: &Runs, height: usize, hints: &Hints) -> Vec<Cut> {
    if rows.height.is_some() {
        return vec![Cut {
            tops: (0..rows.rows.len()).step_by(height).collect(),
            ..Cut::new(height)
        }];
    }
    // Each line of a square is no row of several boards.
    let across = rows.rows.first().map_or(1, |row| row.across as usize);
    if across > 1
        && runs.usual == across * rows.width
        && runs.runs.len() > 1
        && runs.usual != height
    {
        return Vec::new();
    }
    let mut cuts = spare::cuts(runs, height, hints);
    // Where empty lines may be rows, the cuts with spare rows are all that there are.
    if !rows.rows.iter().any(|row| row.kind == RowKind::Gap) {
        cuts.insert(0, Cut::whole(runs, height, hints));
    } else if cuts.is_empty() {
        cuts.push(Cut { misfits: runs.runs.clone(), ..Cut::new(height) });
    }
    cuts
}

fn boards(rows: &Rows, runs: &Runs, cut: Cut, odd: &OddLines, is_assigned: bool) -> Boards {
    let line = |row: usize| rows.rows[row].line();
    let misfit = cut.misfits.first().map(|run| (line(run.start), line(run.end - 1), run.len()));
    let is_beside_misfit = |at: usize| {
        misfit.is_some_and(|(first, last, _)| at + runs.step >= first && at <= last + runs.step)
    };
    // Beside a board that lacks a row, what might have been a rule is likelier to be that row.
    let is_row_of_short_board = |it: &&crate::rows::OddLine| {
        !is_assigned
            && it.kind != RowKind::Rule
            && !is_most(it.cells.abs_diff(rows.width), rows.width)
    };
    let mut suspects = odd.damaged.iter().chain(&odd.touching);
    let odd_line = suspects
        .find(|it| {
            is_beside_misfit(it.line)
                && (it.kind != RowKind::Rule || it.cells.abs_diff(rows.width) <= 1)
        })
        .or(odd.damaged.first())
        .or(odd.touching.iter().find(is_row_of_short_board));

    let misfit_lines: usize = cut.misfits.iter().map(|run| runs.weight(run.clone())).sum();
    let fault_lines: usize = rows.faults.iter().map(|&(_, lines)| lines).sum();
    let in_runs: usize = match rows.height {
        Some(_) => runs.weight(0..rows.rows.len()),
        None => runs.runs.iter().map(|run| runs.weight(run.clone())).sum(),
    };
    let is_inked = |&row: &usize| rows.rows[row].kind != RowKind::Gap;
    let ornament = runs
        .ornaments
        .iter()
        .map(|run| run.start)
        .find(is_inked)
        .filter(|_| cut.is_periodic || cut.left_out.is_some());
    Boards {
        height: cut.height,
        step: cut.step,
        explained: in_runs - misfit_lines,
        leftovers: Leftovers {
            lines: misfit_lines + fault_lines + odd.damaged.len(),
            misfit,
            odd_line: odd_line.copied(),
        },
        unfinished: cut.unfinished.map(line).or(odd.unfinished),
        board_above: odd.board_above,
        left_out: cut.left_out.or(ornament),
        above: cut.above,
        is_periodic: cut.is_periodic,
        assumptions: cut.assumptions,
        tops: cut.tops,
    }
}
