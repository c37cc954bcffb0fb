//! The window.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    tic_tac_toe::run_window()
}
