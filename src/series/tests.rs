mod any_steps;

use super::*;
use crate::opponent::{Level, Opponent};
use crate::rules::{Board, Mark, Variant};
use crate::testing::{classic, game, squares};

const X_WINS: &str = "1,1 2,1 1,2 2,2 1,3";
const ONE_WIN: Score = Score { wins: 1, draws: 0, losses: 0, run: 0, best_run: 0 };

fn against_computer(play_as: Mark) -> Settings {
    Settings { opponent: Opponent::Computer(Level::Easy), play_as, ..Settings::default() }
}

/// Plays `moves` for whoever has the turn.
fn play_all(series: &mut Series, moves: &str) {
    for square in squares(moves) {
        match series.round().computer_to_move() {
            Some(_) => {
                series.finish_task(TaskResult::Reply { made_for: series.position(), square })
            }
            None => series.play(square, &AnalysisCache::default()).unwrap(),
        }
    }
}

fn after(settings: Settings, moves: &str) -> Series {
    let mut series = Series::new(settings);
    play_all(&mut series, moves);
    series
}

#[test]
fn a_finished_game_counts_once_and_undo_takes_it_back() {
    let mut series = after(Settings::default(), X_WINS);
    assert_eq!(
        series.play(Square::new(2, 3), &AnalysisCache::default()),
        Err(AnyMoveError::GameOver.into())
    );
    assert_eq!(series.score(), ONE_WIN);
    series.undo();
    assert_eq!(series.score(), Score::default());
    series.redo();
    series.open_empty_board(Settings::default());
    series.undo();
    assert_eq!((series.board(), series.score()), (classic(X_WINS), ONE_WIN));
}

#[test]
fn against_the_computer_undo_goes_from_your_turn_to_your_turn() {
    let mut series = after(against_computer(Mark::O), "1,1 2,2 3,3 1,2");
    assert_eq!(
        series.play(Square::new(3, 1), &AnalysisCache::default()),
        Err(Refusal::ComputersTurn)
    );
    series.undo();
    assert_eq!(series.board(), classic("1,1 2,2 3,3"));
    series.undo();
    assert_eq!(series.board(), classic("1,1"));
    assert!(!series.can_undo());
    series.redo();
    assert_eq!(series.board(), classic("1,1 2,2 3,3"));
}

#[test]
fn a_move_on_a_board_that_undo_has_emptied_is_its_first() {
    let mut series = after(Settings::default(), "1,1 2,2");
    while series.undo().is_some() {}
    play_all(&mut series, "3,3");
    assert_eq!(series.board(), classic("3,3"));
}

#[test]
fn redo_returns_to_an_unfinished_game_with_all_its_moves() {
    let mut series = after(Settings::default(), X_WINS);
    series.give_up_and_start_next();
    play_all(&mut series, "3,3 2,2");
    while series.undo() != Some(Changed::Round) {}
    assert_eq!(series.redo(), Some(Changed::Round));
    assert_eq!(series.board(), classic("3,3 2,2"));
}

#[test]
fn a_retry_leaves_a_continuation_kept_even_if_only_the_computer_has_moved_in_it() {
    let mut series = Series::default();
    series.paste(game("1,1 2,2"));
    series.choose(against_computer(Mark::X));
    series.change_side(Mark::O);
    play_all(&mut series, "3,3");
    series.play_from(2, Square::new(1, 2)).unwrap();
    assert_eq!(series.choose(series.settings()), Some(Chosen::UnfinishedGame));
    assert_eq!(series.board(), classic("1,1 2,2 3,3"));
}

#[test]
fn undo_brings_back_a_score_that_was_reset_while_a_puzzle_was_being_made() {
    let puzzles = Settings { opponent: Opponent::Puzzles, ..Settings::default() };
    let puzzle = || TaskResult::Puzzle(game("XX./OO./XO.").as_puzzle());
    let mut series = Series::new(puzzles);
    series.paste(game("1,1"));
    series.choose(puzzles);
    series.finish_task(puzzle());
    play_all(&mut series, "1,3");
    // The first round is still waiting for its puzzle.
    while series.undo().is_some() {}
    let kinds = |series: &Series| -> Vec<RoundKind> {
        series.rounds().later().iter().map(|round| round.kind).collect()
    };
    let before = (series.score(), kinds(&series));
    series.reset_score();
    series.finish_task(puzzle());
    series.undo();
    assert_eq!((series.score(), kinds(&series)), before);
}

