//! The slips that only the wider search tries: those in the rare styles, and rare edits in any.

use std::sync::LazyLock;

use lifeteach_reference::Border;

use super::elements::{SIDES, other_of};
use super::{border, edits_of, kinds, slips_in};
use crate::slip::{Change, Edit, Slip};
use crate::statement::{Array, Statement};
use crate::style::Style;

const COST_OF_ANY_ARRAY: u32 = 8;

/// The rare slips that a program for this `border` can have.
pub fn rare_slips(border: Border) -> impl Iterator<Item = &'static Slip> + Clone {
    static IN_STYLES: LazyLock<Vec<Slip>> = LazyLock::new(|| {
        let in_rare = Style::rare().iter().flat_map(slips_in);
        let in_usual = Style::all().iter().flat_map(passed_over);
        let in_any = Style::all().iter().chain(Style::rare()).flat_map(any_other_array);
        in_rare.chain(in_usual).chain(in_any).chain([printed_counts()]).collect()
    });
    static INFERTILE: LazyLock<Vec<Slip>> = LazyLock::new(|| border::rare_slips(Border::Infertile));
    static DEAD: LazyLock<Vec<Slip>> = LazyLock::new(|| border::rare_slips(Border::Dead));
    static WRAP: LazyLock<Vec<Slip>> = LazyLock::new(|| border::rare_slips(Border::Wrap));
    let at_edges: &'static [Slip] = match border {
        Border::Infertile => &INFERTILE,
        Border::Dead => &DEAD,
        Border::Wrap => &WRAP,
    };
    at_edges.iter().chain(IN_STYLES.iter())
}

/// The slips that the usual search passes over, since they nearly always print what another does.
fn passed_over(style: &'static Style) -> Vec<Slip> {
    let (usual, mut all) = (slips_in(style), edits_of(style, true));
    all.retain(|slip| usual.iter().all(|it| it.changes != slip.changes));
    all
}

/// An element of any other array that the style has, besides the one that is usually mistaken for it.
fn any_other_array(style: &'static Style) -> Vec<Slip> {
    let mut arrays = vec![Array::Board, Array::New];
    for target in style.lines.iter().filter_map(|line| line.statement.target()) {
        let is_new = !arrays.contains(&target.array) && target.array != Array::Page;
        arrays.extend(is_new.then_some(target.array));
    }
    let mut slips = Vec::new();
    for (index, line) in style.lines.iter().enumerate().filter(|(_, line)| !line.is_lookup()) {
        for (element_of, _, edit) in SIDES {
            let Some(right) = element_of(&mut { line.statement }).map(|it| it.array) else {
                continue;
            };
            let is_other = |array: &&Array| **array != right && Some(**array) != other_of(right);
            for &array in arrays.iter().filter(is_other).filter(|_| right != Array::Page) {
                let mut wrong: Statement = line.statement;
                element_of(&mut wrong).into_iter().for_each(|element| element.array = array);
                let changes = vec![Change::Replace(index, wrong)];
                slips.push(kinds::slip(style, edit, COST_OF_ANY_ARRAY, changes));
            }
        }
    }
    slips
}

/// The table of counts is printed in the place of the board.
fn printed_counts() -> Slip {
    let style = Style::printing_any_number();
    let wrong = Change::Replace(0, Statement::PrintNonzero(Array::Counts));
    let changes = vec![wrong, Change::Needs(Style::table_of_counts())];
    kinds::slip(style, Edit::OtherWholeArray, COST_OF_ANY_ARRAY, changes)
}
