//! How well Ultimate's estimates hold up. This only measures; `docs/figures.md` says how to run it.

use super::*;
use crate::analysis::ultimate::Effort;
use crate::analysis::worth::Worth;
use crate::opponent::Level;
use crate::opponent::ultimate::{MASTER, Manner, master};
use crate::rules::Position;
use crate::stop::uninterrupted;
use crate::testing::ultimate_game;

/// The estimates were fitted on games with lower seeds.
const FIRST_SEED: u64 = 1000;
/// Master with a thirtieth of its nodes, so that hundreds of games take minutes.
const STRONG: Manner =
    Manner { effort: Effort { nodes: MASTER.effort.nodes / 30, ..MASTER.effort }, ..MASTER };
/// A thorough look is slow, so only one move in so many gets it.
const SAMPLED: usize = 7;

/// The chances that Values showed for a move, and the points that its player went on to score.
struct Sample {
    mark: Mark,
    shown: u8,
    scored: f64,
}

fn samples_of_game(seed: u64) -> Vec<Sample> {
    // Hard plays the opening, or few games would be uneven.
    let opening = 2 + seed as usize % 29;
    let mut game = ultimate_game([Level::Hard; 2], seed).opening(opening);
    let mut rng = Rng::with_seed(seed);
    let mut estimates = Vec::new();
    while let Position::Ultimate(board) = game.position()
        && let Some(square) = uninterrupted(|stop| match board.outcome() {
            None => master(&board, &STRONG, &mut rng, stop),
            Some(_) => Ok(None),
        })
    {
        if (board.marks_played() + seed as usize).is_multiple_of(SAMPLED) {
            let worths = AnalysisCache::default().run_blocking(|own| own.analyze(game.position()));
            if let Some(Worth::Estimated(shown)) = worths.worth(square) {
                estimates.push((board.turn(), shown));
            }
        }
        game.play(square).unwrap();
    }
    let scored = |mark| match game.position().outcome() {
        Some(Outcome::Win(winner)) if winner == mark => 100.0,
        Some(Outcome::Win(_)) => 0.0,
        _ => 50.0,
    };
    let sample = |(mark, shown)| Sample { mark, shown, scored: scored(mark) };
    estimates.into_iter().map(sample).collect()
}

#[test]
#[ignore = "it only measures"]
fn measure_the_chances() {
    let samples: Vec<Sample> = (FIRST_SEED..FIRST_SEED + 400).flat_map(samples_of_game).collect();
    for mark in [Mark::X, Mark::O] {
        for about in [20, 35, 50, 65, 80] {
            let is_in_bin = |own: &&Sample| own.mark == mark && own.shown.abs_diff(about) <= 4;
            let scores: Vec<f64> = samples.iter().filter(is_in_bin).map(|own| own.scored).collect();
            let mean = scores.iter().sum::<f64>() / scores.len() as f64;
            println!("{mark} at about {about}%: {} moves scored {mean:.0}%", scores.len());
        }
    }
}
