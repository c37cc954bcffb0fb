use eframe::egui::os::OperatingSystem;

use super::*;
use crate::app::action::Command;

fn focus_board(window: &mut Window) {
    (0..5).for_each(|_| window.press_with(Modifiers::SHIFT, Key::Tab));
}

#[test]
fn every_way_of_typing_a_move_plays_it_however_fast() {
    let mut window = Window::open("");
    window.type_text("1\t3\n3\n3\n3,3\n3 1\n3\t2\t\n(2, 2)\n");
    assert_eq!([window.board(), window.focus()], ["..X/.X./XOO", "Row"]);
}

#[test]
fn the_fields_never_turn_an_input_method_on() {
    let mut window = Window::open("");
    for (keys, field) in [("2", "Row"), ("\n3", "Column")] {
        window.type_text(keys);
        assert_eq!(window.focus(), field);
        assert!(window.harness.output().platform_output.ime.is_none());
    }
}

#[test]
fn a_mac_has_its_own_key_for_full_screen() {
    let ctx = eframe::egui::Context::default();
    let text = crate::text::Text::english();
    let name = |os, command: Command| {
        ctx.set_os(os);
        command.key_name(&ctx, &text).unwrap()
    };
    assert_eq!(name(OperatingSystem::Nix, Command::FullScreen), "F11");
    assert_eq!(name(OperatingSystem::Nix, Command::Redo), "Ctrl+Shift+Z");
    assert_eq!(name(OperatingSystem::Mac, Command::FullScreen), "Ctrl+Cmd+F");
    assert_eq!(name(OperatingSystem::Mac, Command::Redo), "Cmd+Shift+Z");
    let with_control = Modifiers::CTRL | Modifiers::COMMAND;
    assert_eq!(
        Command::for_key(Key::F, with_control | Modifiers::MAC_CMD),
        Some(Command::FullScreen)
    );
    assert_eq!(Command::for_key(Key::F, with_control), None);
}

#[test]
fn leaving_a_field_plays_nothing() {
    let mut window = Window::open("");
    window.type_text("2\t2\t");
    window
        .harness
        .get_by(|node| node.data().author_id() == Some("score"))
        .click();
    window.settle();
    assert_eq!([window.board(), window.field("Row"), window.field("Column")], [EMPTY, "2", "2"]);
    window.click("Play");
    assert_eq!([window.board(), window.text("error")], [".../.X./...", ""]);
}

#[test]
fn a_click_does_not_focus_the_board_and_a_digit_then_goes_to_row() {
    let mut window = Window::open("");
    window.click_squares("1,1");
    assert_eq!(window.focus(), "Tic-tac-toe");
    window.type_text("2");
    assert_eq!([window.focus(), window.field("Row"), window.board()], ["Row", "2", "X../.../..."]);
}

#[test]
fn tab_visits_every_control_and_the_board_once() {
    let mut window = Window::open("");
    let stops = [(); 15].map(|()| {
        window.press(&[Key::Tab]);
        window.focus()
    });
    let expected = [
        "Column",
        "Play",
        "Undo",
        "Redo",
        "Hint",
        "Values",
        "Board: Classic",
        "Opponent: Two players",
        "Menu",
        "Row 1, column 1, empty",
        "New game",
        "Play the computer",
        "Solve puzzles",
        "Try Ultimate",
        "Row",
    ];
    assert_eq!(stops, expected);
}

#[test]
fn arrows_enter_space_and_digits_play_on_the_board() {
    let mut window = Window::open("");
    focus_board(&mut window);
    window.press(&[Key::ArrowUp, Key::ArrowLeft, Key::Enter, Key::ArrowDown, Key::Space]);
    assert_eq!(window.focus(), "Row 2, column 1, O");
    window.type_text("253\n");
    assert_eq!(
        [window.board(), window.text("error"), window.field("Row")],
        ["XXX/OO./...", "", ""]
    );
    window.press(&[Key::ArrowRight, Key::ArrowDown, Key::Enter]);
    assert_eq!(window.text("error"), GAME_OVER);
    window.press_with(Modifiers::COMMAND, Key::N);
    assert_eq!([window.board(), window.focus()], [EMPTY, "Row 2, column 3, empty"]);
}

#[test]
fn an_extra_enter_in_the_fields_does_nothing_at_the_end() {
    let mut window = Window::open("");
    window.type_text(&format!("{}\n\n\n", X_WINS.replace(' ', "\n")));
    assert_eq!([window.board(), window.text("error"), window.focus()], ["..X/.X./XOO", "", "Row"]);
    window.type_text("1\n1\n");
    assert_eq!(window.text("error"), GAME_OVER);
}

#[test]
fn a_screen_reader_can_focus_any_square_and_the_focus_survives_a_smaller_board() {
    let mut window = Window::open("");
    window.click_squares("1,1");
    window.choose("Board:", "5×5");
    window.square(5, 4).focus();
    window.settle();
    window.type_text("1");
    assert_eq!([window.focus(), window.field("Row")], ["Row 5, column 4, empty", ""]);
    window.press_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.focus(), "Row 3, column 3, empty");
}

