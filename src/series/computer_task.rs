//! What a series waits for from the computer.

use crate::analysis::cache::{Analyst, NoAnswer};
use crate::game::Game;
use crate::opponent::{Dice, Level};
use crate::puzzle;
use crate::rules::{BoardKind, Position, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ComputerTask {
    Reply { position: Position, level: Level },
    Puzzle { board: BoardKind, win_in: u8, earlier: Vec<Position> },
}

#[derive(Clone, Debug)]
pub(crate) enum TaskResult {
    Reply { made_for: Position, square: Square },
    Puzzle(Game),
}

impl ComputerTask {
    pub(crate) fn run(&self, dice: Dice, analyst: Analyst) -> Result<TaskResult, NoAnswer> {
        Ok(match *self {
            Self::Reply { position, level } => {
                let square =
                    level.choose(&position, dice, analyst)?.expect("an unfinished game has a move");
                TaskResult::Reply { made_for: position, square }
            }
            Self::Puzzle { board, win_in, ref earlier } => {
                // By the last puzzle alone, a seed would soon go round in a circle.
                let rng =
                    earlier.iter().fold(dice, Dice::mixed_with).for_board(&Position::new(board));
                let last = earlier.last().copied();
                let puzzle = puzzle::puzzles(board, win_in, last, rng, analyst).next();
                TaskResult::Puzzle(puzzle.expect("every distance has several puzzles")?)
            }
        })
    }
}

impl TaskResult {
    /// The board that it leaves the player with.
    pub(crate) fn position(&self) -> Position {
        match *self {
            Self::Reply { made_for, square } => made_for.play(square).unwrap_or(made_for),
            Self::Puzzle(ref game) => game.position(),
        }
    }
}
