//! Matching two lists of people by their ids and names. A doubtful match is no match.

use std::collections::{BTreeMap, BTreeSet};

use crate::names::{folded, words};

/// What an item of one list stands for in the other.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Match {
    None,
    Ambiguous,
    /// An index of the other list.
    One(usize),
}

/// Matches the items of `these` and `those`, still unmatched, that share a key with each other and
/// with no one else. `found` has a place for each of `these`.
pub fn match_by_keys(found: &mut [Match], these: &[Vec<String>], those: &[Vec<String>]) {
    let taken: BTreeSet<Match> = found.iter().copied().collect();
    let free = those.iter().enumerate().filter(|(at, _)| !taken.contains(&Match::One(*at)));
    let index = KeyIndex::of(free);
    let mut suitors: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (this, keys) in these.iter().enumerate() {
        if matches!(found[this], Match::One(_)) {
            continue;
        }
        let fits = index.bearers(keys);
        for &that in &fits {
            suitors.entry(that).or_default().push(this);
            found[this] = if fits.len() == 1 { Match::One(that) } else { Match::Ambiguous };
        }
    }
    for this in suitors.into_values().filter(|suitors| suitors.len() > 1).flatten() {
        found[this] = Match::Ambiguous;
    }
}

/// Who has each key.
pub struct KeyIndex<T>(BTreeMap<String, BTreeSet<T>>);

impl<T: Ord + Copy> KeyIndex<T> {
    pub fn of(bearers: impl IntoIterator<Item = (T, impl AsRef<[String]>)>) -> Self {
        let mut index: BTreeMap<String, BTreeSet<T>> = BTreeMap::new();
        for (bearer, keys) in bearers {
            for key in keys.as_ref().iter().filter(|key| !key.is_empty()) {
                index.entry(key.clone()).or_default().insert(bearer);
            }
        }
        Self(index)
    }

    /// Those who have one of `keys`. Of many, only enough are given to show that it is ambiguous.
    pub fn bearers(&self, keys: &[String]) -> BTreeSet<T> {
        let sets = keys.iter().filter_map(|key| self.0.get(key));
        sets.flat_map(|set| set.iter().take(2)).copied().collect()
    }
}

/// An id without what a spreadsheet does to a number: `0042` becomes `42`, and `4021` `4,021.00`.
pub fn id_key(id: &str) -> String {
    let id = id.trim().to_lowercase();
    if !id.chars().all(|c| c.is_ascii_digit() || ".,' \u{a0}".contains(c)) {
        return id;
    }
    let whole = [".0", ".00", ",0", ",00"].iter().find_map(|zeros| id.strip_suffix(zeros));
    folded(whole.unwrap_or(&id)).trim_start_matches('0').to_owned()
}

/// An email address also stands for the login before its `@`.
pub fn alias_keys(alias: &str) -> impl Iterator<Item = String> {
    [alias].into_iter().chain(alias.split_once('@').map(|(login, _)| login)).map(id_key)
}

/// A name with the family name first and last. Without a comma, that may be any of its last words.
pub fn name_keys(name: &str) -> Vec<String> {
    /// More words than any name has, so that a cell of prose stays cheap.
    const MOST_TURNS: usize = 6;
    let joint = if name.contains(',') { ',' } else { ' ' };
    let turns = name.rmatch_indices(joint).take(MOST_TURNS);
    let turned = turns.map(|(at, _)| folded(&name[at..]) + &folded(&name[..at]));
    [folded(name)].into_iter().chain(turned).collect()
}

/// Whether `written`, from a file's name, could be the person whom a gradebook calls `name`.
pub fn could_be(written: &str, name: &str) -> bool {
    let written = folded(written);
    let mut parts = words(name).map(folded).filter(|word| word.chars().count() > 1);
    name_keys(name).contains(&written) || parts.any(|part| written.contains(&part))
}
