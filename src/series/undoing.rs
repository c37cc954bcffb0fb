//! Undo and Redo, and Reset score, which Undo can take back.

use super::{Round, RoundKind, Score, Series};

/// What Undo or Redo changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Changed {
    Moves,
    Round,
    Score,
}

/// What the player's last act took away. Undo brings it back before it takes back any move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum UndoFirst {
    ScoreReset(Cleared),
    /// No choice of board and opponent returns to a retry, so Undo is the only way back.
    LeftRetry,
}

/// What Reset score took away.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Cleared {
    score: Score,
    /// The index of each round that had a point in that score, and its kind before the reset.
    kinds: Vec<(usize, RoundKind)>,
}

impl Series {
    pub(crate) fn has_just_left_long_retry(&self) -> bool {
        self.undo_first == Some(UndoFirst::LeftRetry)
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.undo_first.is_some()
            || self.round().previous_turn().is_some()
            || !self.rounds.earlier().is_empty()
    }

    /// Takes back the person's last move or, with none left, goes to the game before.
    pub(crate) fn undo(&mut self) -> Option<Changed> {
        match (self.undo_first.take(), self.round().previous_turn()) {
            (Some(UndoFirst::ScoreReset(cleared)), _) => {
                self.restore_score(cleared);
                Some(Changed::Score)
            }
            (None, Some(moves)) => {
                self.edit_round(|round| round.game.rewind_to(moves));
                Some(Changed::Moves)
            }
            (Some(UndoFirst::LeftRetry), _) | (None, None) => {
                self.rounds.go_back()?;
                Some(Changed::Round)
            }
        }
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.game().can_redo() || !self.rounds.later().is_empty()
    }

    pub(crate) fn redo(&mut self) -> Option<Changed> {
        let changed = if self.game().can_redo() {
            self.edit_round(Round::redo_turn);
            Changed::Moves
        } else {
            self.rounds.go_forward()?;
            Changed::Round
        };
        self.undo_first = None;
        Some(changed)
    }

    /// Clears the score for this board and opponent.
    pub(crate) fn reset_score(&mut self) {
        let key = self.round().score_key();
        // A second reset must not hide the score that the first took away.
        let mut cleared = match self.undo_first.take() {
            Some(UndoFirst::ScoreReset(cleared)) => cleared,
            _ => Cleared::default(),
        };
        cleared.score = cleared.score.plus(self.score());
        self.scores.set(key, Score::default());
        // Otherwise Undo into one of these rounds would take its point from the new score.
        for (index, round) in self.rounds.all_mut().iter_mut().enumerate() {
            if round.score_key() == key && round.point().is_some() {
                cleared.kinds.push((index, round.kind));
                round.stop_counting();
            }
        }
        self.undo_first = Some(UndoFirst::ScoreReset(cleared));
    }

    fn restore_score(&mut self, cleared: Cleared) {
        // The two are added, since the computer may have ended the game after the reset.
        let score = self.score().plus(cleared.score);
        self.scores.set(self.round().score_key(), score);
        for (index, kind) in cleared.kinds {
            self.rounds.all_mut()[index].kind = kind;
        }
    }
}
