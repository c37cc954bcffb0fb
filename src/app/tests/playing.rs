use std::sync::atomic::Ordering;
use std::sync::mpsc;
use std::time::Duration;

use super::*;
use crate::app::thinking::Job;

#[test]
fn it_opens_on_an_empty_classic_board_for_two() {
    let window = Window::open("");
    assert_eq!(window.board(), EMPTY);
    assert_eq!(window.square_name(1, 3), "Row 1, column 3, empty");
    assert_eq!(
        [window.text("status"), window.text("error"), window.text("score")],
        ["X to move.", "", "X 0, draws 0, O 0"]
    );
    assert!(window.has("Board: Classic") && window.has("Opponent: Two players"));
    assert_eq!(window.focus(), "Row");
}

#[test]
fn an_empty_board_offers_the_other_ways_to_play_above_any_message() {
    let mut window = Window::open("");
    window.click("Play the computer");
    assert!(window.has("Opponent: Computer: Easy") && !window.has("Play the computer"));
    window.click("Play a friend");
    window.click("Hint");
    window.type_text("9,9\n");
    let words = window
        .harness
        .get_by(|node| node.data().author_id() == Some("coach"))
        .rect();
    assert!(
        words.height() > 50.0
            && window.harness.get_by_label("Play the computer").rect().bottom() < words.top()
    );
    window.click_squares("1,1");
    assert!(!window.has("Solve puzzles"));
    window.click("Undo");
    window.click("Solve puzzles");
    assert!(window.has("Opponent: Puzzles") && window.has("Board: 5×5"));
}

#[test]
fn each_ending_has_its_banner_and_its_point() {
    let games = [
        (X_WINS, "X played row 2, column 2. X wins!", "X 1, draws 0, O 0"),
        ("1,1 2,1 1,2 2,2 3,3 2,3", "O played row 2, column 3. O wins!", "X 0, draws 0, O 1"),
        (
            "1,1 2,2 3,3 1,2 3,2 3,1 1,3 2,3 2,1",
            "X played row 2, column 1. It's a draw!",
            "X 0, draws 1, O 0",
        ),
        (
            "1,1 1,2 2,1 2,2 3,2 1,3 2,3 3,3 3,1",
            "X played row 3, column 1. X wins!",
            "X 1, draws 0, O 0",
        ),
    ];
    for (moves, status, score) in games {
        let mut window = Window::open("");
        let place = window.harness.get_by_label("New game").rect();
        window.click_squares(moves);
        assert_eq!([window.text("status"), window.text("score")], [status, score]);
        assert_eq!(window.harness.get_by_label("New game").rect(), place);
        window.click("New game");
        assert_eq!([window.board(), window.text("score"), window.focus()], [EMPTY, score, "Row"]);
    }
}

#[test]
fn misere_says_who_made_the_line() {
    let mut window = Window::open("");
    window.choose("Board:", "Misère");
    window.click_squares(X_WINS);
    assert_eq!(window.text("status"), "X played row 2, column 2. O wins! X made three in a row.");
    assert_eq!(window.square_name(3, 1), "Row 3, column 1, X, in the line");
}

#[test]
fn the_status_says_when_no_line_is_left_and_the_game_runs_on() {
    let mut window = Window::open("");
    window.click_squares("1,1 2,2 3,3 1,2 3,2 3,1 1,3");
    assert_eq!(window.text("status"), "X played row 1, column 3. O to move.");
    window.click_squares("2,3");
    assert_eq!(window.text("status"), "O played row 2, column 3. X to move. No line can be made.");
}

#[test]
fn call_it_a_draw_plays_out_the_rest_once_no_line_can_be_made() {
    let mut window = Window::open("--board 4x4");
    window.click_squares("1,1 1,2 2,3 2,2 3,2 3,3 4,4 4,1 3,4");
    assert!(!window.has("Call it a draw"));
    window.click_squares("2,4 2,1");
    window.click("Call it a draw");
    assert!(window.text("status").ends_with("It's a draw!") && !window.board().contains('.'));
    assert_eq!(window.text("score"), "X 0, draws 1, O 0");
}

