//! A read-only view of a [`Study`] and its round. It works out which board is on show, and which of
//! the coach's findings go with it.

use super::study::{OnShow, Study};
use crate::coach::{Drawing, Finding, Grade, Graded, Hint, Proof, Review, Step};
use crate::game::Move;
use crate::rules::{Position, Square};
use crate::series::Round;

#[derive(Clone, Copy)]
pub(crate) struct StudyView<'a> {
    round: &'a Round,
    study: &'a Study,
}

impl<'a> StudyView<'a> {
    pub(crate) fn new(round: &'a Round, study: &'a Study) -> Self {
        Self { round, study }
    }

    /// The board on show: the game's, an earlier one, or one of a proof.
    pub(crate) fn position(self) -> Position {
        self.step().map_or_else(|| self.real_position(), |step| step.board)
    }

    /// The board on show, without the moves that a proof adds.
    pub(crate) fn real_position(self) -> Position {
        self.round.game.position_after(self.moves().len())
    }

    /// The game's moves that are on show.
    pub(crate) fn moves(self) -> &'a [Move] {
        &self.round.game.played()[..self.study.shown_moves(&self.round.game)]
    }

    pub(crate) fn is_looking_back(self) -> bool {
        self.study.looking_at(&self.round.game).is_some()
    }

    /// Whether an earlier board or a proof is on show. Undo and Redo then step through that.
    pub(crate) fn is_off_the_game(self) -> bool {
        self.is_looking_back() || self.proof().is_some()
    }

    pub(crate) fn can_step_back(self) -> bool {
        match self.proof() {
            Some((_, step)) => step > 0,
            None => !self.moves().is_empty(),
        }
    }

    pub(crate) fn can_step_on(self) -> bool {
        match self.proof() {
            Some((proof, step)) => step + 1 < proof.steps.len(),
            None => self.is_looking_back(),
        }
    }

    /// The newest mark on show.
    pub(crate) fn last_square(self) -> Option<Square> {
        if let Some((mv, _)) = self.step().and_then(|step| step.event) {
            return Some(mv.square);
        }
        let refuted = self.proof().and_then(|(proof, _)| proof.refuted());
        refuted.or(self.moves().last()).map(|mv| mv.square)
    }

    /// Whether a proof has put moves on the board that were never played.
    pub(crate) fn has_unreal_moves(self) -> bool {
        self.position() != self.real_position()
    }

    pub(crate) fn is_only_shown(self, square: Square) -> bool {
        self.position().get(square) != self.real_position().get(square)
    }

    /// Whether the coach has had its look, even if it found nothing to say.
    pub(crate) fn is_ready(self) -> bool {
        self.study.coach.answer().is_some()
    }

    pub(crate) fn hint(self) -> Option<&'a Hint> {
        self.study.coach.answer()?.hint.as_ref()
    }

    /// The review, wherever it is shown: at the end of the game and at the move that it names.
    pub(crate) fn review(self) -> Option<&'a Review> {
        let review = self.study.coach.answer()?.review.as_ref()?;
        let is_shown = match self.study.on_show() {
            OnShow::Game | OnShow::ReviewsProof { .. } => true,
            OnShow::Earlier { .. } => self.is_at_key_move(review),
            OnShow::Hint { .. } | OnShow::HintsProof { .. } => false,
        };
        is_shown.then_some(review)
    }

    fn is_at_key_move(self, review: &Review) -> bool {
        let Review::KeyMove { mv, finding, .. } = review else { return false };
        let is_just_after = self.moves().last() == Some(mv);
        match finding {
            // It praises the person's play, and so says nothing of the computer's move.
            Finding::Punished(_) => false,
            // Just before the move, the choice can be seen.
            Finding::TurningPoint { .. } => is_just_after || mv.before == self.real_position(),
            _ => is_just_after,
        }
    }

    /// The move that See move goes to, from the end of the game.
    pub(crate) fn turning_point(self) -> Option<&'a Move> {
        if self.study.on_show() != OnShow::Game {
            return None;
        }
        match self.review()? {
            Review::KeyMove { mv, finding: Finding::TurningPoint { .. }, .. } => Some(mv),
            _ => None,
        }
    }

    /// The move that let a puzzle's win go, whatever is on show.
    pub(crate) fn slip(self) -> Option<&'a Move> {
        match self.study.coach.answer()?.review.as_ref()? {
            Review::KeyMove { mv, finding: Finding::Slipped, .. } => Some(mv),
            _ => None,
        }
    }

    /// The first move of a practice, while its verdict is on show.
    pub(crate) fn attempt(self) -> Option<&'a Graded> {
        if self.study.on_show() != OnShow::Game {
            return None;
        }
        self.study.coach.answer()?.attempt.as_ref()
    }

    /// The move that the coach holds against a person, which Try again goes back to.
    pub(crate) fn mistake(self) -> Option<&'a Move> {
        if let Some(Review::KeyMove { mv, .. }) = self.review() {
            return self.round.a_person_made(mv).then_some(mv);
        }
        let attempt = self.attempt()?;
        (attempt.grade != Grade::Ok).then_some(&attempt.mv)
    }

    /// What Show me would play out.
    pub(crate) fn offered_proof(self) -> Option<&'a Proof> {
        let proof = match self.review() {
            Some(Review::KeyMove { proof, .. }) => proof.as_deref(),
            _ => self.hint()?.proof.as_ref(),
        };
        proof.filter(|proof| proof.is_worth_showing())
    }

    /// The proof on show, and which of its steps.
    pub(crate) fn proof(self) -> Option<(&'a Proof, usize)> {
        match self.study.on_show() {
            OnShow::HintsProof { step, .. } | OnShow::ReviewsProof { step, .. } => {
                Some((self.offered_proof()?, step))
            }
            _ => None,
        }
    }

    pub(crate) fn step(self) -> Option<&'a Step> {
        self.proof().map(|(proof, step)| &proof.steps[step])
    }

    /// The lines that the coach is speaking of.
    pub(crate) fn drawing(self) -> Drawing {
        match self.step() {
            Some(step) => step.drawing(),
            None => self.hint().map(Hint::drawing).unwrap_or_default(),
        }
    }

    /// The empty square that the coach recommends, which gets four green corners.
    pub(crate) fn framed_square(self) -> Option<Square> {
        if let Some((proof, step)) = self.proof() {
            let recommends = step == 0 && proof.refuted().is_none();
            return recommends.then(|| proof.first_move().square);
        }
        match self.review() {
            Some(Review::KeyMove { finding, .. }) if self.is_looking_back() => finding.better(),
            _ => self.hint().map(|hint| hint.square),
        }
    }

    /// The move that the coach is finding fault with, which gets a red outline.
    pub(crate) fn outlined_square(self) -> Option<Square> {
        let mv = if let Some((proof, _)) = self.proof() {
            proof.refuted()
        } else if self.position().outcome().is_some() {
            // The final board is left in peace, except in a puzzle.
            self.slip()
        } else if let Some(Review::KeyMove { mv, .. }) = self.review() {
            Some(mv)
        } else {
            self.mistake()
        };
        mv.map(|mv| mv.square)
    }
}
