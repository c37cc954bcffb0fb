use super::*;
use crate::rules::Mark;
use crate::solver::{Value, analyze};

impl Window {
    /// Plays the best move or the worst, and waits for the reply.
    fn play_as_well_as(&mut self, possible: bool) {
        let analysis = analyze(&self.harness.state().series.board());
        let ranked = analysis
            .iter()
            .max_by_key(|&(_, value)| (possible.then_some(value), std::cmp::Reverse(value)));
        let square = ranked.unwrap().0;
        self.click_squares(&format!("{},{}", square.row(), square.column()));
        self.wait_out_pause();
    }

    fn solve(&mut self) {
        while self.harness.state().series.board().outcome().is_none() {
            self.play_as_well_as(true);
        }
    }
}

#[test]
fn solving_climbs_to_the_boards_hardest_puzzles_and_then_points_to_5x5() {
    let mut window = Window::open("--seed 1");
    window.choose("Opponent:", "Puzzles");
    for (solved, win_in) in [1, 1, 2, 2, 3, 3, 3].into_iter().enumerate() {
        assert_eq!(
            window.text("score"),
            format!("Solved {solved}, missed 0, {solved} in a row, best {solved}")
        );
        assert!(
            window
                .text("status")
                .ends_with(&format!(" to move. Find the win in {win_in}."))
        );
        assert!(window.text("coach").starts_with("Only one square wins."));
        assert_eq!(window.text("coach").contains("5×5"), win_in == 3);
        window.solve();
        assert!(window.text("status").ends_with("You won! Solved!") && window.shows("Solved!"));
        window.click_squares("1,1");
        assert_eq!(window.text("error"), "The puzzle is over. Go on with Next puzzle.");
        window.click("Next puzzle");
    }
}

#[test]
fn a_slip_is_told_at_once_and_counts_once_whatever_follows() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::open_in(folder.path(), "--opponent puzzles --board 5x5 --seed 2");
    let puzzle = window.board();
    let board = window.harness.state().series.board();
    let slip = analyze(&board).iter().find(|(_, value)| !value.is_win()).unwrap().0;
    window.click_squares(&format!("{},{}", slip.row(), slip.column()));
    assert!(
        window
            .text("status")
            .ends_with("The computer is thinking. Not that square!")
    );
    assert!(
        window.shows("Not that square!")
            && window.square_name(slip.row(), slip.column()).ends_with("the mistake")
    );
    assert!(window.has(&format!("Move 1: {}, {slip}", board.turn())));
    assert_eq!(
        [window.text("coach"), window.text("score")],
        [
            format!(
                "Your move ({slip}) let the win go. It made no threat, so X has time to hold the draw."
            ),
            "Solved 0, missed 1, 0 in a row, best 0".into()
        ]
    );
    window.wait_out_pause();
    assert!(window.shows("Not that square!"));
    window.play_as_well_as(true);
    assert!(!window.shows("Not that square!"), "that was a move ago");
    window.click("Show me");
    assert!(window.board() == puzzle && window.text("coach").ends_with(" would have won."));
    window.click("Try again");
    assert!(
        window.board() == puzzle && window.text("status").ends_with("Practice. Find the win in 2.")
    );
    window.solve();
    drop(window);

    let mut window = Window::open_in(folder.path(), "");
    while window.board() != puzzle || window.text("status").contains("Practice") {
        window.click("Undo");
    }
    window.solve();
    assert_eq!(
        [window.text("coach"), window.text("score")],
        ["Well done! You found the win.", "Solved 0, missed 1, 0 in a row, best 0"]
    );
}

#[test]
fn a_misere_puzzle_shows_and_says_that_a_line_loses() {
    let window = Window::open("--opponent puzzles --board misere");
    assert!(window.shows("Find the win in 1") && window.shows("Three in a row loses"));
    assert!(
        window
            .text("status")
            .ends_with("Find the win in 1. Three in a row loses")
    );
}

#[test]
fn easier_and_harder_choose_the_length_for_that_board_and_a_miss_ends_the_run() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::open_in(folder.path(), "--opponent puzzles --board 4x4 --seed 1");
    let is_disabled =
        |window: &Window, name| window.harness.get_by_label(name).accesskit_node().is_disabled();
    assert!(is_disabled(&window, "Easier"));
    ["Harder"; 2].into_iter().for_each(|name| window.click(name));
    assert!(window.shows("Find the win in 3") && is_disabled(&window, "Harder"));
    window.click("Easier");
    for is_solved in [true, true, false, true] {
        assert!(window.shows("Find the win in 2"));
        if is_solved {
            window.solve()
        } else {
            window.click("Hint")
        }
        window.click("Next puzzle");
    }
    drop(window);

    let mut window = Window::open_in(folder.path(), "");
    window.click("Next puzzle");
    assert!(window.shows("Find the win in 2"));
    assert_eq!(window.text("score"), "Solved 3, missed 1, 1 in a row, best 2");
    window.choose("Board:", "Classic");
    assert!(window.shows("Find the win in 1"));
}

