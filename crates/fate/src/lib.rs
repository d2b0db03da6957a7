//! How a Game of Life colony ends, for lifeteach.
