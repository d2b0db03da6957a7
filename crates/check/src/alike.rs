//! Diagnoses that no start can tell apart. They are one behavior, written in several ways.

use lifeteach_model::{Mistake, Part};

use crate::diagnosis::Diagnosis;

/// Drops those that behave as the best does, and point to no other part of the program.
pub fn drop_alike(diagnoses: &mut Vec<Diagnosis>) {
    let known: Vec<Part> = diagnoses.iter().take(1).flat_map(all_parts).collect();
    let adds_something = |other: &Diagnosis| {
        other.differs_from_best || all_parts(other).any(|part| !known.contains(&part))
    };
    let others = diagnoses.split_off(diagnoses.len().min(1));
    diagnoses.extend(others.into_iter().filter(adds_something));
}

/// Folds all that behave as the best does into it, so that its mistakes may lie in their parts too.
pub fn merge_alike(diagnoses: Vec<Diagnosis>) -> Vec<Diagnosis> {
    let mut diagnoses = diagnoses.into_iter();
    let Some(mut best) = diagnoses.next() else { return Vec::new() };
    // Loops that never run wipe the board too, whatever the start.
    if best.mistakes == [Mistake::BoardWiped] {
        best.parts.push((Mistake::BoardWiped, Part::Loops));
    }
    let (different, alike): (Vec<_>, Vec<_>) = diagnoses.partition(|it| it.differs_from_best);
    for other in alike {
        let replaced = best.mistakes.iter().find(|mistake| !other.mistakes.contains(mistake));
        for &(mistake, part) in &other.parts {
            let own = if best.mistakes.contains(&mistake) { Some(&mistake) } else { replaced };
            let new = own.map(|&own| (own, part)).filter(|new| !best.parts.contains(new));
            best.parts.extend(new);
        }
    }
    [best].into_iter().chain(different).collect()
}

fn all_parts(diagnosis: &Diagnosis) -> impl Iterator<Item = Part> {
    diagnosis.parts.iter().map(|&(_, part)| part)
}
