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
    /// In a puzzle, the player's next board is solved here, so that the status and the judging of
    /// the next move need not wait for it.
    pub(crate) solve_into: Option<AnalysisCache>,
}

impl Question for ForComputer {
    type Answer = TaskResult;

    fn answer(&self, stop: &AtomicBool) -> Result<TaskResult, Interrupted> {
        // Listing a small board's puzzles cannot be stopped, so it must not start on the UI thread.
        solver::check(stop)?;
        let result = self.task.run(self.dice, stop)?;
        if let Some(cache) = &self.solve_into {
            cache.until(stop).analyze(&result.board())?;
        }
        Ok(result)
    }

    fn needs_pause(&self) -> bool {
        matches!(self.task, ComputerTask::Reply { .. })
    }
}
