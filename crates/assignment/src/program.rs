//! The `[program]` table: how `lifeteach test` builds and runs a student's program.

use serde::{Deserialize, Serialize};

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
    pub timeout: Option<f64>,
}
