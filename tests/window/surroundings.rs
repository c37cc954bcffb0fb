//! Small screens, window managers, stale variables and plain terminals.

use std::fs;

use crate::desktop::{Desktop, PROGRAM, until};

#[test]
#[ignore = "needs Xvfb"]
fn the_window_opens_within_a_small_screen_at_any_scale() {
    let large = include_str!("../data/save-v1.toml")
        .replace("600.0", "2560")
        .replace("800.0", "1400");
    for (scale, save) in [("1.5", None), ("2", None), ("3", None), ("1", Some(&large))] {
        let mut desktop = Desktop::with_screen("1366x768");
        desktop.start_window_manager();
        desktop.variables.push(("WINIT_X11_SCALE_FACTOR", scale.to_owned()));
        if let Some(save) = save {
            fs::create_dir(desktop.save_file().parent().unwrap()).unwrap();
            fs::write(desktop.save_file(), save).unwrap();
        }
        let window = desktop.open("");
        let [x, y, width, height] = desktop.geometry(&window);
        assert!(
            x >= 0 && y >= 0 && x + width <= 1366 && y + height <= 768,
            "{x} {y} {width} {height}"
        );
        let view = desktop.view(&window);
        assert!(
            view.widgets
                .iter()
                .all(|widget| widget.centre[0] < width && widget.centre[1] < height)
        );
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_maximised_window_reopens_so_and_returns_to_its_old_size() {
    let mut desktop = Desktop::with_screen("1366x768");
    desktop.start_window_manager();
    let mut window = desktop.open("");
    let maximise = |desktop: &Desktop, id: &str, change: &str| {
        desktop.run(&format!("wmctrl -i -r {id} -b {change},maximized_vert,maximized_horz"))
    };
    desktop.run(&format!("xdotool windowsize --sync {} 700 500 key 1 Tab 1 Return", window.id));
    desktop.wait_for(&window, |view| view.board() == "X........");
    maximise(&desktop, &window.id, "add");
    until(|| desktop.geometry(&window), |place| place[2] == 1366);
    desktop.keys("ctrl+w");
    assert!(window.process.wait().success());

    let window = desktop.open("");
    until(|| desktop.geometry(&window), |place| place[2] == 1366);
    maximise(&desktop, &window.id, "remove");
    until(|| desktop.geometry(&window), |place| place[2..] == [700, 500]);
    desktop.keys("F11");
    until(|| desktop.geometry(&window), |place| *place == [0, 0, 1366, 768]);
    desktop.keys("2 Tab 2 Return");
    let saved =
        until(|| fs::read_to_string(desktop.save_file()).unwrap(), |save| save.contains("2,2"));
    assert!(saved.contains("width = 700.0") && saved.contains("maximized = false"), "{saved}");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_stale_wayland_display_gives_way_to_x11_or_is_named() {
    let mut desktop = Desktop::new();
    desktop.variables.push(("WAYLAND_DISPLAY", "gone".to_owned()));
    drop(desktop.open(""));
    for (display, variable) in [("", " WAYLAND_DISPLAY "), ("no display", " DISPLAY ")] {
        let output = desktop.command(PROGRAM).env("DISPLAY", display).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains(variable), "{output:?}");
        assert_eq!(output.status.code(), Some(1));
    }
}

/// What the numbered game prints in a terminal of this kind.
fn in_terminal(kind: &str, flags: &str, answer: &str) -> String {
    let program = env!("CARGO_BIN_EXE_tic-tac-toe-cli");
    let game = format!("echo {answer} | '{program}' --numbered {flags}");
    let mut script = std::process::Command::new("script");
    let output = script
        .args(["-qc", &game, "/dev/null"])
        .env("TERM", kind)
        .output()
        .unwrap();
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "needs util-linux's script"]
fn only_a_terminal_that_understands_them_gets_escape_codes() {
    for (kind, has_codes) in [("xterm", true), ("dumb", false)] {
        let printed = in_terminal(kind, "", "5");
        assert!(printed.contains("Choose Number for O"));
        assert_eq!(printed.contains('\x1b'), has_codes);
    }
}

#[test]
#[ignore = "needs util-linux's script"]
fn the_next_puzzle_leaves_the_solved_one_on_the_screen() {
    let printed = in_terminal("xterm", "--opponent puzzles --seed 1", "5");
    let last_screen = printed.rsplit('\x1b').next().unwrap();
    assert!(last_screen.contains("Solved!") && last_screen.contains("Solved 1, missed 0"));
}
