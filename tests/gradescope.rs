//! Tests of gradescope.
