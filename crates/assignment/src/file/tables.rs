//! The `[input]` and `[format]` tables, held to what makes sense.

use toml::Spanned;

use super::keys::{FormatKeys, InputKeys, span};
use crate::{Error, Format, Input};

pub(super) fn input(keys: &InputKeys) -> Result<Input, Error> {
    let mut input = Input::default();
    if let Some(layout) = &keys.layout {
        // Single quotes keep a backslash as it is, and no start file has a real `\n` in it.
        let text = layout.get_ref().replace("\r\n", "\n").replace("\\n", "\n");
        input.layout = text.parse().map_err(|why: String| Error::at(layout.span(), why))?;
    }
    input.alive = symbol(&keys.alive)?.unwrap_or(input.alive);
    input.dead = symbol(&keys.dead)?.unwrap_or(input.dead);
    if input.alive == input.dead {
        return Err(Error::at(span(&keys.dead).or(span(&keys.alive)), SAME_SYMBOL));
    }
    input.between = keys.between.clone().unwrap_or_default();
    match &keys.origin {
        Some(origin) if *origin.get_ref() > 1 => {
            let message = "`origin` is the number of the first row and column: 0 or 1";
            Err(Error::at(origin.span(), message))
        }
        Some(origin) => Ok(Input { origin: *origin.get_ref(), ..input }),
        None => Ok(input),
    }
}

pub(super) fn format(keys: &FormatKeys) -> Result<Format, Error> {
    let (alive, dead) = (symbol(&keys.alive)?, symbol(&keys.dead)?);
    if alive.is_some() && alive == dead {
        return Err(Error::at(span(&keys.dead), SAME_SYMBOL));
    }
    Ok(Format {
        alive,
        dead,
        row_per_line: keys.row_per_line.unwrap_or(false),
        required: keys.required.unwrap_or(false),
    })
}

const SAME_SYMBOL: &str = "`alive` and `dead` are the same symbol. Give each its own.";

fn symbol(key: &Option<Spanned<String>>) -> Result<Option<String>, Error> {
    let Some(key) = key else { return Ok(None) };
    if key.get_ref().is_empty() || key.get_ref().contains(['\n', '\r']) {
        let message = "a symbol has at least one character and no line end. A blank is \" \".";
        return Err(Error::at(key.span(), message));
    }
    Ok(Some(key.get_ref().clone()))
}
