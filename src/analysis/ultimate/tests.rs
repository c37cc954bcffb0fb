use std::sync::atomic::Ordering;
use std::thread;
use std::time::Duration;

use fastrand::Rng;

use super::*;
use crate::rules::ultimate::{LINES, Ultimate};
use crate::rules::{Outcome, Square};
use crate::solver::Value;
use crate::stop::uninterrupted;
use crate::testing::game;

/// Every unfinished position of some random games.
pub(super) fn positions(games: u64) -> impl Iterator<Item = Ultimate> {
    (0..games).flat_map(|seed| {
        let mut rng = Rng::with_seed(seed);
        let next = move |board: &Ultimate| board.play(rng.choice(board.legal_moves())?).ok();
        std::iter::successors(Some(Ultimate::default()), next)
            .filter(|board| board.outcome().is_none())
    })
}

fn values_of(board: &Ultimate) -> MoveWorths {
    uninterrupted(|stop| worths(board, Look::Quick, stop))
}

/// Plain minimax by the rules alone. What is not decided within `plies` is taken for a draw.
fn minimax(board: &Ultimate, square: Square, plies: u8) -> Value {
    let after = board.play(square).unwrap();
    let replies = || {
        after
            .legal_moves()
            .into_iter()
            .map(|reply| minimax(&after, reply, plies - 1))
    };
    match after.outcome() {
        Some(Outcome::Win(_)) => Value::Win { plies: 1 },
        None if plies > 1 => match replies().max().unwrap() {
            Value::Win { plies } => Value::Loss { plies: plies + 1 },
            Value::Draw => Value::Draw,
            Value::Loss { plies } => Value::Win { plies: plies + 1 },
        },
        _ => Value::Draw,
    }
}

#[test]
fn the_searches_lines_are_the_rules_own() {
    let own = LINES
        .iter()
        .map(|line| line.iter().map(|place| place.index()).collect::<Vec<_>>());
    assert!(own.eq(tables::LINES.map(Vec::from)));
}

#[test]
fn a_state_that_is_played_on_is_the_state_of_the_rules_next_position() {
    for board in positions(20) {
        let state = state::State::of(&board);
        let mut moves = Vec::new();
        state.for_each_move(|cell| moves.push(cell));
        assert_eq!(moves.len(), board.legal_moves().len());
        for square in board.legal_moves() {
            let cell = state::Cell::of(square);
            let after = board.play(square).unwrap();
            assert!(moves.contains(&cell));
            assert_eq!(state.wins(cell), matches!(after.outcome(), Some(Outcome::Win(_))));
            if !state.wins(cell) {
                let [played, made] = [state.play(cell), state::State::of(&after)];
                assert_eq!((played.key(), played.evaluate()), (made.key(), made.evaluate()));
            }
        }
    }
}

#[test]
fn in_the_endgame_the_prover_agrees_with_plain_minimax() {
    let mut seen = [0; 3];
    for board in positions(150).filter(|board| (5..=8).contains(&board.open_squares())) {
        for (square, worth) in values_of(&board).iter() {
            assert_eq!(worth, Worth::Proved(minimax(&board, square, 9)), "{board:?}");
        }
        let BestMoves { squares: moves, value } = uninterrupted(|stop| best_moves(&board, stop));
        let best = board
            .legal_moves()
            .into_iter()
            .map(|square| minimax(&board, square, 9))
            .max();
        assert!(value == best && !moves.is_empty(), "{board:?}");
        assert!(
            moves
                .into_iter()
                .all(|square| Some(minimax(&board, square, 9)) == best)
        );
        seen[(value.cmp(&Some(Value::Draw)) as i8 + 1) as usize] += 1;
    }
    assert!(seen.iter().all(|&count| count > 10), "{seen:?}");
}

