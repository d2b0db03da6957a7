//! Choosing the assignment: `--assignment` and its overrides.
