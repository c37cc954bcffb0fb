//! The one thing that the coach is speaking of, and what the board shows with it.

use crate::coach::{Drawing, Hint, Judgement, Mistake, Proof, Review, Slip, Verdict};
use crate::game::Move;
use crate::rules::Square;

#[derive(Clone, Copy)]
pub(crate) enum Topic<'a> {
    Hint(&'a Hint),
    /// It stays for the rest of its puzzle.
    Slip(&'a Slip),
    /// The player is looking back at it.
    Mistake(&'a Mistake),
    /// The game is over, and its last board is on show.
    Review(&'a Review),
    Verdict(&'a Verdict),
    /// A retry asks for a better move than this.
    Task(&'a Move),
}

impl<'a> Topic<'a> {
    /// The move that it finds fault with.
    pub(crate) fn faulted_move(self) -> Option<Move> {
        match self {
            Self::Slip(slip) => Some(slip.mv),
            Self::Mistake(mistake) => Some(mistake.mv),
            Self::Review(review) => review.mistake().map(|mistake| mistake.mv),
            Self::Verdict(verdict) => verdict.falls_short.then_some(verdict.mv),
            Self::Hint(_) | Self::Task(_) => None,
        }
    }

    pub(crate) fn proof(self) -> Option<&'a Proof> {
        match self {
            Self::Hint(hint) => hint.proof.as_ref(),
            Self::Slip(slip) => Some(&slip.proof),
            Self::Mistake(mistake) => mistake.proof.as_ref(),
            Self::Review(review) => review.mistake()?.proof.as_ref(),
            Self::Verdict(_) | Self::Task(_) => None,
        }
    }

    pub(super) fn drawing(self) -> Drawing {
        match self {
            Self::Hint(hint) => hint.drawing(),
            Self::Mistake(mistake) => mistake.drawing(),
            _ => Drawing::default(),
        }
    }

    pub(super) fn framed_square(self) -> Option<Square> {
        match self {
            Self::Hint(hint) => Some(hint.square),
            Self::Mistake(mistake) => mistake.better.map(|better| better.square),
            _ => None,
        }
    }

    pub(super) fn outlined_square(self) -> Option<Square> {
        match self {
            // The final board is left in peace.
            Self::Review(_) => None,
            // A move that is better than the old one is no mistake, even if it is not the best.
            Self::Verdict(Verdict { judgement: Judgement::Better { .. }, .. }) => None,
            Self::Task(old) => Some(old.square),
            _ => self.faulted_move().map(|mv| mv.square),
        }
    }
}
