//! Mistakes at the edge of the board.

use lifeteach_model::{Beyond, Divisor, Edges, Edit, Part, Program, Slip, Statement, Variable};
use lifeteach_reference::{Border, Size};
use lifeteach_trace::Law;

use super::telling::{Context, Telling};
use super::witness::Witness;
use crate::laws;
use crate::words::{list, spans, the_edges};

/// The question that leads to a slip in the loops over the cells.
pub const LOOP_BOUNDS: &str = "what are the first and the last row, and the first and the last column, that your loops reach, those that copy too?";

/// A cell that the loops never reach looks like one whose count has come to nothing.
const BOUNDS_OR_COUNT: &str = "what are the first and the last row and column that your loops reach? If they reach that cell, does a break, a return or a try end its count at a neighbor that is off the board?";

/// The question that leads to one length for both sides of the board.
pub const ONE_LENGTH: &str =
    "do you use one length for both the rows and the columns? This board is not square.";

/// `None` for a slip in the sum's own tests and loops, and for loops that cover no rectangle.
pub fn wrong_border(context: &Context, slip: &Slip, witness: &Witness) -> Option<Telling> {
    if slip.parts[0] != Part::Loops && slip.edit != Edit::OtherEdges
        || slip.replacements().any(|(_, wrong)| wrong.is_bounded_by_row())
    {
        return None;
    }
    let (program, size) = (&context.diagnosis.replay.program, context.diagnosis.start().size());
    let border = context.findings.case.border;
    let (place, theirs, mended) = (witness.place(), &witness.theirs, &witness.mended);
    let (detail, look_at) = if theirs.law == Law::Infertile {
        (
            format!("It never reaches {place}, where the laws say that {}.", laws::outcome(mended)),
            if border == Border::Dead && mended.alive && context.is_ambiguous {
                BOUNDS_OR_COUNT
            } else {
                LOOP_BOUNDS
            },
        )
    } else if context.diagnosis.replay.surprises.contains(&(witness.generation, witness.cell)) {
        (format!("At {place} it reads memory that could hold anything."), LOOP_BOUNDS)
    } else if mended.law == Law::Infertile {
        (
            format!(
                "At {place} {}. But that cell is on the border, where nothing may live.",
                witness.count_and_outcome()
            ),
            "do your loops stay inside the border, so that the outermost rows and columns stay empty?",
        )
    } else if theirs.last_sum() == mended.last_sum() {
        (
            format!(
                "At {place} {}, but the result for a cell off the board then lands there.",
                witness.count_and_outcome()
            ),
            LOOP_BOUNDS,
        )
    } else {
        (
            format!(
                "At {place} {}. With the assigned border it would count {}.",
                witness.count_and_outcome(),
                mended.sum
            ),
            look_past_edge(program.edges, border),
        )
    };
    let look_at = if slip.mixes_up_lengths() { ONE_LENGTH } else { look_at };
    let unsure = if context.is_ambiguous {
        " A few other slips at the edge would print the same."
    } else {
        ""
    };
    Some(Telling { doing: doing(program, size, border), detail: detail + unsure, look_at })
        .filter(|telling| !telling.doing.is_empty())
}

