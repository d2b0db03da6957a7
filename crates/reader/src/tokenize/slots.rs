//! Where the cells of a row may be, when only the organisms show.
//!
//! The organisms' columns give the pitch. The slots are all the columns at that pitch that the
//! template leaves free. Where they are more than a board needs, the rest are margin.

use lifeteach_reference::Size;

use super::picture::{FIGURE, Picture};
use super::template::{Match, Template};
use crate::hints::Hints;
use crate::rows::Window;
use crate::tally::{commonest, sorted_by};
use crate::text::Cleaning;
use crate::thresholds::{RING, is_most};

/// A list-directed INTEGER takes 12 columns, and a REAL 17.
const MAX_PITCH: usize = 17;
/// The most places for a board of one width that are tried.
const PLACES: usize = 24;
/// The most blank cells between a board and each side of its frame.
const FRAME_PADDING: usize = 2;

/// A template with more marks than this has a tag or a label too, and its board lies amid its gap.
const MARKS_OF_A_FRAME: usize = 3;

/// As in `[1] ` and `>>> `.
const LONGEST_TAG: usize = 4;

/// The columns that hold organisms, counted from the template.
#[derive(Default)]
pub struct Extent {
    /// The first and the last, if there are any.
    used: Option<(isize, isize)>,
    /// The same without the one line that reaches furthest right, and that line.
    but_one: Option<(isize, usize)>,
    /// The greatest distance that divides those between them all.
    step: usize,
}

/// Evenly spaced columns, counted from the template.
pub struct Slots {
    pub first: isize,
    pub pitch: usize,
    pub count: usize,
}

impl Extent {
    /// Whether there is no organism at all.
    pub fn is_empty(&self) -> bool {
        self.used.is_none()
    }

    pub fn of<'a>(
        picture: &Picture,
        template: &Template,
        rows: impl Iterator<Item = &'a Match>,
    ) -> Self {
        let mut extent = Self::default();
        let mut rightmost = [(isize::MIN, 0); 2];
        for row in rows {
            let line = picture.line(row.line);
            let mut last = isize::MIN;
            for at in (row.from..row.to).filter(|&at| line[at] == FIGURE) {
                let column = at as isize - row.at as isize;
                // What stands left of the first board's ink stands left of each.
                let slack =
                    template.stride.map_or(0, |it| it.saturating_sub(template.ink.len()) / 2);
                let column = template.stride.map_or(column, |stride| {
                    (column + slack as isize).rem_euclid(stride as isize) - slack as isize
                });
                let (left, right) = extent.used.unwrap_or((column, column));
                if extent.step != 1 {
                    extent.step = gcd(extent.step, column.abs_diff(left));
                }
                extent.used = Some((left.min(column), right.max(column)));
                last = last.max(column);
            }
            let (furthest, other) = (rightmost[0], rightmost[1].max((last, row.line)));
            rightmost = [furthest.max(other), furthest.min(other)];
        }
        let [(furthest, line), (next, _)] = rightmost;
        extent.but_one = (furthest > next && next > isize::MIN).then_some((next, line));
        extent
    }
}

