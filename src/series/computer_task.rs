//! What a series waits for from the computer.

use crate::analysis::cache::{Analyst, NoAnswer};
use crate::game::Game;
use crate::opponent::{Dice, Level, Rank};
use crate::puzzle;
use crate::rules::{BoardKind, Position, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ComputerTask {
    Reply {
        position: Position,
        level: Level,
        rank: Rank,
    },
    /// `earlier` holds the puzzles that this board has had, with the latest last.
    Puzzle {
        board: BoardKind,
        win_in: u8,
        earlier: Vec<Position>,
    },
}

#[derive(Clone, Debug)]
pub(crate) enum TaskResult {
    Reply { made_for: Position, square: Square },
    Puzzle(Game),
}

impl ComputerTask {
    pub(crate) fn run(&self, dice: Dice, analyst: Analyst) -> Result<TaskResult, NoAnswer> {
        match *self {
            Self::Reply { position, level, rank } => {
                let square = level.choose(rank, &position, dice, analyst)?;
                let square = square.expect("an unfinished game has a move");
                Ok(TaskResult::Reply { made_for: position, square })
            }
            Self::Puzzle { board, win_in, ref earlier } => {
                // Every earlier puzzle changes the seed. If only the last one did, the same few
                // would soon come round again.
                let dice = earlier.iter().fold(dice, Dice::mixed_with);
                let rng = dice.for_board(&Position::new(board));
                let last = earlier.last().copied();
                let puzzle = puzzle::puzzles(board, win_in, last, rng, analyst).next();
                Ok(TaskResult::Puzzle(puzzle.expect("every distance has several puzzles")?))
            }
        }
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
