//! Input that nobody meant, and keyboards that are not American.

use eframe::egui::{Pos2, ViewportCommand, ViewportId};

use super::*;

impl Window {
    fn click_at(&mut self, places: &[Pos2]) {
        for &place in places {
            self.harness.hover_at(place);
            self.harness.drag_at(place);
            self.harness.drop_at(place);
            self.settle();
        }
    }

    fn double_click(&mut self, place: Pos2) {
        self.click_at(&[place, place + vec2(6.0, 5.0)]);
    }

    fn centre_of(&self, name: &str) -> Pos2 {
        let is_named = |label: String| label.starts_with(name);
        self.harness
            .get_by(|node| node.label().is_some_and(is_named))
            .rect()
            .center()
    }

    /// The key `physical` goes down `times` times without coming up, and types `text` each time.
    fn hold(
        &mut self,
        modifiers: Modifiers,
        (key, physical): (Key, Key),
        text: &str,
        times: usize,
    ) {
        let event = |pressed| Event::Key {
            key,
            physical_key: Some(physical),
            pressed,
            repeat: false,
            modifiers,
        };
        for _ in 0..times {
            let typed = (!text.is_empty()).then(|| Event::Text(text.to_owned()));
            self.harness
                .input_mut()
                .events
                .extend([event(true)].into_iter().chain(typed));
            self.settle();
        }
        self.harness.event(event(false));
        self.settle();
    }
}

#[test]
fn a_click_that_closes_a_menu_does_nothing_else() {
    for menu in ["Board:", "Opponent:", "Menu"] {
        for target in ["Row 3, column 1", "Values", "Undo"] {
            let mut window = Window::open("");
            window.click_squares("1,1");
            window.click_at(&[window.centre_of(menu), window.centre_of(target)]);
            assert!(window.harness.query_all_by_role(Role::MenuItemRadio).next().is_none());
            assert_eq!(window.square_name(3, 1), "Row 3, column 1, empty");
            assert_eq!(window.board(), "X../.../...");
        }
    }
}

#[test]
fn a_double_click_on_a_menu_item_does_not_play_the_square_under_it() {
    let mut window = Window::open("");
    window.resize(vec2(480.0, 660.0));
    window.click_squares("1,1 2,2 3,3");
    window.click("Board: Classic");
    window.double_click(window.centre_of("5×5"));
    assert!(window.has("Board: 5×5") && !window.board().contains('X'));
    window.choose("Board:", "Classic");
    assert_eq!(window.board(), "X../.O./..X");
}

#[test]
fn a_double_click_is_one_move_and_no_error() {
    let mut window = Window::open("");
    window.double_click(window.centre_of("Row 1, column 3"));
    window.type_text("3\t3");
    window.double_click(window.centre_of("Play"));
    assert_eq!([window.board(), window.text("error")], ["..X/.../..O", ""]);
    window.click_squares("3,1 3,2");
    window.double_click(window.centre_of("Row 2, column 2"));
    assert_eq!([window.board(), window.text("error")], ["..X/.X./XOO", ""]);
    window.wait_out_pause();
    window.click_at(&[window.centre_of("Row 2, column 2")]);
    assert_eq!(window.text("error"), GAME_OVER, "a later click is a new one");
}

#[test]
fn quick_clicks_on_neighbouring_squares_and_on_undo_all_count() {
    let mut window = Window::open("");
    let left = window.square(1, 1).rect().right_center() - vec2(2.0, 0.0);
    let right = window.square(1, 2).rect().left_center() + vec2(2.0, 0.0);
    window.click_at(&[left, right]);
    assert_eq!(window.board(), "XO./.../...");
    window.double_click(window.centre_of("Undo"));
    assert_eq!(window.board(), EMPTY);
}

