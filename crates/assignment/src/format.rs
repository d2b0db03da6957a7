//! The `[format]` table: what the handout asks of an output's layout.

use serde::{Deserialize, Serialize};

/// What the handout asks of an output's layout. By default it asks nothing.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields, expecting = "a table that begins with the line [format]")]
pub struct Format {
    /// The symbol for an organism.
    pub alive: Option<String>,
    /// The symbol for an empty cell.
    pub dead: Option<String>,
    /// Whether each row of a board has to be one line.
    pub row_per_line: bool,
    /// Whether a shortfall makes the output incorrect.
    pub required: bool,
}
