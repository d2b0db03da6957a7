//! A setup as the part of an address after `#`, so that a reload keeps it and a link shares it.
//!
//! `size=15x15&border=infertile&rule=B3/S23&at=2,3&rle=3o` has a row of three from (2,3) on.
//! A pattern's name, such as `glider`, is short for it in the middle of the article's screen.
//! `&unbounded` asks for the fate with no border.

use lifeteach_assignment::Pattern;
use lifeteach_reference::{Board, Cell, Size};
use lifeteach_report::play::Setup;

use super::setups::{fitting, with_pattern};
use crate::message;

const UNBOUNDED: &str = "unbounded";

/// What an address asks for.
pub struct Address {
    pub setup: Setup,
    pub unbounded: bool,
}

pub fn write(Setup { drawing, rule, border }: &Setup, unbounded: bool) -> String {
    let Size { rows, cols } = drawing.size();
    let mut address = format!("size={rows}x{cols}&border={border}&rule={rule}");
    let least = |part: fn(Cell) -> usize| drawing.organisms().map(part).min();
    if let Some((row, col)) = least(|cell| cell.row).zip(least(|cell| cell.col)) {
        address += &format!("&at={row},{col}&rle={}", Pattern::of(drawing).to_runs());
    }
    if unbounded { format!("{address}&{UNBOUNDED}") } else { address }
}

/// A named pattern takes its rule and border from `before`.
pub fn read(address: &str, before: &Setup) -> Result<Address, String> {
    let setup = match address.split('&').next().filter(|first| !first.contains('=')) {
        Some(name) => with_pattern(Pattern::named(name).map_err(message)?, before)?,
        None => drawn(address).map_err(|reason| format!("this link is damaged: {reason}"))?,
    };
    Ok(Address { setup, unbounded: value_of(address, UNBOUNDED).is_some() })
}

fn value_of<'a>(address: &'a str, key: &str) -> Option<&'a str> {
    let mut parts = address.split('&').map(|part| part.split_once('=').unwrap_or((part, "")));
    parts.rfind(|part| part.0 == key).map(|part| part.1)
}

fn drawn(address: &str) -> Result<Setup, String> {
    let value = |key| value_of(address, key).ok_or_else(|| format!("it has no {key}"));
    let mut drawing = Board::empty(fitting(value("size")?.parse().map_err(message)?)?);
    if value("at").is_ok() || value("rle").is_ok() {
        let corner: Cell = value("at")?.parse().map_err(message)?;
        let file = format!("x = 0, y = 0\n{}!", value("rle")?);
        for cell in Pattern::parse(file.as_bytes()).map_err(message)?.organisms() {
            let (row, col) = (cell.row - 1, cell.col - 1);
            let placed = Cell::new(corner.row.saturating_add(row), corner.col.saturating_add(col));
            if !drawing.size().contains(placed) {
                return Err(format!("it has an organism at {placed}, which is off its board"));
            }
            drawing.set(placed, true);
        }
    }
    let rule = value("rule")?.parse().map_err(message)?;
    Ok(Setup { drawing, rule, border: value("border")?.parse().map_err(message)? })
}
