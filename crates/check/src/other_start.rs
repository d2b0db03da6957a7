//! Outputs that begin from a start other than the assigned one.

use lifeteach_assignment::Assignment;
use lifeteach_reader::Symbols;

use crate::findings::{Findings, Verdict};
use crate::judge::check;
use crate::matching::{MatchedBy, is_near, match_case, prints_start};
use crate::movement::movement;

/// Another assignment that is on offer, whose start an output begins with.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct OtherStart {
    /// The name under which it is offered.
    pub assignment: String,
    /// The name of its case.
    pub case: String,
    /// The title of that case.
    pub title: String,
    /// Whether it is the probe of the assignment that was asked for.
    pub is_probe: bool,
    /// The verdict on its boards there, whatever their format.
    pub verdict: Verdict,
}

/// The first of the `offered` assignments, each with its name, whose start the output begins with.
///
/// A start that the `assigned` one has too does not count, and no hidden case does.
pub fn other_start(
    bytes: &[u8],
    assigned: &Assignment,
    offered: &[(String, Assignment)],
    symbols: &Symbols,
) -> Option<OtherStart> {
    offered.iter().find_map(|(name, other)| {
        let mut cases = other.without_hidden()?.cases;
        cases.retain(|case| assigned.cases.iter().all(|own| own.start != case.start));
        let found = match_case(bytes, "", &cases, symbols)?;
        let case = cases.get(found.case).filter(|_| found.by == MatchedBy::Start)?;
        let findings = check(bytes, case, symbols);
        Some(OtherStart {
            assignment: name.clone(),
            case: case.name.clone(),
            title: case.title.clone(),
            is_probe: assigned.cases.iter().any(|own| own.probe.as_ref() == Some(name)),
            verdict: if findings.has_right_boards() { Verdict::Correct } else { findings.verdict },
        })
    })
}

/// Whether the first board is so unlike the assigned start that it was hardly meant to be it.
pub fn is_far_from_start(findings: &Findings) -> bool {
    let (case, Some(first)) = (&findings.case, findings.boards.first()) else { return false };
    let board = &first.printed.board;
    // A start that was only mirrored keeps its size and its population.
    let is_moved = board.size() == case.size()
        && (board.population() == case.start.population()
            || movement(board, &case.start).is_some());
    let is_near_once_placed = 2 * first.wrong.len() <= board.population();
    !findings.has_right_boards()
        && !findings.has_assigned_start()
        && prints_start(case)
        && findings.boards.len() > 1
        && board.population() > 0
        && !is_moved
        && !is_near_once_placed
        && !is_near(&case.start, board)
}
