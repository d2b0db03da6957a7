//! What the readers of all the formats share: lines, and the organisms found so far.

use lifeteach_reference::Cell;

use crate::{Error, Pattern, limits};

/// Coordinates stay within this, so that sums and differences of them cannot overflow.
const FARTHEST: u64 = 1 << 60;

/// A line without the blanks at its end.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    offset: usize,
}

/// The lines of a file. They can be gone through more than once, and are never all in memory.
pub(super) trait Lines<'a>: Iterator<Item = Line<'a>> + Clone {}

impl<'a, T: Iterator<Item = Line<'a>> + Clone> Lines<'a> for T {}

/// LF, CRLF and a lone CR each end a line.
pub(super) fn lines(text: &str) -> impl Lines<'_> {
    let mut next = 0;
    text.split_inclusive(['\n', '\r']).filter_map(move |piece| {
        let offset = next;
        next += piece.len();
        let ends_crlf = piece == "\n" && text[..offset].ends_with('\r');
        // Old DOS editors end a file with Ctrl-Z.
        let text = piece.trim_end_matches(|c: char| c.is_whitespace() || c == '\u{1a}');
        (!ends_crlf).then_some(Line { text, offset })
    })
}

impl<'a> Line<'a> {
    pub fn error(self, message: impl Into<String>) -> Error {
        Error::at(self.offset..self.offset + self.text.len(), message)
    }

    /// What follows `prefix`, which may be indented and in any letter case.
    pub fn after(self, prefix: &str) -> Option<&'a str> {
        let (start, rest) = self.text.trim_start().split_at_checked(prefix.len())?;
        start.eq_ignore_ascii_case(prefix).then_some(rest.trim())
    }

    /// Whether the line is neither blank nor a comment.
    pub fn is_data(self) -> bool {
        !self.text.is_empty() && !self.text.trim_start().starts_with(['#', '!'])
    }
}

/// Two whole numbers, apart by blanks or a comma.
pub(super) fn pair(text: &str) -> Option<(i64, i64)> {
    let is_gap = |c: char| c.is_whitespace() || c == ',';
    let mut numbers = text
        .split(is_gap)
        .filter(|part| !part.is_empty())
        .map(|part| part.parse::<i64>().ok().filter(|number| number.unsigned_abs() < FARTHEST));
    let pair = (numbers.next()??, numbers.next()??);
    numbers.next().is_none().then_some(pair)
}

/// Organisms in a file's own coordinates: x to the right and y downward.
#[derive(Default)]
pub(super) struct Found {
    points: Vec<(i64, i64)>,
    /// The least and the greatest x and y.
    corners: Option<[(i64, i64); 2]>,
}

impl Found {
    /// Adds a run of organisms, once it is sure to be within the limits.
    pub fn add(&mut self, (x, y): (i64, i64), length: i64, line: Line) -> Result<(), Error> {
        if length > (limits::PATTERN_ORGANISMS - self.points.len()) as i64 {
            let most = limits::PATTERN_ORGANISMS;
            return Err(line.error(format!("a pattern may have at most {most} organisms")));
        }
        let [least, greatest] = self.corners.unwrap_or([(x, y); 2]);
        let least = (least.0.min(x), least.1.min(y));
        let greatest = (greatest.0.max(x.saturating_add(length - 1)), greatest.1.max(y));
        let extent = greatest.0.abs_diff(least.0).max(greatest.1.abs_diff(least.1));
        if extent >= limits::PATTERN_SIDE as u64 || x.max(y) > 2 * FARTHEST as i64 {
            let most = limits::PATTERN_SIDE;
            return Err(line.error(format!("a pattern may be at most {most} cells across")));
        }
        self.corners = Some([least, greatest]);
        self.points.extend((x..x + length).map(|x| (x, y)));
        Ok(())
    }

    /// The least x and y.
    pub fn corner(&self) -> (i64, i64) {
        self.corners.map_or((0, 0), |[least, _]| least)
    }

    pub fn pattern(&self) -> Pattern {
        let (left, top) = self.corner();
        let cell =
            |&(x, y): &(i64, i64)| Cell::new((y - top) as usize + 1, (x - left) as usize + 1);
        Pattern::cropped(self.points.iter().map(cell).collect())
    }
}
