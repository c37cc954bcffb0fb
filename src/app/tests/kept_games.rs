//! Leaving an unfinished game, and coming back to it.

use super::*;

const LONG_GAME: &str = "5,5 4,6 3,8 8,4 5,3 5,9 4,8 2,4 6,2 9,5 7,6 1,8";
const RETRY_LEFT: &str = "Undo brings back the practice that you left.";

impl Window {
    /// The moves of the game in hand, as Copy game writes them.
    fn moves(&self) -> String {
        crate::notation::write_moves(self.harness.state().series.game().played())
    }

    /// Plays the first square that is allowed, and lets the computer answer.
    fn play_a_turn(&mut self) {
        let square = self.harness.state().series.position().legal_moves()[0];
        self.click_squares(&format!("{},{}", square.row(), square.column()));
        self.wait_out_pause();
    }

    fn go_away_and_back(&mut self, board: &str) {
        self.choose("Board:", "Misère");
        self.choose("Board:", board);
    }
}

#[test]
fn a_game_that_goes_on_at_another_level_is_kept_and_so_is_the_one_that_it_came_from() {
    for more_turns in [0, 5] {
        let mut window = Window::open("--board ultimate --opponent easy --seed 1");
        window.play_a_turn();
        let against_easy = window.moves();
        window.choose("Opponent:", "Computer: Hard 1");
        (0..more_turns).for_each(|_| window.play_a_turn());
        let against_hard = window.moves();
        window.go_away_and_back("Ultimate");
        assert_eq!([window.moves(), window.text("coach")], [&against_hard, BACK]);
        assert!(window.text("status").ends_with("Practice."));
        window.choose("Opponent:", "Computer: Easy");
        assert_eq!(window.moves(), against_easy);
    }
}

#[test]
fn a_level_that_was_only_looked_at_keeps_no_old_copy_of_the_game() {
    let mut window = Window::open("--board ultimate --opponent easy --seed 1");
    window.play_a_turn();
    window.choose("Opponent:", "Computer: Hard 1");
    window.choose("Opponent:", "Computer: Easy");
    window.play_a_turn();
    let moves = window.moves();
    window.choose("Opponent:", "Computer: Hard 1");
    assert_eq!(window.moves(), moves);
}

#[test]
fn a_game_that_goes_on_with_the_other_side_is_kept_in_front_of_the_first() {
    let mut window = Window::open("--board ultimate --opponent hard --seed 1");
    window.play_a_turn();
    let as_x = window.moves();
    window.press(&[Key::Home]);
    window.choose("Menu", "Play as O");
    window.wait_out_pause();
    window.play_a_turn();
    let as_o = window.moves();
    assert!(as_o.starts_with(&as_x));
    window.go_away_and_back("Ultimate");
    assert_eq!(window.moves(), as_o);
    window.click("New game");
    window.go_away_and_back("Ultimate");
    assert_eq!(window.moves(), as_x);
}

#[test]
fn a_flag_returns_to_the_unfinished_game_and_new_game_then_has_its_side() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::open_in(folder.path(), "--board ultimate --opponent hard --seed 1");
    window.play_a_turn();
    let moves = window.moves();
    window.choose("Board:", "Classic");
    drop(window);
    for flags in ["--board ultimate", "--play-as o"] {
        let window = Window::open_in(folder.path(), flags);
        assert_eq!([window.moves(), window.text("coach")], [&moves, BACK]);
        assert!(!window.text("status").contains("Practice."));
    }
    assert_eq!(Window::open_in(folder.path(), "--opponent easy --play-as x").moves(), "");

    let mut window = Window::open_in(folder.path(), "--opponent hard --play-as o");
    assert_eq!(window.moves(), moves);
    window.click("New game");
    assert!(window.text("status").ends_with("The computer is thinking."));
}

