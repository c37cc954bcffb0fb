//! What the board draws while the coach speaks.

use crate::rules::ultimate::Three;
use crate::rules::{Line, Mark};

/// The lines that a sentence speaks of, each with the mark that it is for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Drawing {
    pub(crate) lines: Vec<(Mark, Line)>,
    /// Only Ultimate has one.
    pub(crate) line_of_boards: Option<(Mark, Three)>,
}

impl From<Vec<(Mark, Line)>> for Drawing {
    fn from(lines: Vec<(Mark, Line)>) -> Self {
        Self { lines, line_of_boards: None }
    }
}
