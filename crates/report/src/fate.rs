//! How a colony ends, in words.
