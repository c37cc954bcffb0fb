use std::fs;

use fastrand::Rng;

use super::*;
use crate::app::action::{Action, Command};
use crate::names::Named;
use crate::opponent::Opponent;
use crate::series::Settings;

const LESSON: &str = "5x5: 3,3 2,2 3,4 3,5 2,4 3,2 4,2 1,5 5,1";

fn after_the_lesson() -> Window {
    let mut window = Window::open("");
    window.paste(LESSON);
    window.wait_out_pause();
    window
}

#[test]
fn moves_are_graded_when_looking_back_at_a_finished_game_or_while_values_is_on() {
    let mut window = Window::open("");
    window.click_squares("1,1 1,2 1,3");
    assert!(window.has("Move 2: O, row 1, column 2") && window.has("Move 3: X, row 1, column 3"));
    window.click("Values");
    assert!(window.has("Move 1: X, row 1, column 1"));
    assert!(window.has("Move 2: O, row 1, column 2, losing move"));
    assert!(window.has("Move 3: X, row 1, column 3, missed a win"));
    let mut window = after_the_lesson();
    assert!(window.has("Move 4: O, row 3, column 5"));
    window.press(&[Key::PageUp]);
    assert!(window.has("Move 4: O, row 3, column 5, losing move"));
}

#[test]
fn keys_step_through_the_game_in_both_layouts() {
    for size in [vec2(860.0, 540.0), vec2(360.0, 540.0)] {
        let mut window = Window::open("");
        window.resize(size);
        window.type_text("1,3\n3,3\n3,1\n");
        window.press(&[Key::PageUp]);
        assert_eq!(window.text("status"), "Move 2 of 3. O played row 3, column 3. X to move.");
        assert_eq!(
            [window.board(), window.square_name(3, 3)],
            ["..X/.../..O", "Row 3, column 3, O, move 2"]
        );
        window.press(&[Key::Home, Key::PageUp, Key::PageDown]);
        assert_eq!(window.board(), "..X/.../...");
        window.type_text("2");
        window.press(&[Key::End, Key::Home]);
        assert_eq!(window.board(), "..X/.../...", "the field has a use for those keys");
        window.press(&[Key::F10, Key::Escape]);
        assert_eq!(window.board(), "..X/.../...", "that Esc was for the menu");
        window.press(&[Key::Escape]);
        assert_eq!([window.board(), window.focus()], ["..X/.../X.O", "Menu"]);
    }
}

#[test]
fn the_mouse_steps_through_the_game_in_both_layouts() {
    let mut window = Window::open("");
    window.click_squares("1,3 3,3 3,1");
    window.click("Move 1: X, row 1, column 3");
    assert_eq!(window.board(), "..X/.../...");
    window.resize(vec2(360.0, 540.0));
    window.click("Next move");
    assert_eq!(window.board(), "..X/.../..O");
    window.click("Back to the game");
    assert_eq!(window.text("status"), "X played row 3, column 1. O to move.");
}

#[test]
fn on_an_earlier_board_or_in_a_proof_undo_and_redo_step_and_change_nothing() {
    let mut window = after_the_lesson();
    let series = window.harness.state().series.clone();
    window.click("Move 2: O, row 2, column 2");
    window.click("Undo");
    assert!(window.text("status").starts_with("Move 1 of 9."));
    (0..3).for_each(|_| window.press_with(Modifiers::COMMAND, Key::Z));
    assert!(window.text("status").starts_with("Move 0 of 9."));
    assert!(window.harness.get_by_label("Undo").accesskit_node().is_disabled());
    window.click("Redo");
    assert!(window.text("status").starts_with("Move 1 of 9."));

    window.press(&[Key::End]);
    window.wait_out_pause();
    window.click("Show me");
    window.click("Redo");
    window.click("Redo");
    window.click("Undo");
    assert!(window.text("status").starts_with("Step 2 of"));
    assert_eq!(window.harness.state().series, series);
}

