//! Life programs as data.
