//! The rules, through the public API.

#[path = "common/positions.rs"]
mod positions;

use std::collections::{BTreeMap, HashMap, HashSet};

use positions::{classic, mirrored, play, squares, successors, up_to};
use tic_tac_toe::rules::{Board, Mark, MoveError, Outcome, Square, Variant};

#[test]
fn the_game_tree_has_the_published_counts() {
    let mut by_outcome = HashMap::new();
    let mut by_length = BTreeMap::new();
    let mut stack = vec![Board::default()];
    while let Some(board) = stack.pop() {
        if let Some(outcome) = board.outcome() {
            *by_outcome.entry(outcome).or_insert(0) += 1;
            *by_length.entry(9 - board.empty_squares().count()).or_insert(0) += 1;
        }
        stack.extend(successors(board));
    }
    let outcomes = [
        (Outcome::Win(Mark::X), 131_184),
        (Outcome::Win(Mark::O), 77_904),
        (Outcome::Draw, 46_080),
    ];
    assert_eq!(by_outcome, HashMap::from(outcomes));
    assert_eq!(
        by_length,
        BTreeMap::from([(5, 1_440), (6, 5_328), (7, 47_952), (8, 72_576), (9, 127_872)])
    );
}

#[test]
fn the_positions_have_the_published_counts() {
    let all = up_to(Variant::Classic, 9);
    assert_eq!(all.len(), 5_478);
    assert_eq!(all.iter().filter(|board| board.outcome().is_some()).count(), 958);

    let image = |board: &Board, symmetry| -> Vec<_> {
        let cell = |square| {
            board
                .get(mirrored(square, Variant::Classic, symmetry))
                .map(|mark| mark == Mark::X)
        };
        Variant::Classic.squares().map(cell).collect()
    };
    let distinct: HashSet<_> = all
        .iter()
        .map(|board| (0..8).map(|symmetry| image(board, symmetry)).min())
        .collect();
    assert_eq!(distinct.len(), 765);
}

#[test]
fn a_line_on_the_last_square_wins() {
    let board = classic("1,1 1,2 2,1 2,2 3,2 1,3 2,3 3,3 3,1");
    assert_eq!(board.outcome(), Some(Outcome::Win(Mark::X)));
    assert_eq!(board.to_move(), None);
}

#[test]
fn each_refusal_names_its_cause() {
    let board = classic("2,2");
    let refusal = |row, column| board.play(Square::new(row, column)).unwrap_err().to_string();
    assert_eq!(refusal(2, 2), "That spot is already taken! Try again.");
    for number in [0, 4, usize::MAX] {
        assert_eq!(refusal(number, 1), "The row must be a number from 1 to 3. Try again.");
        assert_eq!(refusal(1, number), "The column must be a number from 1 to 3. Try again.");
    }
    assert_eq!(classic("1,1 2,1 1,2 2,2 1,3").play(Square::new(2, 3)), Err(MoveError::GameOver));
    let large = Board::new(Variant::FiveByFive).play(Square::new(6, 1));
    assert_eq!(large.unwrap_err().to_string(), "The row must be a number from 1 to 5. Try again.");
}

#[test]
fn each_variant_ends_by_its_own_rule() {
    let outcome = |variant, moves| play(variant, &squares(moves)).outcome();
    let three = "1,1 2,1 1,2 2,2 1,3";
    assert_eq!(outcome(Variant::Misere, three), Some(Outcome::Win(Mark::O)));
    assert_eq!(outcome(Variant::FourByFour, three), None);
    assert_eq!(
        outcome(Variant::FourByFour, "1,4 1,1 2,3 1,2 3,2 1,3 4,1"),
        Some(Outcome::Win(Mark::X))
    );
    assert_eq!(
        outcome(Variant::FiveByFive, "1,1 2,5 1,2 3,4 1,3 4,3 1,5 5,2"),
        Some(Outcome::Win(Mark::O))
    );
    // A line does not wrap round the edge.
    assert_eq!(outcome(Variant::FiveByFive, "1,4 5,1 1,5 5,2 2,1 5,5 2,2"), None);
}
