//! What the window asks of the computer.

use std::sync::atomic::AtomicBool;

use super::thinking::Question;
use crate::analyses::Analyses;
use crate::opponent::Dice;
use crate::series::{Delivery, Errand};
use crate::solver::{self, Interrupted};

#[derive(Clone, PartialEq)]
pub(crate) struct ForComputer {
    pub(crate) errand: Errand,
    pub(crate) dice: Dice,
    /// In a puzzle, the player's next board is solved here, so that the status and the judging of
    /// the next move need not wait for it.
    pub(crate) solve_into: Option<Analyses>,
}

impl Question for ForComputer {
    type Answer = Delivery;

    fn answer(&self, stop: &AtomicBool) -> Result<Delivery, Interrupted> {
        // Listing a small board's puzzles cannot be stopped, so it must not start on the UI thread.
        solver::check(stop)?;
        let delivery = self.errand.run(self.dice, stop)?;
        if let Some(analyses) = &self.solve_into {
            analyses.until(stop).analyze(&delivery.board())?;
        }
        Ok(delivery)
    }

    fn needs_pause(&self) -> bool {
        matches!(self.errand, Errand::Reply { .. })
    }
}
