//! Turns the worths of moves into facts that a person can use. `text` puts those into words.
//!
//! | The player gets | From | Which rests on |
//! |---|---|---|
//! | a hint: a best move, and why | `hint` | `reason` on a flat board, `ultimate::Account` on Ultimate |
//! | a grade for each move | `grade` | the worths alone |
//! | why a move was wrong, and a better one | `mistake` | `pattern` on a flat board, `ultimate::Fault` on Ultimate |
//! | a review: the move that decided a game | `review` | the grades |
//! | what a puzzle's wrong move allowed | `slip` | the best reply |
//! | whether a second try is any better | `verdict` | the worths alone |
//! | Ultimate's rules, as they apply | `tip` | the last moves |
//! | Show me: best play to the end | `proof` | the worths of each position on the way |

mod drawing;
mod grade;
mod hint;
mod mistake;
mod pattern;
mod proof;
mod reason;
mod review;
mod slip;
#[cfg(test)]
mod tests;
mod tip;
mod ultimate;
mod verdict;

pub(crate) use drawing::Drawing;
pub(crate) use grade::{Better, Grade, Graded, grades};
pub(crate) use hint::{Hint, hint};
pub(crate) use mistake::{Blame, Cause, Mistake, mistakes};
pub(crate) use pattern::Pattern;
pub(crate) use proof::{Claim, Event, Proof, Step};
pub(crate) use reason::Reason;
pub(crate) use review::{Review, review};
pub(crate) use slip::{Allowed, Slip, slip};
pub(crate) use tip::{Tip, tip};
pub(crate) use ultimate::{Account, Effect, Entry, Fault, PassedUp, Price};
pub(crate) use verdict::{Judgement, Verdict, can_be_bettered, verdict};
