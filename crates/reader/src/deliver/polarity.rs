//! Settles, once for the whole file, which symbol is the organism.

use std::cmp::Ordering;

use crate::hints::{Hints, Symbols};
use crate::likeness::{Likeness, NEAR, SAME};
use crate::refusal::Refusal;
use crate::rows::Ink;
use crate::symbol::{is_painted, root};

/// Symbols that suggest an empty cell, the emptiest first.
const EMPTY: [&str; 18] = [
    " ", "\u{3000}", "\0", ".", "·", "_", "-", "░", "□", "○", "⬜", "0", "f", "false", "d", "dead",
    "off", "empty",
];
/// Symbols that suggest an organism.
const FULL: [&str; 11] = ["x", "#", "*", "@", "█", "■", "1", "t", "true", "alive", "live"];
/// Symbols that nobody uses the other way around, however crowded the board is.
const UNMISTAKABLE: [&str; 14] =
    [" ", ".", "·", "_", "-", "1", "f", "d", "true", "false", "dead", "alive", "live", "off"];
/// A symbol is the rarer one if it has at most this percentage of the first board.
const RARE: usize = 35;

/// The symbols that the boards hold, and what else is known of them.
pub struct Seen<'a> {
    pub ground: Option<&'a str>,
    pub figure: Option<&'a str>,
    pub has_unset: bool,
    /// How much of the first board is figures.
    pub percent: usize,
    pub likeness: Likeness,
}

/// The ink of the organisms.
///
/// ```text
/// O X O        . * .        A A B
/// the start    custom       the rarer        what decides, in this order
/// ```
pub fn living_ink(seen: &Seen, hints: &Hints) -> Result<Ink, Refusal> {
    if hints.named != Symbols::default() {
        // A lone symbol that is not the empty cell that was named is the organism.
        let is_full = seen.figure.is_none()
            && hints.named.alive.is_none()
            && seen.ground.is_some_and(|it| emptiness(it) <= 0);
        let unnamed = if is_full { Ink::Ground } else { Ink::Figure };
        return Ok(named_ink(seen, &hints.named).unwrap_or(unnamed));
    }
    let population = hints.start.map(|start| (start.population(), start.size().area()));
    let either =
        || match [seen.ground, seen.figure].iter().flatten().any(|it| it.contains(is_painted)) {
            true => Refusal::EitherColor,
            false => Refusal::EitherSymbol {
                symbols: seen.ground.into_iter().chain(seen.figure).map(str::to_owned).collect(),
            },
        };
    let (ground, figure) = match (seen.ground, seen.figure) {
        (Some(ground), Some(figure)) => (ground, figure),
        (ground, figure) => {
            let only = ground.or(figure).unwrap_or(" ");
            let inks = if ground.is_some() {
                [Ink::Ground, Ink::Figure]
            } else {
                [Ink::Figure, Ink::Ground]
            };
            let is_alive = emptiness(only) < 0 || (seen.has_unset && emptiness(only) == 0);
            let is_full_start =
                !hints.skips_start && population.is_some_and(|(organisms, area)| organisms == area);
            return match named_ink(seen, &hints.assigned) {
                Some(ink) => Ok(ink),
                None if is_alive && !seen.has_unset && population.is_some_and(|it| it.0 == 0) => {
                    Err(either())
                }
                None => Ok(inks[usize::from(!(is_alive || is_full_start && emptiness(only) == 0))]),
            };
        }
    };

    let Likeness { of_figures, of_ground, .. } = seen.likeness;
    let is_settled = [ground, figure].iter().any(|it| is_unmistakable(it));
    // A small board may be the negative of a start that is not printed.
    if seen.likeness.best() >= NEAR && of_figures != of_ground && !(hints.skips_start && is_settled)
    {
        return Ok(if of_figures > of_ground { Ink::Figure } else { Ink::Ground });
    }
    let is_assigned = |name: &Option<String>| is(name, ground) || is(name, figure);
    let assigned = named_ink(seen, &hints.assigned).filter(|_| is_assigned(&hints.assigned.dead));
    let rarer = match seen.percent {
        percent if percent <= RARE => Some(Ink::Figure),
        percent if percent >= 100 - RARE => Some(Ink::Ground),
        _ => None,
    };
    // Beside an O, an X is as often the one as the other.
    let is_noughts = ["xo", "ox"].contains(&format!("{ground}{figure}").to_lowercase().as_str());
    let customary = match emptiness(ground).cmp(&emptiness(figure)) {
        _ if is_noughts => None,
        Ordering::Greater => Some(Ink::Figure),
        Ordering::Less => Some(Ink::Ground),
        Ordering::Equal => None,
    };
    // The first board is not the start, but is likely to be about as crowded.
    let is_sparse = population.is_some_and(|(organisms, area)| organisms * 100 <= area * RARE);
    let by_count = rarer.filter(|_| is_sparse && !is_settled);
    let guess = is_guess(seen, hints).then_some(Ink::Figure);
    assigned.or(by_count).or(customary).or(rarer).or(guess).ok_or_else(either)
}

