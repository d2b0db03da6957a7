//! What `grade` says: to a student on their page, and to the instructor about the class.

mod comment;
mod concern;
mod exhibit;
pub mod feedback;
pub mod gradescope;
mod reason;
mod reckoning;
mod replay;
pub mod summary;

pub use comment::comment;
pub use concern::Concern;
pub use exhibit::Exhibit;
pub use reason::{Unfilled, Unused};
