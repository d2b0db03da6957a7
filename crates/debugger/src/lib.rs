//! The terminal debugger and editor of lifeteach.
