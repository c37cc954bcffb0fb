//! How far the coach sees on Ultimate. `benches/ultimate_coach.py` measures that on many more
//! cases.

use std::sync::Arc;

use super::*;
use crate::analysis::worth::{MoveWorths, Worth};
use crate::opponent::Level;
use crate::testing::ultimate_game;

fn worths_after(moves: &str) -> Arc<MoveWorths> {
    let position = game(&format!("ultimate: {moves}")).position();
    shared_cache().run_blocking(|analyst| analyst.analyze(position))
}

#[test]
fn a_hint_sees_the_loss_that_a_quick_look_takes_for_a_likely_win() {
    let game = game(
        "ultimate: 4,3 3,9 8,8 5,5 6,4 8,3 5,8 5,4 5,1 6,2 8,6 6,9 7,7 3,3 9,9 5,6 4,9 2,9 6,7 7,1 \
         1,1 3,2 9,5 8,4 4,2 3,5 7,5 2,4 4,1 3,1 9,2",
    );
    let hint = shared_cache().run_blocking(|analyst| hint(game.position(), analyst));
    assert_eq!(hint.unwrap().square, Square::new(9, 4));

    let mut played_out = game;
    played_out.play(Square::new(7, 4)).unwrap();
    let last = *played_out.played().last().unwrap();
    assert_ne!(
        shared_cache()
            .run_blocking(|analyst| Graded::new(last, analyst))
            .grade,
        Grade::Ok
    );
}

#[test]
fn a_dead_draw_is_exact_however_many_squares_are_open() {
    let moves = "6,6 7,7 1,3 1,9 3,9 8,8 6,4 9,1 7,1 3,1 9,3 7,9 2,8 4,6 3,7 8,2 5,5 4,4 1,1 3,3 \
                 9,9 9,7 8,3 4,9 1,7 2,2 5,4 4,3 7,3 6,1 8,5 6,5 9,4 1,2 1,4 2,1 6,3 3,4 5,2 5,6 \
                 6,9 7,4 2,3 5,8 4,5";
    let position = game(&format!("ultimate: {moves}")).position();
    assert!(position.ultimate().unwrap().open_squares() > 24);
    let at_a_glance = shared_cache().run_blocking(|analyst| analyst.glance(position));
    for worths in [at_a_glance, worths_after(moves)] {
        assert!(worths.iter().all(|(_, worth)| worth == Worth::Proved(Value::Draw)));
    }
}

#[test]
fn just_before_the_endgame_most_values_are_proved_and_each_is_right_and_can_be_shown() {
    let mut squares = 0;
    let mut proved = 0;
    for line in include_str!("../../../benches/data/frontier-ultimate.jsonl")
        .lines()
        .step_by(5)
    {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let moves = case["moves"].as_str().unwrap();
        for (square, worth) in worths_after(moves).iter() {
            squares += 1;
            if worth.proved().is_some() {
                let truth = &case["points"][format!("{},{}", square.row(), square.column())];
                assert_eq!(*truth, worth.chances(), "{square} after {moves}");
                proved += 1;
            }
        }
        let position = game(&format!("ultimate: {moves}")).position();
        let hint = shared_cache()
            .run_blocking(|analyst| hint(position, analyst))
            .unwrap();
        if let Some(plies) = hint.worth.proved().and_then(Value::plies) {
            assert_eq!(hint.proof.unwrap().sequence.played().len(), usize::from(plies));
        }
    }
    assert!(4 * proved > 3 * squares, "{proved} of {squares}");
}

#[test]
fn a_grade_depends_neither_on_later_moves_nor_on_what_was_searched_before() {
    let whole = ultimate_game([Level::Medium, Level::Hard], 0);
    let grades_of = |game: &Game, cache: &AnalysisCache| -> Vec<(Grade, Worth)> {
        let graded = cache.run_blocking(|analyst| grades(game, analyst));
        graded.iter().map(|own| (own.grade, own.worth())).collect()
    };
    let in_the_end = grades_of(&whole, &shared_cache());
    let first_graded = in_the_end.iter().position(|&(grade, _)| grade != Grade::Ok).unwrap();
    let opening = whole.opening(first_graded + 1);

    // Values has been on for a while.
    let cache = AnalysisCache::default();
    for position in opening.positions().step_by(8) {
        cache.run_blocking(|analyst| analyst.analyze(position));
    }
    assert_eq!(grades_of(&opening, &cache), in_the_end[..=first_graded]);
}