#[test]
fn a_taken_square_is_refused_until_the_position_changes() {
    let mut window = Window::open("");
    window.click_squares("1,3 1,3");
    assert_eq!(
        [window.text("error"), window.text("status")],
        [TAKEN, "X played row 1, column 3. O to move."]
    );
    window.click_squares("2,2");
    assert_eq!([window.text("error"), window.board()], ["", "..X/.O./..."]);
}

#[test]
fn a_repeated_error_is_spoken_again() {
    let mut window = Window::open("");
    window.click_squares("1,3 1,3");
    window.square(1, 3).click_accesskit();
    let texts = [(); 3].map(|()| {
        window.harness.step();
        window.text("error")
    });
    assert_eq!(texts, [TAKEN, "", TAKEN]);
}

#[test]
fn a_new_position_is_spoken_even_if_its_status_reads_the_same() {
    let mut window = Window::open("");
    window.harness.event(Event::Paste("XO./.../...".to_owned()));
    let texts = [(); 3].map(|()| {
        window.harness.step();
        window.text("status")
    });
    assert_eq!(texts, ["X to move.", "", "X to move."]);
}

#[test]
fn a_move_after_the_end_is_refused_and_scores_nothing() {
    let mut window = Window::open("");
    window.click_squares("1,1 2,1 1,2 2,2 1,3 2,3");
    assert_eq!(
        [window.text("error"), window.text("score"), window.board()],
        [GAME_OVER, "X 1, draws 0, O 0", "XXX/OO./..."]
    );
}

#[test]
fn each_bad_answer_gets_one_error_and_clears_the_fields() {
    let mut window = Window::open("");
    for bad in ["0", "4", "-1", "q7", "1.5", "", "11111111111111111111", "\u{2026}"] {
        for (typed, part) in [(format!("{bad}\t1\n"), "row"), (format!("1\t{bad}\n"), "column")] {
            window.type_text(&typed);
            assert_eq!(
                window.text("error"),
                format!("The {part} must be a number from 1 to 3. Try again.")
            );
            assert_eq!([window.board(), window.text("status")], [EMPTY, "X to move."]);
            assert_eq!(
                [window.field("Row"), window.field("Column"), window.focus()],
                ["", "", "Row"]
            );
        }
    }
    window.choose("Board:", "5×5");
    window.type_text("6,1\n");
    assert_eq!(window.text("error"), "The row must be a number from 1 to 5. Try again.");
}

#[test]
fn the_computer_replies_after_a_pause_in_which_moves_are_refused() {
    let mut window = Window::open("--opponent perfect");
    window.click_squares("1,1");
    assert_eq!(
        window.text("status"),
        "X played row 1, column 1. O to move. The computer is thinking."
    );
    window.click_squares("3,3");
    window.type_text("3,3\n");
    assert_eq!(
        [window.text("error"), window.board()],
        ["Wait for the computer's move.", "X../.../..."]
    );
    window.wait_out_pause();
    assert_eq!(
        [window.text("error"), window.board(), window.text("score")],
        ["", "X../.O./...", "You 0, draws 0, Computer 0"]
    );
}

#[test]
fn no_late_reply_follows_new_game_undo_or_a_change_of_settings() {
    let interruptions: [fn(&mut Window); 3] =
        [|w| w.click("New game"), |w| w.click("Undo"), |w| w.choose("Board:", "Misère")];
    for interrupt in interruptions {
        let mut window = Window::open("--opponent perfect");
        window.click_squares("1,1");
        interrupt(&mut window);
        window.wait_out_pause();
        assert_eq!([window.board(), window.text("error")], [EMPTY, ""]);
    }
}

#[test]
fn playing_as_o_lets_the_computer_open() {
    let mut window = Window::open("--opponent perfect --board misere");
    window.choose("Menu", "Play as O");
    window.wait_out_pause();
    assert_eq!(window.board(), ".../.X./...");
    assert!(window.harness.get_by_label("Undo").accesskit_node().is_disabled());
}