#[test]
fn undo_brings_back_a_score_that_was_reset_while_looking_back() {
    let mut window = Window::open("");
    window.click_squares(X_WINS);
    window.press(&[Key::PageUp]);
    window.choose("Menu", "Reset score");
    window.click("Undo");
    assert_eq!(window.text("score"), "X 1, draws 0, O 0");
}

#[test]
fn the_list_is_one_tab_stop_in_which_arrows_step() {
    let mut window = Window::open("");
    window.type_text("1,3\n3,3\n3,1\n");
    window.press_with(Modifiers::SHIFT, Key::Tab);
    assert_eq!(window.focus(), "Move 3: X, row 3, column 1");
    window.press(&[Key::ArrowUp, Key::PageUp]);
    assert_eq!([window.focus(), window.board()], ["Move 1: X, row 1, column 3", "..X/.../..."]);
    window.press(&[Key::Tab]);
    assert_eq!(window.focus(), "Back to the game");
    window.press(&[Key::Enter]);
    assert_eq!([window.focus(), window.board()], ["Row", "..X/.../X.O"]);
}

#[test]
fn hint_and_values_speak_of_the_board_on_show_and_the_computer_waits() {
    let mut window = Window::open("--opponent perfect");
    window.click_squares("1,1");
    window.press(&[Key::PageUp, Key::F2, Key::F3]);
    window.wait_out_pause();
    assert_eq!(window.square_name(2, 2), "Row 2, column 2, empty, Draw, hint");
    assert_eq!(window.harness.state().series.game().played().len(), 1);
    window.press(&[Key::End]);
    window.wait_out_pause();
    assert_eq!(window.board(), "X../.O./...");
}

#[test]
fn a_teacher_shows_why_a_move_lost_and_plays_on_against_perfect() {
    let mut window = after_the_lesson();
    window.click("Move 4: O, row 3, column 5");
    assert_eq!(window.square_name(3, 2), "Row 3, column 2, empty, better square");
    assert_eq!(window.square_name(3, 5), "Row 3, column 5, O, move 4, the mistake");
    assert!(
        window
            .text("status")
            .starts_with("Move 4 of 9. O played row 3, column 5. A losing move.")
    );
    assert!(window.text("coach").ends_with("Row 3, column 2 was safe."));
    window.click("Try again");
    window.choose("Opponent:", "Computer: Perfect");
    assert_eq!(window.text("status"), "X played row 3, column 4. O to move. Practice.");
    window.click_squares("3,2");
    window.wait_out_pause();
    assert_eq!(window.board().matches('X').count(), 3);
    (0..3).for_each(|_| window.click("Undo"));
    assert!(window.text("status").ends_with("X wins!") && window.has("Opponent: Two players"));
}

#[test]
fn the_pickers_and_play_as_act_on_the_game_as_it_stands() {
    let mut window = Window::open("");
    window.click_squares("1,1 2,2 3,3");
    window.press(&[Key::Home]);
    window.choose("Opponent:", "Computer: Hard");
    assert_eq!(window.text("status"), "X played row 3, column 3. O to move. Practice.");
    window.press(&[Key::Home]);
    window.choose("Menu", "Play as X");
    assert_eq!(window.board(), "X../.O./..X");

    let mut window = after_the_lesson();
    window.click("Move 3: X, row 3, column 4");
    window.choose("Opponent:", "Computer: Perfect");
    assert_eq!(window.text("status"), "X to move.");
}

#[test]
fn a_move_from_before_a_practice_is_not_called_yours() {
    let mut window = Window::open("");
    window.paste("1,1 1,2 2,2");
    window.choose("Opponent:", "Computer: Perfect");
    window.click_squares("3,1");
    window.wait_out_pause();
    window.wait_out_pause();
    let plain_error =
        "At move 4, you did not block the diagonal. Move 2 had already lost the game.";
    assert_eq!(window.text("coach"), plain_error);
    window.click("See move 2");
    assert!(window.text("coach").starts_with("O's move 2 was a losing move."));
}

