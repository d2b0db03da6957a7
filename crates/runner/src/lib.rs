//! Builds and runs the program that a user names.
