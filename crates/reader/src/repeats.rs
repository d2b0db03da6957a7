//! Leaves out the boards that are no part of the run, where the words around them show why.

mod echo;
mod result;
mod set_up;
mod words;

use crate::clean::Cleaned;
use crate::deliver::Delivery;
use crate::hints::Hints;
use crate::refusal::Refusal;

pub fn leave_out(cleaned: &Cleaned, all: Delivery, hints: &Hints) -> Result<Delivery, Refusal> {
    let text = &cleaned.text;
    let all = set_up::leave_out(text, all, hints);
    let all = echo::leave_out(cleaned, all, hints)?;
    Ok(result::leave_out(text, all, hints))
}
