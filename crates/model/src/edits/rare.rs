//! The slips that only the wider search tries: those in the rare styles, and rare edits in any.

use std::sync::LazyLock;

use lifeteach_reference::Border;

use super::elements::{OPERANDS, other_of};
use super::{border, edits_of, kinds, slips_in, terms};
use crate::memory::UNSET;
use crate::mistake::{Mistake, Part};
use crate::slip::{Change, Edit, Slip};
use crate::statement::{Array, Element, Formula, Statement, Value, Variable};
use crate::style::{Place, Style};

const COST_OF_ANY_ARRAY: u32 = 8;
const COST_OF_OUTER_VARIABLE: u32 = 8;
const COST_OF_A_FAR_TERM: u32 = 8;
const COST_OF_NO_FILLING: u32 = 4;

/// The rare slips that a program for this `border` can have.
pub fn rare_slips(border: Border) -> impl Iterator<Item = &'static Slip> + Clone {
    static IN_STYLES: LazyLock<Vec<Slip>> = LazyLock::new(|| {
        // Of two that print the same, the search keeps the first.
        let rare = || Style::rare().iter().filter(|style| !style.is_context);
        let of_laws = Style::all().iter().chain(rare()).filter(|style| style.is_of_laws_alone());
        let mut slips: Vec<Slip> = of_laws.map(board_left_unset).collect();
        slips.push(printed_counts());
        slips.extend(rare().flat_map(slips_in));
        slips.extend(Style::all().iter().flat_map(passed_over));
        slips.extend(Style::all().iter().flat_map(bounded_by_outer_loop));
        slips.extend(Style::all().iter().chain(rare()).flat_map(any_other_array));
        slips.extend(Style::all().iter().flat_map(far_terms));
        // In Python a name such as `above` is often left at -1, which wraps wherever it is used.
        slips.extend(terms::other_names(Value::Element));
        slips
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
        for (element_of, _, edit) in OPERANDS {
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

/// `r` for `j` in a bound of the loop over the columns around the cell.
fn bounded_by_outer_loop(style: &'static Style) -> Vec<Slip> {
    let mut slips = Vec::new();
    for (index, line) in style.lines.iter().enumerate().filter(|(_, line)| line.depth > 0) {
        if let Statement::Loop { variable: variable @ Variable::NearCol, from, to, backward } =
            line.statement
        {
            let outer = |bound| Formula { base: Variable::NearRow, ..bound };
            for (from, to) in [(outer(from), to), (from, outer(to))] {
                let changes =
                    vec![Change::Replace(index, Statement::Loop { variable, from, to, backward })];
                slips.push(kinds::slip(style, Edit::OtherBounds, COST_OF_OUTER_VARIABLE, changes));
            }
        }
    }
    slips
}

/// A board of characters gets its organisms and no empty cells, which these `laws` may not take for empty.
fn board_left_unset(laws: &'static Style) -> Slip {
    let has_characters =
        |style: &&Style| style.lines[0].statement == Statement::Fill(Array::New, UNSET);
    let style =
        Style::rare().iter().find(has_characters).expect("rare_styles.txt has such a style");
    let changes = vec![
        Change::Insert(Place::Once, Statement::Fill(Array::Board, UNSET)),
        Change::Needs(laws),
    ];
    let slip = kinds::slip(style, Edit::LeftOut, COST_OF_NO_FILLING, changes);
    Slip { mistake: Mistake::UnsetPrintArray, parts: vec![Part::Start], ..slip }
}

/// The term in loops over the offsets reads two lines off, as `+ 1` for `- 1` in a remainder makes it.
fn far_terms(style: &'static Style) -> Vec<Slip> {
    let mut slips = Vec::new();
    for (index, line) in style.lines.iter().enumerate().filter(|(_, line)| line.depth > 1) {
        let Statement::Add(Value::Element(right), 1) = line.statement else { continue };
        for (down, across) in [(-2, 0), (2, 0), (0, -2), (0, 2)] {
            let wrong = Element { row: right.row.plus(down), col: right.col.plus(across), ..right };
            let changes = vec![Change::Replace(index, Statement::Add(Value::Element(wrong), 1))];
            slips.push(kinds::slip(style, Edit::ReadsElsewhere, COST_OF_A_FAR_TERM, changes));
        }
    }
    slips
}
