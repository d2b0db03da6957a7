//! The envelope that every published JSON object shares.

use lifeteach_reference::Cell;
use serde::Serialize;

/// The version of the JSON contract. Fields may be added without raising it.
const SCHEMA: u32 = 1;

/// `fields` as one JSON object with `"schema"` first, on one line with its line end.
pub fn document(fields: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct Document<'a, T> {
        schema: u32,
        #[serde(flatten)]
        fields: &'a T,
    }
    let text = serde_json::to_string(&Document { schema: SCHEMA, fields });
    text.expect("reports hold only strings, numbers and lists") + "\n"
}

/// Cells as `[row, column]`.
pub(crate) fn pairs(cells: &[Cell]) -> Vec<[usize; 2]> {
    cells.iter().map(|cell| [cell.row, cell.col]).collect()
}
