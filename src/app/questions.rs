//! What the window asks of the computer and of the coach.

use std::sync::atomic::AtomicBool;

use super::thinking::Question;
use crate::analyses::Analyses;
use crate::coach::{self, Hint, Review};
use crate::game::Game;
use crate::opponent::{Dice, Level};
use crate::rules::{Board, Square};
use crate::solver::{self, Analysis, Interrupted};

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

#[derive(Clone, PartialEq)]
pub(crate) struct ForCoach(pub(crate) Game);

pub(crate) struct Advice {
    pub(crate) analysis: Analysis,
    pub(crate) hint: Option<Hint>,
    pub(crate) review: Option<Review>,
}

impl Question for ForCoach {
    type Answer = Advice;

    fn answer(&self, stop: &AtomicBool) -> Result<Advice, Interrupted> {
        let board = self.0.board();
        let analysis = solver::analyze_until(&board, stop)?;
        let analyses = Analyses::default();
        let (hint, review) = (
            coach::hint(&board, analyses.until(stop))?,
            coach::review(&self.0, None, analyses.until(stop))?,
        );
        Ok(Advice { analysis, hint, review })
    }

    fn needs_pause(&self) -> bool {
        self.0.board().outcome().is_some()
    }
}