/// The question that leads to a sum that finds these `edges`.
pub fn look_past_edge(edges: Edges, assigned: Border) -> &'static str {
    let has = |beyond| matches!(edges, Edges::Sides(sides) if sides.contains(&beyond));
    match edges {
        Edges::Remainders(divisors)
            if divisors.as_flattened().iter().any(|it| matches!(it, Divisor::OnlyAtEdge(_))) =>
        {
            "do the rows above and below, and the columns on each side, have names? Read the line that first sets each."
        }
        Edges::Remainders(_) => {
            "work out each remainder in your sum for the first and the last row and column. Does each come to the line that you mean?"
        }
        _ if has(Beyond::EndsSum) => {
            "after a neighbor that is off the board, does your count go on to the others? A break, a return or one try around them all ends it, and in Python a slice that begins at -1 is empty."
        }
        _ if has(Beyond::Spare) => {
            "can an organism be born off the board, in a spare row or column or in a set of cells? It is not printed, but it counts."
        }
        _ if has(Beyond::WrapsToStart) => {
            "is the ring of spare cells around your board filled again in every generation?"
        }
        _ if has(Beyond::GuardedAsOne) => {
            "does each neighbor have a test of its own? A cell in the first row has none above it, but it has some below."
        }
        _ if has(Beyond::Blind) || has(Beyond::BlindFromInside) || has(Beyond::WrapsEarly) => {
            "does your test for the edge let the first and the last row and column through? Compare < with <=, and > with >=."
        }
        _ if assigned == Border::Wrap => {
            "for a cell on the edge, does your sum find the neighbors on the opposite edge?"
        }
        _ => {
            "for a cell at the edge, which cells does your sum read? Nothing lives beyond the board."
        }
    }
}

/// One clause for each way in which `program` treats some sides otherwise than `border` does.
pub fn doing(program: &Program, size: Size, border: Border) -> String {
    let margin = i16::from(program.margin);
    // For each side, how many lines the loops leave out.
    let mut skipped = [margin; 4];
    let mut left_out = Vec::new();
    for line in program.lines().iter().filter(|line| line.part == Part::Loops) {
        let Statement::Loop { variable, from, to, .. } = program.in_numbers(line.statement, size)
        else {
            continue;
        };
        let (side, name, lines) = if variable == Variable::Row {
            (0, "row", size.rows)
        } else {
            (2, "column", size.cols)
        };
        (skipped[side], skipped[side + 1]) = (from.constant - 1, lines as i16 - to.constant);
        let missed = (1 + margin..=lines as i16 - margin)
            .filter(|line| !(from.constant..=to.constant).contains(line));
        let missed: Vec<usize> = missed.map(|line| line as usize).collect();
        left_out.extend((!missed.is_empty()).then(|| {
            format!("{name}{} {}", if missed.len() > 1 { "s" } else { "" }, spans(&missed))
        }));
    }
    let mut clauses = Vec::new();
    clauses.extend(
        (!left_out.is_empty())
            .then(|| format!("leaving {} out of the loops", list(left_out, "and"))),
    );
    let edges = program.edges_of_sum();
    let (Edges::Sides(beyond), Edges::Sides([assigned, ..])) = (edges, Edges::from(border)) else {
        let clause = match edges {
            Edges::RowAfterRow => "running on past the end of a row into the next",
            Edges::ColumnAfterColumn => "running on past the end of a column into the next",
            Edges::Square => "counting no neighbors there",
            Edges::Remainders(divisors) => &remainders(divisors),
            _ => "not wrapping around from a corner to the opposite corner",
        };
        clauses.push(clause.to_owned());
        return clauses.join(" and ");
    };
    let mut add = |has: &dyn Fn(usize) -> bool, clause: &dyn Fn(String, String) -> String| {
        let sides: Vec<usize> = (0..4).filter(|&side| has(side)).collect();
        let lines = || list(sides.iter().map(|&side| outermost(side, size)), "and");
        clauses.extend((!sides.is_empty()).then(|| clause(the_edges(&sides), lines())));
    };
    // What lies past a side matters only where the loops come up to it.
    let finds = |found: Beyond| {
        move |side: usize| {
            beyond[side] == found
                && found != assigned
                && (skipped[side] <= 0 || found == Beyond::Blind)
        }
    };
    add(&|side| skipped[side] < 0 && beyond[side] != Beyond::Spare, &|edges, _| {
        format!("running the loops past {edges}")
    });
    add(&finds(Beyond::Spare), &|edges, _| format!("letting organisms live beyond {edges}"));
    add(&|side| skipped[side] == 0 && margin > 0 && beyond[side] == assigned, &|edges, _| {
        format!("applying the laws along {edges} too")
    });
    add(&finds(Beyond::Nothing), &|edges, _| format!("not wrapping around at {edges}"));
    add(&finds(Beyond::Wraps), &|edges, _| format!("wrapping around at {edges}"));
    add(&finds(Beyond::WrapsShort), &|edges, _| {
        format!("wrapping around at {edges} one row or column too far in")
    });
    add(&finds(Beyond::Mirrors), &|edges, _| {
        format!("turning back into the board at {edges} (as abs makes 1 of -1)")
    });
    add(&finds(Beyond::WrapsEarly), &|_, lines| format!("wrapping around already at {lines}"));
    add(&finds(Beyond::WrapsToStart), &|edges, _| {
        format!("wrapping around at {edges} to the start and not to the newest board")
    });
    add(&finds(Beyond::EndsSum), &|edges, _| {
        format!("ending the count at the first neighbor beyond {edges}")
    });
    for (by_column, remainder) in [(false, "in C, -1 % n is -1"), (true, "mod(-1, n) is -1")] {
        let runs_on = Beyond::RunsOn { by_column };
        let how =
            match [[0, 2], [1, 3]].map(|sides| sides.iter().any(|&side| beyond[side] == runs_on)) {
                _ if border != Border::Wrap => "the test for the edge lets it by",
                [true, true] => "it is not wrapped there",
                [true, false] => remainder,
                _ => "as a test with > for >= does",
            };
        add(&finds(runs_on), &|edges, _| {
            format!("letting a subscript leave the array at {edges} ({how})")
        });
    }
    add(&finds(Beyond::Number(1)), &|edges, _| format!("counting organisms beyond {edges}"));
    add(&finds(Beyond::Number(-1)), &|edges, _| format!("adding -1 for each place beyond {edges}"));
    add(&finds(Beyond::Blind), &|_, lines| format!("never counting the organisms in {lines}"));
    add(&finds(Beyond::BlindFromInside), &|_, lines| {
        format!("not counting the organisms in {lines} for the cells further in")
    });
    add(&finds(Beyond::GuardedAsOne), &|edges, _| {
        format!("counting only the neighbors along the edge for a cell on {edges}")
    });
    add(&finds(Beyond::Repeats), &|edges, _| {
        format!("counting the cells of {edges} again for those beyond")
    });
    clauses.join(" and ")
}

