//! How well Ultimate's estimates and reasons hold up. This only measures; `docs/figures.md` says how
//! to run it.

use super::claims::{self, Try};
use super::*;
use crate::analysis::ultimate::Effort;
use crate::analysis::worth::Worth;
use crate::game::Move;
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

/// What share of something was found, and of how many.
fn share(found: usize, total: usize) -> String {
    format!("{found} of {total} ({:.1}%)", 100.0 * found as f64 / total as f64)
}

/// The casual games of the benchmark, with what each move cost by another program's deeper search.
fn casual_games() -> impl Iterator<Item = (Game, Vec<u8>)> {
    include_str!("../../../benches/data/costs-ultimate.jsonl")
        .lines()
        .map(|line| {
            let case: serde_json::Value = serde_json::from_str(line).unwrap();
            let costs = serde_json::from_value(case["costs"].clone()).unwrap();
            (game(&format!("ultimate: {}", case["moves"].as_str().unwrap())), costs)
        })
}

/// A hint for a position of a casual game.
struct Hinted {
    has_reason: bool,
    /// It says that other moves are alike, or why it takes no board.
    compares: bool,
    has_worse_move: bool,
    fits_a_worse_move: bool,
    /// Whether its reason fits the move that was played, if the other program finds that poor.
    fits_poor_move: Option<bool>,
}

fn hinted(mv: &Move, cost: u8, cache: &AnalysisCache) -> Hinted {
    let hint = cache.run_blocking(|analyst| hint(mv.before, analyst)).unwrap();
    let worths = cache.known(&mv.before).unwrap();
    let words = Text::english().hint(&hint);
    let merits = claims::merits(&words);
    let fits = |square| {
        merits
            .iter()
            .all(|merit| merit.is_true_of(Try::new(mv.before, square)))
    };
    let squares = worths.iter().map(|(square, _)| square);
    let worse: Vec<Square> = squares.filter(|&square| worths.cost(square) >= 15).collect();
    let has_reason = !merits.is_empty();
    Hinted {
        has_reason,
        compares: words.contains("about as good") || words.contains("Taking "),
        has_worse_move: !worse.is_empty(),
        fits_a_worse_move: has_reason && worse.into_iter().any(fits),
        fits_poor_move: (has_reason && cost >= 15).then(|| fits(mv.square)),
    }
}

#[test]
#[ignore = "it only measures"]
fn measure_the_reasons() {
    let mut hints = Vec::new();
    let mut all_mistakes = Vec::new();
    for (game, costs) in casual_games() {
        let cache = AnalysisCache::default();
        all_mistakes.extend(cache.run_blocking(|analyst| mistakes(&game, analyst)));
        for (mv, cost) in game.played().iter().zip(costs) {
            if mv.number() % 5 == 0 || cost >= 15 {
                hints.push(hinted(mv, cost, &cache));
            }
        }
    }
    let count = |test: fn(&Hinted) -> bool| hints.iter().filter(|own| test(own)).count();
    let with_reason = count(|own| own.has_reason);
    println!("Hints with a reason: {}", share(with_reason, hints.len()));
    let comparing = count(|own| !own.has_reason && own.compares);
    println!("With none, but a word on the other moves: {}", share(comparing, hints.len()));
    let sharp = count(|own| own.has_worse_move);
    let bare = count(|own| own.has_worse_move && !own.has_reason);
    println!("With none, where a move is 15 points worse: {}", share(bare, sharp));
    let loose = count(|own| own.fits_a_worse_move);
    println!("Reasons as true of such a move: {}", share(loose, with_reason));
    let poor = count(|own| own.fits_poor_move.is_some());
    let fitting = count(|own| own.fits_poor_move == Some(true));
    println!("As true of a move that the other program finds 15 worse: {}", share(fitting, poor));
    let is_vague = |own: &&Mistake| own.cause.is_none() && matches!(own.blame, Blame::Graded(_));
    let vague = all_mistakes.iter().filter(is_vague).count();
    println!("Mistakes with only a better square: {}", share(vague, all_mistakes.len()));
}
