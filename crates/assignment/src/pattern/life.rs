//! Life 1.05, which is pictures at given places, and Life 1.06, which is a list of organisms.

use super::text::{Found, Line, Lines, pair};
use super::{picture, rule_line};
use crate::{Error, Pattern};

/// `None` where the file is in neither format.
pub(super) fn read<'a>(lines: impl Lines<'a>) -> Option<Result<Pattern, Error>> {
    let version = |line: &Line<'a>| line.after("#Life").filter(|rest| rest.starts_with("1.0"));
    let mut body = lines.clone();
    if let Some(heading) = body.find(|line| version(line).is_some()) {
        return Some(match version(&heading)?.get(..4) {
            Some("1.05") => blocks(body),
            Some("1.06") => list(body),
            _ => Err(heading.error("only versions 1.05 and 1.06 of this format can be read")),
        });
    }
    // Without its heading, a file is still known by what it holds.
    let first = lines.clone().find(|line| line.is_data())?;
    let is_picture = first.text.chars().all(|c| ".*".contains(c));
    if is_picture && lines.clone().any(|line| line.after("#P").and_then(pair).is_some()) {
        return Some(blocks(lines));
    }
    pair(first.text).map(|_| list(lines))
}

fn blocks<'a>(lines: impl Lines<'a>) -> Result<Pattern, Error> {
    let (mut found, mut rule) = (Found::default(), None);
    let (mut left, mut y) = (0, 0);
    for line in lines {
        if let Some(corner) = line.after("#P") {
            let corner = if corner.is_empty() { Some((0, 0)) } else { pair(corner) };
            (left, y) = corner.ok_or_else(|| line.error("write a block's corner as `#P -1 4`"))?;
        } else if let Some(text) = line.after("#R") {
            rule = Some(rule_line::rule(text, line)?);
        } else if line.after("#N") == Some("") {
            rule = Some(lifeteach_reference::Rule::CONWAY);
        } else if line.is_data() {
            picture::add_row(&mut found, (left, y), line)?;
            y += 1;
        }
    }
    Ok(Pattern { rule, ..found.pattern() })
}

fn list<'a>(lines: impl Lines<'a>) -> Result<Pattern, Error> {
    let mut found = Found::default();
    for line in lines.filter(|line| line.is_data()) {
        let point = pair(line.text)
            .ok_or_else(|| line.error("write each organism as its x and y, such as `-1 4`"))?;
        found.add(point, 1, line)?;
    }
    Ok(found.pattern())
}