/// Such as "wrapping the column to the right by the number of rows".
fn remainders([of_rows, of_cols]: [[Divisor; 3]; 2]) -> String {
    let clause = |divisors: [Divisor; 3], [all, before, after, other]: [&str; 4]| {
        let lines = match divisors.map(|divisor| divisor != Divisor::Own) {
            [true, _, false] => before,
            [false, _, true] => after,
            _ => all,
        };
        let how = match divisors.into_iter().find(|&divisor| divisor != Divisor::Own)? {
            Divisor::Other | Divisor::OtherAfterOwn => format!("by the number of {other}"),
            Divisor::OwnAfterOther => format!("after adding the number of {other}"),
            Divisor::OneLess | Divisor::OneLessAfterOwn => {
                format!("by one less than the number of {all}")
            }
            Divisor::Quotient | Divisor::QuotientAfterOwn => {
                "with a division in the place of a remainder".to_owned()
            }
            Divisor::OnlyAtEdge(_) => {
                "rightly at the edge, and elsewhere taking the cell's own line for it".to_owned()
            }
            _ => "with a remainder that is 0 for the last one".to_owned(),
        };
        Some(format!("the {lines} {how}"))
    };
    let clauses = [
        clause(of_rows, ["rows", "row above", "row below", "columns"]),
        clause(of_cols, ["columns", "column to the left", "column to the right", "rows"]),
    ];
    format!("wrapping {}", list(clauses.into_iter().flatten(), "and"))
}

fn outermost(side: usize, size: Size) -> String {
    match side {
        0 => "row 1".to_owned(),
        1 => format!("row {}", size.rows),
        2 => "column 1".to_owned(),
        _ => format!("column {}", size.cols),
    }
}
