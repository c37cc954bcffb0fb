use super::*;
use crate::rules::ultimate::Place;

/// X has taken the centre board, and sent O to the bottom middle one.
pub(super) const CENTRE_TAKEN: &str = "ultimate: 5,5 4,4 1,1 2,2 4,5 1,4 2,1 5,2 6,5";

#[test]
fn try_ultimate_starts_a_game_against_easy_and_gives_the_rules() {
    let mut window = Window::open("");
    window.click("Try Ultimate");
    assert!(
        window.has("Board: Ultimate")
            && window.has("Opponent: Computer: Easy")
            && !window.has("Try Ultimate")
    );
    assert_eq!(window.text("status"), "X to move in any open board.");
    assert!(
        window
            .text("coach")
            .starts_with("Take three small boards in a row to win.")
    );
    assert_eq!(window.square_name(4, 6), "Row 4, column 6, empty, sends O to the top right board");
    window.choose("Opponent:", "Computer: Master");
    assert!(window.has("Opponent: Computer: Master"));
}

#[test]
fn all_that_is_drawn_of_the_small_boards_is_said() {
    let mut window = Window::after(CENTRE_TAKEN);
    assert_eq!(
        window.text("status"),
        "X played row 6, column 5. X took the centre board. O to move in the bottom middle board."
    );
    assert!(window.shows("In the bottom middle board"));
    assert_eq!(
        [(4, 4), (8, 5), (1, 9)].map(|(row, column)| window.square_name(row, column)),
        [
            "Row 4, column 4, O, X holds the centre board",
            "Row 8, column 5, empty, lets X play in any open board",
            "Row 1, column 9, empty",
        ]
    );
    window.click("Undo");
    assert_eq!(window.square_name(4, 4), "Row 4, column 4, O");
}

#[test]
fn each_refused_move_names_its_cause_and_loses_nothing() {
    let mut window = Window::after(CENTRE_TAKEN);
    let refuses = |window: &mut Window, attempt: &dyn Fn(&mut Window), cause: &str| {
        let board = window.board();
        attempt(window);
        assert_eq!([window.text("error"), window.board()], [cause, &board]);
    };
    refuses(
        &mut window,
        &|w| w.click_squares("1,9"),
        "Play in the bottom middle board: rows 7 to 9, columns 4 to 6.",
    );
    window.click_squares("8,5");
    refuses(
        &mut window,
        &|w| w.type_text("5,6\n"),
        "The centre board is closed. Play in any open board.",
    );
    refuses(&mut window, &|w| w.type_text("1,1\n"), TAKEN);
    refuses(
        &mut window,
        &|w| w.type_text("10,1\n"),
        "The row must be a number from 1 to 9. Try again.",
    );
    window.click("Undo");
    refuses(
        &mut window,
        &|w| w.paste("ultimate: 5,5 1,1"),
        "Move 2 is illegal: it had to be in the centre board.",
    );
    refuses(
        &mut window,
        &|w| w.paste(&format!("{CENTRE_TAKEN} 8,5 5,6")),
        "Move 11 is illegal: the centre board was closed.",
    );
    let grid =
        "Ultimate is read by its moves, not as a position. Write them like ultimate: 5,5 4,6";
    refuses(&mut window, &|w| w.paste(&w.board()), grid);
    refuses(&mut window, &|w| w.paste("ultimate: X../.../..."), grid);
}

#[test]
fn the_cursor_follows_the_play_and_digits_play_its_small_board() {
    let mut window = Window::open("--board ultimate");
    window.press(&[Key::ArrowUp]);
    window.type_text("3");
    assert!(window.focus().starts_with("Row 2, column 8, empty"));
    window.type_text("97");
    assert!(window.text("status").starts_with("X played row 9, column 7."));
    assert!(window.focus().starts_with("Row 8, column 2, empty"));
}

#[test]
fn a_whole_game_by_keyboard_counts_survives_a_restart_and_offers_the_next_level() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::open_in(folder.path(), "--board ultimate --opponent easy --seed 1");
    window.press(&[Key::ArrowUp]);
    while window.harness.state().series.position().outcome().is_none() {
        let position = window.harness.state().series.position();
        let cache = crate::analysis::cache::AnalysisCache::default();
        let dice = crate::opponent::Dice::Seeded(1);
        let square = cache
            .run_blocking(|analyst| {
                crate::opponent::Level::Hard.choose(
                    crate::opponent::Rank::LOWEST,
                    &position,
                    dice,
                    analyst,
                )
            })
            .unwrap();
        if position.ultimate().unwrap().sent_to().is_none() {
            window.square(square.row(), square.column()).focus();
            window.settle();
        }
        window.type_text(&(Place::within(square).index() + 1).to_string());
        window.wait_out_pause();
        assert_eq!(window.text("error"), "");
    }
    let board = window.board();
    drop(window);
    let mut window = Window::open_in(folder.path(), "");
    window.wait_out_pause();
    assert_eq!([window.board(), window.text("score")], [&board, "You 1, draws 0, Computer 0"]);
    assert!(window.has("Try Medium"));
}

#[test]
fn in_a_phone_sized_window_a_square_is_24_pixels_or_more() {
    let mut window = Window::open("--board ultimate");
    window.resize(vec2(360.0, 540.0));
    assert!(window.square(1, 1).rect().width() * window.harness.ctx.zoom_factor() >= 24.0);
}
