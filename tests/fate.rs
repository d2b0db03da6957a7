//! Tests of fate.
