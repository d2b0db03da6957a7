//! Finds boards in which the empty cell is a blank.
//!
//! With its organisms rubbed out, every row is the same line: the template. That may be a frame's
//! two sides, a row of grid lines, or nothing at all. Where organisms appear in it gives the pitch.

mod columns;
mod flat;
mod picture;
mod sheet;
mod sighting;
mod template;

use unicode_width::UnicodeWidthStr;

use self::columns::Columns;
use self::picture::{Picture, Tab};
use self::sheet::Sheet;
use self::template::Template;
use crate::attempt::{Attempt, Outcome};
use crate::hint::Hint;
use crate::text::Text;

/// Reads the text with `figure` for an organism, unless that gives no rows at all.
pub fn read(text: &Text, figure: &str, hint: &Hint) -> Option<Attempt> {
    // An emoji stands for one blank or for two.
    let mut widths = vec![figure.chars().count(), figure.width()];
    widths.dedup();
    widths.retain(|&width| width > 0);
    let tabs = Tab::likely(text);
    let mut best: Outcome = None;
    for (&tab, &width) in tabs.iter().flat_map(|tab| widths.iter().map(move |width| (tab, width))) {
        let picture = Picture::new(text, figure, width, tab, hint);
        for template in Template::likely(&picture, hint) {
            let sightings = template.sightings(&picture, hint);
            if let Template::Padded { len, has_notes: false } = template
                && len >= hint.size.area().max(16)
            {
                best = hint.better(best, flat::read(&picture, &sightings, len, hint).map(Ok));
            }
            if sightings.len() < hint.least().rows {
                continue;
            }
            let sheet = Sheet { text, hint, picture: &picture, template: &template, sightings };
            for columns in Columns::likely(&picture, &template, &sheet.sightings, hint) {
                best = hint.better(best, sheet.read(&columns));
                if hint.is_settled_by(&best) {
                    return Some(Attempt::new(" ", Some(figure), best?));
                }
            }
        }
    }
    Some(Attempt::new(" ", Some(figure), best?))
}
