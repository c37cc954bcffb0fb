//! What the players have going: the game and its settings, the game before it, and the scores.

mod round;
mod score;
#[cfg(test)]
mod tests;

pub(crate) use round::{Round, Scoring, Settings};
pub(crate) use score::{Score, Scores};

use crate::game::Game;
use crate::opponent::Opponent;
use crate::rules::{Board, MoveError, Square};

/// Why a person's move was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Rules(MoveError),
    ComputersTurn,
}

impl From<MoveError> for Refusal {
    fn from(error: MoveError) -> Self {
        Self::Rules(error)
    }
}

/// What Undo or Redo changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Changed {
    Moves,
    Game,
    Score,
}

/// The games within reach of Undo and Redo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rounds {
    pub(crate) previous: Option<Round>,
    pub(crate) current: Round,
    /// The game that Undo left for this one.
    pub(crate) next: Option<Round>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Series {
    rounds: Rounds,
    scores: Scores,
    /// How things would stand without Reset score, until the player next changes the game.
    without_reset: Option<Box<Self>>,
}

impl Default for Series {
    fn default() -> Self {
        Self::new(Settings::default())
    }
}

impl Series {
    pub(crate) fn new(settings: Settings) -> Self {
        Self::resume(
            Rounds { previous: None, current: Round::new(settings), next: None },
            Scores::default(),
        )
    }

    /// `scores` already includes the points of `rounds`.
    pub(crate) fn resume(rounds: Rounds, scores: Scores) -> Self {
        Self { rounds, scores, without_reset: None }
    }

    pub(crate) fn rounds(&self) -> &Rounds {
        &self.rounds
    }

    pub(crate) fn round(&self) -> &Round {
        &self.rounds.current
    }

    pub(crate) fn game(&self) -> &Game {
        &self.round().game
    }

    pub(crate) fn board(&self) -> Board {
        self.game().board()
    }

    pub(crate) fn settings(&self) -> Settings {
        self.round().settings()
    }

    pub(crate) fn scores(&self) -> &Scores {
        &self.scores
    }

    /// The score for this board and opponent.
    pub(crate) fn score(&self) -> Score {
        self.scores.get(self.round().table())
    }

    /// Whether a person may move now, and if not, why.
    pub(crate) fn check_turn(&self) -> Result<(), Refusal> {
        if self.board().outcome().is_some() {
            return Err(MoveError::GameOver.into());
        }
        match self.round().computer_to_move() {
            Some(_) => Err(Refusal::ComputersTurn),
            None => Ok(()),
        }
    }

    /// A person's move.
    pub(crate) fn play(&mut self, square: Square) -> Result<(), Refusal> {
        self.check_turn()?;
        self.change(|round| round.play(square))?;
        (self.rounds.next, self.without_reset) = (None, None);
        Ok(())
    }

    /// The computer's move. It is dropped unless `made_for` is still the board, on the computer's
    /// turn.
    pub(crate) fn reply(&mut self, made_for: Board, square: Square) -> Result<(), MoveError> {
        if made_for != self.board() || self.round().computer_to_move().is_none() {
            return Ok(());
        }
        if let Some(without_reset) = &mut self.without_reset {
            without_reset.reply(made_for, square)?;
        }
        self.change(|round| round.play(square))
    }

    pub(crate) fn new_game(&mut self, settings: Settings) {
        self.start(Round::new(settings));
    }

    /// Opens `game` for two players.
    pub(crate) fn paste(&mut self, game: Game) {
        let pasted =
            Round { game, opponent: Opponent::Human, scoring: Scoring::Pasted, ..*self.round() };
        let left = self.round().clone();
        self.start(pasted);
        // Undo always leads out of a paste, if only to an empty board.
        self.rounds.previous.get_or_insert(left);
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.clone().undo().is_some()
    }

    pub(crate) fn undo(&mut self) -> Option<Changed> {
        if let Some(without_reset) = self.without_reset.take() {
            *self = *without_reset;
            return Some(Changed::Score);
        }
        if let Some(moves) = self.round().previous_turn() {
            self.rewind_to(moves);
            return Some(Changed::Moves);
        }
        let previous = self.rounds.previous.take()?;
        self.rounds.next = Some(std::mem::replace(&mut self.rounds.current, previous));
        Some(Changed::Game)
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.clone().redo().is_some()
    }

    pub(crate) fn redo(&mut self) -> Option<Changed> {
        let changed = if self.game().undone().next().is_some() {
            self.change(Round::redo_turn);
            Changed::Moves
        } else {
            let next = self.rounds.next.take()?;
            self.rounds.previous = Some(std::mem::replace(&mut self.rounds.current, next));
            Changed::Game
        };
        self.without_reset = None;
        Some(changed)
    }

    /// Takes back every move but the first `moves`.
    pub(crate) fn rewind_to(&mut self, moves: usize) {
        self.without_reset = None;
        self.change(|round| round.game.rewind_to(moves));
    }

    /// Clears the score for this board and opponent.
    pub(crate) fn reset_score(&mut self) {
        if self.score() != Score::default() {
            self.without_reset = Some(Box::new(Self { without_reset: None, ..self.clone() }));
        }
        let table = self.round().table();
        self.scores.set(table, Score::default());
        let Rounds { previous, current, next } = &mut self.rounds;
        for round in previous.iter_mut().chain([current]).chain(next) {
            if round.table() == table && round.point().is_some() {
                round.scoring = Scoring::BeforeReset;
            }
        }
    }

    fn start(&mut self, round: Round) {
        let left = std::mem::replace(&mut self.rounds.current, round);
        (self.rounds.next, self.without_reset) = (None, None);
        if left.is_worth_keeping() {
            self.rounds.previous = Some(left);
        }
    }

    /// Every move and take-back passes through here, so the score always follows the board.
    fn change<T>(&mut self, edit: impl FnOnce(&mut Round) -> T) -> T {
        let round = &mut self.rounds.current;
        let before = round.point();
        let result = edit(round);
        let score = self.scores.get(round.table()).moved(before, round.point());
        self.scores.set(round.table(), score);
        result
    }
}