impl Slots {
    /// The slots for each pitch that the organisms allow, the likeliest first.
    ///
    /// ```text
    /// | X   X |      a pitch of 4, 2 or 1
    /// ```
    pub fn likely(
        picture: &Picture,
        template: &Template,
        rows: &[Match],
        extent: &Extent,
        hints: &Hints,
    ) -> Vec<Self> {
        let (ink, width) = (&template.ink, picture.spacing.width as isize);
        let is_free = |column: isize| {
            (column..column + width).all(|at| {
                usize::try_from(at).ok().and_then(|at| ink.get(at)).is_none_or(|&it| it == b' ')
            })
        };
        let first_gap = ink.iter().position(|&byte| byte == b' ').unwrap_or(0) as isize;
        let gap_len =
            ink[first_gap as usize..].iter().take_while(|&&byte| byte == b' ').count() as isize;
        let middle = if ink.iter().filter(|&&it| it != b' ').count() > MARKS_OF_A_FRAME {
            gap_len / 2
        } else {
            0
        };
        let (left, right) = extent.used.unwrap_or((first_gap + middle, first_gap + middle));
        let indent = rows.iter().map(|row| row.at - row.from).min().unwrap_or(0) as isize;
        let trailing = rows.iter().map(|row| row.to - row.at).max().unwrap_or(0) as isize;
        // Rows that are all padded to one length have no cells beyond it.
        let is_padded = rows.iter().any(|row| picture.line(row.line).ends_with(b" "))
            && rows.iter().all(|row| row.to - row.at == trailing as usize);
        let end = (is_padded && extent.used.is_some()).then_some(trailing - width);
        let cols = hints.size().map(|size| size.cols);
        let slots = |pitch: usize| {
            let step = pitch as isize;
            let between = |least: isize, most: isize| {
                let reach = |step: isize| {
                    let columns = (1..).map(|count| left + count * step);
                    columns.take_while(|&it| (least..=most).contains(&it) && is_free(it)).count()
                };
                let before = reach(-step);
                Self {
                    first: left - before as isize * step,
                    pitch,
                    count: before + 1 + reach(step),
                }
            };
            let open = right
                + step * hints.size().map_or(0, |size| size.rows.max(size.cols) + RING) as isize;
            let is_inside = left > 0 && right < ink.len() as isize;
            let has_one_gap =
                ink.split(|&it| it != b' ').filter(|gap| !gap.is_empty()).count() <= 1;
            let slots = if ink.is_empty() {
                between(0, template.len.map_or(open, |len| len as isize - width))
            } else if left >= ink.len() as isize
                && (has_one_gap && ink.len() <= LONGEST_TAG || left >= ink.len() as isize + step)
            {
                // The ink is only a tag, or one side of a frame.
                between(ink.len() as isize, end.unwrap_or(open))
            } else if right < 0 && ink.len() == 1 {
                // The ink is only the right side of a frame.
                between(-indent, -width)
            } else {
                let mut inside = between(0, ink.len() as isize - width);
                inside.count -= usize::from(left < 0);
                let cols = cols.unwrap_or(
                    inside.count
                        + if indent > 0 && ink[0] == b'|' && picture.has_fields() { 2 } else { 0 },
                );
                let cols = hints
                    .size()
                    .map(Size::area)
                    .filter(|&area| inside.count + RING == area)
                    .unwrap_or(cols);
                // Grid lines may stand only between the cells, and leave the outermost beyond them.
                let may_be_open = !is_inside
                    || (inside.count < cols
                        && (!has_one_gap || ink.len() <= step as usize + 2)
                        && ink[0] != b'[');
                let has_left = left < 0 || (may_be_open && inside.first - step >= -indent);
                let is_tagged = ink.first() != ink.last();
                let has_right = right >= ink.len() as isize
                    || (may_be_open
                        && (trailing > ink.len() as isize && template.stride.is_none()
                            || (has_left && inside.count + RING == cols)
                            || (is_tagged && inside.count + 1 == cols)));
                between(
                    if has_left { -indent.min(step) } else { 0 },
                    ink.len() as isize - width + if has_right { step } else { 0 },
                )
            };
            let slots = slots.without_odd_ends(ink, (left, right));
            let last = slots.first + (slots.count as isize - 1) * step;
            // The first of several frames is not read alone while the others are empty.
            let has_more_frames =
                ink.len() as isize - last > (slots.count * pitch + 2 * FRAME_PADDING) as isize;
            (right <= last && !has_more_frames && slots.count >= hints.least().cols)
                .then_some(slots)
        };
        let pitches =
            (width as usize..=MAX_PITCH).filter(|&pitch| extent.step.is_multiple_of(pitch));
        let mut all: Vec<Self> = pitches.filter_map(slots).collect();
        if extent.step > 0 {
            all.reverse();
        }
        all
    }

    /// Leaves out the unused slots at each end that are divided from the next as no others are.
    ///
    /// ```text
    /// | , ,X, | |      the last gap is no cell
    /// ```
    fn without_odd_ends(mut self, ink: &[u8], (left, right): (isize, isize)) -> Self {
        let (first, step) = (self.first, self.pitch as isize);
        let divider = |slot: usize| {
            let columns = (1..step).map(|by| first + slot as isize * step + by);
            columns
                .map(|at| *usize::try_from(at).ok().and_then(|at| ink.get(at)).unwrap_or(&b' '))
                .collect::<Vec<u8>>()
        };
        let Some((usual, _)) =
            commonest((0..self.count - 1).map(divider)).filter(|it| is_most(it.1, self.count - 1))
        else {
            return self;
        };
        let is_odd = |slot: &usize| divider(*slot) != usual;
        let used = [left, right].map(|column| ((column - first) / step) as usize);
        let from = (0..used[0]).rev().find(is_odd).map_or(0, |slot| slot + 1);
        let to = (used[1]..self.count - 1).find(is_odd).map_or(self.count, |slot| slot + 1);
        (self.first, self.count) = (first + from as isize * step, to - from);
        self
    }