#[test]
fn a_held_key_repeats_only_moving_about_undo_redo_and_zoom() {
    let mut window = Window::open("");
    let mut hold = |modifiers, key, text| {
        window.hold(modifiers, (key, key), text, 2);
        [window.focus(), window.board(), window.text("error"), window.field("Row")]
    };
    assert_eq!(hold(Modifiers::NONE, Key::Num2, "2")[3], "2");
    assert_eq!(hold(Modifiers::NONE, Key::Enter, "")[..3], ["Column", EMPTY, ""]);
    assert_eq!(hold(Modifiers::NONE, Key::ArrowDown, "")[0], "Row 2, column 1, empty");
    assert_eq!(hold(Modifiers::NONE, Key::Space, " ")[1..3], [".../X../...", ""]);
    assert_eq!(hold(Modifiers::NONE, Key::Num5, "5")[1..3], [".../XO./...", ""]);
    assert_eq!(hold(Modifiers::COMMAND, Key::Z, "")[1], EMPTY);
    assert_eq!(hold(Modifiers::NONE, Key::F3, "")[0], "Row 2, column 2, empty, Draw");
}

#[test]
fn a_held_paste_leaves_the_game_before_it_within_reach() {
    let mut window = Window::open("");
    window.click_squares("3,3");
    window.harness.event(Event::Paste("XO./.../...".to_owned()));
    window.paste("XO./.../...");
    window.click("Undo");
    assert_eq!(
        [window.board(), window.text("coach")],
        [".../.../..X", "This is the previous game."]
    );
}

#[test]
fn digits_and_commas_of_any_script_are_read_as_such() {
    let mut window = Window::open("");
    window.type_text("۲");
    assert_eq!(window.field("Row"), "2");
    window.type_text("\n۳\n１，１\n3،३\n");
    assert_eq!([window.board(), window.text("error")], ["O../..X/..X", ""]);
}

#[test]
fn a_french_keyboard_needs_no_shift_on_the_board() {
    let mut window = Window::open("");
    window.press(&[Key::ArrowUp]);
    window.hold(Modifiers::NONE, (Key::Num5, Key::Num5), "(", 1);
    window.hold(Modifiers::NONE, (Key::Minus, Key::Num6), "-", 1);
    // Shift and 1 elsewhere, and the number pad's 2 as an arrow.
    window.hold(Modifiers::SHIFT, (Key::Exclamationmark, Key::Num1), "!", 1);
    window.hold(Modifiers::NONE, (Key::ArrowDown, Key::Num2), "", 1);
    assert_eq!([window.board(), window.focus()], [".../.XO/...", "Row 3, column 3, empty"]);
}

#[test]
fn input_that_was_made_before_the_reply_showed_is_refused() {
    let mut window = Window::open("--opponent perfect");
    window.click_squares("1,1");
    window
        .harness
        .input_mut()
        .events
        .extend("3,3\n".chars().flat_map(typed));
    // The frame comes late, when the reply is due.
    window.harness.input_mut().time = Some(window.harness.ctx.time() + 1.0);
    window.run_frames(8);
    assert_eq!(window.board(), "X../.O./...");
}

#[test]
fn the_window_keys_work_in_the_game_and_in_help() {
    let keys = [
        (Modifiers::COMMAND, Key::Q, ViewportCommand::Close),
        (Modifiers::COMMAND, Key::W, ViewportCommand::Close),
        (Modifiers::NONE, Key::F11, ViewportCommand::Fullscreen(true)),
    ];
    let mut window = Window::open("");
    for (modifiers, key, command) in keys.iter().cycle().take(6).cloned() {
        window.press(&[Key::F1]);
        window.harness.event(Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers,
        });
        window.harness.step();
        assert!(
            window.harness.output().viewport_output[&ViewportId::ROOT]
                .commands
                .contains(&command)
        );
    }
    window.press(&[Key::F10]);
    assert_eq!(window.focus(), "Swap sides each game");
    window.press(&[Key::F10]);
    assert!(!window.has("Reset score"));
}

/// UI Automation offers Invoke only on a button that has no popup and does not expand.
#[test]
fn the_pickers_and_the_menu_are_plain_buttons_that_any_screen_reader_can_press() {
    for name in ["Board: Classic", "Opponent: Two players", "Menu"] {
        let mut window = Window::open("");
        let button = window.harness.get_by_label(name);
        assert!(!button.accesskit_node().supports_expand_collapse(), "{name}");
        button.click_accesskit();
        window.settle();
        assert!(eframe::egui::Popup::is_any_open(&window.harness.ctx), "{name}");
    }
}
