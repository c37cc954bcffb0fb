//! What a series waits for from the computer.

use crate::cache::Analyst;
use crate::opponent::{Dice, Level};
use crate::puzzle;
use crate::rules::{Board, Position, Square, Variant};
use crate::solver::Interrupted;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ComputerTask {
    Reply { board: Position, level: Level },
    Puzzle { variant: Variant, win_in: u8, earlier: Vec<Board> },
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum TaskResult {
    Reply { made_for: Position, square: Square },
    Puzzle(Board),
}

impl ComputerTask {
    pub(crate) fn run(&self, dice: Dice, analyst: Analyst) -> Result<TaskResult, Interrupted> {
        Ok(match *self {
            Self::Reply { board, level } => {
                let square =
                    level.choose(&board, dice, analyst)?.expect("an unfinished game has a move");
                TaskResult::Reply { made_for: board, square }
            }
            Self::Puzzle { variant, win_in, ref earlier } => {
                // By the last puzzle alone, a seed would soon go round in a circle.
                let rng =
                    earlier.iter().fold(dice, Dice::past).for_board(&Board::new(variant).into());
                let last = earlier.last().copied();
                let puzzle = puzzle::puzzles(variant, win_in, last, rng, analyst).next();
                TaskResult::Puzzle(puzzle.expect("every distance has several puzzles")?)
            }
        })
    }
}

impl TaskResult {
    /// The board that it leaves the player with.
    pub(crate) fn position(self) -> Position {
        match self {
            Self::Reply { made_for, square } => made_for.play(square).unwrap_or(made_for),
            Self::Puzzle(board) => board.into(),
        }
    }
}
