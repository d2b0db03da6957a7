//! Changes to an assignment, from the command line, a lesson or a page.

use lifeteach_reference::{Border, Rule, Size};

use crate::{Case, Error, Pattern, Plan};

/// What to use in place of an assignment's own values.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Overrides {
    /// Another start. A rule or a board that its file names comes with it.
    pub pattern: Option<Pattern>,
    /// Another size. Listed cells keep their rows and columns, and a pattern is centered again.
    pub size: Option<Size>,
    /// Another border.
    pub border: Option<Border>,
    /// Another rule.
    pub rule: Option<Rule>,
    /// Another number of generations.
    pub generations: Option<usize>,
}

impl Overrides {
    /// `case` with these changes. Its own start counts as listed cells.
    pub fn apply(&self, case: &Case) -> Result<Case, Error> {
        Plan::from(case).with(self).case()
    }
}