#[test]
fn choosing_the_side_that_a_practice_gave_keeps_it_for_the_next_game() {
    let mut window = Window::open("");
    window.click_squares("1,1");
    window.choose("Opponent:", "Computer: Perfect");
    window.choose("Menu", "Play as O");
    assert_eq!(window.text("status"), "X played row 1, column 1. O to move. Practice.");
    window.click("New game");
    assert_eq!(window.text("status"), "X to move. The computer is thinking.");
}

#[test]
fn undo_brings_the_previous_game_back_with_its_settings() {
    let mut window = Window::open("");
    window.click_squares(X_WINS);
    window.choose("Board:", "Classic");
    assert_eq!(window.board(), "..X/.X./XOO");
    window.choose("Opponent:", "Computer: Easy");
    assert_eq!([window.board(), window.text("score")], [EMPTY, "You 0, draws 0, Computer 0"]);
    window.click("Undo");
    assert_eq!([window.board(), window.text("score")], ["..X/.X./XOO", "X 1, draws 0, O 0"]);
    window.choose("Menu", "Reset score");
    assert_eq!(window.text("score"), "X 0, draws 0, O 0");
    window.click("Undo");
    assert_eq!([window.board(), window.text("score")], ["..X/.X./XOO", "X 1, draws 0, O 0"]);
    assert!(window.text("coach").starts_with("The score is back."));
}

#[test]
fn a_dead_worker_is_an_error_and_not_endless_thinking() {
    let mut window = Window::open("--opponent easy");
    window.click_squares("1,1");
    let ctx = window.harness.ctx.clone();
    window
        .harness
        .state_mut()
        .computer
        .hand_to(Job::spawn(&ctx, |_| panic!("on purpose")));
    window.settle();
    assert_eq!(window.text("error"), "The search failed. Undo, or start a new game.");
    assert_eq!(window.text("status"), "X played row 1, column 1. O to move. The search failed.");
    window.click("Undo");
    assert_eq!([window.text("error"), window.text("status")], ["", "X to move."]);
}

#[test]
fn after_half_a_second_the_coach_says_that_it_is_thinking() {
    let mut window = Window::open("--board 5x5");
    let ctx = window.harness.ctx.clone();
    window
        .harness
        .state_mut()
        .run(&ctx, crate::app::action::Command::Hint);
    window.harness.step();
    let (_release, gate) = mpsc::channel::<()>();
    let stuck = Job::spawn(&ctx, move |_| {
        let _ = gate.recv();
        Err(crate::analysis::cache::NoAnswer::Interrupted)
    });
    window.harness.state_mut().study.coach.hand_to(stuck);
    window.harness.run_steps(40);
    assert_eq!(window.text("coach"), "");
    window.harness.run_steps(15);
    assert_eq!(window.text("coach"), "The coach is thinking.");
    window.click_squares("3,3");
    assert_eq!(window.text("coach"), "");
}

#[test]
fn a_search_that_never_ends_holds_up_no_move_and_is_stopped_by_it() {
    let mut window = Window::open("--board 5x5");
    window.press(&[Key::F3]);
    let ctx = window.harness.ctx.clone();
    let (stopped, was_stopped) = mpsc::channel();
    let endless = Job::spawn(&ctx, move |stop| {
        while !stop.load(Ordering::Relaxed) {
            std::thread::yield_now();
        }
        stopped.send(()).unwrap();
        Err(crate::analysis::cache::NoAnswer::Interrupted)
    });
    window.harness.state_mut().study.coach.hand_to(endless);
    window
        .harness
        .input_mut()
        .events
        .extend("3,3\n".chars().flat_map(typed));
    window.harness.run_steps(5);
    assert_eq!(window.square_name(3, 3), "Row 3, column 3, X");
    assert_eq!(was_stopped.recv_timeout(Duration::from_secs(30)), Ok(()));
}

#[test]
fn a_slow_and_wobbly_click_plays() {
    let mut window = Window::open("");
    let centre = window.square(2, 2).rect().center();
    window.harness.hover_at(centre);
    window.harness.drag_at(centre);
    window.harness.run_steps(150);
    window.harness.hover_at(centre + vec2(12.0, 12.0));
    window.harness.drop_at(centre + vec2(12.0, 12.0));
    window.settle();
    assert_eq!(window.board(), ".../.X./...");
}
