//! One student's upload, graded for a Gradescope autograder.

use lifeteach_assignment::Assignment;
use lifeteach_check::Symbols;
use lifeteach_report::grading::gradescope;

use crate::download::Download;
use crate::examine::Examiner;
use crate::roster;

/// The `results.json` for `upload`, or `None` if no file in it can be opened as an output.
pub fn of_upload(upload: &Download, assignment: &Assignment, symbols: &Symbols) -> Option<String> {
    let submission = roster::single(upload);
    let examined = Examiner::new(assignment, symbols).examine(&submission);
    let attempts = examined.attempts(assignment);
    let first = attempts.iter().find_map(|attempt| attempt.checked())?;
    Some(match &examined.choice.outputs[..] {
        [Some(only)] => gradescope::of_output(&first.findings, assignment, &only.entry.path),
        _ => gradescope::of_attempts(assignment, &attempts),
    })
}
