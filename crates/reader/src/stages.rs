//! Stages 2 to 5, for a whole text or a part of one.

use crate::clean::Cleaned;
use crate::deliver::{self, Delivery};
use crate::hints::Hints;
use crate::rank::{self, Winner};
use crate::refusal::Refusal;
use crate::remark::Remark;
use crate::text::Text;
use crate::{group, refuse, tokenize};

/// Stages 2 to 4: the winner, if there is any reading at all, and then its rivals.
pub fn best_readings(text: &Text, hints: &Hints) -> impl Iterator<Item = Winner> + use<> {
    let groupings =
        |all: Vec<_>| all.into_iter().flat_map(|rows| group::group(text, rows, hints)).collect();
    rank::best(text, tokenize::tokenize(text, hints).map(groupings), hints).into_iter()
}

/// Stage 5: the winner's boards, unless it leaves something over.
pub fn boards_of(
    cleaned: &Cleaned,
    winner: Option<Winner>,
    hints: &Hints,
) -> Result<Delivery, Refusal> {
    let winner = refuse::unless_whole(cleaned, winner, hints)?;
    let above = winner.grouping.boards.board_above.map(|line| cleaned.text.number(line));
    let passed_over = refuse::find_unread(&cleaned.text, &winner.grouping, hints)?.or(above);
    let mut delivery = deliver::deliver(&cleaned.text, winner, hints)?;
    delivery.remarks.extend(passed_over.map(|line| Remark::PassedOver { line }));
    Ok(delivery)
}

/// All four, for the text from the line `first` on.
pub fn boards_from(cleaned: &Cleaned, first: usize, hints: &Hints) -> Result<Delivery, Refusal> {
    let part = cleaned.part(first..cleaned.text.len());
    let mut delivery = boards_of(&part, best_readings(&part.text, hints).next(), hints)?;
    delivery.spans.iter_mut().for_each(|span| *span = span.start + first..span.end + first);
    Ok(delivery)
}
