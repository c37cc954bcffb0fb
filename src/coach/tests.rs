mod claims;
mod hints;
mod looking_ahead;
mod measures;
mod mistakes;
mod proofs;
mod reviews;
mod ultimate;

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

use fastrand::Rng;

use super::*;
use crate::analysis::cache::AnalysisCache;
use crate::game::Game;
use crate::rules::{Board, Goal, Mark, Outcome, Square, Variant};
use crate::solver::{Analysis, Value, analyze};
use crate::testing::{Minimax, game, play, random_moves, shared_cache, unfinished};
use crate::text::Text;

fn hint_on(board: &Board) -> Hint {
    shared_cache()
        .run_blocking(|analyst| hint((*board).into(), analyst))
        .unwrap()
}

/// Every unfinished 3×3 position, and seeded ones of the larger boards.
fn positions() -> Vec<Board> {
    let mut rng = Rng::with_seed(4);
    let mut boards: Vec<Board> = [Variant::Classic, Variant::Misere]
        .into_iter()
        .flat_map(unfinished)
        .collect();
    for variant in [Variant::FourByFour, Variant::FiveByFive] {
        let counts = (0..variant.square_count()).cycle().take(600);
        boards.extend(counts.map(|marks| play(variant, &random_moves(variant, marks, &mut rng))));
    }
    boards
}

/// The tests ask about the same large boards many times. An `AnalysisCache` is what they check.
fn solved(board: Board) -> Analysis {
    static KNOWN: LazyLock<Mutex<HashMap<Board, Analysis>>> = LazyLock::new(Mutex::default);
    if let Some(known) = KNOWN.lock().unwrap().get(&board) {
        return known.clone();
    }
    let analysis = analyze(&board);
    KNOWN.lock().unwrap().insert(board, analysis.clone());
    analysis
}

/// The plain minimax where that can finish, and else the solver.
fn true_value(minimax: &mut Minimax, board: Board, square: Square) -> Value {
    match board.empty_squares().count() {
        ..=9 => minimax.value(board, square),
        _ => solved(board).value(square).unwrap(),
    }
}

fn true_best(minimax: &mut Minimax, board: Board) -> Value {
    match board.empty_squares().count() {
        ..=9 => board
            .empty_squares()
            .map(|square| minimax.value(board, square))
            .max()
            .unwrap(),
        _ => solved(board).best_value().unwrap(),
    }
}

/// Panics unless `sequence` ends as its first move promises, and the rest is best play.
fn check_sequence(minimax: &mut Minimax, sequence: &Game) {
    let (first, rest) = sequence.played().split_first().unwrap();
    let (winner, plies) = match true_value(minimax, first.board(), first.square) {
        Value::Win { plies } => (first.board().turn(), plies),
        Value::Loss { plies } => (first.board().turn().other(), plies),
        Value::Draw => panic!("it proves nothing: {sequence:?}"),
    };
    assert_eq!(sequence.played().len(), usize::from(plies), "{sequence:?}");
    assert_eq!(sequence.board().outcome(), Some(Outcome::Win(winner)));
    for mv in rest {
        assert_eq!(true_value(minimax, mv.board(), mv.square), true_best(minimax, mv.board()));
    }
}

/// The squares on which `mark` would complete a line if it were that player's turn, and if `extra`
/// were that player's too.
fn gaps(
    board: &Board,
    lines: &[crate::rules::Line],
    mark: Mark,
    extra: Option<Square>,
) -> Vec<Square> {
    let is_own = |square| Some(square) == extra || board.get(square) == Some(mark);
    let completes = |gap: Square| {
        lines
            .iter()
            .any(|line| line.contains(gap) && line.squares().all(|own| own == gap || is_own(own)))
    };
    board
        .empty_squares()
        .filter(|&gap| Some(gap) != extra && completes(gap))
        .collect()
}

/// Panics unless the coach says little enough at a time, and names one square at most.
#[track_caller]
fn check_brevity(words: &str) {
    // On Ultimate, a reason comes with its price.
    let most_words = if words.contains(" board") { 32 } else { 25 };
    assert!(words.split(' ').count() <= most_words, "{words}");
    assert!(words.matches(", column ").count() <= 1, "{words}");
}

#[test]
fn a_line_can_still_be_made_exactly_when_some_game_goes_on_to_one() {
    fn leads_to_a_line(board: Board) -> bool {
        board.completed_lines().next().is_some()
            || crate::testing::successors(board).any(leads_to_a_line)
    }
    for board in positions()
        .into_iter()
        .filter(|board| board.empty_squares().count() <= 7)
    {
        assert_eq!(
            crate::analysis::tactics::can_still_make_a_line(&board),
            leads_to_a_line(board),
            "{board:?}"
        );
    }
}
