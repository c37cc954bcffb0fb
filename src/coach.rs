//! Turns the squares' values into facts that a person can use: hints, grades and a review.

mod fault;
mod hint;
mod idea;
mod proof;
mod reason;
mod review;
#[cfg(test)]
mod tests;

pub(crate) use fault::Fault;
pub(crate) use hint::{Hint, hint};
pub(crate) use idea::Idea;
pub(crate) use proof::{Claim, Event, Pattern, Proof, Step};
pub(crate) use reason::Reason;
pub(crate) use review::{Finding, Grade, Graded, Review, grades, review, slip};
