//! A start as lines to paste into a program.