/// Each of these has a value with its distance from a separate solver. Beyond 24 open squares, that
/// lists only the wins and losses within four moves.
#[test]
fn the_prover_misses_no_near_win_allows_no_near_loss_and_solves_24_open_squares() {
    let mut kinds = std::collections::HashSet::new();
    for line in include_str!("../../../tests/data/values-ultimate.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let position = game(&format!("ultimate: {}", case["moves"].as_str().unwrap())).position();
        let expected = |square: Square| {
            let entry = &case["squares"][format!("{},{}", square.row(), square.column())];
            match (entry[0].as_str(), entry[1].as_u64().unwrap_or(0) as u8) {
                (Some("win"), plies) => Value::Win { plies },
                (Some("loss"), plies) => Value::Loss { plies },
                _ => Value::Draw,
            }
        };
        let BestMoves { squares: moves, value } =
            uninterrupted(|stop| best_moves(position.ultimate().unwrap(), stop));
        let best = position.legal_moves().into_iter().map(expected).max().unwrap();
        let is_endgame = case["open"].as_u64().unwrap() <= 24;
        let values = values_of(position.ultimate().unwrap());
        assert!(values.iter().map(|(square, _)| square).eq(position.legal_moves()));
        for (square, worth) in values.iter() {
            let proved = Some(expected(square)).filter(|&own| is_endgame || own != Value::Draw);
            assert_eq!(worth.proved(), proved, "{square} in {line}");
        }
        assert_eq!(value, Some(best).filter(|&best| is_endgame || best != Value::Draw), "{line}");
        assert!(
            !moves.is_empty() && moves.into_iter().all(|square| expected(square) == best),
            "{line}"
        );
        kinds.insert((is_endgame, best.cmp(&Value::Draw)));
    }
    assert_eq!(kinds.len(), 6);
}

fn candidates(board: &Ultimate) -> Vec<Candidate> {
    board
        .legal_moves()
        .into_iter()
        .map(|square| Candidate { square, noise: 0 })
        .collect()
}

/// Panics unless `search`, which would never end by itself, gives up when it is stopped midway.
fn check_stops_midway<T>(search: impl FnOnce(&AtomicBool) -> Result<T, Interrupted> + Send) {
    let stop = AtomicBool::new(false);
    let was_interrupted = thread::scope(|scope| {
        let worker = scope.spawn(|| search(&stop).is_err());
        thread::sleep(Duration::from_millis(50));
        assert!(!worker.is_finished());
        stop.store(true, Ordering::Relaxed);
        worker.join().unwrap()
    });
    assert!(was_interrupted);
}

#[test]
fn each_search_stops_midway() {
    let empty = Ultimate::default();
    let effort = Effort { depth: u8::MAX, nodes: u32::MAX };
    check_stops_midway(|stop| best_candidate(&empty, candidates(&empty), effort, stop));
    check_stops_midway(|stop| estimator::chances(&empty, &[Square::new(5, 5)], u32::MAX, stop));

    let endgame = positions(20).find(|board| board.open_squares() == 24).unwrap();
    check_stops_midway::<()>(|stop| {
        loop {
            prover::values(&endgame, 0, stop)?;
        }
    });
}

#[test]
fn running_out_of_nodes_is_no_interruption() {
    let empty = Ultimate::default();
    let effort = Effort { depth: u8::MAX, nodes: 10 };
    let best = best_candidate(&empty, candidates(&empty), effort, &AtomicBool::new(false));
    assert!(matches!(best, Ok(Some(_))));
}

#[test]
#[ignore = "it only measures; docs/figures.md says how to run it"]
fn measure_the_estimator() {
    // So early in a game, no search reaches the end before it has spent all of these.
    let effort = Effort { depth: u8::MAX, nodes: 1_500_000 };
    let is_sampled = |board: &Ultimate| board.marks_played() < 36 && board.marks_played() % 4 == 1;
    let boards: Vec<Ultimate> = positions(4)
        .filter(|board| is_sampled(board) && board.legal_moves().len() > 1)
        .collect();
    let start = std::time::Instant::now();
    for board in &boards {
        uninterrupted(|stop| best_candidate(board, candidates(board), effort, stop));
    }
    let nodes = f64::from(effort.nodes) * boards.len() as f64;
    println!("{:.1} million nodes a second", nodes / 1e6 / start.elapsed().as_secs_f64());
}
