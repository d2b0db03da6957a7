//! Tests of assignment.
