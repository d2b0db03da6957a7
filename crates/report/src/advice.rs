//! Things that a student can try, to find a slip that an output does not name.

use lifeteach_check::Findings;
use lifeteach_trace::{Law, Run};

pub const BOUNDS_CHECKS: &str = "The compiler's checks stop at a subscript that is out of bounds: \
    -fcheck=bounds for gfortran, or -fsanitize=address,undefined for C and C++. Python takes -1 for the \
    last element, with no complaint.";

pub const CHECKS_FOR_C: &str = "In C, use -fsanitize=address and -ftrivial-auto-var-init=pattern.";

pub const UNSET_MEMORY: &str = "Set every element of both arrays to empty before the start is placed. To \
    see whether one is never set, build with -finit-integer=1 for gfortran, or \
    -ftrivial-auto-var-init=pattern for C: the boards then change.";

/// Where to print a value or two, and what they should be. It begins in lower case.
pub fn follow_one_cell(findings: &Findings) -> String {
    let Some((generation, cell)) = findings.first_wrong_cell() else {
        return "print a line each time that a generation is made, and see where those lines \
                fall among the boards."
            .to_owned();
    };
    if generation > 1 && findings.board(generation - 1).is_none() {
        return "print every generation for now, and check those boards. The first wrong one shows far more than the last. Until you take that out again, the report also says that there are too many.".to_owned();
    }
    let run = Run::new(&findings.case.start, findings.right_method(), generation);
    let record = run.record(cell, generation).expect("a wrong cell is on the board");
    let state = if record.alive { "be an organism" } else { "be empty" };
    match record.law {
        Law::Start => format!(
            "print what the board itself holds at {cell}, just after the start is placed. It should {state}."
        ),
        Law::Infertile => format!(
            "print a message if your loops ever reach {cell}, or anything is written there."
        ),
        _ => format!(
            "print three values for {cell} as generation {generation} is made. Its sum should be {}. Its \
             result in the work array should {state}, and so should the cell of the board after the copy. \
             The slip comes just before the first of them that is wrong.",
            record.sum
        ),
    }
}
