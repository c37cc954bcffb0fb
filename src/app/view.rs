//! What the parts of the window may read while they draw.

use std::sync::Arc;

use super::action::Command;
use super::lesson::Lesson;
use super::notices::Notices;
use crate::cache::AnalysisCache;
use crate::coach::Grade;
use crate::game::Move;
use crate::preferences::{Preferences, Shape};
use crate::series::Series;
use crate::solver::Analysis;
use crate::text::{Status, Text};

#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub(crate) text: &'a Text,
    pub(crate) series: &'a Series,
    pub(crate) lesson: Lesson<'a>,
    pub(crate) cache: &'a AnalysisCache,
    pub(crate) notices: &'a Notices,
    pub(crate) preferences: &'a Preferences,
    pub(crate) shape: Shape,
    pub(crate) animations: bool,
    pub(crate) search_failed: bool,
}

impl View<'_> {
    pub(crate) fn takes_a_move(self) -> bool {
        self.lesson.is_looking_back() || self.series.check_turn().is_ok()
    }

    pub(crate) fn values(self) -> Option<Arc<Analysis>> {
        let are_shown =
            self.preferences.show_values && self.takes_a_move() && self.lesson.sequence().is_none();
        self.cache.known(&self.lesson.board()).filter(|_| are_shown)
    }

    /// `None` while it would give the game away.
    pub(crate) fn grade(self, mv: &Move) -> Option<Grade> {
        let is_shown = self.preferences.show_values || self.series.board().outcome().is_some();
        let analysis = self.cache.known(&mv.before).filter(|_| is_shown)?;
        Some(Grade::of(mv, &analysis))
    }

    pub(crate) fn status(self) -> Status {
        if !self.lesson.is_looking_back() {
            return self.text.status(self.series, self.cache, self.search_failed);
        }
        let moves = self.lesson.moves();
        let grade = moves.last().and_then(|mv| self.grade(mv));
        self.text.looking_back(self.series.game(), moves.len(), grade)
    }

    /// What the coach says.
    pub(crate) fn advice(self) -> Option<String> {
        let Self { text, lesson, series, .. } = self;
        match (lesson.hint(), lesson.review(), lesson.sequence()) {
            (Some(hint), _, Some(_)) => text.proof(hint),
            (Some(hint), _, None) => Some(text.hint(hint)),
            (None, Some(review), sequence) => {
                let review = text.review(review, series.round().person());
                let moves = sequence.map(|moves| text.sequence(moves));
                Some(text.paragraph([review].into_iter().chain(moves)))
            }
            (None, None, _) => text.puzzle(series).filter(|_| !lesson.is_looking_back()),
        }
    }

    /// The buttons that go with what the coach says. A column has room for the first two.
    pub(crate) fn offers(self) -> Vec<Command> {
        let lesson = self.lesson;
        let is_offered = |offer: &Command| match offer {
            Command::BackToGame => lesson.is_looking_back(),
            // A hint's sequence can be hidden again. The review's lasts until the board changes.
            Command::ShowMe if lesson.sequence().is_some() => lesson.hint().is_some(),
            Command::ShowMe => lesson.offered_sequence().is_some(),
            Command::CallItADraw => self.series.is_dead_draw() && !lesson.is_looking_back(),
            _ => lesson.mistake().is_some(),
        };
        let room = if self.shape == Shape::Tall { 2 } else { Command::OFFERS.len() };
        Command::OFFERS.into_iter().filter(is_offered).take(room).collect()
    }
}
