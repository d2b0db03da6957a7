//! The `[format]` table: what the handout asks of an output's layout.

use serde::Serialize;

/// What the handout asks of an output's layout. By default it asks nothing.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct Format {
    /// The symbol for an organism.
    pub alive: Option<String>,
    /// The symbol for an empty cell.
    pub dead: Option<String>,
    /// Whether each row of a board has to be one line.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub row_per_line: bool,
    /// Whether a shortfall makes the output incorrect.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub required: bool,
}
