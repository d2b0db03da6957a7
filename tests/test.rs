//! `lifeteach test`.
