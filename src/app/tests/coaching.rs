use super::*;

#[test]
fn hint_marks_a_square_and_says_why_until_the_next_move() {
    let mut window = Window::open("");
    window.click_squares("1,1 2,2 1,2 1,2");
    window.press(&[Key::F2]);
    assert_eq!(window.text("coach"), "Row 1, column 3 blocks X, who is about to complete row 1.");
    assert_eq!(
        [window.square_name(1, 3), window.text("error")],
        ["Row 1, column 3, empty, hint", ""]
    );
    window.click_squares("1,3");
    assert_eq!(window.text("coach"), "");
}

#[test]
fn values_are_in_the_names_and_follow_the_game() {
    let mut window = Window::open("");
    window.click("Values");
    window.click_squares("1,1 2,1 1,2 2,2 3,1 3,2");
    let names = [1, 2, 3].map(|row| window.square_name(row, 3));
    assert_eq!(
        names,
        [
            "Row 1, column 3, empty, Wins in 1",
            "Row 2, column 3, empty, Draw",
            "Row 3, column 3, empty, Loses in 1"
        ]
    );
    window.press(&[Key::F3]);
    assert_eq!(window.square_name(1, 3), "Row 1, column 3, empty");
}

#[test]
fn try_again_returns_to_just_before_the_losing_move() {
    let review =
        "O lost the game at move 2. It let X make two ways to win. Row 2, column 2 was safe.";
    let mut window = Window::open("");
    window.click_squares("1,3 3,3 1,1 1,2 3,1 2,1 2,2");
    assert_eq!(window.text("coach"), "", "the result is spoken first");
    window.wait_out_pause();
    window.click_squares("1,1");
    assert_eq!([window.text("error"), window.text("coach")], [GAME_OVER, review]);
    window.click("Hint");
    assert_eq!([window.text("error"), window.text("coach")], ["", review]);
    window.click("Try again");
    assert_eq!(
        [window.board(), window.text("score"), window.focus()],
        ["..X/.../...", "X 1, draws 0, O 0", "Row"]
    );
    assert!(window.text("status").ends_with("O to move. Practice."));
    assert_eq!(window.text("coach"), "Find a better move for O.");
    assert_eq!(window.square_name(3, 3), "Row 3, column 3, empty, the mistake");
}

#[test]
fn a_loss_to_the_computer_offers_try_again_and_a_win_the_next_level() {
    for (opponent, ending, is_offered) in
        [("perfect", "The computer won.", true), ("easy", "You won!", false)]
    {
        let mut window = Window::open(&format!("--opponent {opponent} --seed 1"));
        while window.harness.state().series.board().outcome().is_none() {
            let analysis = crate::solver::analyze(&window.harness.state().series.board());
            let pick = if is_offered {
                analysis.iter().min_by_key(|&(_, value)| value)
            } else {
                analysis.iter().max_by_key(|&(_, value)| value)
            };
            let square = pick.unwrap().0;
            window.click_squares(&format!("{},{}", square.row(), square.column()));
            window.wait_out_pause();
        }
        window.wait_out_pause();
        assert!(window.text("status").ends_with(ending), "{}", window.text("status"));
        assert!(window.text("coach").contains(if is_offered {
            "you did not block"
        } else {
            "the computer"
        }));
        assert_eq!([window.has("Try again"), !window.has("Try Medium")], [is_offered; 2]);
        if !is_offered {
            window.click("Try Medium");
            assert!(window.has("Opponent: Computer: Medium") && window.board() == EMPTY);
        }
    }
}

#[test]
fn try_again_says_whether_the_new_move_is_any_better() {
    let mut window = Window::after(super::proving::GAME_A);
    window.click("Try again");
    window.click_squares("4,4");
    assert_eq!(window.text("coach"), "That loses.");
    assert!(window.square_name(4, 4).ends_with("the mistake"));
    window.click("Try again");
    window.click_squares("3,3");
    assert!(window.text("coach") == "That holds." && !window.has("Try again"));
    window.click_squares("1,1");
    assert_eq!(window.text("coach"), "");
}

#[test]
fn the_verdict_of_a_practice_agrees_with_minimax_and_outlasts_the_reply() {
    let mut minimax = crate::testing::Minimax::default();
    let mut seen = std::collections::BTreeSet::new();
    for position in ["1,1 1,2", "1,1 2,2 3,3", "misere: 2,2 1,1", "misere: 1,1", "1,1 1,2 2,2"] {
        let board = crate::testing::game(position).board();
        for square in board.empty_squares() {
            let mut window = Window::open("");
            window.paste(position);
            window.choose("Opponent:", "Computer: Medium");
            window.click_squares(&format!("{},{}", square.row(), square.column()));
            window.wait_out_pause();
            window.wait_out_pause();
            let own = minimax.score(board, square).signum();
            let best = minimax.best(board).signum();
            let verdict = ["That loses.", "That holds.", "That wins."][(own + 1) as usize];
            if window.harness.state().series.board().outcome().is_some() {
                assert!(!window.text("coach").starts_with("That "), "the review takes its place");
                continue;
            }
            assert_eq!(window.text("coach"), verdict, "{position} {square}");
            assert_eq!(window.has("Try again"), own < best, "{position} {square}");
            seen.insert((verdict, own < best));
        }
    }
    assert_eq!(seen.len(), 5);
}

#[test]
fn a_notice_is_never_glued_to_a_review() {
    let mut window = Window::open("--opponent easy");
    window.paste(X_WINS);
    assert_eq!(window.text("coach"), "A pasted game opens for two players.");
    window.wait_out_pause();
    let review = window.text("coach");
    assert!(review.starts_with("At move 4, O did not block"), "{review}");
    window.choose("Menu", "Copy game");
    assert_eq!(window.text("coach"), "The game is copied.");
    window.click("Hint");
    assert_eq!(window.text("coach"), review);
}
