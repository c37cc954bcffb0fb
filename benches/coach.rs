//! How long grading a game and making a puzzle take, through the built `tic-tac-toe-cli`. The
//! window runs the same code on another thread.

#[path = "../tests/common/positions.rs"]
mod positions;

use std::process::Command;
use std::time::{Duration, Instant};

use tic_tac_toe::rules::Variant;

const SEEDS: u64 = 100;

fn main() {
    report("Grading all 25 moves of a 5×5 game", |seed| {
        format!("analyze|--json|5x5: {}", full_game(seed))
    });
    for (board, distances) in
        [("classic", 1..=3), ("misere", 1..=2), ("4x4", 1..=3), ("5x5", 2..=7), ("ultimate", 2..=7)]
    {
        for win_in in distances {
            report(&format!("A puzzle on {board}, win in {win_in}"), |seed| {
                format!("puzzle|--board={board}|--win-in={win_in}|--seed={seed}")
            });
        }
    }
}

/// Random moves that fill the board.
fn full_game(seed: u64) -> String {
    let mut rng = fastrand::Rng::with_seed(seed);
    loop {
        let mut moves = positions::random_moves(Variant::FiveByFive, 24, &mut rng);
        if moves.len() == 24 {
            moves.extend(positions::play(Variant::FiveByFive, &moves).empty_squares());
            return moves
                .iter()
                .map(|square| format!("{},{} ", square.row(), square.column()))
                .collect();
        }
    }
}

/// `arguments` has a bar between one argument and the next.
fn report(name: &str, arguments: impl Fn(u64) -> String) {
    let time = |seed| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tic-tac-toe-cli"));
        command.args(arguments(seed).split('|'));
        let start = Instant::now();
        assert!(command.output().expect("it was just built").status.success());
        start.elapsed()
    };
    let mut times: Vec<Duration> = (0..SEEDS).map(time).collect();
    times.sort();
    println!(
        "{name}: median {:.0?}, slowest {:.0?}",
        times[times.len() / 2],
        times[times.len() - 1]
    );
}
