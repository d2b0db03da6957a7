//! What `grade` says: to a student on their page, and to the instructor about the class.

mod attempt;
mod comment;
mod concern;
mod exhibit;
mod feedback;
pub mod gradescope;
mod notice;
mod reason;
mod reckoning;
mod replay;
pub mod summary;

pub use attempt::{Attempt, Checked, MISSING};
pub use comment::comment;
pub use concern::Concern;
pub use exhibit::Exhibit;
pub use feedback::Page;
pub use reason::{Unfilled, Unused};
