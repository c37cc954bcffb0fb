//! The built `tic-tac-toe` in a real window, typed at by xdotool and read through AT-SPI.
//!
//! Run these with `cargo test --test window -- --ignored`. `.ci/run` lists the packages they need.
#![cfg(target_os = "linux")]

mod desktop;
mod languages;
mod manners;
mod surroundings;

use std::fs;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use assert_cmd::assert::OutputAssertExt;
use desktop::{DESCRIPTIONS, Desktop, PROGRAM, View, until};

const SAMPLE_RUN: &str = "1 Tab 3 Return 3 Return 3 Return 3 comma 3 Return 3 space 1 Return 3 Tab 2 Return 2 Tab 2 Return";
const SAMPLE_BOARD: &str = "..X.X.XOO";
const EMPTY: &str = ".........";
const TAKEN: &str = "That spot is already taken! Try again.";
/// Long enough for a reply that should never come.
const PAUSE: Duration = Duration::from_millis(900);

#[test]
fn with_no_display_it_points_to_the_terminal_game() {
    let home = tempfile::TempDir::new().unwrap();
    let message =
        "There is no display to open a window on. To play in this terminal, run tic-tac-toe-cli.\n";
    let run = |flags: &[&str]| {
        Command::new(PROGRAM)
            .args(flags)
            .env_clear()
            .env("HOME", home.path())
            .output()
            .unwrap()
            .assert()
    };
    run(&[]).code(1).stderr(message);
    run(&["--opponent", "cat"]).code(2);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_missing_library_or_driver_is_named() {
    let desktop = Desktop::new();
    for (library, package) in [
        ("libxkbcommon-x11.so", "libxkbcommon-x11-0"),
        ("libXcursor.so", "libxcursor1"),
        ("libGL.so", "libgl1"),
    ] {
        // Files that are no libraries hide the real ones.
        let folder = tempfile::TempDir::new().unwrap();
        for name in [library, "libEGL.so"] {
            ["", ".0", ".1"].iter().for_each(|version| {
                fs::write(folder.path().join(format!("{name}{version}")), "").unwrap()
            });
        }
        let output = desktop
            .command("timeout")
            .args(["30", PROGRAM])
            .env("LD_LIBRARY_PATH", folder.path())
            .output()
            .unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(message.contains(package) && message.lines().count() == 1, "{message}");
        assert_eq!(output.status.code(), Some(1));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_sample_run_typed_with_no_delay_is_right_every_time() {
    let mut desktop = Desktop::new();
    let window = desktop.open("");
    for games in 1..=20 {
        desktop.keys(&format!("ctrl+n {SAMPLE_RUN}"));
        desktop.wait_for(&window, |view| {
            view.text("score") == format!("X {games}, draws 0, O 0") && view.board() == SAMPLE_BOARD
        });
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn clicks_with_no_delay_all_land_and_none_after_the_end() {
    let mut desktop = Desktop::new();
    let window = desktop.open("");
    let view = desktop.view(&window);
    let clicks = [(1, 1), (2, 1), (1, 2), (2, 2), (1, 3), (2, 3)]
        .map(|(row, column)| view.click(&window, &format!("Row {row}, column {column}")));
    desktop.run(&format!("xdotool {}", clicks.concat()));
    let view = desktop
        .wait_for(&window, |view| view.text("error") == "The game is over. Start a new game.");
    assert_eq!([view.board().as_str(), view.text("score")], ["XXXOO....", "X 1, draws 0, O 0"]);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_screen_reader_hears_moves_errors_and_the_result() {
    let mut desktop = Desktop::new();
    let window = desktop.open("");
    desktop.keys("1 Tab 3 Return 1 Tab 3 Return 1 Tab 3 Return 3 Tab 3 Return 3 Tab 1 Return 3 Tab 2 Return 2 Tab 2 Return");
    let expected = [
        "X played row 1, column 3. O to move.",
        TAKEN,
        TAKEN,
        "O played row 3, column 3. X to move.",
        "X played row 3, column 1. O to move.",
        "O played row 3, column 2. X to move.",
        "X played row 2, column 2. X wins!",
        "At move 4, O did not block the diagonal. Move 2 had already lost the game.",
    ];
    let view = desktop.wait_for(&window, |view| view.heard.ends_with(&expected.map(str::to_owned)));
    assert!(
        view.squares()
            .all(|square| square.role.ends_with("button") && square.focusable)
    );
    assert_eq!(view.squares().next().unwrap().name, "Row 1, column 1, empty");
    assert_eq!(view.squares().last().unwrap().name, "Row 3, column 3, O");
    assert_eq!(
        [&view.widgets[0].name, &desktop.run(&format!("xdotool getwindowname {}", window.id))],
        ["Tic-tac-toe"; 2]
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn a_screen_reader_that_ignores_live_regions_hears_the_game_too() {
    let mut desktop = Desktop::listening_for(&[DESCRIPTIONS]);
    let window = desktop.open("");
    for spoken in ["X played row 1, column 3. O to move.", TAKEN] {
        desktop.keys("1 Tab 3 Return");
        desktop.wait_for(&window, |view| view.heard.last().is_some_and(|last| last == spoken));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn an_idle_window_draws_nothing() {
    let mut desktop = Desktop::new();
    let window = desktop.open("");
    for (keys, board) in
        [("F3 1 Tab 1 Return 2", "X........"), (&format!("ctrl+n {SAMPLE_RUN}"), SAMPLE_BOARD)]
    {
        desktop.keys(keys);
        desktop.wait_for(&window, |view| view.board() == board);
        let two_seconds = || {
            let before = window.wakings();
            sleep(Duration::from_secs(2));
            (before, window.wakings())
        };
        until(two_seconds, |(before, after)| before == after);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_clipboard_carries_games_and_a_huge_paste_is_refused() {
    let mut desktop = Desktop::new();
    let window = desktop.open("");
    desktop.set_clipboard(&"1".repeat(1 << 20));
    desktop.keys("ctrl+v");
    desktop.wait_for(&window, |view| view.text("error").contains("64 KiB"));
    desktop.keys("1 Tab 3 Return ctrl+c");
    desktop.wait_for(&window, |view| view.text("coach") == "The game is copied.");
    assert_eq!(desktop.run("xclip -out -selection clipboard"), "classic: 1,3");

    desktop.set_clipboard("2,2");
    let view = desktop.view(&window);
    desktop.run(&format!("xdotool {}", view.click(&window, "Menu")));
    let view = desktop
        .wait_for(&window, |view| view.widgets.iter().any(|widget| widget.name == "Paste game"));
    desktop.run(&format!("xdotool {}", view.click(&window, "Paste game")));
    desktop.wait_for(&window, |view| view.board() == "....X...." && view.text("error").is_empty());
}

#[test]
#[ignore = "needs Xvfb"]
fn no_reply_lands_after_new_game_or_undo() {
    let mut desktop = Desktop::new();
    let window = desktop.open("--opponent perfect");
    desktop.keys("1 Tab 1 Return ctrl+n");
    desktop.wait_for(&window, |view| {
        view.heard.iter().any(|text| text.starts_with("X played")) && view.board() == EMPTY
    });
    sleep(PAUSE);
    assert_eq!(desktop.view(&window).board(), EMPTY);

    desktop.keys("1 Tab 1 Return");
    desktop.wait_for(&window, |view| view.board() == "X...O....");
    desktop.keys("ctrl+z");
    desktop.wait_for(&window, |view| view.board() == EMPTY);
    sleep(PAUSE);
    let view = desktop.view(&window);
    assert_eq!([view.board().as_str(), view.text("status")], [EMPTY, "X to move."]);
}

#[test]
#[ignore = "needs Xvfb"]
fn only_enter_plays_a_typed_move_and_sigterm_loses_nothing() {
    let mut desktop = Desktop::new();
    let mut window = desktop.open("");
    desktop.keys("1 Tab 1 Return 2 Tab 2 Tab");
    desktop.wait_for(&window, |view| view.board() == "X........");
    sleep(PAUSE);
    assert_eq!(desktop.view(&window).board(), "X........");
    desktop.keys("Return");
    desktop.wait_for(&window, |view| view.board() == "X...O....");
    window.process.end("TERM");

    let window = desktop.open("");
    let view = desktop.view(&window);
    assert_eq!(
        [view.board().as_str(), view.text("status")],
        ["X...O....", "O played row 2, column 2. X to move."]
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn a_second_window_leaves_the_first_ones_save_alone() {
    let mut desktop = Desktop::new();
    let first = desktop.open("");
    desktop.keys("1 Tab 1 Return");
    desktop.wait_for(&first, |view| view.board() == "X........");
    let saved = fs::read(desktop.save_file()).unwrap();

    let second = desktop.open("");
    assert!(desktop.view(&second).text("error").contains("another window"));
    desktop.keys("2 Tab 2 Return");
    desktop.wait_for(&second, |view| view.board() == "X...O....");
    assert_eq!(fs::read(desktop.save_file()).unwrap(), saved);
}

#[test]
#[ignore = "needs Xvfb"]
fn restarts_keep_the_size_also_when_zoomed_or_scaled() {
    for (scale, size, zoom_keys) in [
        ("1", "600 800", "ctrl+0"),
        ("1", "601 803", "ctrl+plus ctrl+plus"),
        ("2", "1100 1500", "ctrl+plus"),
    ] {
        let mut desktop = Desktop::new();
        desktop.variables.push(("WINIT_X11_SCALE_FACTOR", scale.to_owned()));
        let mut window = desktop.open("");
        desktop.run(&format!("xdotool windowsize --sync {} {size}", window.id));
        desktop.keys(zoom_keys);
        for (row, board) in [(1, "X........"), (2, "X..O....."), (3, "X..O..X..")] {
            desktop.keys(&format!("{row} Tab 1 Return"));
            desktop.wait_for(&window, |view| view.board() == board);
            drop(window);
            window = desktop.open("");
            let geometry = desktop.run(&format!("xdotool getwindowgeometry {}", window.id));
            assert!(geometry.ends_with(&size.replace(' ', "x")), "{geometry}");
        }
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_long_game_of_ultimate_survives_sigkill() {
    let mut desktop = Desktop::new();
    let mut rng = fastrand::Rng::with_seed(2);
    let mut window = desktop.open("--board ultimate");
    let mut view = desktop.view(&window);
    for moves in 1.. {
        let playable = view
            .squares()
            .filter(|square| square.name.contains(", sends") || square.name.contains(", lets"));
        let Some(square) = rng.choice(playable.collect::<Vec<_>>()) else {
            return assert!(moves > 40, "{moves}");
        };
        desktop.keys(&format!("{} Tab {} Return", &square.name[4..5], &square.name[14..15]));
        desktop.wait_for(&window, |view| view.board().matches('.').count() == 81 - moves);
        // A view is read a square at a time, so that one may have begun before the move.
        view = desktop.view(&window);
        if moves % 12 == 0 {
            // The window does not wait for a disk that is slower than this.
            sleep(Duration::from_millis(200));
            window.process.end("KILL");
            window = desktop.open("");
            let reopened = desktop.view(&window);
            assert_eq!(
                [reopened.board(), reopened.text("status").into()],
                [view.board(), view.text("status").into()]
            );
        }
    }
}

/// `KILLS=100` gives the long form.
#[test]
#[ignore = "needs Xvfb"]
fn sigkill_never_loses_a_position_that_was_shown() {
    // One game, over and over: each board, and the keys that lead on from it.
    const CYCLE: [(&str, &str); 6] = [
        (EMPTY, "1 Tab 1 Return"),
        ("X........", "2 Tab 1 Return"),
        ("X..O.....", "1 Tab 2 Return"),
        ("XX.O.....", "2 Tab 2 Return"),
        ("XX.OO....", "1 Tab 3 Return"),
        ("XXXOO....", "ctrl+n"),
    ];
    let steps_taken = |view: &View| {
        let place = CYCLE
            .iter()
            .position(|(board, _)| *board == view.board())
            .expect("a board that was played");
        let wins: usize = view.text("score").split([' ', ',']).nth(1).unwrap().parse().unwrap();
        CYCLE.len() * (wins - usize::from(place == 5)) + place
    };
    let statuses = |view: &View| {
        view.heard
            .iter()
            .filter(|text| text.ends_with("to move.") || text.ends_with("wins!"))
            .count()
    };

    let kills = std::env::var("KILLS").map_or(10, |kills| kills.parse().unwrap());
    let mut rng = fastrand::Rng::with_seed(6);
    let mut desktop = Desktop::new();
    let mut shown = 0;
    let mut typed = 0;
    for _ in 0..=kills {
        let mut window = desktop.open("");
        let view = desktop.view(&window);
        let start = steps_taken(&view);
        assert!(
            (shown..=typed).contains(&start),
            "step {shown} was shown, but it came back at {start}"
        );
        assert_eq!(view.text("error"), "");

        typed = start + 60;
        desktop.keys(
            &(start..typed)
                .map(|step| CYCLE[step % CYCLE.len()].1)
                .collect::<Vec<_>>()
                .join(" "),
        );
        sleep(Duration::from_millis(rng.u64(..400)));
        window.process.end("KILL");
        // Announcements that were on their way count as shown.
        sleep(Duration::from_millis(100));
        shown = start + statuses(&desktop.view(&window)) - statuses(&view);
    }
    assert!(shown > kills, "the game hardly moved");
}
