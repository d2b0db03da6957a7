//! Lessons and templates to a static site, for lifeteach.
