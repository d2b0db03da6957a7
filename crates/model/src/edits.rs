//! Every slip that the general edits can make in the styles.
//!
//! Each submodule has the edits of one kind. An edit gives the changed statement and its cost in
//! bits: 3 for a slip that learners make all the time, and up to 10 for one that is hardly seen.

mod border;
mod cell_loops;
mod conditions;
mod elements;
mod kinds;
mod laws;
mod loops;
mod rare;
mod statements;
mod terms;

use std::sync::LazyLock;

use lifeteach_reference::Border;

pub use self::laws::{nearby_laws, other_laws};
pub use self::rare::rare_slips;
pub use self::terms::other_terms;
use crate::slip::{Change, Edit, Slip};
use crate::statement::{Statement, Value};
use crate::style::Style;

/// One statement, changed.
struct Typo {
    edit: Edit,
    statement: Statement,
    cost: u32,
}

/// The slips that a program for this `border` can have, style by style. Other laws and several
/// other terms are not among them, since those are read off an output.
pub fn slips(border: Border) -> impl Iterator<Item = &'static Slip> + Clone {
    static IN_STYLES: LazyLock<Vec<Slip>> = LazyLock::new(|| {
        // The last prints what a missing copy does, which is to be named first.
        Style::all().iter().flat_map(slips_in).chain([cell_loops::never_set_back()]).collect()
    });
    static INFERTILE: LazyLock<Vec<Slip>> = LazyLock::new(|| slips_for(Border::Infertile));
    static DEAD: LazyLock<Vec<Slip>> = LazyLock::new(|| slips_for(Border::Dead));
    static WRAP: LazyLock<Vec<Slip>> = LazyLock::new(|| slips_for(Border::Wrap));
    let at_edges: &'static [Slip] = match border {
        Border::Infertile => &INFERTILE,
        Border::Dead => &DEAD,
        Border::Wrap => &WRAP,
    };
    at_edges.iter().chain(IN_STYLES.iter())
}

fn slips_for(assigned: Border) -> Vec<Slip> {
    let mut slips = border::slips(assigned);
    slips.extend(cell_loops::other_shapes(assigned));
    slips.extend(terms::along_one_axis());
    slips.extend(terms::counted_as_one());
    slips.extend(terms::set_in_test(assigned));
    slips.extend(terms::named_lines());
    slips.extend(terms::lines_left_out());
    match assigned {
        Border::Wrap => slips.extend(terms::other_names(Value::Wrapped)),
        Border::Dead => slips.extend(Style::all().iter().flat_map(statements::shared_spare_rows)),
        Border::Infertile => {}
    }
    slips
}

/// The slips in a style that print something which those in the earlier styles do not.
fn slips_in(style: &'static Style) -> Vec<Slip> {
    let mut slips = edits_of(style, !style.is_retold);
    if style.keeps_border || style.lines.iter().any(|line| line.is_starred) {
        let shares_rows = |slip: &Slip| slip.edit == Edit::SharedRows && !style.has_ring;
        slips.retain(|it| it.lines().any(|line| style.lines[line].is_starred) || shares_rows(it));
    }
    slips
}

fn edits_of(style: &'static Style, should_mistype_elements: bool) -> Vec<Slip> {
    let mut slips = Vec::new();
    for (index, line) in style.lines.iter().enumerate() {
        let mut typos = Vec::new();
        conditions::mistype(line.statement, &mut typos);
        loops::mistype(line, &mut typos);
        if should_mistype_elements {
            elements::mistype(line.statement, &mut typos);
        }
        conditions::other_sums(line.statement, &mut typos);
        statements::mistype(style, index, &mut typos);
        // Two edits may give one statement, and then the likelier stands for both.
        typos.sort_by_cached_key(|typo| typo.cost);
        for (nth, &Typo { edit, statement, cost }) in typos.iter().enumerate() {
            if statement != line.statement
                && typos[..nth].iter().all(|typo| typo.statement != statement)
            {
                slips.push(kinds::slip(style, edit, cost, vec![Change::Replace(index, statement)]));
            }
        }
    }
    slips.extend(statements::moves(style));
    slips.extend(statements::both_once(style));
    slips.extend(statements::adding_for_copying(style));
    slips.extend(statements::other_start_values(style));
    slips.extend(conditions::guards_with_or(style));
    slips.extend(statements::else_left_out(style));
    slips.extend(statements::else_of_the_loop(style));
    slips.extend(statements::shared_arrays(style));
    slips.extend(loops::both_offsets(style));
    slips.extend(loops::both_over_cells(style));
    slips
}
