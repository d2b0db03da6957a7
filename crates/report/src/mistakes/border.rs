//! Mistakes at the edge of the board.

use lifeteach_model::{Beyond, Divisor, Edges, Edit, Part, Slip, Statement, Variable};
use lifeteach_reference::{Border, Size};
use lifeteach_trace::Law;

use super::telling::{Context, Telling};
use super::witness::Witness;
use crate::laws;
use crate::words::{list, spans};

const SIDES: [&str; 4] = ["top", "bottom", "left", "right"];

/// `None` for a slip in the sum's own tests and loops, and for loops that cover no rectangle.
pub fn wrong_border(context: &Context, slip: &Slip, witness: &Witness) -> Option<Telling> {
    if slip.parts[0] != Part::Loops && slip.edit != Edit::OtherEdges
        || slip.replacements().any(|(_, wrong)| wrong.is_bounded_by_row())
    {
        return None;
    }
    let (place, theirs, mended) = (witness.place(), &witness.theirs, &witness.mended);
    let (detail, look_at) = if theirs.law == Law::Infertile {
        (
            format!("It never reaches {place}, where the laws say that {}.", laws::outcome(mended)),
            if is_like_empty_slices(slip) {
                "do your loops begin at the first row and column? If so, does your sum take a slice that begins at -1 there? In Python that slice is empty."
            } else {
                "what are the first and the last row, and the first and the last column, that your loops reach?"
            },
        )
    } else if mended.law == Law::Infertile {
        (
            format!(
                "At {place} {}. But that cell is on the border, where nothing may live.",
                witness.count_and_outcome()
            ),
            "do your loops stay inside the border, so that the outermost rows and columns stay empty?",
        )
    } else {
        (
            format!(
                "At {place} {}. With the assigned border it would count {}.",
                witness.count_and_outcome(),
                mended.sum
            ),
            match context.findings.case.border {
                _ if matches!(context.diagnosis.replay.program.edges, Edges::Remainders(_)) => {
                    "what does each remainder in your sum divide by, for a row and for a column?"
                }
                Border::Wrap => {
                    "for a cell on the edge, does your sum find the neighbors on the opposite edge?"
                }
                _ => {
                    "for a cell at the edge, which cells does your sum read? Nothing lives beyond the board."
                }
            },
        )
    };
    let unsure = if context.is_ambiguous {
        " A few other slips at the edge would print the same."
    } else {
        ""
    };
    Some(Telling { doing: doing(context), detail: detail + unsure, look_at })
        .filter(|telling| !telling.doing.is_empty())
}

/// Whether the cells that the loops leave out are those whose neighbors lie before the array.
fn is_like_empty_slices(slip: &Slip) -> bool {
    slip.edit == Edit::OtherBounds && slip.parts.contains(&Part::Sum)
}

/// One clause for each way in which some sides are treated wrongly.
fn doing(context: &Context) -> String {
    let (program, size) = (&context.diagnosis.replay.program, context.diagnosis.start().size());
    let border = context.findings.case.border;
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
            Edges::Remainders([Divisor::Own, _]) => "wrapping the columns by the number of rows",
            Edges::Remainders([_, Divisor::Own]) => "wrapping the rows by the number of columns",
            Edges::Remainders([Divisor::Other, _]) => {
                "wrapping the rows by the number of columns, and the columns by that of rows,"
            }
            Edges::Remainders(_) => "wrapping by one less than the number of rows or columns",
            _ => "not wrapping around from a corner to the opposite corner",
        };
        clauses.push(clause.to_owned());
        return clauses.join(" and ");
    };
    let mut add = |has: &dyn Fn(usize) -> bool, clause: &dyn Fn(String, String) -> String| {
        let sides: Vec<usize> = (0..4).filter(|&side| has(side)).collect();
        let the_edges = match sides[..] {
            [] => return,
            [_, _, _, _] => "the edges".to_owned(),
            [side] => format!("the {} edge", SIDES[side]),
            _ => format!("the {} edges", list(sides.iter().map(|&side| SIDES[side]), "and")),
        };
        clauses
            .push(clause(the_edges, list(sides.iter().map(|&side| outermost(side, size)), "and")));
    };
    // What lies past a side matters only where the loops come up to it.
    let finds = |found: Beyond| {
        move |side: usize| {
            beyond[side] == found
                && found != assigned
                && (skipped[side] <= 0 || found == Beyond::Blind)
        }
    };
    add(&|side| skipped[side] < 0, &|edges, _| format!("running the loops past {edges}"));
    add(&|side| skipped[side] == 0 && margin > 0 && beyond[side] == assigned, &|edges, _| {
        format!("applying the laws along {edges} too")
    });
    add(&finds(Beyond::Nothing), &|edges, _| format!("not wrapping around at {edges}"));
    add(&finds(Beyond::Wraps), &|edges, _| format!("wrapping around at {edges}"));
    add(&finds(Beyond::WrapsShort), &|edges, _| {
        format!("wrapping around at {edges} one row or column too far in")
    });
    add(&finds(Beyond::RunsOn), &|edges, _| {
        let falls = beyond[0] == Beyond::RunsOn || beyond[2] == Beyond::RunsOn;
        let how = if falls { "in C, -1 % n is -1" } else { "as a test with > for >= does" };
        format!("letting a subscript leave the array at {edges} ({how})")
    });
    add(&finds(Beyond::Number(1)), &|edges, _| format!("counting organisms beyond {edges}"));
    add(&finds(Beyond::Number(-1)), &|edges, _| format!("adding -1 for each place beyond {edges}"));
    add(&finds(Beyond::Blind), &|_, lines| format!("never counting the organisms in {lines}"));
    add(&finds(Beyond::Repeats), &|edges, _| {
        format!("counting the cells of {edges} again for those beyond")
    });
    clauses.join(" and ")
}

fn outermost(side: usize, size: Size) -> String {
    match side {
        0 => "row 1".to_owned(),
        1 => format!("row {}", size.rows),
        2 => "column 1".to_owned(),
        _ => format!("column {}", size.cols),
    }
}
