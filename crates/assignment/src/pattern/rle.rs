//! Run length encoding: comments, a header, and runs such as `2bo$3o!`.

use lifeteach_reference::{Border, Size};

use super::text::{Found, Line, Lines, pair};
use super::{Home, rule_line};
use crate::{Error, Pattern};

/// No format knows an infertile border, but the cells inside one live as on a dead board of their
/// own. So a file names that board, which any program runs alike, and this remark adds the ring.
pub(super) const INFERTILE: &str = "#C An infertile border lies around this board.";

/// `None` where the file is not RLE.
pub(super) fn read<'a>(lines: impl Lines<'a>) -> Option<Result<Pattern, Error>> {
    let first = lines.clone().position(|line| is_header(line) || is_runs(line))?;
    // Above a header, whatever stands is a title. Above bare runs, it would be lost data.
    let mut rest = lines.clone().skip(first);
    let above = lines.clone().take(first);
    let opening = rest.next()?;
    if is_header(opening) {
        return Some(pattern(above, Some(opening), rest));
    }
    let opens_the_data = !above.clone().any(Line::is_data);
    opens_the_data.then(|| pattern(above, None, lines.skip(first)))
}

fn is_header(line: Line) -> bool {
    line.after("x").is_some_and(|rest| rest.starts_with('='))
}

/// Whether the line could be runs, and could not be a row of a picture or a title.
fn is_runs(line: Line) -> bool {
    let text = line.text.split('!').next().unwrap_or_default();
    let is_run = |c: char| c.is_ascii_digit() || c.is_whitespace() || "bo$.ABOxyz".contains(c);
    line.is_data()
        && text.chars().all(is_run)
        && (line.text.contains(['$', '!']) || text.contains('b') && text.contains('o'))
}

fn pattern<'a>(
    above: impl Lines<'a>,
    header: Option<Line<'a>>,
    data: impl Lines<'a>,
) -> Result<Pattern, Error> {
    let mut rule_text = above.clone().find_map(|line| Some((rule_comment(line)?, line)));
    if let Some(line) = header {
        rule_text = header_rule(line)?.map(|text| (text, line)).or(rule_text);
    }
    let named = rule_text.map(|(text, line)| rule_line::rule_and_board(text, line)).transpose()?;
    let found = runs(data)?;
    let mut pattern = Pattern { rule: named.map(|(rule, _)| rule), ..found.pattern() };
    if let Some((_, Some(board))) = named {
        pattern.home = Some(home(board, above, found.corner(), pattern.size())?);
    }
    Ok(pattern)
}

/// `#r 23/3` gives a rule. A capital `#R` gives a position, and other remarks begin with `#r` too.
fn rule_comment(line: Line<'_>) -> Option<&str> {
    line.text.trim_start().strip_prefix("#r ").map(str::trim)
}

/// The rule in `x = 3, y = 3, rule = B3/S23`. The sizes are not trusted, and so not used.
fn header_rule(line: Line<'_>) -> Result<Option<&str>, Error> {
    let malformed = || line.error("write the header as `x = 3, y = 3, rule = B3/S23`");
    // The rule may hold a comma of its own, so the line is cut at the word.
    let cut = line.text.to_ascii_lowercase().find("rule").unwrap_or(line.text.len());
    let (sizes, rule) = line.text.split_at(cut);
    let sizes = sizes.to_ascii_lowercase().replace(|c: char| c.is_whitespace() || c == ',', "");
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    let sides = sizes.strip_prefix("x=").and_then(|rest| rest.split_once("y="));
    if !sides.is_some_and(|(width, height)| is_number(width) && is_number(height)) {
        return Err(malformed());
    }
    let Some(rest) = rule.get("rule".len()..) else { return Ok(None) };
    let rule = rest.trim_start().strip_prefix('=').ok_or_else(malformed)?;
    Ok(Some(rule.trim().trim_end_matches(',')).filter(|rule| !rule.is_empty()))
}

fn runs<'a>(lines: impl Lines<'a>) -> Result<Found, Error> {
    let mut found = Found::default();
    let (mut x, mut y) = (0_i64, 0_i64);
    // A count may be cut off from its tag by a line break, so it is kept with its line.
    let mut count: Option<(i64, Line)> = None;
    // `B` and `O` are capitals of `b` and `o`, unless `.` or `A` shows that they are further states.
    let (mut has_capitals, mut has_states) = (false, false);
    for line in lines.filter(|line| line.after("#").is_none()) {
        for tag in line.text.chars().filter(|c| !c.is_whitespace()) {
            if let Some(digit) = tag.to_digit(10) {
                let so_far = count.map_or(0, |(count, _)| count);
                count = Some((so_far.saturating_mul(10).saturating_add(digit.into()), line));
                continue;
            }
            let length = count.take().map_or(1, |(count, _)| count);
            has_capitals |= matches!(tag, 'B' | 'O');
            has_states |= matches!(tag, '.' | 'A');
            match tag {
                '!' => return Ok(found),
                _ if length == 0 => return Err(line.error("a run cannot have a count of 0")),
                _ if has_capitals && has_states => return Err(line.error(MORE_STATES)),
                '$' => (x, y) = (0, y.saturating_add(length)),
                'b' | 'B' | '.' => x = x.saturating_add(length),
                'o' | 'O' | 'A' | 'x' | 'y' | 'z' => {
                    found.add((x, y), length, line)?;
                    x += length;
                }
                'C'..='X' => return Err(line.error(MORE_STATES)),
                _ => return Err(line.error(format!("`{tag}` has no meaning here. {TAGS}"))),
            }
        }
    }
    match count {
        Some((_, line)) => Err(line.error("the file ends in the middle of a run. Is it cut off?")),
        None => Ok(found),
    }
}

const MORE_STATES: &str = "this pattern has cells in more than two states, so it is not plain Life";
const TAGS: &str = "Runs are of `b` (empty) and `o` (alive), `$` ends a row and `!` ends them all.";

/// The board, and the place on it that `#CXRLE Pos=x,y` gives. Golly counts from its middle.
fn home<'a>(
    (size, border): (Size, Border),
    mut comments: impl Lines<'a>,
    corner: (i64, i64),
    own: Size,
) -> Result<Home, Error> {
    let has_ring = comments.clone().any(|line| line.after(INFERTILE).is_some());
    let (size, border) = match border {
        Border::Dead if has_ring => {
            (Size::new(size.rows.saturating_add(2), size.cols.saturating_add(2)), Border::Infertile)
        }
        _ => (size, border),
    };
    let ring = usize::from(border == Border::Infertile);
    let position = comments.find_map(|line| {
        let mut words = line.after("#CXRLE")?.split_whitespace();
        Some((words.find_map(|word| word.strip_prefix("Pos="))?, line))
    });
    let Some((position, line)) = position else { return Ok(Home { size, border, margins: None }) };
    let (x, y) = pair(position).ok_or_else(|| line.error("write a position as `Pos=-1,4`"))?;
    let margin = |from_middle: i64, own: usize, side: usize| {
        let margin = usize::try_from(from_middle.checked_add((side / 2) as i64)?).ok()?;
        // An empty pattern has no place of its own, and may be said to lie in the corner.
        let ring = if own == 0 { 0 } else { ring };
        (margin >= ring && margin.checked_add(own + ring)? <= side).then_some(margin)
    };
    let above = margin(y + corner.1, own.rows, size.rows);
    let margins = above.zip(margin(x + corner.0, own.cols, size.cols)).ok_or_else(|| {
        line.error(format!("this puts the pattern off its {size} board. Remove it to center it."))
    })?;
    Ok(Home { size, border, margins: Some(margins) })
}
