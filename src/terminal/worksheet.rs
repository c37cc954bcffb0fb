//! `puzzle`: puzzles for a worksheet, one to a line.

use std::io::Write;
use std::sync::atomic::AtomicBool;

use super::failure::Failure;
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
    mut output: impl Write,
) -> Result<(), Failure> {
    let distances = puzzle::distances(variant);
    let win_in = u8::try_from(order.win_in).ok().filter(|win_in| distances.contains(win_in));
    let win_in = win_in.ok_or(Failure::NoSuchDistance { variant, distances })?;

    let rng = order.seed.map_or(dice, Dice::Seeded).for_board(&Board::new(variant));
    let never = AtomicBool::new(false);
    let puzzles = || puzzle::puzzles(variant, win_in, None, rng.clone(), &never).flatten();
    let all = puzzle::has_few(variant).then(|| puzzles().count());
    if !(1..=all.unwrap_or(MOST_AT_ONCE)).contains(&order.count) {
        let too_few = all.map(|most| Failure::NoSuchCount { variant, win_in, most });
        return Err(too_few.unwrap_or(Failure::CountOverLimit(MOST_AT_ONCE)));
    }
    for board in puzzles().take(order.count) {
        writeln!(output, "{}", notation::write_game(&Game::starting_at(board)))?;
    }
    Ok(())
}
