//! The `layout` key of `[input]`, such as `"{rows}\n{cols}\n{grid}"`.

use std::fmt;
use std::str::FromStr;

use crate::suggest::{excerpt, offer};

/// The fields of a start file and the text around them. Exactly one field holds the organisms.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Layout(Vec<Piece>);

/// A part of a layout.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Piece {
    /// Text that stands in every file.
    Literal(String),
    /// A name in braces.
    Field(Field),
}

/// What a name in braces stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Field {
    /// The number of rows.
    Rows,
    /// The number of columns.
    Cols,
    /// The number of generations.
    Generations,
    /// The number of organisms.
    Count,
    /// The board as rows of symbols.
    Grid,
    /// A row and a column for each organism.
    Cells,
    /// The board as nested lists of 0 and 1.
    Json,
    /// A line of anything.
    Text,
}

const FIELDS: [(&str, Field); 8] = [
    ("{rows}", Field::Rows),
    ("{cols}", Field::Cols),
    ("{generations}", Field::Generations),
    ("{count}", Field::Count),
    ("{grid}", Field::Grid),
    ("{cells}", Field::Cells),
    ("{json}", Field::Json),
    ("{text}", Field::Text),
];

impl Layout {
    /// The parts, in order.
    pub fn pieces(&self) -> &[Piece] {
        &self.0
    }

    /// Whether files in this layout state `field`.
    pub fn has(&self, field: Field) -> bool {
        self.0.contains(&Piece::Field(field))
    }
}

impl Piece {
    /// Whether it is more than blanks and line ends, which a file need not have.
    pub(super) fn is_visible(&self) -> bool {
        !matches!(self, Self::Literal(literal) if literal.trim().is_empty())
    }
}

impl Default for Layout {
    fn default() -> Self {
        Self(vec![Piece::Field(Field::Grid)])
    }
}

impl FromStr for Layout {
    type Err = String;

    fn from_str(mut text: &str) -> Result<Self, String> {
        let mut pieces = Vec::new();
        while let Some((before, name, after)) = first_name_in_braces(text) {
            let Some(&(_, field)) = FIELDS.iter().find(|(known, _)| *known == name) else {
                let advice = offer(name, &FIELDS.map(|(known, _)| known), "fields");
                return Err(format!("a layout has no field `{}`. {advice}", excerpt(name)));
            };
            pieces.extend((!before.is_empty()).then(|| Piece::Literal(before.to_owned())));
            pieces.push(Piece::Field(field));
            text = after;
        }
        pieces.extend((!text.is_empty()).then(|| Piece::Literal(text.to_owned())));
        let holds_organisms = |piece: &&Piece| {
            matches!(piece, Piece::Field(Field::Grid | Field::Cells | Field::Json))
        };
        if pieces.iter().filter(holds_organisms).count() != 1 {
            let message = "a layout needs exactly one of {grid}, {cells} and {json}, to hold the \
                           organisms";
            return Err(message.to_owned());
        }
        Ok(Self(pieces))
    }
}

/// The text before the first `{name}`, that name with its braces, and the text after it.
fn first_name_in_braces(text: &str) -> Option<(&str, &str, &str)> {
    text.match_indices('{').find_map(|(open, _)| {
        let letters = text[open + 1..].find(|c: char| !c.is_alphabetic())?;
        let close = open + 1 + letters;
        (letters > 0 && text[close..].starts_with('}'))
            .then(|| (&text[..open], &text[open..=close], &text[close + 1..]))
    })
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let known = FIELDS.iter().find(|(_, field)| field == self);
        f.write_str(known.expect("every field is listed").0)
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|piece| match piece {
            Piece::Literal(text) => f.write_str(text),
            Piece::Field(field) => field.fmt(f),
        })
    }
}
