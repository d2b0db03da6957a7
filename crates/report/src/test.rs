//! The report on a program that was built and run.