/// Whether the organism may have the other ink than the `living` one. Where only the start speaks
/// for that ink, and the symbols speak against it, the program may have read its start inverted.
pub fn is_open(seen: &Seen, living: Ink, hints: &Hints) -> bool {
    let against_custom = seen.ground.zip(seen.figure).is_some_and(|(ground, figure)| {
        let (alive, dead) = if living == Ink::Figure { (figure, ground) } else { (ground, figure) };
        emptiness(alive) > emptiness(dead) && !is(&hints.assigned.alive, alive)
    });
    is_guess(seen, hints)
        || against_custom && !hints.skips_start && hints.named == Symbols::default()
}

/// Whether no start is printed, and people use these symbols either way round.
fn is_guess(seen: &Seen, hints: &Hints) -> bool {
    let symbols = || seen.ground.into_iter().chain(seen.figure);
    // A board that is all X is not accepted for an empty one.
    let is_alone = symbols().count() == 1;
    let is_settled = |symbol: &str| {
        is_unmistakable(symbol)
            || is(&hints.assigned.dead, symbol)
            || is_alone && (emptiness(symbol) != 0 || is(&hints.assigned.alive, symbol))
    };
    hints.skips_start
        && hints.named == Symbols::default()
        && seen.likeness.best() < SAME
        && !seen.has_unset
        && !symbols().any(is_settled)
}

fn named_ink(seen: &Seen, names: &Symbols) -> Option<Ink> {
    let has = |name, symbol: Option<&str>| symbol.is_some_and(|symbol| is(name, symbol));
    if has(&names.alive, seen.ground) || has(&names.dead, seen.figure) {
        Some(Ink::Ground)
    } else {
        (has(&names.alive, seen.figure) || has(&names.dead, seen.ground)).then_some(Ink::Figure)
    }
}

/// A symbol that is printed twice over may be named once.
fn is(name: &Option<String>, symbol: &str) -> bool {
    name.as_deref().is_some_and(|name| name.trim() == symbol.trim() || name.trim() == root(symbol))
}

fn is_unmistakable(symbol: &str) -> bool {
    UNMISTAKABLE.contains(&plainly(symbol).as_str())
}

/// How strongly a symbol suggests an empty cell. It is negative for one that suggests an organism.
fn emptiness(symbol: &str) -> isize {
    let symbol = plainly(symbol);
    match EMPTY.iter().position(|&empty| empty == symbol) {
        Some(rank) => (EMPTY.len() - rank) as isize,
        None => -isize::from(FULL.contains(&symbol.as_str())),
    }
}

/// The symbol as the lists above have it: `FALSE` as `false`, `1.0` as `1`, and `..` as `.`.
fn plainly(symbol: &str) -> String {
    match symbol.parse::<f64>() {
        Ok(0.0) => "0".to_owned(),
        Ok(1.0) => "1".to_owned(),
        _ => root(&symbol.to_lowercase()).to_owned(),
    }
}
