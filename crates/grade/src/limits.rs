//! The limits on a download.

/// The most files in a download, counting those in its zips.
pub const MAX_FILES: usize = 200_000;
/// The most bytes unpacked from a download.
pub const MAX_UNPACKED: u64 = 2 << 30;
/// The most files in a zip inside the download, counting those in its own zips.
pub const MAX_INNER_FILES: usize = 20_000;
/// The most bytes of a zip inside the download, and the most unpacked from it.
pub const MAX_INNER_UNPACKED: u64 = 256 << 20;
/// The most zips, one within another, inside the download.
pub const MAX_NESTING: usize = 4;
/// The most folders, one within another.
pub const MAX_DEPTH: usize = 32;