#[test]
fn no_win_is_let_go_by_the_side_that_had_none() {
    let mut window = Window::open("--opponent puzzles --seed 4");
    let puzzle = analyze(&window.harness.state().series.board());
    let (draws, _) = puzzle.iter().find(|&(_, value)| value == Value::Draw).unwrap();
    window.click_squares(&format!("{},{}", draws.row(), draws.column()));
    let defence = analyze(&window.harness.state().series.board());
    let (loses, _) = defence.iter().find(|(_, value)| value.is_loss()).unwrap();
    window.wait_out_pause();
    window.press(&[Key::PageUp]);
    window.click_squares(&format!("{},{}", loses.row(), loses.column()));
    assert!(window.text("status").contains("Practice"));
    assert_eq!(window.text("coach"), "That loses.");
}

#[test]
fn help_misses_a_puzzle_and_skipping_costs_nothing() {
    let mut window = Window::open("--seed 3");
    window.click("Values");
    window.choose("Opponent:", "Puzzles");
    for (missed, help) in ["Values", "Hint"].into_iter().enumerate() {
        window.click("Next puzzle");
        assert!(!window.harness.state().preferences.show_values);
        assert_eq!(window.text("score"), format!("Solved 0, missed {missed}, 0 in a row, best 0"));
        window.click(help);
        let words = window.text("coach");
        let rest = words
            .strip_prefix("With help, this puzzle counts as missed.")
            .unwrap();
        assert_eq!(rest.starts_with(" Row "), help == "Hint");
        window.solve();
    }
    assert_eq!(window.text("score"), "Solved 0, missed 2, 0 in a row, best 0");
}

#[test]
fn a_puzzle_whose_board_is_taken_to_another_game_does_not_count() {
    let ways: [fn(&mut Window, &str); 3] = [
        |window, puzzle| window.paste(puzzle),
        |window, puzzle| {
            window.choose("Board:", "4×4");
            window.paste(puzzle);
            window.choose("Opponent:", "Two players");
        },
        |window, puzzle| {
            let board = crate::testing::game(puzzle).board();
            let of = |mark| {
                board
                    .variant()
                    .squares()
                    .filter(move |&own| board.get(own) == Some(mark))
            };
            let mut marks = [Mark::X, Mark::O].map(of);
            window.choose("Opponent:", "Two players");
            for square in (0..).map_while(|ply| marks[ply % 2].next()) {
                window.click_squares(&format!("{},{}", square.row(), square.column()));
            }
        },
    ];
    for take_it_away in ways {
        let mut window = Window::open("--opponent puzzles --seed 3");
        let puzzle = window.board();
        take_it_away(&mut window, &puzzle);
        window.click("Hint");
        window.choose("Opponent:", "Puzzles");
        assert_eq!(window.board(), puzzle);
        window.solve();
        assert_eq!(window.text("score"), "Solved 0, missed 0, 0 in a row, best 0");
    }
}

#[test]
fn a_reset_does_not_make_a_solved_puzzle_a_late_one() {
    let mut window = Window::open("--opponent puzzles --seed 3");
    window.solve();
    window.choose("Menu", "Reset score");
    assert_eq!(window.text("coach"), "The score is reset. Undo brings it back.");
}

#[test]
fn next_puzzle_ten_times_at_once_leaves_one_puzzle_which_survives_a_restart() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::open_in(folder.path(), "--opponent puzzles --board 4x4");
    let first = window.board();
    (0..10).for_each(|_| window.harness.get_by_label("Next puzzle").click_accesskit());
    window.settle();
    let second = window.board();
    window.wait_out_pause();
    drop(window);

    let mut window = Window::open_in(folder.path(), "");
    assert_eq!(
        [window.board(), window.text("score")],
        [&second, "Solved 0, missed 0, 0 in a row, best 0"]
    );
    assert!(window.text("status").ends_with("Find the win in 1."));
    window.play_as_well_as(false);
    window.click("Undo");
    window.click("Undo");
    assert_eq!(
        [window.board(), window.text("score")],
        [&first, "Solved 0, missed 1, 0 in a row, best 0"]
    );
}

#[test]
fn with_swap_sides_two_people_are_numbered_and_take_turns_to_start() {
    let mut window = Window::open("");
    window.click("Menu");
    assert!(
        window
            .harness
            .get_by_label("Play as O")
            .accesskit_node()
            .is_disabled()
    );
    window.click("Swap sides each game");
    assert_eq!(window.text("status"), "X to move. Player 1's turn.");
    window.click_squares(X_WINS);
    window.click("New game");
    assert_eq!(window.text("status"), "X to move. Player 2's turn.");
    window.click_squares(X_WINS);
    assert!(window.text("status").ends_with("X wins! Player 2 won!"));
    window.choose("Menu", "Swap sides each game");
    assert_eq!(window.text("score"), "Player 1: 1, draws 0, Player 2: 1");
    window.click("New game");
    assert_eq!(window.text("score"), "X 0, draws 0, O 0");
    window.click("Undo");
    window.click("Undo");
    assert_eq!(window.text("score"), "Player 1: 1, draws 0, Player 2: 0");
}
