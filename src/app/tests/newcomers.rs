//! Ultimate tells each of its rules as it applies.

use super::*;
use crate::testing::game;
use crate::testing::ultimate_games::DRAW;

/// Plays `DRAW` for two people. Returns what the coach says after each move but the last.
fn told_through_a_game(window: &mut Window) -> Vec<String> {
    let mut told = Vec::new();
    for mv in game(DRAW).played() {
        window.type_text(&format!("{},{}\n", mv.square.row(), mv.square.column()));
        told.push(window.text("coach"));
    }
    told.pop();
    told
}

#[test]
fn each_rule_is_told_as_it_applies_until_the_score_has_a_game() {
    let mut window = Window::open("--board ultimate");
    window.harness.state_mut().cache = crate::testing::shared_cache();
    let told = told_through_a_game(&mut window);
    let after_move = |number: usize| told[number - 1].as_str();
    assert_eq!(
        [2, 9, 11, 31, 44].map(after_move),
        [
            "O played a bottom left square, so you play in the bottom left board.",
            "A board that fills up with no line counts for nobody. With no board left to play in, it is a draw.",
            "",
            "X played a top middle square, but the top middle board is closed. So you may play in any open board.",
            "The top right board is full, and counts for nobody.",
        ]
    );
    assert!(
        window
            .text("status")
            .ends_with("It's a draw! Nobody has three boards in a row.")
    );

    window.click("New game");
    assert!(told_through_a_game(&mut window).iter().all(String::is_empty));
}

#[test]
fn the_first_board_that_is_taken_tells_the_goal() {
    let mut window = Window::open("--board ultimate");
    window.click_squares("5,5 4,4 1,1 2,2 4,5 1,4 2,1 5,2 6,5");
    assert_eq!(
        window.text("coach"),
        "X took the centre board, with three in a row. Three boards in a row win."
    );
}

#[test]
fn only_easy_tells_the_rules_but_a_move_in_the_wrong_board_always_gets_its_cause() {
    for (opponent, is_told) in [("easy", true), ("medium", false)] {
        let mut window = Window::open(&format!("--board ultimate --opponent {opponent} --seed 1"));
        window.click_squares("1,5");
        window.wait_out_pause();
        let tip = window.text("coach");
        assert_eq!(
            tip.starts_with("O played a ") && tip.contains(", so you play in the "),
            is_told
        );

        window.type_text("1,5\n");
        assert!(window.text("error").starts_with("Play in the "));
        assert!(window.text("coach").contains(", so you play in the "));
    }
}
