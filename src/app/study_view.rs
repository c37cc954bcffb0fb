//! What a study puts on show: which board, and which of the coach's findings.

use super::study::{OnShow, Study};
use crate::coach::{Claim, Finding, Grade, Graded, Hint, Proof, Review, Step};
use crate::game::Move;
use crate::rules::{Line, Mark, Position, Square};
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

    /// The same, without the moves that are only shown.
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
        let shown = self.step().and_then(|step| step.event).map(|(mv, _)| mv.square);
        let refuted = self.proof().and_then(|(proof, _)| proof.refuted());
        shown.or(refuted.or(self.moves().last()).map(|mv| mv.square))
    }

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

    /// It is shown at the end of the game and at the move that it names, unless a hint is. A turning
    /// point is also shown just before that move, where the choice can be seen.
    pub(crate) fn review(self) -> Option<&'a Review> {
        let review = self.study.coach.answer()?.review.as_ref()?;
        let is_at_move = match review {
            Review::KeyMove { finding: Finding::Punished(_), .. } => false,
            Review::KeyMove { mv, finding: Finding::TurningPoint { .. }, .. }
                if mv.before == self.real_position() =>
            {
                true
            }
            Review::KeyMove { mv, .. } => self.moves().last() == Some(mv),
            _ => false,
        };
        match self.study.on_show() {
            OnShow::Game | OnShow::ReviewsProof { .. } => Some(review),
            OnShow::Earlier { .. } => Some(review).filter(|_| is_at_move),
            OnShow::Hint { .. } | OnShow::HintsProof { .. } => None,
        }
    }

    /// The review's, while the end of the game is on show.
    pub(crate) fn turning_point(self) -> Option<&'a Move> {
        match self.review().filter(|_| self.study.on_show() == OnShow::Game)? {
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

    pub(crate) fn attempt(self) -> Option<&'a Graded> {
        self.study.coach.answer()?.attempt.as_ref().filter(|_| self.study.on_show() == OnShow::Game)
    }

    /// The move that the coach holds against a person, which Try again goes back to.
    pub(crate) fn mistake(self) -> Option<&'a Move> {
        match self.review() {
            Some(Review::KeyMove { mv, .. }) => Some(mv).filter(|mv| self.round.a_person_made(mv)),
            _ => self
                .attempt()
                .filter(|attempt| attempt.grade != Grade::Ok)
                .map(|attempt| &attempt.mv),
        }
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

    /// The lines that the coach is speaking of, each with the mark that it is for.
    pub(crate) fn lines(self) -> Vec<(Mark, Line)> {
        self.step().map(Step::lines).or_else(|| self.hint().map(Hint::lines)).unwrap_or_default()
    }

    /// The empty square that the coach recommends. A losing line and the final board have none.
    pub(crate) fn framed_square(self) -> Option<Square> {
        match (self.proof(), self.review()) {
            (Some((proof, 0)), _)
                if matches!(proof.claim, Claim::Decided | Claim::WouldHaveWon) =>
            {
                Some(proof.first_move().square)
            }
            (Some(_), _) => None,
            (None, Some(Review::KeyMove { finding, .. })) => {
                finding.better().filter(|_| self.is_looking_back())
            }
            (None, _) => self.hint().map(|hint| hint.square),
        }
    }

    /// The move that the coach is finding fault with, but on the final board only a slip.
    pub(crate) fn outlined_square(self) -> Option<Square> {
        let mv = match (self.proof(), self.review()) {
            (Some((proof, _)), _) => proof.refuted(),
            _ if self.position().outcome().is_some() => self.slip(),
            (None, Some(Review::KeyMove { mv, .. })) => Some(mv),
            (None, _) => self.mistake(),
        };
        mv.map(|mv| mv.square)
    }
}
