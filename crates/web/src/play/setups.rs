//! The setups that the page begins from, on boards that it can draw.

use lifeteach_assignment::{Case, Overrides, Pattern};
use lifeteach_reference::{Board, Border, Rule, Size};
use lifeteach_report::play::Setup;

use crate::message;

/// The text screen of a Commodore 64.
const SCREEN: Size = Size::new(25, 40);

/// The largest board that a page redraws several times a second.
const LARGEST: Size = Size::new(60, 80);

pub fn empty_screen() -> Setup {
    Setup { drawing: Board::empty(SCREEN), rule: Rule::CONWAY, border: Border::Dead }
}

/// The rule and the board that a file names come with it. The rest is as `before`.
pub fn with_pattern(pattern: Pattern, before: &Setup) -> Result<Setup, String> {
    let screen = Case::new("", Board::empty(SCREEN), before.rule, before.border, 0);
    let overrides = Overrides { pattern: Some(pattern), ..Overrides::default() };
    setup_of(overrides.apply(&screen).map_err(message)?)
}

pub fn setup_of(case: Case) -> Result<Setup, String> {
    fitting(case.size())?;
    Ok(Setup { drawing: case.start, rule: case.rule, border: case.border })
}

/// `size`, unless it is too large to draw.
pub fn fitting(size: Size) -> Result<Size, String> {
    let fits = (1..=LARGEST.rows).contains(&size.rows) && (1..=LARGEST.cols).contains(&size.cols);
    let refusal = || format!("this board is {size}, and the page shows at most {LARGEST}");
    fits.then_some(size).ok_or_else(refusal)
}
