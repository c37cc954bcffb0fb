//! What the window asks of the computer.

use std::sync::atomic::AtomicBool;

use super::thinking::Question;
use crate::cache::AnalysisCache;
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
