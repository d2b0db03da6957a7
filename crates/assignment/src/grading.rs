//! The keys of an assignment file that say how outputs are scored and what students are told.

use std::collections::BTreeMap;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use crate::costs::{self, DEFAULT_COSTS};

/// How much of the findings a student sees. Each level includes those before it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Feedback {
    /// Only whether the output is correct, or why it could not be read.
    Verdict,
    /// Also the first wrong cell, and why it should be otherwise.
    FirstWrongCell,
    /// Also the likely cause.
    Diagnosis,
    /// Also the expected boards and the replay.
    #[default]
    Everything,
}

/// The `[rubric]` table.
#[derive(Debug, Clone, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields, expecting = "a table that begins with the line [rubric]")]
pub struct Rubric {
    /// What a score of 100 is worth on Gradescope, and in a gradebook that does not say.
    #[serde(deserialize_with = "points")]
    pub points: f64,
    /// What a late mark takes off a score of 100.
    #[serde(deserialize_with = "percent", skip_serializing_if = "is_zero")]
    pub late: f64,
    /// What a shortfall of format takes off a score of 100.
    #[serde(deserialize_with = "percent", skip_serializing_if = "is_zero")]
    pub format: f64,
    /// The costs that differ from the defaults.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    costs: BTreeMap<Cause, Percent>,
}

impl Rubric {
    /// The key for wrong steps that no known mistake explains.
    pub const UNEXPLAINED: &str = costs::UNEXPLAINED;

    /// What a mistake takes off a score of 100, by its id. `None` is an unknown id.
    pub fn cost(&self, id: &str) -> Option<f64> {
        let index = DEFAULT_COSTS.iter().position(|(known, _)| *known == id)?;
        Some(self.costs.get(&Cause(index)).map_or(DEFAULT_COSTS[index].1, |percent| percent.0))
    }
}

impl Default for Rubric {
    fn default() -> Self {
        Self { points: 100.0, late: 0.0, format: 0.0, costs: BTreeMap::new() }
    }
}

/// The keys of [`DEFAULT_COSTS`], in the form that serde's message for an unknown one needs.
static CAUSES: std::sync::LazyLock<Vec<&str>> =
    std::sync::LazyLock::new(|| DEFAULT_COSTS.iter().map(|(id, _)| *id).collect());

/// A place in [`DEFAULT_COSTS`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cause(usize);

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
struct Percent(f64);

impl Serialize for Cause {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(CAUSES[self.0])
    }
}

impl<'de> Deserialize<'de> for Cause {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?;
        let index = CAUSES.iter().position(|known| *known == id);
        index.map(Self).ok_or_else(|| Error::unknown_field(&id, &CAUSES))
    }
}

impl<'de> Deserialize<'de> for Percent {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let cost = f64::deserialize(deserializer).ok().filter(|cost| (0.0..=100.0).contains(cost));
        cost.map(Self).ok_or_else(|| {
            Error::custom("a cost is a number from 0 to 100: the percent that a mistake takes off")
        })
    }
}

fn is_zero(percent: &f64) -> bool {
    *percent == 0.0
}

fn percent<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    Percent::deserialize(deserializer).map(|percent| percent.0)
}

fn points<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    let points =
        f64::deserialize(deserializer).ok().filter(|&points| points > 0.0 && points <= 1e6);
    points.ok_or_else(|| Error::custom("`points` is a number above 0, and at most 1000000"))
}
