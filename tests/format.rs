//! The format that an assignment asks for.
