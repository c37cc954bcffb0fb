//! The solver against a plain minimax, recorded values and the board's symmetries.

#[path = "common/minimax.rs"]
mod minimax;
#[path = "common/positions.rs"]
mod positions;

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;

use fastrand::Rng;
use minimax::Minimax;
use positions::{mirrored, play, random_moves, squares, up_to};
use tic_tac_toe::rules::{Board, Square, Variant};
use tic_tac_toe::solver::{Value, analyze, analyze_until};

impl Minimax {
    fn check(&mut self, board: Board) {
        let legal = board.empty_squares().filter(|_| board.outcome().is_none());
        let expected: Vec<_> = legal.map(|square| (square, self.value(board, square))).collect();
        let analysis = analyze(&board);
        assert_eq!(analysis.iter().collect::<Vec<_>>(), expected, "{board:?}");
        let best = expected.iter().max_by_key(|&&(square, _)| self.score(board, square));
        assert_eq!(analysis.best_value(), best.map(|&(_, value)| value));
    }
}

#[test]
fn it_agrees_with_minimax_on_every_small_position() {
    for variant in [Variant::Classic, Variant::Misere] {
        let mut minimax = Minimax::default();
        up_to(variant, 9).into_iter().for_each(|board| minimax.check(board));
    }
}

#[test]
fn it_agrees_with_minimax_on_late_large_positions() {
    let mut rng = Rng::with_seed(1);
    for (variant, marks) in [(Variant::FourByFour, 6), (Variant::FiveByFive, 14)] {
        for _ in 0..12 {
            let mut minimax = Minimax::default();
            minimax.check(play(variant, &random_moves(variant, marks, &mut rng)));
            // Minimax has met every later position on its way, so those are cheap to check too.
            let mut later: Vec<Board> = minimax.0.keys().copied().collect();
            later.sort_by_cached_key(|board| {
                variant
                    .squares()
                    .map(|s| board.get(s).map(|m| m as u8))
                    .collect::<Vec<_>>()
            });
            later.into_iter().step_by(20).for_each(|board| minimax.check(board));
        }
    }
}

#[test]
fn it_agrees_with_the_recorded_values() {
    #[derive(serde::Deserialize)]
    struct Record {
        moves: Vec<(usize, usize)>,
        squares: HashMap<String, (String, Option<u8>)>,
    }
    let files = [
        (Variant::FourByFour, include_str!("data/values-4x4.jsonl")),
        (Variant::FiveByFive, include_str!("data/values-5x5.jsonl")),
    ];
    for (variant, line) in files
        .into_iter()
        .flat_map(|(variant, file)| file.lines().map(move |line| (variant, line)))
    {
        let record: Record = serde_json::from_str(line).unwrap();
        let moves: Vec<_> = record
            .moves
            .iter()
            .map(|&(row, column)| Square::new(row, column))
            .collect();
        let expected = record.squares.iter().map(|(square, (kind, plies))| {
            let value = match (kind.as_str(), *plies) {
                ("win", Some(plies)) => Value::Win { plies },
                ("loss", Some(plies)) => Value::Loss { plies },
                ("draw", None) => Value::Draw,
                other => panic!("bad record {other:?}"),
            };
            (squares(square)[0], value)
        });
        let found: HashMap<_, _> = analyze(&play(variant, &moves)).iter().collect();
        assert_eq!(found, expected.collect(), "{moves:?}");
    }
}

#[test]
fn all_eight_symmetries_give_the_same_values() {
    let mut rng = Rng::with_seed(2);
    for &variant in Variant::ALL {
        for marks in 1..12 {
            let moves = random_moves(variant, marks, &mut rng);
            let original = analyze(&play(variant, &moves));
            for symmetry in 1..8 {
                let turn = |square| mirrored(square, variant, symmetry);
                let turned =
                    analyze(&play(variant, &moves.iter().copied().map(turn).collect::<Vec<_>>()));
                for (square, value) in original.iter() {
                    assert_eq!(
                        turned.value(turn(square)),
                        Some(value),
                        "{moves:?} under {symmetry}"
                    );
                }
            }
        }
    }
}

#[test]
fn every_board_is_a_draw_and_misere_only_from_the_centre() {
    for &variant in Variant::ALL {
        assert_eq!(analyze(&Board::new(variant)).best_value(), Some(Value::Draw));
    }
    assert!(
        analyze(&Board::new(Variant::Misere))
            .best_squares()
            .eq([Square::new(2, 2)])
    );
}

#[test]
fn a_stopped_search_gives_no_answer() {
    for &variant in Variant::ALL {
        assert!(analyze_until(&Board::new(variant), &AtomicBool::new(true)).is_err());
    }
}

#[test]
fn distances_are_shown_in_moves() {
    let values =
        [Value::Win { plies: 1 }, Value::Win { plies: 3 }, Value::Draw, Value::Loss { plies: 2 }];
    assert_eq!(
        values.map(|value| value.to_string()),
        ["Wins in 1", "Wins in 2", "Draw", "Loses in 1"]
    );
}