    /// Whether the slots in a frame leave more room on their left than on their right. One that is
    /// to spare is then the last, which centers the board.
    ///
    /// ```text
    /// | X X X  |      the fourth slot touches the frame
    /// ```
    fn is_nearer_right_side(&self, ink: &[u8]) -> bool {
        let first = self.first as usize;
        let from_last = ink.iter().skip(first + (self.count - 1) * self.pitch);
        let is_blank = |byte: &&u8| **byte == b' ';
        ink[..first].iter().rev().take_while(is_blank).count()
            >= from_last.take_while(is_blank).count()
    }

    /// The ways in which the slots may be cells and margin. Boards are expected at `indent`.
    ///
    /// ```text
    /// |  X X  |      five cells in seven slots: from the first, the second or the third
    /// ```
    pub fn windows(
        &self,
        template: &Template,
        extent: &Extent,
        indent: usize,
        hints: &Hints,
    ) -> Vec<Window> {
        let slot = |column: isize| (column - self.first) as usize / self.pitch;
        let used = extent.used.map(|(left, right)| (slot(left), slot(right)));
        let ink = &template.ink;
        let is_beyond_ink = self.first >= ink.len() as isize;
        let is_open = template.is_trimmed() || (!ink.is_empty() && is_beyond_ink);
        let is_frame = !is_beyond_ink
            && self.first > 0
            && ink
                .get(self.first as usize..self.first as usize + (self.count - 1) * self.pitch)
                .is_some_and(|it| it.trim_ascii().is_empty());
        let is_outside = |slot: usize| {
            !(0..ink.len() as isize).contains(&(self.first + (slot * self.pitch) as isize))
        };
        // The most slots on each side that may be margin.
        let spare = if is_beyond_ink {
            (self.count, self.count)
        } else if is_frame {
            (FRAME_PADDING, FRAME_PADDING)
        } else {
            // A row number or a total may have a bar of its own beside the grid: `1 | |X| | | 1`.
            let has_left_bar = template.cleaning == Cleaning::Unnumbered && ink.starts_with(b"| |");
            let has_right_bar = template.cleaning == Cleaning::Untagged && ink.ends_with(b"| |");
            (
                usize::from(is_outside(0) || has_left_bar),
                usize::from(is_outside(self.count - 1) || has_right_bar),
            )
        };
        let all =
            if is_open { used.map_or(self.count, |(_, right)| right + 1) } else { self.count };
        let mut widths = vec![all];
        if let Some(size) = hints.size() {
            let near = size.cols.saturating_sub(RING).max(1)..=size.cols + RING;
            widths.extend(
                near.chain([size.rows]).filter(|&width| width != all && width <= self.count),
            );
        }
        let mut windows = Vec::new();
        for width in widths {
            let most = self.count - width;
            let expected = if is_open {
                indent.saturating_sub(self.first.max(0) as usize) / self.pitch
            } else if is_frame && self.is_nearer_right_side(ink) {
                most / 2
            } else if template.len.is_some() {
                // A leading blank is commoner than a trailing one.
                most
            } else {
                most.div_ceil(2) - usize::from(most == 1 && !is_frame && spare.1 == 1)
            };
            let holds = |left: usize, last: usize| {
                used.is_none_or(|(first, _)| left <= first && last < left + width)
            };
            let last = used.map_or(0, |(_, last)| last);
            let mut lefts: Vec<usize> =
                (most.saturating_sub(spare.1)..=most.min(spare.0)).collect();
            // A frame is padded alike on both sides.
            if is_frame
                && most.is_multiple_of(2)
                && lefts.contains(&expected)
                && holds(expected, last)
            {
                lefts = vec![expected];
            }
            let stray = |left: usize| {
                extent.but_one.filter(|&(next, _)| is_open && holds(left, slot(next)))
            };
            lefts.retain(|&left| holds(left, last) || stray(left).is_some());
            let lefts = sorted_by(&lefts, &|left| left.abs_diff(expected));
            let is_assumed =
                is_open || lefts.len() > 1 || (most > 0 && !is_frame && !ink.is_empty());
            windows.extend(lefts.into_iter().take(PLACES).map(|left| Window {
                left,
                width,
                distance: left.abs_diff(expected) + if is_open { 0 } else { most },
                is_assumed,
                stray_line: stray(left).filter(|_| !holds(left, last)).map(|(_, line)| line),
            }));
        }
        windows
    }
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
