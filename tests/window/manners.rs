//! Real mice and keyboards, and a slow disk.

use std::fs;
use std::thread::sleep;

use crate::desktop::Desktop;
use crate::{EMPTY, PAUSE};

#[test]
#[ignore = "needs Xvfb"]
fn a_double_click_is_one_move_and_closing_a_menu_is_none() {
    let mut desktop = Desktop::new();
    let window = desktop.open("");
    let view = desktop.view(&window);
    let centre = view.click(&window, "Row 2, column 2");
    desktop.run(&format!("xdotool {centre} sleep 0.1 {centre} {}", view.click(&window, "Menu")));
    desktop.wait_for(&window, |view| view.has("Reset score"));
    desktop.run(&format!("xdotool {}", view.click(&window, "Row 1, column 1")));
    let view = desktop.wait_for(&window, |view| view.has("Menu") && !view.has("Reset score"));
    assert_eq!([view.board().as_str(), view.text("error")], ["....X....", ""]);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_held_key_acts_once() {
    let mut desktop = Desktop::new();
    let window = desktop.open("");
    desktop.run("xdotool key Down keydown 5 sleep 1.5 keyup 5 key 1");
    let view = desktop.wait_for(&window, |view| view.board() == "O...X....");
    assert!(!view.heard.iter().any(|text| text.contains("taken")), "{:?}", view.heard);
}

#[test]
#[ignore = "needs Xvfb"]
fn persian_digits_and_a_french_top_row_play() {
    // These are X's codes for the keys that an American keyboard calls 2, 3 and 5.
    for (layout, keys, board) in
        [("ir", "11 Return 12 Return", ".....X..."), ("fr", "Down 14", "....X....")]
    {
        let mut desktop = Desktop::new();
        desktop.run(&format!("setxkbmap {layout}"));
        let window = desktop.open("");
        desktop.keys(keys);
        desktop.wait_for(&window, |view| view.board() == board && view.text("error").is_empty());
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn moves_show_while_the_disk_is_stuck_and_quitting_waits_for_it() {
    let mut desktop = Desktop::new();
    let mut window = desktop.open_with_fsync("delay_enter=3s", "");
    desktop.keys("1 Tab 1 Return 2 Tab 2 Return 3 Tab 3 Return");
    desktop.wait_for(&window, |view| view.board() == "X...O...X");
    assert!(
        !fs::read_to_string(desktop.save_file())
            .unwrap_or_default()
            .contains("3,3")
    );
    desktop.keys("ctrl+q");
    assert!(window.process.wait().success());
    let window = desktop.open("");
    assert_eq!(desktop.view(&window).board(), "X...O...X");
}

#[test]
#[ignore = "needs Xvfb"]
fn on_a_slow_disk_a_click_before_the_reply_is_still_refused() {
    let mut desktop = Desktop::new();
    let window = desktop.open_with_fsync("delay_enter=300ms", "--opponent perfect");
    let view = desktop.view(&window);
    let [first, second] =
        ["Row 1, column 1", "Row 3, column 3"].map(|name| view.click(&window, name));
    desktop.run(&format!("xdotool {first} sleep 0.05 {second}"));
    desktop.wait_for(&window, |view| view.board() != EMPTY);
    sleep(PAUSE);
    desktop.wait_for(&window, |view| view.board() == "X...O....");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_disk_that_cannot_flush_still_saves_and_one_that_fails_to_says_so() {
    for (fault, is_saved) in [("error=EOPNOTSUPP", true), ("error=EIO", false)] {
        let mut desktop = Desktop::new();
        let window = desktop.open_with_fsync(fault, "");
        desktop.keys("1 Tab 1 Return");
        let file = desktop.save_file();
        desktop.wait_for(&window, |view| {
            let has_move = fs::read_to_string(&file).unwrap_or_default().contains("1,1");
            view.board() == "X........"
                && (has_move, view.has("Not saved")) == (is_saved, !is_saved)
        });
    }
}
