//! What the window asks of other threads: the computer's move, the coach's advice, and the grades.

use std::sync::atomic::AtomicBool;

use super::thinking::Question;
use crate::analysis::cache::AnalysisCache;
use crate::coach::{self, Graded, Hint, Review};
use crate::game::{Game, Move, Person};
use crate::opponent::Dice;
use crate::series::{ComputerTask, TaskResult};
use crate::solver::{self, Interrupted};

#[derive(Clone, PartialEq)]
pub(crate) struct ForComputer {
    pub(crate) task: ComputerTask,
    pub(crate) dice: Dice,
    pub(crate) cache: AnalysisCache,
    /// In a puzzle the player's next board is solved too, so that the status and the judging of
    /// the next move need not wait for it.
    pub(crate) solves_next_board: bool,
}

impl Question for ForComputer {
    type Answer = TaskResult;

    fn answer(&self, stop: &AtomicBool) -> Result<TaskResult, Interrupted> {
        // Listing a small board's puzzles cannot be stopped, so it must not start on the UI thread.
        solver::check(stop)?;
        let analyst = self.cache.until(stop);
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

#[derive(Clone, PartialEq)]
pub(crate) struct ForCoach {
    pub(crate) game: Game,
    pub(crate) person: Option<Person>,
    pub(crate) puzzler: Option<Person>,
    pub(crate) attempt: Option<Move>,
    pub(crate) shown_moves: usize,
    pub(crate) wants_hint: bool,
    pub(crate) wants_values: bool,
    pub(crate) cache: AnalysisCache,
}

/// Values and grades are not in it. They are read from the cache, which outlasts it.
#[derive(Default)]
pub(crate) struct Advice {
    pub(crate) hint: Option<Hint>,
    pub(crate) review: Option<Review>,
    pub(crate) attempt: Option<Graded>,
}

impl Question for ForCoach {
    type Answer = Advice;

    fn answer(&self, stop: &AtomicBool) -> Result<Advice, Interrupted> {
        let analyst = self.cache.until(stop);
        let shown = self.game.position_after(self.shown_moves);
        if self.wants_values || self.puzzler.is_some_and(|person| person.mark == shown.turn()) {
            analyst.analyze(shown)?;
        }
        Ok(Advice {
            hint: if self.wants_hint { coach::hint(shown, analyst)? } else { None },
            attempt: self.attempt.map(|mv| Graded::new(mv, analyst)).transpose()?,
            review: match self.puzzler {
                Some(person) => coach::slip(&self.game, person, analyst)?,
                None => coach::review(&self.game, self.person, analyst)?,
            },
        })
    }

    fn needs_pause(&self) -> bool {
        self.puzzler.is_none() && self.game.position_after(self.shown_moves).outcome().is_some()
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct ForGrader {
    pub(crate) game: Game,
    pub(crate) cache: AnalysisCache,
}

impl Question for ForGrader {
    type Answer = ();

    fn answer(&self, stop: &AtomicBool) -> Result<(), Interrupted> {
        coach::grades(&self.game, self.cache.until(stop)).map(drop)
    }
}
