//! Assignments with cases.
