//! Turns the worths of moves into facts that a person can use. `text` puts those into words.
//!
//! | The player gets | From | Which rests on |
//! |---|---|---|
//! | a hint: a best move, and why | `hint` | `reason` on a flat board, `ultimate::Account` on Ultimate |
//! | a grade for each move | `grade` | the worths alone |
//! | a review: the move that decided a game | `review` | `pattern` on a flat board, `ultimate::Fault` on Ultimate |
//! | Show me: best play to the end | `proof` | the worths of each position on the way |

mod drawing;
mod grade;
mod hint;
mod pattern;
mod proof;
mod reason;
mod review;
#[cfg(test)]
mod tests;
mod ultimate;

pub(crate) use drawing::Drawing;
pub(crate) use grade::{Grade, Graded, grades};
pub(crate) use hint::{Hint, hint};
pub(crate) use pattern::Pattern;
pub(crate) use proof::{Claim, Event, Proof, Step};
pub(crate) use reason::Reason;
pub(crate) use review::{Finding, Review, review, slip};
pub(crate) use ultimate::{Account, Effect, Entry, Fault, PassedUp, Price};
