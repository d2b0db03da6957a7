//! The report on several cases.
