//! The debugger's place in a run.