#[test]
fn new_game_twice_loses_nothing() {
    let mut series = after(Settings::default(), "1,1 2,2");
    series.open_empty_board(against_computer(Mark::O));
    play_all(&mut series, "3,3");
    let large = Settings { board: Variant::FiveByFive.into(), ..Settings::default() };
    series.open_empty_board(large);
    series.undo();
    assert_eq!((series.board(), series.settings()), (classic("1,1 2,2"), Settings::default()));
    series.redo();
    assert_eq!(series.settings(), large);
}

#[test]
fn a_pasted_game_counts_for_nobody_and_undo_leads_out_of_it() {
    let mut series = Series::new(against_computer(Mark::X));
    series.paste(game("XX./OO./..."));
    play_all(&mut series, "1,3");
    assert_eq!((series.settings().opponent, series.score()), (Opponent::Human, Score::default()));
    series.undo();
    series.undo();
    assert_eq!((series.board(), series.settings()), (Board::default(), against_computer(Mark::X)));
}

#[test]
fn a_game_finished_before_a_reset_stays_out_of_the_score() {
    let mut series = after(Settings::default(), X_WINS);
    series.reset_score();
    series.open_empty_board(Settings::default());
    series.undo();
    series.undo();
    series.redo();
    assert_eq!(series.score(), Score::default());
    series.undo();
    play_all(&mut series, "3,3 2,3");
    assert_eq!(series.score(), Score { losses: 1, ..Score::default() });
}

#[test]
fn undo_straight_after_a_reset_brings_the_score_back_even_if_the_computer_has_moved() {
    let mut series = after(against_computer(Mark::X), X_WINS);
    series.open_empty_board(series.settings());
    play_all(&mut series, "1,1");
    series.reset_score();
    series.reset_score();
    play_all(&mut series, "2,2");
    assert_eq!(series.undo(), Some(Changed::Score));
    assert_eq!((series.score(), series.board()), (ONE_WIN, classic("1,1 2,2")));
    series.reset_score();
    play_all(&mut series, "3,3");
    assert_eq!((series.undo(), series.score()), (Some(Changed::Moves), Score::default()));
}

#[test]
fn a_change_of_opponent_goes_on_as_practice_only_in_a_game_under_way() {
    let easy = against_computer(Mark::X);
    let mut series = after(Settings::default(), "1,1");
    series.choose(easy);
    assert_eq!((series.board(), series.round().side), (classic("1,1"), Mark::O));
    series.change_side(Mark::X);
    assert!(series.round().is_practice() && series.round().computer_to_move().is_some());
    series.choose(Settings { board: Variant::Misere.into(), ..easy });
    assert_eq!(
        (series.board(), series.round().is_practice()),
        (Board::new(Variant::Misere), false)
    );

    for (settings, moves) in [(Settings::default(), X_WINS), (against_computer(Mark::O), "1,1")] {
        let mut series = after(settings, moves);
        series.choose(Settings { opponent: Opponent::Computer(Level::Medium), ..settings });
        assert_eq!((series.board(), series.round().is_practice()), (Board::default(), false));
    }
}

#[test]
fn undo_reaches_the_origin_of_any_number_of_practices() {
    let mut series = after(Settings::default(), X_WINS);
    let origin = series.round().clone();
    for _ in 0..100 {
        series.play_from(1, Square::new(3, 3)).unwrap();
    }
    assert!(series.rounds().earlier().len() < 30);
    while *series.round() != origin {
        series.undo().unwrap();
    }
    assert_eq!(series.score(), ONE_WIN);
}

fn on(variant: Variant) -> Settings {
    Settings { board: variant.into(), ..Settings::default() }
}

#[test]
fn an_unfinished_game_outlasts_any_number_of_others_and_a_move_in_an_older_one() {
    let mut series = after(Settings::default(), "1,1");
    series.choose(on(Variant::FiveByFive));
    play_all(&mut series, "3,3 2,2");
    let kept = series.board();
    (0..3).for_each(|_| _ = series.undo());
    play_all(&mut series, "2,2");
    for _ in 0..60 {
        series.give_up_and_start_next();
        play_all(&mut series, X_WINS);
    }
    assert_eq!(series.rounds().earlier().len(), 25);
    assert_eq!(series.choose(on(Variant::FiveByFive)), Some(Chosen::UnfinishedGame));
    assert_eq!(series.board(), kept);
}

