//! A rule as pattern files write it, with the board that Golly adds after a colon.

use lifeteach_reference::{Border, Rule, Size};

use super::text::{Line, pair};
use crate::Error;
use crate::suggest::excerpt;

/// Reads `B3/S23`, `B3/S23:P40,25` (a dead border) and `B3/S23:T40,25` (a wrapping one).
pub(super) fn rule_and_board(
    text: &str,
    line: Line,
) -> Result<(Rule, Option<(Size, Border)>), Error> {
    let Some((laws, grid)) = text.split_once(':') else {
        return Ok((rule(text, line)?, None));
    };
    let rule = laws_of(laws).ok_or_else(|| unknown_rule(text, line))?;
    let board = board(grid.trim()).ok_or_else(|| {
        line.error(format!(
            "the rule `{}` names a board that lifeteach does not have. It has `:P40,25` (a dead \
             border) and `:T40,25` (a wrapping one). Remove that part to use another board.",
            excerpt(text)
        ))
    })?;
    Ok((rule, Some(board).filter(|(size, _)| size.rows > 0)))
}

pub(super) fn rule(text: &str, line: Line) -> Result<Rule, Error> {
    laws_of(text).ok_or_else(|| unknown_rule(text, line))
}

fn laws_of(text: &str) -> Option<Rule> {
    if text.trim().eq_ignore_ascii_case("Life") { Some(Rule::CONWAY) } else { text.parse().ok() }
}

/// A side of 0 has no end. Two such sides are the whole plane; one makes a strip, which we lack.
fn board(grid: &str) -> Option<(Size, Border)> {
    let (kind, sides) = grid.split_at_checked(1)?;
    let border = match kind {
        "P" | "p" => Border::Dead,
        "T" | "t" => Border::Wrap,
        _ => return None,
    };
    let (width, height) = pair(sides).or_else(|| pair(&format!("{sides},{sides}")))?;
    let size = Size::new(height.try_into().ok()?, width.try_into().ok()?);
    ((width == 0) == (height == 0)).then_some((size, border))
}

fn unknown_rule(text: &str, line: Line) -> Error {
    line.error(format!(
        "the rule `{}` is not one that lifeteach can run. It runs rules of birth and survival \
         with two states, such as B3/S23.",
        excerpt(text)
    ))
}
