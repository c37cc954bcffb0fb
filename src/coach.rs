//! Turns the solver's values into facts that a person can use: hints, grades and a review.

mod hint;
mod reason;
mod review;
mod sequence;
#[cfg(test)]
mod tests;

pub(crate) use hint::{Hint, Outlook, Plan, hint};
pub(crate) use reason::Reason;
pub(crate) use review::{Finding, Grade, Review, grades, review, slip};
pub(crate) use sequence::{Step, steps};
