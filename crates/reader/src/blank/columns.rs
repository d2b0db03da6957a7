//! Where the cells of a row are, when only the organisms show.

use super::picture::{FIGURE, Picture};
use super::sighting::Sighting;
use super::template::Template;
use crate::hint::Hint;
use crate::visible::gcd;

/// The widest cell, and the most cells of margin that are tried.
pub const MAX_PITCH: usize = 16;
const MAX_MARGIN: isize = 40;

/// Evenly spaced columns, counted from the template.
pub struct Columns {
    pub pitch: usize,
    /// The first and the last column in which there is room for a cell.
    room: (isize, isize),
    /// The same, within the template's ink.
    inside: Option<(isize, isize)>,
    /// The first and the last column that ever holds an organism.
    used: Option<(isize, isize)>,
    is_bare: bool,
    /// Whether blank lines above and below a board may be taken for its rows.
    may_have_margin: bool,
}

impl Columns {
    /// The columns for each pitch that the organisms allow, widest first.
    pub fn likely(
        picture: &Picture,
        template: &Template,
        rows: &[Sighting],
        hint: &Hint,
    ) -> Vec<Self> {
        let drawn = rows.iter().filter(|row| !picture.is_solid(row.line()));
        let (mut used, mut step) = (None, 0);
        for (line, offset) in drawn.map(|row| template.reach(picture, row)) {
            let mut columns =
                (0..line.len()).filter(|&at| line[at] == FIGURE).map(|at| at as isize + offset);
            // Once the pitch can be no less, only the outermost organisms matter.
            let last = columns.next_back();
            for column in columns.take(if step == 1 { 1 } else { usize::MAX }).chain(last) {
                let (first, last) = used.unwrap_or((column, column));
                step = gcd(step, column.abs_diff(first));
                used = Some((first.min(column), last.max(column)));
            }
        }
        let ink = template.ink();
        let indent = rows.iter().map(Sighting::at).min().unwrap_or(0);
        let is_free = |column: isize| {
            (column..column + picture.width as isize).all(|at| {
                usize::try_from(at).ok().and_then(|at| ink.get(at)).is_none_or(|&byte| byte == b' ')
            })
        };
        let anchor = used
            .map_or(ink.iter().position(|&byte| byte == b' ').unwrap_or(0) as isize, |used| used.0);
        let pitches = (picture.width..=MAX_PITCH).rev().filter(|pitch| step % pitch == 0);
        let columns = pitches.filter_map(|pitch| {
            let reach = (hint.size.cols.max(hint.size.rows) + 2) as isize * pitch as isize;
            let (least, most) = match template {
                Template::Frame(_) => (1, ink.len() as isize - 2),
                Template::Padded { len, .. } => (0, (len - picture.width.min(*len)) as isize),
                Template::Grid(_) => {
                    (-indent, used.map_or(0, |used| used.1).max(ink.len() as isize) + reach)
                }
                _ => (0, used?.1 + reach),
            };
            let extend = |from: isize, step: isize| {
                let is_cell = |column: &isize| (least..=most).contains(column) && is_free(*column);
                (1..).map(|count| from + count * step).take_while(is_cell).last().unwrap_or(from)
            };
            let room = (extend(anchor, -(pitch as isize)), extend(anchor, pitch as isize));
            let within =
                |column: isize| anchor + (column - anchor) / pitch as isize * pitch as isize;
            let inside = (ink.len() > 2 && (0..ink.len() as isize).contains(&anchor))
                .then(|| (room.0.max(within(0)), room.1.min(within(ink.len() as isize - 1))));
            let columns = Self {
                pitch,
                room,
                inside,
                used,
                is_bare: template.is_bare(),
                may_have_margin: template.may_have_margin(),
            };
            let least = if used.is_some() && step > 0 { hint.least().cols } else { hint.size.cols };
            (used.is_none_or(|used| used.1 <= room.1) && columns.count(room) >= least)
                .then_some(columns)
        });
        columns.take(4).collect()
    }

    /// Whether the cells begin inside the template's ink, and not beyond it.
    pub fn lie_in_ink(&self) -> bool {
        self.inside.is_some()
    }

    /// The most cells that a row may come to.
    pub fn most(&self) -> usize {
        self.count(self.inside.unwrap_or(self.room))
    }

    /// The width of a board that is `height` high. Extra blanks are margin, and not a wrong size.
    pub fn likely_width(&self, height: usize, hint: &Hint) -> usize {
        let size = hint.size;
        let used = self.used.map_or(0, |used| self.count(used));
        let wanted = match height.abs_diff(size.rows) {
            0 => size.cols,
            _ if height == size.cols
                && used <= size.rows
                && (!self.may_have_margin || height < size.rows || used > size.cols) =>
            {
                size.rows
            }
            1 | 2 if !self.may_have_margin || height < size.rows || used > size.cols => {
                (size.cols + height).saturating_sub(size.rows).max(1)
            }
            _ => size.cols,
        };
        let is_roomy = self.inside.is_some() && self.most() > wanted + 2;
        let is_open =
            self.inside.is_some_and(|inside| inside != self.room) && self.most() + 2 >= wanted;
        if is_roomy || (self.most() < wanted && !is_open) {
            self.most().max(used)
        } else {
            wanted.min(self.count(self.room)).max(used)
        }
    }

    /// The width of the boards, and each column at which they may begin.
    pub fn windows(&self, height: usize, hint: &Hint) -> Option<(usize, Vec<isize>)> {
        let width = self.likely_width(height, hint);
        if self.is_bare && width > hint.size.cols.max(hint.size.rows) + 2 {
            return None;
        }
        let span = ((width - 1) * self.pitch) as isize;
        let holds_all = |&origin: &isize| {
            self.used.is_none_or(|used| origin <= used.0 && used.1 <= origin + span)
        };
        let origins = |(first, last): (isize, isize)| -> Vec<isize> {
            let origins = (first..=last - span).step_by(self.pitch).filter(holds_all);
            origins.take(if self.used.is_some() { MAX_MARGIN as usize } else { 1 }).collect()
        };
        let mut inside = self.inside.map(origins).filter(|origins| !origins.is_empty());
        // A frame is padded alike on both sides.
        if let (Some((first, last)), Some(origins)) = (self.inside, &mut inside)
            && let Some(&middle) =
                origins.iter().find(|&&origin| origin - first == last - span - origin)
        {
            *origins = vec![middle];
        }
        let origins = inside.unwrap_or_else(|| origins(self.room));
        (!origins.is_empty()).then_some((width, origins))
    }

    fn count(&self, (first, last): (isize, isize)) -> usize {
        (last - first).max(0) as usize / self.pitch + 1
    }
}
