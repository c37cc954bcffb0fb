//! How well Ultimate's estimates hold up. These only measure; `docs/figures.md` says how to run
//! them.

use super::*;
use crate::analysis;
use crate::analysis::ultimate::{COACHS_NODES, Effort};
use crate::analysis::worth::{MoveWorths, Worth};
use crate::opponent::Level;
use crate::opponent::ultimate::{MASTER, Manner, master};
use crate::rules::Position;
use crate::rules::ultimate::Ultimate;
use crate::stop::uninterrupted;
use crate::testing::ultimate_game;

/// The estimates were fitted on games with lower seeds.
const FIRST_SEED: u64 = 1000;
/// Master with a thirtieth of its nodes, so that hundreds of games take minutes.
const STRONG: Manner =
    Manner { effort: Effort { nodes: MASTER.effort.nodes / 30, ..MASTER.effort }, ..MASTER };

fn values(board: &Ultimate, nodes: u32) -> MoveWorths {
    uninterrupted(|stop| analysis::ultimate::worths(board, nodes, stop))
}

#[test]
#[ignore = "it only measures"]
fn measure_the_chances() {
    const SHOWN: [u8; 5] = [20, 35, 50, 65, 80];
    let mut points = [[const { Vec::new() }; 5], Default::default()];
    let mut swings = Vec::new();
    for seed in FIRST_SEED..FIRST_SEED + 400 {
        // Hard plays the opening, or few games would be uneven.
        let mut rng = Rng::with_seed(seed);
        let opening = 2 + seed as usize % 29;
        let mut game = ultimate_game([Level::Hard; 2], seed).opening(opening);
        let mut estimates = Vec::new();
        while let Position::Ultimate(board) = game.position()
            && board.outcome().is_none()
        {
            let square = uninterrupted(|stop| master(&board, &STRONG, &mut rng, stop)).unwrap();
            let values = values(&board, COACHS_NODES);
            if let (Some(Worth::Estimated(played)), Some(Worth::Estimated(best))) =
                (values.worth(square), values.best())
            {
                estimates.push((board.turn(), played, f64::from(best)));
            }
            game.play(square).unwrap();
        }
        // With no zigzag, the best chances of one player and then of the other add up to 100.
        let in_turn = estimates.windows(2).filter(|pair| pair[0].0 != pair[1].0);
        swings.extend(in_turn.map(|pair| pair[0].2 + pair[1].2 - 100.0));
        for (mark, played, _) in estimates {
            let scored = match game.position().outcome() {
                Some(Outcome::Win(winner)) => 100.0 * f64::from(winner == mark),
                _ => 50.0,
            };
            if let Some(bin) = SHOWN.iter().position(|shown| shown.abs_diff(played) <= 4) {
                points[usize::from(mark == Mark::O)][bin].push(scored);
            }
        }
    }
    let mean = |all: &[f64]| all.iter().sum::<f64>() / all.len() as f64;
    for (mark, bins) in [Mark::X, Mark::O].into_iter().zip(points) {
        for (shown, scored) in SHOWN.into_iter().zip(bins) {
            println!(
                "{mark} at about {shown}%: {} moves scored {:.0}%",
                scored.len(),
                mean(&scored)
            );
        }
    }
    let sizes: Vec<f64> = swings.iter().map(|swing| swing.abs()).collect();
    println!(
        "The graph moves {:.1} points a move, {:.1} of them towards the mover",
        mean(&sizes),
        mean(&swings)
    );
}

#[test]
#[ignore = "it only measures"]
fn measure_the_mistakes() {
    let mut costs = Vec::new();
    for seed in FIRST_SEED..FIRST_SEED + 30 {
        let game = ultimate_game(
            [[Level::Medium, Level::Hard], [Level::Hard; 2], [Level::Hard, Level::Medium]]
                [seed as usize % 3],
            seed,
        );
        for mv in game.played() {
            let board = mv.before.ultimate().unwrap();
            if Grade::of(mv.square, &values(board, COACHS_NODES)) == Grade::Mistake {
                costs.push(values(board, 30 * COACHS_NODES).cost(mv.square));
            }
        }
    }
    let upheld = costs.iter().filter(|&&cost| cost >= 10).count();
    println!(
        "{upheld} of {} mistakes cost 10 points or more under thirty times the nodes",
        costs.len()
    );
}
