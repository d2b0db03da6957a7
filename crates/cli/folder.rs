//! An output folder that lifeteach shares with files that it did not write.
