//! The terminal companion. It is a program of its own because a Windows GUI program has no console.

fn main() -> std::process::ExitCode {
    tic_tac_toe::run_terminal()
}
