//! The functions that a lifeteach page calls, for WebAssembly.
