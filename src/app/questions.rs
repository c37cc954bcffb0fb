//! What the window asks of other threads: the computer's move, the coach's advice, and the grades.

use super::thinking::Question;
use crate::analysis::cache::{AnalysisCache, Analyst, NoAnswer};
use crate::coach::{self, Hint, Mistake, Review, Slip, Verdict};
use crate::game::{Game, Move, Person};
use crate::opponent::Dice;
use crate::rules::Position;
use crate::series::{ComputerTask, TaskResult};

/// Asks for the computer's move, or for a new puzzle.
#[derive(Clone, PartialEq)]
pub(crate) struct ForComputer {
    pub(crate) task: ComputerTask,
    pub(crate) dice: Dice,
    /// In a puzzle the player's next board is solved too, so that the status and the judging of
    /// the next move need not wait for it.
    pub(crate) solves_next_board: bool,
}

impl Question for ForComputer {
    type Answer = TaskResult;

    fn answer(&self, analyst: Analyst) -> Result<TaskResult, NoAnswer> {
        let result = self.task.run(self.dice, analyst)?;
        if self.solves_next_board {
            analyst.analyze(result.position())?;
        }
        Ok(result)
    }

    fn needs_pause(&self) -> bool {
        matches!(self.task, ComputerTask::Reply { .. })
    }
}

/// Asks for all that the coach has to say of the board on show.
#[derive(Clone, PartialEq)]
pub(crate) struct ForCoach {
    pub(crate) game: Game,
    /// Whoever plays against the computer, if it plays.
    pub(crate) person: Option<Person>,
    /// The same person, if the game is a puzzle.
    pub(crate) puzzler: Option<Person>,
    /// The first move of a practice, which gets a verdict.
    pub(crate) attempt: Option<Move>,
    /// In a retry, the move that is to be bettered.
    pub(crate) replaced: Option<Move>,
    pub(crate) shown: Position,
    pub(crate) wants_hint: bool,
    pub(crate) wants_values: bool,
}

/// Values and grades are not in it. They are read from the cache, which outlasts it.
pub(crate) struct Advice {
    pub(crate) hint: Option<Hint>,
    pub(crate) review: Option<Review>,
    pub(crate) slip: Option<Slip>,
    pub(crate) verdict: Option<Verdict>,
    /// The move to find a better one than, while a retry waits for that.
    pub(crate) task: Option<Move>,
}

impl Question for ForCoach {
    type Answer = Advice;

    fn answer(&self, analyst: Analyst) -> Result<Advice, NoAnswer> {
        // A puzzle's status says how far off the win is.
        let is_puzzlers_turn = self.puzzler.is_some_and(|person| person.mark == self.shown.turn());
        if self.wants_values || is_puzzlers_turn {
            analyst.analyze(self.shown)?;
        }
        let hint = if self.wants_hint { coach::hint(self.shown, analyst)? } else { None };
        let (review, slip) = match self.puzzler {
            Some(person) => (None, coach::slip(&self.game, person, analyst)?),
            None => (coach::review(&self.game, self.person, analyst)?, None),
        };
        let verdict = match self.attempt {
            Some(mv) => Some(coach::verdict(mv, self.replaced, analyst)?),
            None => None,
        };
        Ok(Advice { hint, review, slip, verdict, task: self.task(analyst)? })
    }

    fn answer_from_cache(&self, cache: &AnalysisCache) -> Option<Advice> {
        self.answer(cache.analyst_without_search()).ok()
    }

    fn needs_pause(&self) -> bool {
        self.puzzler.is_none() && self.shown.outcome().is_some()
    }
}

impl ForCoach {
    fn task(&self, analyst: Analyst) -> Result<Option<Move>, NoAnswer> {
        let Some(old) = self.replaced else { return Ok(None) };
        let is_set = old.before == self.game.position() && coach::can_be_bettered(old, analyst)?;
        Ok(is_set.then_some(old))
    }
}

/// Asks for the mistakes of a game. Every move's grade is then in the cache.
#[derive(Clone, PartialEq)]
pub(crate) struct ForGrader {
    pub(crate) game: Game,
}

impl Question for ForGrader {
    type Answer = Vec<Mistake>;

    fn answer(&self, analyst: Analyst) -> Result<Vec<Mistake>, NoAnswer> {
        // The graph goes on to the game as it stands.
        analyst.glance(self.game.position())?;
        coach::mistakes(&self.game, analyst)
    }

    fn answer_from_cache(&self, cache: &AnalysisCache) -> Option<Vec<Mistake>> {
        self.answer(cache.analyst_without_search()).ok()
    }
}
