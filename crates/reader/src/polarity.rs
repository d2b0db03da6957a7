//! Settles, once for the whole file, which symbol is the organism.

use crate::census::root;
use crate::hint::{Hint, NEAR};
use crate::lattice::{Ink, Lattice};
use crate::{Refusal, Symbols};

/// Symbols that suggest an empty cell, the emptiest first.
const EMPTY: [&str; 18] = [
    " ", "\u{3000}", "\0", ".", "·", "_", "-", "░", "□", "○", "⬜", "0", "f", "false", "d", "dead",
    "off", "empty",
];
/// Symbols that suggest an organism.
const FULL: [&str; 9] = ["x", "#", "*", "@", "█", "■", "1", "t", "true"];

/// The ink of the organisms.
pub fn living_ink(
    (ground, figure): (&str, Option<&str>),
    lattice: &Lattice,
    hint: &Hint,
    named: &Symbols,
) -> Result<Ink, Refusal> {
    let is = |name: &Option<String>, symbol: &str| {
        name.as_deref()
            .is_some_and(|name| name.trim() == symbol.trim() || name.trim() == root(symbol))
    };
    if is(&named.alive, ground) || figure.is_some_and(|figure| is(&named.dead, figure)) {
        return Ok(Ink::Ground);
    }
    if named.alive.is_some() || named.dead.is_some() {
        return Ok(Ink::Figure);
    }
    let figure = figure.filter(|_| lattice.has(Ink::Figure));
    let either = |symbols: &[&str]| Refusal::EitherSymbol {
        symbols: symbols.iter().map(|&it| it.to_owned()).collect(),
    };
    let (figure, ground) = match (figure, lattice.has(Ink::Ground)) {
        (Some(figure), true) => (figure, ground),
        (figure, _) => {
            let (only, ink, other) = figure
                .map_or((ground, Ink::Ground, Ink::Figure), |it| (it, Ink::Figure, Ink::Ground));
            return match emptiness(only) < 0 {
                _ if lattice.has(Ink::Unset) && emptiness(only) <= 0 => Ok(ink),
                true if hint.population() == 0 => Err(either(&[only])),
                true => Ok(ink),
                false => Ok(other),
            };
        }
    };

    let [as_figure, as_ground] = hint.likeness(lattice);
    if as_figure.max(as_ground) >= NEAR && as_figure != as_ground && hint.population() > 0 {
        return Ok(if as_figure > as_ground { Ink::Figure } else { Ink::Ground });
    }
    // The first board is not the start, but is likely to be about as crowded.
    let area = lattice.size.area();
    let figures = lattice.board(0).iter().filter(|mark| mark.is_figure()).count();
    let is_sparse = hint.population() * 3 < hint.size.area();
    let rarer = match figures * 100 / area {
        0..=35 => Some(Ink::Figure),
        65.. => Some(Ink::Ground),
        _ => None,
    };
    // Beside an O, an X is as often the one as the other.
    let is_noughts = ["xo", "ox"].contains(&format!("{ground}{figure}").to_lowercase().as_str());
    let customary = match emptiness(ground).cmp(&emptiness(figure)) {
        _ if is_noughts => None,
        std::cmp::Ordering::Greater => Some(Ink::Figure),
        std::cmp::Ordering::Less => Some(Ink::Ground),
        std::cmp::Ordering::Equal => None,
    };
    let is_sure = [ground, figure].iter().any(|symbol| matches!(*symbol, "." | " " | "1" | "T"));
    let by_count = rarer.filter(|_| is_sparse && !is_sure);
    by_count.or(customary).or(rarer).ok_or_else(|| either(&[ground, figure]))
}

/// How strongly a symbol suggests an empty cell. It is negative for one that suggests an organism.
fn emptiness(symbol: &str) -> isize {
    let symbol = symbol.to_lowercase();
    let symbol = match symbol.parse::<f64>() {
        Ok(0.0) => "0",
        Ok(1.0) => "1",
        _ => root(&symbol),
    };
    match EMPTY.iter().position(|&empty| empty == symbol) {
        Some(rank) => (EMPTY.len() - rank) as isize,
        None => -isize::from(FULL.contains(&symbol)),
    }
}
