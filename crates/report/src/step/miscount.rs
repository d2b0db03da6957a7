//! Why another program's sum is not the right one.

use lifeteach_trace::{Addend, Offset};

use super::program::Program;
use crate::words::list;

/// Every reason that bears on this sum, as a clause that follows "because".
pub fn miscount(right: &Program, theirs: &Program) -> String {
    let carried = theirs.record.carried;
    let mut reasons =
        Vec::from_iter((carried > 0).then(|| format!("{carried} was left in the sum")));
    let (mut early, mut left_out, mut board_differs) = (Vec::new(), Vec::new(), false);
    for offset in Offset::BLOCK {
        let ((should, right), (does, theirs)) = (added_at(right, offset), added_at(theirs, offset));
        let Some(theirs) = theirs.filter(|theirs| theirs.cell.is_some()) else {
            left_out.extend(right.filter(|right| right.alive).and_then(|right| right.cell));
            continue;
        };
        match theirs.cell.filter(|_| does != should) {
            None => {}
            Some(_) if offset == Offset::ITSELF => {
                reasons.push("it adds the cell itself".to_owned())
            }
            Some(cell) if does > 1 => reasons.push(format!("it adds {cell} more than once")),
            Some(cell) if right.is_none_or(|right| right.cell != Some(cell)) => {
                reasons.push(format!("it reads {cell} past the edge"));
            }
            Some(_) if theirs.changed_early => early.push(theirs),
            Some(_) => board_differs = true,
        }
    }
    reasons.extend((!early.is_empty()).then(|| format!("it {}", changed(&early))));
    reasons
        .extend((!left_out.is_empty()).then(|| format!("it leaves out {}", list(left_out, "and"))));
    reasons.extend(board_differs.then(|| "its board already differs".to_owned()));
    list(reasons, "and")
}

/// Such as "has already emptied (3,4) and filled (4,2)".
pub fn changed(addends: &[Addend]) -> String {
    let made = |alive: bool, verb: &str| {
        let mut cells: Vec<_> = addends
            .iter()
            .filter(|addend| addend.alive == alive)
            .filter_map(|addend| addend.cell)
            .collect();
        cells.dedup();
        (!cells.is_empty()).then(|| format!("{verb} {}", list(cells, "and")))
    };
    format!(
        "has already {}",
        list([made(false, "emptied"), made(true, "filled")].into_iter().flatten(), "and")
    )
}

/// How much a program adds for `offset` in all, and its term for it.
fn added_at(program: &Program, offset: Offset) -> (usize, Option<Addend>) {
    let mut terms = program.added.iter().filter(|addend| addend.offset == offset);
    (terms.clone().filter(|addend| addend.alive).count(), terms.next().copied())
}
