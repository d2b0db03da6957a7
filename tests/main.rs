//! Tests that run the real binary in a scratch folder. There is a module for each feature.

#![expect(clippy::disallowed_types, reason = "the tests run the binary and compilers")]

mod assignment;
mod audit;
mod cases;
mod check;
mod debug;
mod docs;
mod explain;
mod fate;
mod format;
mod fortran;
mod grade;
mod gradescope;
mod patterns;
mod play;
mod reading;
mod run;
mod site;
mod slips;
mod support;
mod test;
