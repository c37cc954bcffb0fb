//! What the coach can point at in a move of Ultimate.

mod fault;
mod idea;
mod tried;

pub(super) use fault::Comparison;
pub(crate) use fault::Fault;
pub(crate) use idea::Idea;
