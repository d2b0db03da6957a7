//! The editor that the terminal and the page share.