#[test]
fn new_game_on_a_paste_or_a_retry_gives_up_only_that() {
    let asides: [fn(&mut Window); 2] = [
        |window| window.paste("ultimate: 1,1 2,2"),
        |window| {
            window.press(&[Key::Home]);
            window.click_squares("1,1");
        },
    ];
    for step_aside in asides {
        let mut window = Window::open("--board ultimate");
        window.click_squares(LONG_GAME);
        step_aside(&mut window);
        window.click("New game");
        window.go_away_and_back("Ultimate");
        assert_eq!(window.moves(), LONG_GAME);
    }
}

#[test]
fn undo_held_too_long_loses_no_game() {
    for undos in [4, 6, 20] {
        let mut window = Window::open("");
        window.click_squares(X_WINS);
        window.click("New game");
        window.click_squares("1,1 2,2 3,3 1,2");
        (0..undos).for_each(|_| window.press_with(Modifiers::COMMAND, Key::Z));
        window.go_away_and_back("Classic");
        assert_eq!(window.moves(), "1,1 2,2 3,3 1,2", "{undos}");
    }
}

#[test]
fn leaving_a_long_retry_says_that_undo_brings_it_back_and_one_undo_does() {
    let ways_out: [fn(&mut Window); 4] = [
        |window| window.click("New game"),
        |window| window.choose("Board:", "4×4"),
        |window| window.choose("Opponent:", "Two players"),
        |window| window.paste(X_WINS),
    ];
    for leave in ways_out {
        for (retry, is_long) in [("2,1 2,2 3,3", false), ("2,1 2,2 3,3 1,3", true)] {
            let mut window = Window::open("");
            window.click_squares("1,1 1,2");
            window.press(&[Key::PageUp]);
            window.click_squares(retry);
            leave(&mut window);
            assert_eq!(window.text("coach").contains(RETRY_LEFT), is_long);
            if is_long {
                window.click("Undo");
                assert_eq!(window.moves(), format!("1,1 {retry}"));
            }
            window.go_away_and_back("Classic");
            assert_eq!(window.moves(), "1,1 1,2");
        }
    }
}

#[test]
fn a_look_at_puzzles_or_another_board_keeps_the_game_even_over_a_restart() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::open_in(folder.path(), "--board 5x5 --seed 1");
    window.click_squares("3,3 2,2 3,4 3,2");
    let game = window.board();
    window.choose("Opponent:", "Puzzles");
    let puzzle = window.board();
    window.choose("Opponent:", "Two players");
    assert_eq!([window.board(), window.text("coach")], [&game, BACK]);
    window.choose("Board:", "Classic");
    drop(window);

    let mut window = Window::open_in(folder.path(), "");
    window.choose("Board:", "5×5");
    assert_eq!([window.board(), window.text("coach")], [&game, BACK]);
    window.choose("Opponent:", "Puzzles");
    assert_eq!(window.board(), puzzle);
    drop(window);
    assert_eq!(Window::open_in(folder.path(), "--opponent human").board(), game);
}

#[test]
fn two_pastes_keep_the_game_for_undo_and_for_the_picker() {
    let ways_back: [fn(&mut Window); 2] = [
        |window| ["Undo"; 2].into_iter().for_each(|name| window.click(name)),
        |window| window.choose("Opponent:", "Two players"),
    ];
    for go_back in ways_back {
        let mut window = Window::open("");
        window.click_squares("1,1 2,2 3,3");
        window.paste("XO./.../...");
        window.paste("XOX/.../...");
        go_back(&mut window);
        assert_eq!(window.board(), "X../.O./..X");
    }
}

#[test]
fn new_game_says_how_to_get_a_long_game_back_and_twice_loses_nothing() {
    let mut window = Window::open("");
    window.click_squares("1,1 2,2 3,3 1,2");
    window.click("New game");
    assert_eq!(window.text("coach"), "Undo brings back the game that you left.");
    window.click_squares("3,1");
    window.click("New game");
    assert_eq!(window.text("coach"), "");
    (0..3).for_each(|_| window.click("Undo"));
    assert_eq!(window.board(), "XO./.O./..X");
}
