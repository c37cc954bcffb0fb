//! Turns the solver's values into facts that a person can use: hints, grades and a review.

mod hint;
mod proof;
mod reason;
mod review;
#[cfg(test)]
mod tests;

pub(crate) use hint::{Hint, hint};
pub(crate) use proof::{Claim, Event, Pattern, Proof, Step};
pub(crate) use reason::Reason;
pub(crate) use review::{Attempt, Finding, Grade, Review, attempt, grades, review, slip};
