//! `puzzle`: puzzles for a worksheet, one to a line.

use std::io::Write;
use std::sync::atomic::AtomicBool;

use super::failure::Failure;
use crate::analysis::cache::AnalysisCache;
use crate::game::Game;
use crate::opponent::Dice;
use crate::rules::{BoardKind, Position};
use crate::{notation, puzzle};

/// The larger boards have more puzzles than could be listed, so they get a limit instead.
const MOST_AT_ONCE: usize = 500;

#[derive(Clone, Copy, clap::Args)]
pub(super) struct Order {
    /// How many moves the win takes
    #[arg(long, value_name = "N", default_value_t = 2)]
    win_in: usize,
    /// How many puzzles to print
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: usize,
    /// Print the same puzzles every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub(super) fn print(
    order: Order,
    board: BoardKind,
    dice: Dice,
    output: impl Write,
) -> Result<(), Failure> {
    let distances = puzzle::distances(board);
    let win_in = u8::try_from(order.win_in)
        .ok()
        .filter(|win_in| distances.contains(win_in));
    let win_in = win_in.ok_or(Failure::NoSuchDistance { board, distances })?;

    let rng = order.seed.map_or(dice, Dice::Seeded).for_board(&Position::new(board));
    let cache = AnalysisCache::default();
    let never = AtomicBool::new(false);
    let puzzles = puzzle::puzzles(board, win_in, None, rng, cache.analyst(&never)).flatten();
    if puzzle::has_few(board) {
        let all: Vec<Game> = puzzles.collect();
        if !(1..=all.len()).contains(&order.count) {
            return Err(Failure::NoSuchCount { board, win_in, most: all.len() });
        }
        write(all.into_iter().take(order.count), output)
    } else if (1..=MOST_AT_ONCE).contains(&order.count) {
        write(puzzles.take(order.count), output)
    } else {
        Err(Failure::CountOverLimit(MOST_AT_ONCE))
    }
}

fn write(puzzles: impl Iterator<Item = Game>, mut output: impl Write) -> Result<(), Failure> {
    for puzzle in puzzles {
        writeln!(output, "{}", notation::write_game(&puzzle))?;
    }
    Ok(())
}
