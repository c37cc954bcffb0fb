//! Turns the squares' values into facts that a person can use: hints, grades and a review.

mod grade;
mod hint;
mod pattern;
mod proof;
mod reason;
mod review;
#[cfg(test)]
mod tests;
mod ultimate;

pub(crate) use grade::{Grade, Graded, grades};
pub(crate) use hint::{Hint, hint};
pub(crate) use pattern::Pattern;
pub(crate) use proof::{Claim, Event, Proof, Step};
pub(crate) use reason::Reason;
pub(crate) use review::{Finding, Review, review, slip};
pub(crate) use ultimate::{Fault, Idea};