#[test]
fn a_control_that_goes_away_hands_the_focus_to_row() {
    let wide = vec2(860.0, 540.0);
    let tall = vec2(360.0, 540.0);
    let focused_on = |size: Vec2, stop: &str| {
        let mut window = Window::open("");
        window.resize(size);
        window.type_text("1,1\n");
        window.press_with(Modifiers::SHIFT, Key::Tab);
        assert_eq!(window.focus(), stop);
        window
    };
    for (size, stop) in [(wide, "Move 1: X, row 1, column 1"), (tall, "Next move")] {
        let mut window = focused_on(size, stop);
        window.press_with(Modifiers::COMMAND, Key::Z);
        assert_eq!(window.focus(), "Row");
    }
    let mut window = focused_on(wide, "Move 1: X, row 1, column 1");
    window.resize(tall);
    assert_eq!(window.focus(), "Row");
    // Both layouts have this one.
    let mut window = focused_on(tall, "Next move");
    window.resize(wide);
    assert_eq!(window.focus(), "Next move");
}

#[test]
fn undo_and_redo_keys_act_once_and_leave_the_field_alone() {
    let mut window = Window::open("");
    window.type_text("1,1\n2,2\n3");
    window.press_with(Modifiers::COMMAND, Key::Z);
    window.press_with(Modifiers::COMMAND, Key::Z);
    assert_eq!([window.board(), window.field("Row")], [EMPTY, "3"]);
    window.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    assert_eq!(window.board(), "X../.../...");
    window.press_with(Modifiers::COMMAND, Key::Y);
    assert_eq!([window.board(), window.field("Row")], ["X../.O./...", "3"]);
}

#[test]
fn undo_and_redo_keys_with_nothing_to_do_say_so_and_keep_the_hint() {
    let mut window = Window::open("");
    window.click("Hint");
    window.press_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.text("coach"), "There is no move to undo.");
    window.press_with(Modifiers::COMMAND, Key::Y);
    assert_eq!(window.text("coach"), "There is no move to redo.");
    assert_eq!(window.square_name(2, 2), "Row 2, column 2, empty, hint");
}

#[test]
fn menus_work_by_keyboard_and_give_the_focus_back() {
    let mut window = Window::open("");
    window.press(&[Key::Tab; 7]);
    window.press(&[Key::Enter]);
    assert_eq!(window.focus(), "Classic");
    window.press(&[Key::ArrowDown, Key::ArrowDown, Key::Enter]);
    assert_eq!(window.focus(), "Board: 4×4");
    window.press(&[Key::Space, Key::ArrowUp, Key::Escape]);
    assert_eq!(window.focus(), "Board: 4×4");
    window.press(&[Key::Enter, Key::Tab, Key::Tab, Key::Tab]);
    assert!(!window.has("Misère"));
}

#[test]
fn help_shields_the_game_and_gives_the_focus_back() {
    let mut window = Window::open("");
    window.type_text("1,1\n");
    window.press(&[Key::F1, Key::Tab, Key::Tab]);
    assert!(window.focus().starts_with("Turns: X moves first."));
    window.press_with(Modifiers::COMMAND, Key::N);
    window.type_text("2,2\n");
    window.press(&[Key::Escape]);
    assert_eq!([window.board(), window.focus(), window.field("Row")], ["X../.../...", "Row", ""]);

    window.choose("Menu", "Help");
    window.press(&[Key::Enter]);
    assert_eq!(window.board(), "X../.../...");
}

#[test]
fn about_has_the_version_and_the_notices_of_the_font_and_the_crates() {
    let mut window = Window::open("");
    window.choose("Menu", "About");
    window.press(&[Key::Tab]);
    assert_eq!(window.focus(), format!("Version {}", env!("CARGO_PKG_VERSION")));
    for words in ["The Inter Project Authors", "eframe 0.", "END OF TERMS", "Permission is hereby"]
    {
        assert!(window.harness.query_all_by_label_contains(words).next().is_some(), "{words}");
    }
    assert!(
        window
            .harness
            .query_all_by_label_contains("----------")
            .next()
            .is_none()
    );
    window.press(&[Key::Escape]);
    assert_eq!(window.board(), EMPTY);
}

#[test]
fn two_digits_in_row_are_a_square_unless_column_has_one_too() {
    let mut window = Window::open("");
    window.type_text("22\n１３\n");
    assert_eq!(window.board(), "..O/.X./...");
    window.type_text("14\n");
    assert_eq!(window.text("error"), "The column must be a number from 1 to 3. Try again.");
    window.type_text("11\t2\n");
    assert_eq!(window.text("error"), "The row must be a number from 1 to 3. Try again.");
    window.type_text("01\n2\n");
    assert_eq!(window.board(), ".XO/.X./...");

    let mut window = Window::open("--board ultimate");
    window.type_text("99\n");
    assert!(window.text("status").starts_with("X played row 9, column 9."));
}
