//! Turns the solver's values into facts that a person can use: hints, grades and a review.

mod grade;
mod hint;
mod reason;
mod review;
mod sequence;
#[cfg(test)]
mod tests;

pub(crate) use grade::{Grade, grades};
pub(crate) use hint::{Hint, Outlook, Plan, hint};
pub(crate) use reason::Reason;
pub(crate) use review::{Finding, Review, review, slip};
pub(crate) use sequence::{Step, steps};
