//! The `[program]` table: how `lifeteach test` builds and runs a student's program.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use crate::limits::TIMEOUT_SECONDS;

/// How to build and run a program. Placeholders such as `{input}` are left as they were written.
#[derive(Debug, Clone, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields, expecting = "a table that begins with the line [program]")]
pub struct Program {
    /// The command that builds it, or nothing.
    pub build: Vec<String>,
    /// The command that runs it, or nothing if the user has to name the program.
    pub run: Vec<String>,
    /// What is typed at it.
    pub stdin: Option<String>,
    /// The file that it writes its boards to, if not standard output.
    pub output: Option<String>,
    /// The seconds that one case may take. It is above 0.
    #[serde(deserialize_with = "timeout")]
    pub timeout: Option<f64>,
}

fn timeout<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<f64>, D::Error> {
    match f64::deserialize(deserializer) {
        Ok(seconds) if seconds > 0.0 && seconds <= TIMEOUT_SECONDS => Ok(Some(seconds)),
        _ => Err(Error::custom(format!(
            "`timeout` is a number of seconds above 0, and at most {TIMEOUT_SECONDS}"
        ))),
    }
}
