//! Other ways to look at a text in which the search finds no boards of the assigned size.

use crate::attempt::Attempt;
use crate::hint::Hint;
use crate::text::{self, Color, Text};
use crate::{Refusal, Remark, Symbols, panels, search};

/// The best attempt, and the text that it was made on.
pub fn best(
    mut text: Text,
    decoded: &str,
    hint: &Hint,
    symbols: &Symbols,
    remarks: &mut Vec<Remark>,
) -> (Text, Option<Attempt>) {
    let fits = |best: &Option<Attempt>| best.as_ref().is_some_and(|best| best.fits(hint));
    let fitting = |text: &Text| search::best(text, hint, symbols).filter(|it| it.fits(hint));

    let mut best = search::best(&text, hint, symbols);
    if !fits(&best) && text::mark_generations(&mut text) {
        best = search::best(&text, hint, symbols);
    }
    if !fits(&best)
        && let Some(untagged) = text::without_tags(&text)
        && let Some(attempt) = fitting(&untagged)
    {
        (text, best) = (untagged, Some(attempt));
    }
    if !fits(&best)
        && let Some((boards, line)) = text::without_sums(&text)
        && let Some(attempt) = fitting(&boards)
    {
        remarks.push(Remark::Sums { line });
        (text, best) = (boards, Some(attempt));
    }
    if text.has_color
        && best.as_ref().is_none_or(|attempt| attempt.variety == 0)
        && let Some((painted, attempt)) = by_color(decoded, hint)
    {
        (text, best) = (painted, Some(attempt));
    }
    if best.as_ref().is_none_or(|best| !best.is_convincing(hint))
        && let Some((stacked, attempt)) = panels::read(&text, hint, symbols)
        && best.as_ref().is_none_or(|best| !best.fits(hint) || attempt.beats(best, hint))
    {
        (text, best) = (stacked, Some(attempt));
    }
    (text, best)
}

/// Reads a file whose cells differ in nothing but their color.
fn by_color(decoded: &str, hint: &Hint) -> Option<(Text, Attempt)> {
    let painted = Text::new(decoded, Color::Kept).ok()?;
    let mut attempt =
        search::best(&painted, hint, &Symbols::default()).filter(|it| it.variety > 0)?;
    if let Err(Refusal::ThirdSymbol { line, .. }) = attempt.outcome {
        attempt.outcome = Err(Refusal::ThirdColor { line });
    }
    Some((painted, attempt))
}
