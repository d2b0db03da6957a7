//! One step of the debugger, in words.
