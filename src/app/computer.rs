//! What the window asks of the computer.

use std::sync::atomic::AtomicBool;

use super::thinking::Question;
use crate::opponent::{Dice, Level};
use crate::rules::{Board, Square};
use crate::solver::Interrupted;

#[derive(Clone, PartialEq)]
pub(crate) struct ForComputer {
    pub(crate) board: Board,
    pub(crate) level: Level,
    pub(crate) dice: Dice,
}

impl Question for ForComputer {
    type Answer = Option<Square>;

    fn answer(&self, stop: &AtomicBool) -> Result<Self::Answer, Interrupted> {
        self.level.choose(&self.board, self.dice, stop)
    }

    fn needs_pause(&self) -> bool {
        true
    }
}
