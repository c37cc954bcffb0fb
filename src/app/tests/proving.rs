//! Show me, one step at a time.

use std::fs;

use super::*;

pub(super) const GAME_A: &str = "5x5: 2,1 2,2 4,3 2,4 2,3 4,4 3,3 1,3 5,3";

impl Window {
    pub(super) fn after(game: &str) -> Self {
        let mut window = Self::open("");
        let ctx = window.harness.ctx.clone();
        let app = window.harness.state_mut();
        app.apply(&ctx, crate::app::action::Action::Paste(game.to_owned()));
        app.cache = crate::testing::shared_cache();
        window.settle();
        window.wait_out_pause();
        window
    }

    /// How many squares have `label` in their names.
    pub(super) fn squares_with(&self, label: &str) -> usize {
        let is_such = |name: String| name.starts_with("Row ") && name.contains(label);
        self.harness
            .query_all_by(|node| node.role() == Role::Button && node.label().is_some_and(is_such))
            .count()
    }
}

#[test]
fn a_hints_proof_goes_a_step_at_a_time_and_back_to_the_hint() {
    let mut window = Window::open("");
    window.click("Hint");
    assert!(!window.has("Show me"), "no move loses here");
    window.click_squares("1,1 2,2 3,3 1,3");
    window.click("Hint");
    let hint = window.text("coach");
    window.click("Show me");
    let told = [(); 5].map(|()| {
        let now = format!("{} / {}", window.text("status"), window.text("coach"));
        window.press(&[Key::Enter]);
        now
    });
    let end = "Step 4 of 4. X plays row 3, column 2. / X completes row 3, and wins.";
    assert_eq!(
        told,
        [
            "How X wins, Step 1 of 4. / If both play their best, X wins.",
            "Step 2 of 4. X plays row 3, column 1. / X makes two ways to win, in column 1 and in row 3.",
            "Step 3 of 4. O plays row 2, column 1. / O can block only one, and row 3 is still open.",
            end,
            end,
        ]
    );
    window.press(&[Key::PageUp]);
    assert_eq!(
        [window.square_name(2, 1), window.square_name(3, 2)],
        ["Row 2, column 1, O, only shown", "Row 3, column 2, empty"]
    );
    window.click_squares("3,2");
    assert_eq!(window.text("error"), "These moves are only shown. To play, go back to the game.");
    window.press(&[Key::Escape]);
    assert_eq!([window.text("coach"), window.board()], [&hint, "X.O/.O./..X"]);
}

#[test]
fn a_losing_line_outlines_its_mistake_and_never_shares_the_screen_with_the_safe_square() {
    for size in [vec2(860.0, 540.0), vec2(360.0, 540.0)] {
        let mut window = Window::after(GAME_A);
        window.resize(size);
        window.click("Show me");
        assert!(window.text("status").starts_with("Why move 4 lost, Step 1 of "));
        let mut steps = 1;
        let place = window.harness.get_by_label("Next").rect();
        while !window.text("coach").ends_with("and wins.") {
            assert_eq!(
                [window.squares_with("better"), window.squares_with("only shown")],
                [0, steps - 1]
            );
            assert!(
                window.square_name(2, 4).ends_with("the mistake")
                    && !window.text("coach").contains("safe")
            );
            assert_eq!(window.harness.get_by_label("Next").rect(), place);
            window.click("Next");
            steps += 1;
        }
        window.click("Previous");
        assert!(
            window
                .text("status")
                .starts_with(&format!("Step {} of {steps}.", steps - 1))
        );
        window.click("Back to the game");
        assert!(window.text("status").ends_with("X wins!"));
    }
}

#[test]
fn the_final_board_has_no_coaching_and_no_mark_is_ever_framed() {
    let mut window = Window::after("1,1 1,2 2,2 3,3 2,1 3,1 2,3");
    assert_eq!(["move", "better", "mistake"].map(|label| window.squares_with(label)), [0; 3]);
    let mut framed = 0;
    for _ in 0..7 {
        window.press(&[Key::PageUp]);
        assert_eq!(window.squares_with("better"), window.squares_with("empty, better"));
        assert_eq!(window.squares_with("better"), window.squares_with("the mistake"));
        framed += window.squares_with("better");
    }
    assert_eq!(framed, 1);
}

#[test]
fn stepping_through_a_proof_changes_no_game_score_or_save() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::open_in(folder.path(), "");
    window.click_squares(X_WINS);
    window.wait_out_pause();
    let state = |window: &Window| {
        (window.harness.state().series.clone(), fs::read(folder.path().join("save.toml")).unwrap())
    };
    let before = state(&window);
    window.click("Show me");
    for key in [[Key::PageDown; 8], [Key::PageUp; 8]].concat() {
        window.press(&[key]);
        assert!(window.text("status").contains("Step ") && state(&window) == before);
    }
}
