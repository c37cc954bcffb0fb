//! What the parts of the window may read while they draw.

use super::command::Command;
use super::notices::Notices;
use crate::coach::{Hint, Review};
use crate::preferences::{Preferences, Shape};
use crate::rules::Board;
use crate::series::Series;
use crate::solver::Analysis;
use crate::text::Text;

pub(crate) struct View<'a> {
    pub(crate) text: &'a Text,
    pub(crate) series: &'a Series,
    pub(crate) preferences: &'a Preferences,
    pub(crate) notices: &'a Notices,
    pub(crate) shape: Shape,
    pub(crate) animations: bool,
    /// Each of these is there only while it is to be shown.
    pub(crate) values: Option<&'a Analysis>,
    pub(crate) hint: Option<&'a Hint>,
    pub(crate) review: Option<&'a Review>,
    pub(crate) search_failed: bool,
}

impl View<'_> {
    pub(crate) fn board(&self) -> Board {
        self.series.board()
    }

    /// What the coach says.
    pub(crate) fn advice(&self) -> Option<String> {
        self.review
            .map(|review| self.text.review(review, None))
            .or(self.hint.map(|hint| self.text.hint(hint)))
    }

    /// The buttons beside what the coach says.
    pub(crate) fn offers(&self) -> Vec<Command> {
        let is_persons = |turn: &crate::game::Turn| self.series.round().is_persons(turn);
        match self.review {
            Some(Review::Names { turn, .. }) if is_persons(turn) => vec![Command::TryAgain],
            _ => Vec::new(),
        }
    }
}
