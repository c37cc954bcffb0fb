use std::sync::atomic::AtomicBool;

use super::*;
use crate::analysis::cache::AnalysisCache;
use crate::names::Named;
use crate::notation;
use crate::solver::{self, Value};
use crate::testing::{Minimax, mirrored, unfinished};

fn games(board: BoardKind, win_in: u8, last: Option<Board>, seed: u64, count: usize) -> Vec<Game> {
    let last = last.map(Position::from);
    let rng = Rng::with_seed(seed);
    AnalysisCache::default()
        .run_blocking(|analyst| puzzles(board, win_in, last, rng, analyst).take(count).collect())
}

fn some(variant: Variant, win_in: u8, seed: u64, count: usize) -> Vec<Board> {
    games(variant.into(), win_in, None, seed, count)
        .iter()
        .map(Game::board)
        .collect()
}

fn is_image_of(board: &Board, other: &Board) -> bool {
    let variant = board.variant();
    (0..8).any(|symmetry| {
        variant
            .squares()
            .all(|square| board.get(square) == other.get(mirrored(square, variant, symmetry)))
    })
}

/// The distance of each winning square: by the plain minimax, where that can finish.
fn wins(minimax: &mut Minimax, board: Board) -> Vec<u8> {
    let values: Vec<Value> = match board.empty_squares().count() {
        ..=10 => board
            .empty_squares()
            .map(|square| minimax.value(board, square))
            .collect(),
        _ => solver::analyze(&board).iter().map(|(_, value)| value).collect(),
    };
    values
        .into_iter()
        .filter(|value| value.is_win())
        .filter_map(Value::moves)
        .collect()
}

#[test]
fn exactly_one_square_wins_at_the_stated_distance_and_none_comes_twice() {
    let mut minimax = Minimax::default();
    for &variant in Variant::ALL {
        for win_in in distances(variant.into()) {
            let boards = some(variant, win_in, 1, 5);
            assert_eq!(boards.len(), 5);
            for (index, board) in boards.iter().enumerate() {
                assert_eq!(wins(&mut minimax, *board), [win_in], "{board:?}");
                assert!(board.variant() == variant && board.empty_squares().count() >= 3);
                assert!(!boards[..index].iter().any(|earlier| is_image_of(board, earlier)));
                let values = solver::analyze(board);
                let needs_a_block =
                    values.iter().any(|(_, value)| value == Value::Loss { plies: 2 });
                assert!(variant != Variant::FiveByFive || !needs_a_block, "{board:?}");
            }
        }
    }
}

#[test]
fn a_small_board_offers_every_puzzle_that_it_has() {
    let mut minimax = Minimax::default();
    assert_eq!(some(Variant::Classic, 3, 1, usize::MAX).len(), 9);
    for variant in [Variant::Classic, Variant::Misere] {
        let offered: Vec<Board> = distances(variant.into())
            .flat_map(|win_in| some(variant, win_in, 2, usize::MAX))
            .collect();
        for board in unfinished(variant)
            .into_iter()
            .filter(|board| board.empty_squares().count() >= 3)
        {
            let fits = matches!(wins(&mut minimax, board)[..], [win_in] if distances(variant.into()).contains(&win_in));
            assert_eq!(
                offered.iter().filter(|own| is_image_of(own, &board)).count(),
                usize::from(fits)
            );
        }
    }
}

#[test]
fn one_seed_gives_the_same_puzzles() {
    for &variant in Variant::ALL {
        assert_eq!(some(variant, 2, 3, 3), some(variant, 2, 3, 3));
        assert_ne!(some(variant, 2, 3, 3), some(variant, 2, 4, 3));
    }
}

#[test]
fn the_last_puzzle_does_not_come_again_however_it_is_turned() {
    let last = some(Variant::Classic, 3, 1, 1)[0];
    let others = games(BoardKind::CLASSIC, 3, Some(last), 2, usize::MAX);
    assert!(others.len() == 8 && !others.iter().any(|other| is_image_of(&other.board(), &last)));
}

#[test]
fn making_a_puzzle_can_be_stopped() {
    for &board in BoardKind::CHOICES {
        assert!(
            puzzles(
                board,
                2,
                None,
                Rng::with_seed(1),
                AnalysisCache::default().analyst(&AtomicBool::new(true))
            )
            .next()
            .unwrap()
            .is_err()
        );
    }
}

#[test]
fn a_puzzle_comes_solved() {
    let cache = AnalysisCache::default();
    let made = cache.run_blocking(|analyst| {
        puzzles(Variant::FiveByFive.into(), 3, None, Rng::with_seed(1), analyst)
            .next()
            .unwrap()
    });
    assert_eq!(
        cache.known(&made.position()).as_deref(),
        Some(&solver::analyze(&made.board()).into())
    );
}

#[test]
fn an_ultimate_puzzle_has_one_win_among_three_moves_and_reads_back_from_its_line() {
    for win_in in distances(BoardKind::Ultimate) {
        let made = games(BoardKind::Ultimate, win_in, None, 1, 2);
        assert_ne!(made[0].position(), made[1].position());
        for puzzle in made {
            let read = notation::read_game(&notation::write_game(&puzzle), None).unwrap();
            assert_eq!((read.position(), puzzle.number_after(0)), (puzzle.position(), 1));
            let values =
                AnalysisCache::default().run_blocking(|analyst| analyst.analyze(read.position()));
            let exact: Vec<Value> =
                values.iter().map(|(_, worth)| worth.proved().unwrap()).collect();
            let wins = exact.iter().filter(|value| value.is_win()).map(|value| value.moves());
            assert!(exact.len() >= 3 && wins.eq([Some(win_in)]), "{exact:?}");
        }
    }
}
