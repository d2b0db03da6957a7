//! Reports as HTML.
