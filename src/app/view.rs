//! What the parts of the window may read while they draw.

use std::sync::Arc;

use super::command::Command;
use super::notices::Notices;
use super::study::Study;
use crate::coach::{Finding, Grade, Hint, Review};
use crate::game::{Game, Turn};
use crate::preferences::{Preferences, Shape};
use crate::rules::{Board, Square};
use crate::series::Series;
use crate::solver::Analysis;
use crate::text::{Status, Text};

#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub(crate) text: &'a Text,
    pub(crate) series: &'a Series,
    pub(crate) study: &'a Study,
    pub(crate) notices: &'a Notices,
    pub(crate) preferences: &'a Preferences,
    pub(crate) shape: Shape,
    pub(crate) animations: bool,
    pub(crate) search_failed: bool,
}

/// A method would borrow the whole app, and the grid and the fields change as they are drawn.
macro_rules! view {
    ($app:ident, $ctx:expr) => {
        $crate::app::view::View {
            text: &$app.voice.text,
            series: &$app.series,
            study: &$app.study,
            notices: &$app.notices,
            preferences: &$app.preferences,
            shape: $app.frame.now.shape(),
            animations: $crate::app::desktop::settings::animates($ctx, &$app.preferences),
            search_failed: $app.computer.has_failed() || $app.study.coach.has_failed(),
        }
    };
}
pub(crate) use view;

impl<'a> View<'a> {
    /// The board on show, which is an earlier one while looking back.
    pub(crate) fn board(self) -> Board {
        self.series.game().board_after(self.turns().len())
    }

    /// The moves that led to it.
    pub(crate) fn turns(self) -> &'a [Turn] {
        &self.series.game().played()[..self.study.shown_moves(self.series.game())]
    }

    pub(crate) fn is_looking_back(self) -> bool {
        self.study.looking_at.is_some()
    }

    /// Marks carry their numbers while looking back, and after the end.
    pub(crate) fn move_number(self, square: Square) -> Option<usize> {
        let is_shown = self.is_looking_back() || self.series.board().outcome().is_some();
        self.turns().iter().find(|turn| is_shown && turn.square == square).map(Turn::number)
    }

    pub(crate) fn takes_a_move(self) -> bool {
        self.is_looking_back() || self.series.check_turn().is_ok()
    }

    pub(crate) fn values(self) -> Option<Arc<Analysis>> {
        let are_shown =
            self.preferences.show_values && self.takes_a_move() && self.sequence().is_none();
        self.study.analyses.known(&self.board()).filter(|_| are_shown)
    }

    /// `None` while it would give the game away.
    pub(crate) fn grade(self, turn: &Turn) -> Option<Grade> {
        let is_shown = self.preferences.show_values || self.series.board().outcome().is_some();
        let analysis = self.study.analyses.known(&turn.before).filter(|_| is_shown)?;
        Some(Grade::of(turn, &analysis))
    }

    pub(crate) fn hint(self) -> Option<&'a Hint> {
        self.study.coach.answer()?.hint.as_ref()
    }

    /// It is shown at the end of the game and at the move that it names, unless a hint is.
    pub(crate) fn review(self) -> Option<&'a Review> {
        let review = self.study.coach.answer()?.review.as_ref()?;
        let is_at_move =
            matches!(review, Review::Names { turn, .. } if self.turns().last() == Some(turn));
        let is_in_place = !self.is_looking_back() || is_at_move || self.study.wants_sequence;
        Some(review).filter(|_| is_in_place && !self.study.wants_hint)
    }

    pub(crate) fn better_square(self) -> Option<Square> {
        match self.review()? {
            Review::Names { finding, .. } => finding.better(),
            _ => None,
        }
    }

    /// The move that the review holds against a person.
    pub(crate) fn mistake(self) -> Option<&'a Turn> {
        match self.review()? {
            Review::Names { finding: Finding::Settled, .. } => None,
            Review::Names { turn, .. } => {
                Some(turn).filter(|turn| self.series.round().is_persons(turn))
            }
            _ => None,
        }
    }

    /// What Show me would draw.
    pub(crate) fn offered_sequence(self) -> Option<&'a Game> {
        match self.review() {
            Some(Review::Names { sequence, .. }) => Some(sequence),
            _ => self.hint()?.sequence.as_ref(),
        }
    }

    pub(crate) fn sequence(self) -> Option<&'a Game> {
        self.offered_sequence().filter(|_| self.study.wants_sequence)
    }

    /// The move of the sequence on show that is made on `square`.
    pub(crate) fn foreseen(self, square: Square) -> Option<&'a Turn> {
        self.sequence()?.played().iter().find(|turn| turn.square == square)
    }

    pub(crate) fn status(self) -> Status {
        match self.study.looking_at {
            Some(moves) => {
                let grade = self.turns().last().and_then(|turn| self.grade(turn));
                self.text.looking_back(self.series.game(), moves, grade)
            }
            None => self.text.status(self.series, &self.study.analyses, self.search_failed),
        }
    }

    /// What the coach says.
    pub(crate) fn advice(self) -> Option<String> {
        let text = self.text;
        match (self.hint(), self.sequence()) {
            (Some(hint), Some(_)) => text.proof(hint),
            (Some(hint), None) => Some(text.hint(hint)),
            (None, sequence) => {
                let Some(review) = self.review() else {
                    return text.puzzle(self.series).filter(|_| !self.is_looking_back());
                };
                let review = text.review(review, self.series.round().computer());
                Some(text.paragraph(
                    [review].into_iter().chain(sequence.map(|moves| text.sequence(moves))),
                ))
            }
        }
    }

    /// The buttons that go with what the coach says, the most needed first.
    pub(crate) fn offers(self) -> Vec<Command> {
        // A hint's sequence can be hidden again. The review's lasts until the board changes.
        let can_show = self.offered_sequence().is_some()
            && (self.hint().is_some() || self.sequence().is_none());
        let offers = [
            (Command::BackToGame, self.is_looking_back()),
            (Command::ShowMe, can_show),
            (Command::TryAgain, self.mistake().is_some()),
        ];
        offers
            .into_iter()
            .filter_map(|(command, is_offered)| is_offered.then_some(command))
            .collect()
    }
}
