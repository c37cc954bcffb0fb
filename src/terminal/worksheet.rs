//! `puzzle`: puzzles for a worksheet, one to a line.

use std::io::Write;
use std::sync::atomic::AtomicBool;

use super::failure::Failure;
use crate::cache::AnalysisCache;
use crate::game::Game;
use crate::opponent::Dice;
use crate::rules::{Board, Variant};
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
    variant: Variant,
    dice: Dice,
    output: impl Write,
) -> Result<(), Failure> {
    let distances = puzzle::distances(variant);
    let win_in = u8::try_from(order.win_in).ok().filter(|win_in| distances.contains(win_in));
    let win_in = win_in.ok_or(Failure::NoSuchDistance { variant, distances })?;

    let rng = order.seed.map_or(dice, Dice::Seeded).for_board(&Board::new(variant).into());
    let (cache, never) = (AnalysisCache::default(), AtomicBool::new(false));
    let puzzles = puzzle::puzzles(variant, win_in, None, rng, cache.until(&never)).flatten();
    if puzzle::has_few(variant) {
        let all: Vec<Board> = puzzles.collect();
        if !(1..=all.len()).contains(&order.count) {
            return Err(Failure::NoSuchCount { variant, win_in, most: all.len() });
        }
        write(all.into_iter().take(order.count), output)
    } else if (1..=MOST_AT_ONCE).contains(&order.count) {
        write(puzzles.take(order.count), output)
    } else {
        Err(Failure::CountOverLimit(MOST_AT_ONCE))
    }
}

fn write(puzzles: impl Iterator<Item = Board>, mut output: impl Write) -> Result<(), Failure> {
    for board in puzzles {
        writeln!(output, "{}", notation::write_game(&Game::starting_at(board)))?;
    }
    Ok(())
}
