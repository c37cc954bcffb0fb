use std::fs;

use eframe::egui::OutputCommand;

use super::*;

#[test]
fn a_restart_comes_back_to_the_same_place() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::open_in(folder.path(), "");
    window.click_squares(X_WINS);
    window.click("New game");
    window.click_squares("1,1 2,2");
    window.click("Undo");
    window.choose("Menu", "Theme");
    window.click("Dark theme");
    drop(window);

    let mut window = Window::open_in(folder.path(), "--board classic --opponent human");
    assert_eq!([window.board(), window.text("score")], ["X../.../...", "X 1, draws 0, O 0"]);
    assert_eq!(window.harness.ctx.theme(), eframe::egui::Theme::Dark);
    window.click("Redo");
    drop(window);

    let mut window = Window::open_in(folder.path(), "--board 4x4");
    assert!(window.has("Board: 4×4"));
    window.click("Undo");
    assert_eq!(window.board(), "X../.O./...");
}

#[test]
fn a_warning_about_the_save_outlasts_the_computers_opening() {
    for (save, warning, is_unsaved) in
        [("version = 1\n[game", "damaged-1.toml", false), ("version = 99", "newer version", true)]
    {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("save.toml"), save).unwrap();
        let mut window = Window::open_in(folder.path(), "--opponent easy --play-as o");
        window.wait_out_pause();
        assert!(window.board().contains('X') && window.text("error").contains(warning));
        assert_eq!(window.has("Not saved"), is_unsaved);
        window.click("New game");
        assert_eq!(window.text("error"), "");
    }
}

#[test]
fn a_second_window_says_only_what_stays_true_and_says_it_again_when_asked() {
    let warning = "This game is not being saved, because another window opened the save first. \
        To keep it, use Copy game.";
    let folder = TempDir::new().unwrap();
    let first = Window::open_in(folder.path(), "");
    let mut window = Window::open_in(folder.path(), "");
    drop(first);
    window.harness.get_by_label("Not saved").click_accesskit();
    let texts = [(); 3].map(|()| {
        window.harness.step();
        window.text("error")
    });
    assert_eq!(texts, [warning, "", warning]);
}

#[test]
fn a_second_window_and_a_newer_save_play_on_under_a_lasting_sign() {
    let shared = TempDir::new().unwrap();
    let newer = TempDir::new().unwrap();
    let _first = Window::open_in(shared.path(), "");
    fs::write(newer.path().join("save.toml"), "version = 99").unwrap();
    for (folder, cause) in [(&shared, "another window"), (&newer, "newer version")] {
        let mut window = Window::open_in(folder.path(), "");
        assert!(window.text("error").contains(cause));
        window.click_squares("1,1");
        assert_eq!([window.board(), window.text("error")], ["X../.../...", ""]);
        window.click("Not saved");
        assert!(window.text("error").contains(cause));
    }
}

#[test]
fn a_failed_save_is_reported_and_the_next_change_tries_again() {
    let folder = TempDir::new().unwrap();
    let obstacle = folder.path().join("save.toml.new");
    fs::create_dir(&obstacle).unwrap();
    let mut window = Window::open_in(folder.path(), "");
    window.click_squares("1,1");
    assert!(window.text("error").starts_with("This game is not saved") && window.has("Not saved"));
    window.choose("Menu", "Reset score");
    assert!(window.text("error").starts_with("This game is not saved"));
    assert!(window.text("coach").starts_with("The score is reset."));
    fs::remove_dir(obstacle).unwrap();
    window.click("Values");
    assert!(window.text("error").is_empty() && !window.has("Not saved"));
}

#[test]
fn copy_game_gives_one_line() {
    let mut window = Window::open("");
    window.type_text("1,3\n3,3\n3,1\n");
    window.harness.event(Event::Copy);
    window.harness.step();
    assert_eq!(
        window.harness.output().platform_output.commands,
        [OutputCommand::CopyText("classic: 1,3 3,3 3,1".to_owned())]
    );
}

#[test]
fn a_field_keeps_a_number_or_one_move_and_the_rest_opens_as_a_game() {
    let mut window = Window::open("--opponent easy");
    for (text, kept) in [("２\n", "2"), ("2, 3", "2, 3")] {
        window.paste(text);
        assert_eq!([window.field("Row"), window.board()], [kept, EMPTY]);
        window.click("New game");
    }
    window.paste("XO./.X./...");
    assert!(window.board() == "XO./.X./..." && window.has("Opponent: Two players"));
    assert_eq!(window.text("coach"), "A pasted game opens for two players.");
    window.click("Undo");
    assert!(window.board() == EMPTY && window.has("Opponent: Computer: Easy"));
}

#[test]
fn each_text_that_people_write_is_pasted_or_has_its_fault_named() {
    let texts = include_str!("../../../tests/data/texts.json");
    for case in serde_json::from_str::<Vec<serde_json::Value>>(texts).unwrap() {
        let mut window = Window::open("");
        window.paste(case["text"].as_str().unwrap());
        match case["refused"].as_str() {
            Some(cause) => assert!(window.text("error").contains(cause) && window.board() == EMPTY),
            None => assert_eq!(
                serde_json::json!(window.board().split('/').collect::<Vec<_>>()),
                case["rows"]
            ),
        }
    }
}

#[test]
fn a_bad_paste_says_why_and_changes_nothing() {
    let mut window = Window::open("");
    window.type_text("1,1\n");
    for (text, cause) in
        [("OO./XXX/.O.", "O moved after X had won"), (&"1".repeat(1 << 20), "64 KiB")]
    {
        window.paste(text);
        assert!(window.text("error").contains(cause));
        assert_eq!([window.board(), window.field("Row")], ["X../.../...", ""]);
    }
    window.choose("Menu", "Paste game");
    window.settle();
    assert!(window.text("error").starts_with("There is no game"));
}

#[test]
fn a_save_replaced_during_play_is_reported_and_kept() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::open_in(folder.path(), "");
    fs::write(folder.path().join("save.toml"), include_str!("../../../tests/data/save-v1.toml"))
        .unwrap();
    window.click_squares("1,1");
    assert!(window.text("error").contains("holds another game") && window.has("Not saved"));
    drop(window);
    assert!(Window::open_in(folder.path(), "").has("Board: 4×4"));
}

#[test]
fn looking_back_hint_and_show_me_neither_read_nor_write_the_save() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::open_in(folder.path(), "");
    window.click_squares(X_WINS);
    window.choose("Menu", "Reset score");
    // Whatever read this would set it aside, and whatever wrote would replace it.
    let file = folder.path().join("save.toml");
    fs::write(&file, "not a save").unwrap();
    window.press(&[Key::PageUp, Key::PageUp, Key::PageUp, Key::F2]);
    window.click("Show me");
    window.press(&[Key::PageDown, Key::Home, Key::End]);
    assert_eq!(fs::read_to_string(&file).unwrap(), "not a save");
    assert_eq!(window.text("error"), "");

    window.click("New game");
    assert!(window.text("error").contains("damaged-1.toml"));
}