#[test]
fn a_button_that_a_column_has_no_more_room_for_hands_the_focus_on() {
    let mut window = Window::open("");
    window.resize(vec2(360.0, 540.0));
    window.paste("1,1 2,1 1,2 2,2 3,3 2,3");
    window.wait_out_pause();
    window.harness.get_by_label("Show me").focus();
    window.settle();
    window.press(&[Key::PageUp]);
    assert!(window.has("Try again") && !window.has("Show me"));
    assert_eq!(window.focus(), "Row");
}

#[test]
fn stepping_through_a_finished_game_needs_no_search() {
    let mut window = after_the_lesson();
    window.press(&[Key::F3]);
    for _ in 0..9 {
        window.harness.key_press(Key::PageUp);
        window.harness.step();
        // A search would take another thread, and its answer another frame.
        assert!(window.harness.state().study.coach.answer().is_some());
        assert_ne!(window.square_name(1, 1), "Row 1, column 1, empty");
    }
}

#[test]
fn a_practice_and_its_origin_survive_a_restart() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::open_in(folder.path(), "");
    window.click_squares(X_WINS);
    window.press(&[Key::Home, Key::PageDown]);
    window.click_squares("1,3");
    assert_eq!(window.text("error"), TAKEN);
    window.click_squares("2,2");
    drop(window);
    let mut window = Window::open_in(folder.path(), "");
    assert_eq!(window.text("status"), "O played row 2, column 2. X to move. Practice.");
    window.click("Undo");
    window.click("Undo");
    assert_eq!([window.board(), window.text("score")], ["..X/.X./XOO", "X 1, draws 0, O 0"]);
}

#[test]
fn looking_changes_nothing_and_no_late_reply_lands_whatever_is_done() {
    use Command::*;
    let looks =
        [PreviousMove, PreviousMove, NextMove, FirstMove, BackToGame, Hint, ShowMe, NextStep];
    let folder = TempDir::new().unwrap();
    let mut rng = Rng::with_seed(7);
    let mut window = Window::open_in(folder.path(), "--opponent easy --seed 1");
    let state = |window: &Window| {
        (window.harness.state().series.clone(), fs::read(folder.path().join("save.toml")).unwrap())
    };
    let mut looked = 0;
    let mut replies = 0;
    for _ in 0..400 {
        let settings = window.harness.state().series.settings();
        let opponent = rng.choice(Opponent::CHOICES.iter().take(3).copied()).unwrap();
        let action = match rng.u8(..20) {
            0..8 => Action::Play(rng.choice(settings.board.squares().collect::<Vec<_>>()).unwrap()),
            8..15 => Action::Run(rng.choice(looks).unwrap()),
            15 => Action::Choose(Settings { opponent, ..settings }),
            _ => Action::Run(rng.choice([Undo, Redo, NewGame, TryAgain]).unwrap()),
        };
        let before = state(&window);
        let ctx = window.harness.ctx.clone();
        let is_look = matches!(action, Action::Run(command) if looks.contains(&command));
        window.harness.state_mut().apply(&ctx, action);
        window.harness.state().saver.finish();
        let acted = state(&window);
        assert!(!is_look || acted == before);

        window.run_frames(2);
        assert_eq!(state(&window), acted, "a reply came before its pause was over");
        if rng.bool() {
            window.harness.input_mut().time = Some(ctx.time() + 1.0);
            window.run_frames(2);
            let app = window.harness.state();
            let now = state(&window);
            let may_reply = app.study.looking_at(app.series.game()).is_none()
                && acted.0.round().computer_to_move().is_some();
            assert_eq!(
                now.0.game().played().len(),
                acted.0.game().played().len() + usize::from(may_reply)
            );
            assert!(may_reply || now == acted);
            if app.study.looking_at(app.series.game()).is_some() {
                looked += 1;
            }
            if may_reply {
                replies += 1;
            }
        }
    }
    assert!(looked > 20 && replies > 20, "{looked} {replies}");
}
