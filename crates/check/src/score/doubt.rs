//! Why the score of an output should not be taken on trust.

use lifeteach_reader::Remark;
use lifeteach_reference::Board;

use super::{Ceiling, Score};
use crate::matching::{is_near, prints_start};
use crate::{ComparedBoard, Findings, movement};

/// A reason for a person to look.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Doubt {
    /// The file reports a run-time error on this line.
    RuntimeError(usize),
    /// The output may be that of another assignment.
    FarStart,
    /// No diagnosis stands behind the score.
    Estimate,
    /// Several mistakes are charged on few different boards.
    ThinEvidence,
    /// The last generation is there, but others are not.
    CappedForGaps,
    /// All that is printed is empty or the start, as a program with one slip may print too.
    ShowsNoWork,
}

/// The doubts about `score`, which is that of `findings`.
pub fn doubts(findings: &Findings, score: &Score) -> Vec<Doubt> {
    let crash = findings.remarks.iter().find_map(|remark| match remark {
        Remark::RuntimeError { line, .. } => Some(Doubt::RuntimeError(*line)),
        _ => None,
    });
    let is_thin =
        findings.diagnoses.first().is_some_and(|best| best.thin && best.mistakes.len() > 1);
    let doubt = match score.ceiling {
        _ if findings.has_right_boards() => None,
        Some(Ceiling::NoOrganisms | Ceiling::Echo) if !prints_start(&findings.case) => {
            Some(Doubt::ShowsNoWork)
        }
        _ if findings.board(0).is_some_and(is_far) && !findings.has_assigned_start() => {
            Some(Doubt::FarStart)
        }
        _ if is_thin => Some(Doubt::ThinEvidence),
        Some(Ceiling::FewGenerations) if findings.board(findings.case.generations).is_some() => {
            Some(Doubt::CappedForGaps)
        }
        _ => None,
    };
    let estimate = score.is_estimate().then_some(Doubt::Estimate);
    [crash, estimate, doubt].into_iter().flatten().collect()
}

/// The assigned shape in another place, turned or mirrored, is a slip in this assignment.
fn is_far(start: &ComparedBoard) -> bool {
    let size = start.expected.size();
    let shown =
        Board::with_organisms(size, start.placed.organisms().filter(|&cell| start.shows(cell)));
    let printed = shape(&start.printed.board, (1, 1));
    let has_shape = |board: &Board| {
        [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().any(|flip| shape(board, flip) == printed)
    };
    !start.wrong.is_empty()
        && !is_near(&start.expected, &shown)
        && movement(&start.placed, &start.expected).is_none()
        && !has_shape(&start.expected)
        && !has_shape(&start.expected.transposed())
}

/// The organisms, mirrored where `flip` is -1, as offsets from their top and their left, in order.
fn shape(board: &Board, flip: (isize, isize)) -> Vec<(usize, usize)> {
    let cells =
        || board.organisms().map(|cell| (cell.row as isize * flip.0, cell.col as isize * flip.1));
    let top = cells().map(|(row, _)| row).min().unwrap_or_default();
    let left = cells().map(|(_, col)| col).min().unwrap_or_default();
    let mut offsets: Vec<_> =
        cells().map(|(row, col)| (row.abs_diff(top), col.abs_diff(left))).collect();
    offsets.sort_unstable();
    offsets
}