#[test]
fn forty_unfinished_games_are_kept_and_the_one_played_longest_ago_goes_first() {
    let mut series = Series::new(Settings { board: BoardKind::Ultimate, ..Settings::default() });
    let settings = series.settings();
    let openings: Vec<Square> = BoardKind::Ultimate.squares().take(41).collect();
    for &square in &openings {
        series.play(square, &AnalysisCache::default()).unwrap();
        series.open_empty_board(settings);
    }
    series.choose(Settings::default());
    for _ in 0..30 {
        play_all(&mut series, X_WINS);
        series.give_up_and_start_next();
    }
    let mut found = Vec::new();
    while series.choose(settings) == Some(Chosen::UnfinishedGame) {
        found.insert(0, series.game().played()[0].square);
        series.give_up_and_start_next();
    }
    assert_eq!(found, openings[1..]);
}

#[test]
fn a_game_that_ended_or_was_given_up_is_not_returned_to_unless_undo_brought_it_back() {
    let ending: [(fn(&mut Series), _); 3] = [
        (|series| play_all(series, "1,2 2,2 1,3"), Chosen::NewRound),
        (Series::give_up_and_start_next, Chosen::NewRound),
        (|series| _ = (series.give_up_and_start_next(), series.undo()), Chosen::UnfinishedGame),
    ];
    for (leave, expected) in ending {
        let mut series = after(Settings::default(), "1,1 2,1");
        leave(&mut series);
        series.choose(on(Variant::Misere));
        assert_eq!(series.choose(on(Variant::Classic)), Some(expected));
    }
}

#[test]
fn a_finished_game_that_undo_went_into_does_not_replace_the_unfinished_one() {
    for undos in [4, 9] {
        let mut series = after(Settings::default(), X_WINS);
        series.give_up_and_start_next();
        play_all(&mut series, "3,3 2,2 1,3");
        let kept = series.board();
        (0..undos).for_each(|_| _ = series.undo());
        for detour in [None, Some(on(Variant::Misere))] {
            let mut series = series.clone();
            detour.map(|settings| series.choose(settings));
            assert_eq!(series.choose(Settings::default()), Some(Chosen::UnfinishedGame));
            assert_eq!(series.board(), kept);
        }
    }
}

#[test]
fn with_swap_sides_ten_games_won_by_the_starter_end_five_to_five() {
    for settings in [Settings::default(), against_computer(Mark::X), against_computer(Mark::O)] {
        let mut series = Series::new(settings);
        series.toggle_swap_sides();
        for game in 0..10 {
            play_all(&mut series, X_WINS);
            // Neither a practice nor a game that is given up takes a turn.
            if game % 2 == 0 {
                series.play_from(1, Square::new(3, 3)).unwrap();
            }
            (0..=game % 3).for_each(|_| series.give_up_and_start_next());
        }
        assert_eq!(series.score(), Score { wins: 5, draws: 0, losses: 5, run: 0, best_run: 0 });
        assert_eq!(series.settings(), settings);
    }
}

#[test]
fn with_swap_sides_a_choice_of_side_holds_for_the_next_game() {
    let mut series = after(against_computer(Mark::X), "1,1 2,2");
    series.toggle_swap_sides();
    series.change_side(Mark::O);
    series.give_up_and_start_next();
    assert_eq!(series.round().side, Mark::O);
}

#[test]
fn in_a_practice_player_1_keeps_the_same_mark() {
    let mut series = after(Settings::default(), X_WINS);
    series.toggle_swap_sides();
    series.give_up_and_start_next();
    play_all(&mut series, "1,1 2,2");
    series.play_from(1, Square::new(3, 3)).unwrap();
    assert_eq!(series.round().side, Mark::O);
}

#[test]
fn undo_after_resetting_a_blank_score_takes_no_move_back() {
    let mut series = after(Settings::default(), "1,1");
    series.reset_score();
    assert_eq!((series.undo(), series.board()), (Some(Changed::Score), classic("1,1")));
}
