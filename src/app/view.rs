//! What the parts of the window may read while they draw.

use std::sync::Arc;

use super::notices::Notices;
use super::study_view::StudyView;
use super::topic::Topic;
use crate::analysis::cache::AnalysisCache;
use crate::analysis::worth::{Chances, MoveWorths};
use crate::coach::{Grade, Graded, Mistake};
use crate::game::Move;
use crate::preferences::Preferences;
use crate::rules::{BoardKind, Mark, Outcome, Position, Square};
use crate::series::Series;
use crate::text::{Status, Text, say};

#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub(crate) text: &'a Text,
    pub(crate) series: &'a Series,
    pub(crate) study: StudyView<'a>,
    pub(crate) cache: &'a AnalysisCache,
    pub(crate) notices: &'a Notices,
    pub(crate) preferences: &'a Preferences,
    pub(crate) animations: bool,
    pub(crate) coach_is_slow: bool,
    pub(crate) search_failed: bool,
}

impl View<'_> {
    /// Whether a click on the board on show could be a move.
    pub(crate) fn takes_a_move(self) -> bool {
        !self.study.has_unreal_moves()
            && (self.study.is_looking_back() || self.series.check_turn().is_ok())
    }

    /// What Values writes on the squares, once it is on and the search is done.
    pub(crate) fn values(self) -> Option<Arc<MoveWorths>> {
        if !self.preferences.show_values || !self.takes_a_move() || self.study.proof().is_some() {
            return None;
        }
        self.cache.known(&self.study.position())
    }

    /// The number of the move on `square`, while marks are numbered. That is on an earlier board,
    /// and with Values on the final one.
    pub(crate) fn move_number(self, square: Square) -> Option<usize> {
        let is_studied =
            self.study.is_looking_back() || (self.preferences.show_values && self.is_over());
        if !is_studied || self.study.proof().is_some() {
            return None;
        }
        self.study
            .moves()
            .iter()
            .find(|mv| mv.square == square)
            .map(Move::number)
    }

    fn is_over(self) -> bool {
        self.series.position().outcome().is_some()
    }

    /// The grade that the move list and the status give. Unless Values asks for them, grades would
    /// give a game away, or spoil the moment of its end.
    pub(crate) fn grade(self, mv: &Move) -> Option<Grade> {
        let is_reviewing = self.is_over() && self.study.is_looking_back();
        if !self.preferences.show_values && !is_reviewing {
            return None;
        }
        self.known_grade(mv)
    }

    /// `None` until the coach has graded `mv`.
    pub(crate) fn known_grade(self, mv: &Move) -> Option<Grade> {
        let graded = Graded::new(*mv, self.cache.analyst_without_search()).ok()?;
        Some(graded.grade)
    }

    /// Only a whole game of Ultimate has estimates to draw. A puzzle starts in the endgame.
    pub(crate) fn shows_graph(self) -> bool {
        let game = self.series.game();
        (self.preferences.show_values || self.is_over())
            && !game.played().is_empty()
            && game.start() == Position::new(BoardKind::Ultimate)
    }

    /// `None` until `position` has been searched.
    pub(crate) fn chances_of_x(self, position: &Position) -> Option<Chances> {
        let (mark, chances) = match position.outcome() {
            Some(Outcome::Win(winner)) => (winner, 100),
            Some(Outcome::Draw) => return Some(50),
            None => (position.turn(), self.cache.best_known(position)?.best()?.chances()),
        };
        Some(if mark == Mark::X { chances } else { 100 - chances })
    }

    pub(crate) fn status(self) -> Status {
        if let Some((proof, step)) = self.study.proof() {
            return self.text.proving(proof, step);
        }
        if !self.study.is_looking_back() {
            return self.text.status(
                self.series,
                self.cache,
                self.study.slip(),
                self.search_failed,
            );
        }
        let moves = self.study.moves();
        // Just before a mistake, the grade of the last move would be taken for its own.
        let grade = match moves.last() {
            Some(mv) if !self.study.is_before_mistake() => self.grade(mv),
            _ => None,
        };
        let mut status = self.text.looking_back(self.series.game(), moves.len(), grade);
        // The coach does not always name the square that it frames.
        if let Some(Topic::Mistake(Mistake { better: Some(better), .. })) = self.study.topic() {
            let framed = say!(self.text, "better-square", square = better.square);
            status.spoken = self.text.paragraph([status.spoken, framed]);
        }
        status
    }
}
