//! What a study puts on show: which board, and which of the coach's findings.

use super::study::{OnShow, Study};
use crate::coach::{Finding, Hint, Review};
use crate::game::{Game, Move};
use crate::rules::{Board, Square};
use crate::series::Round;

#[derive(Clone, Copy)]
pub(crate) struct Lesson<'a> {
    round: &'a Round,
    study: &'a Study,
}

impl<'a> Lesson<'a> {
    pub(crate) fn new(round: &'a Round, study: &'a Study) -> Self {
        Self { round, study }
    }

    /// The board on show, which is an earlier one while looking back.
    pub(crate) fn board(self) -> Board {
        self.round.game.board_after(self.moves().len())
    }

    /// The moves that led to it.
    pub(crate) fn moves(self) -> &'a [Move] {
        &self.round.game.played()[..self.study.shown_moves(&self.round.game)]
    }

    pub(crate) fn is_looking_back(self) -> bool {
        self.study.looking_at(&self.round.game).is_some()
    }

    /// Marks carry their numbers while looking back, and after the end.
    pub(crate) fn move_number(self, square: Square) -> Option<usize> {
        let is_shown = self.is_looking_back() || self.round.game.board().outcome().is_some();
        self.moves().iter().find(|mv| is_shown && mv.square == square).map(Move::number)
    }

    pub(crate) fn hint(self) -> Option<&'a Hint> {
        self.study.coach.answer()?.hint.as_ref()
    }

    /// It is shown at the end of the game and at the move that it names, unless a hint is.
    pub(crate) fn review(self) -> Option<&'a Review> {
        let review = self.study.coach.answer()?.review.as_ref()?;
        let is_at_move =
            matches!(review, Review::KeyMove { mv, .. } if self.moves().last() == Some(mv));
        match self.study.on_show() {
            OnShow::Game | OnShow::ReviewsProof { .. } => Some(review),
            OnShow::Earlier { .. } => Some(review).filter(|_| is_at_move),
            OnShow::Hint { .. } | OnShow::HintsProof { .. } => None,
        }
    }

    /// The hinted or the better square, unless the sequence on show has another use for it.
    pub(crate) fn framed_square(self) -> Option<Square> {
        let square = match self.review() {
            Some(Review::KeyMove { finding, .. }) => finding.better(),
            _ => self.hint().map(|hint| hint.square),
        };
        square.filter(|&square| self.foreseen(square).is_none())
    }

    /// The move that the review holds against a person.
    pub(crate) fn mistake(self) -> Option<&'a Move> {
        match self.review()? {
            Review::KeyMove { finding: Finding::Settled, .. } => None,
            Review::KeyMove { mv, .. } => Some(mv).filter(|mv| self.round.is_persons(mv)),
            _ => None,
        }
    }

    /// What Show me would draw.
    pub(crate) fn offered_sequence(self) -> Option<&'a Game> {
        match self.review() {
            Some(Review::KeyMove { sequence, .. }) => Some(sequence),
            _ => self.hint()?.sequence.as_ref(),
        }
    }

    pub(crate) fn sequence(self) -> Option<&'a Game> {
        let on_show = self.study.on_show();
        self.offered_sequence()
            .filter(|_| matches!(on_show, OnShow::HintsProof { .. } | OnShow::ReviewsProof { .. }))
    }

    /// The move of the sequence on show that is made on `square`.
    pub(crate) fn foreseen(self, square: Square) -> Option<&'a Move> {
        self.sequence()?.played().iter().find(|mv| mv.square == square)
    }
}
