//! Sorts a report by whether it sends the student to a part that was changed.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::corpus::Sample;

/// More parts than this to look at are no help. Diagnoses may offer one more for each slip.
const MOST_PARTS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    /// A diagnosis has no more mistakes than were made, and each lies in a part that was changed.
    Named,
    /// There is no diagnosis, and a changed part is among those to look at.
    Placed,
    /// It offers no part, or too many.
    Silent,
    /// It offers parts, and not the right ones.
    Misled,
}

/// What is measured of a JSON report.
#[derive(Deserialize)]
pub struct Answer {
    verdict: String,
    #[serde(default)]
    diagnoses: Vec<Diagnosis>,
    #[serde(default)]
    look_at: BTreeSet<String>,
}

#[derive(Deserialize)]
struct Diagnosis {
    mistakes: Vec<Mistake>,
}

#[derive(Deserialize)]
struct Mistake {
    id: String,
    #[serde(default)]
    parts: BTreeSet<String>,
}

impl Diagnosis {
    fn is_true_of(&self, sample: &Sample) -> bool {
        self.mistakes.len() <= sample.slips
            && self.mistakes.iter().all(|mistake| !mistake.parts.is_disjoint(&sample.parts))
    }
}

impl Answer {
    pub fn is_correct(&self) -> bool {
        self.verdict == "correct"
    }

    pub fn is_one_true_diagnosis(&self, sample: &Sample) -> bool {
        matches!(&self.diagnoses[..], [only] if only.is_true_of(sample))
    }

    pub fn parts_offered(&self) -> BTreeSet<&String> {
        if self.diagnoses.is_empty() {
            return self.look_at.iter().collect();
        }
        let mistakes = self.diagnoses.iter().flat_map(|diagnosis| &diagnosis.mistakes);
        mistakes.flat_map(|mistake| &mistake.parts).collect()
    }

    pub fn class(&self, sample: &Sample) -> Class {
        let offered = self.parts_offered().len();
        if self.is_correct() {
            Class::Misled
        } else if self.diagnoses.iter().any(|diagnosis| diagnosis.is_true_of(sample)) {
            if offered <= MOST_PARTS + sample.slips { Class::Named } else { Class::Silent }
        } else if !self.diagnoses.is_empty()
            || offered > 0 && self.look_at.is_disjoint(&sample.parts)
        {
            Class::Misled
        } else if (1..=MOST_PARTS).contains(&offered) {
            Class::Placed
        } else {
            Class::Silent
        }
    }

    pub fn print_beside(&self, sample: &Sample, outcome: &str) {
        let ids = |diagnosis: &Diagnosis| {
            diagnosis.mistakes.iter().map(|one| one.id.as_str()).collect::<Vec<_>>().join("+")
        };
        let said = self.diagnoses.iter().map(ids).collect::<Vec<_>>().join(" | ");
        println!("{}: {outcome}: {said} {:?}", sample.name, self.parts_offered());
        println!("    {:?} {}", sample.parts, sample.changes[0]);
    }
}
