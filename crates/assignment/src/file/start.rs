//! The four keys that can give a case its start: `cells`, `pattern`, `start` and `probe`.

use lifeteach_reference::{Cell, Size};
use toml::{Spanned, Value};

use super::keys::{CELL_ADVICE, Keys, span};
use crate::input::{KnownSize, read_start};
use crate::plan::{Sourced, Start};
use crate::{Error, Input, Pattern, ReadFile, limits};

/// A start, and what its file says of the rest of the case.
pub(super) struct GivenStart {
    pub start: Start,
    pub size: Option<Sourced<Size>>,
    pub generations: Option<Sourced<usize>>,
}

/// The start that this table gives, if it gives one.
pub(super) fn given(
    keys: &Keys,
    input: Option<&Input>,
    known: KnownSize,
    read_beside: ReadFile,
) -> Result<Option<GivenStart>, Error> {
    let probe = keys.probe.as_ref().filter(|probe| probe.get_ref().as_bool() == Some(true));
    let others = [
        ("pattern", span(&keys.pattern)),
        ("start", span(&keys.start)),
        ("probe", probe.map(Spanned::span)),
    ];
    let others = others.into_iter().filter(|(_, span)| span.is_some());
    let given: Vec<_> = keys.cells.iter().map(|_| ("cells", None)).chain(others).collect();
    if let [(first, _), (second, span), ..] = &given[..] {
        let message = format!("`{first}` and `{second}` both give the start. Remove one.");
        return Err(Error::at(span.clone(), message));
    }

    let start = if let Some(cells) = &keys.cells {
        Start::Cells(cells.iter().map(cell).collect::<Result<_, _>>()?)
    } else if let Some(name) = &keys.pattern {
        let pattern = Pattern::find(name.get_ref(), read_beside)
            .map_err(|error| Error::at(name.span(), error.message))?;
        Start::Pattern((pattern, Some(name.span())))
    } else if let Some(name) = &keys.start {
        return whole_board(name, input, known, read_beside).map(Some);
    } else if probe.is_some() {
        Start::Probe
    } else {
        return Ok(None);
    };
    Ok(Some(GivenStart { start, size: None, generations: None }))
}

fn whole_board(
    key: &Spanned<String>,
    input: Option<&Input>,
    known: KnownSize,
    read_beside: ReadFile,
) -> Result<GivenStart, Error> {
    let (name, span) = (key.get_ref(), Some(key.span()));
    let bytes = read_beside(name).map_err(|mut message| {
        if Pattern::named(name).is_ok() {
            message += &format!(" For the pattern of that name, write `pattern = \"{name}\"`.");
        }
        Error::at(key.span(), message)
    })?;
    let file = read_start(&bytes, input, known)
        .map_err(|fault| Error::at(key.span(), fault.in_file(name)))?;
    let warning = file.warning.map(|warning| warning.in_file(name));
    Ok(GivenStart {
        size: Some((file.board.size(), span.clone())),
        generations: file.generations.map(|generations| (generations, span.clone())),
        start: Start::Board((file.board, span), warning),
    })
}

fn cell(value: &Spanned<Value>) -> Result<Sourced<Cell>, Error> {
    let number = |value: &Value| {
        usize::try_from(value.as_integer()?).ok().filter(|n| (1..=limits::PATTERN_SIDE).contains(n))
    };
    if let Some([row, col]) = value.get_ref().as_array().map(Vec::as_slice)
        && let (Some(row), Some(col)) = (number(row), number(col))
    {
        return Ok((Cell::new(row, col), Some(value.span())));
    }
    Err(Error::at(value.span(), CELL_ADVICE))
}
