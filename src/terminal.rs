//! `tic-tac-toe-cli`: a game in the terminal, `analyze` and `puzzle`.

mod analyze;
mod failure;
mod play;
mod style;
mod worksheet;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};

use crate::flags::Flags;
use crate::opponent::Dice;
use crate::rules::BoardKind;
use failure::Failure;
use style::Style;

/// Play tic-tac-toe in the terminal. Type undo, hint or quit at any prompt.
#[derive(Parser)]
#[command(name = "tic-tac-toe-cli", version)]
struct Arguments {
    #[command(flatten)]
    flags: Flags,
    /// Choose squares by number, not by row and column
    #[arg(long)]
    numbered: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print the value of each square, and a hint
    Analyze {
        /// Moves like "1,3 2,2" or a board like "X../.O./..." [default: standard input]
        position: Vec<OsString>,
        /// Print JSON, for programs
        #[arg(long)]
        json: bool,
    },
    /// Print puzzles for a worksheet, one to a line
    Puzzle(worksheet::Order),
}

/// Runs `tic-tac-toe-cli` on this process's arguments and standard streams.
pub fn run_terminal() -> ExitCode {
    let Arguments { flags, numbered, command } =
        Arguments::parse_from(std::env::args_os().map(analyze::shield_board));
    let (input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let is_for_a_game = numbered || flags.chooses_players();
    let refuse = |message| Arguments::command().error(ErrorKind::ArgumentConflict, message).exit();
    let result = match command {
        Some(Command::Analyze { .. }) if is_for_a_game || flags.dice() != Dice::Random => {
            refuse("'analyze' takes only '--board' and '--json'")
        }
        Some(Command::Puzzle(_)) if is_for_a_game => {
            refuse("'puzzle' takes only '--board', '--win-in', '--count' and '--seed'")
        }
        Some(Command::Puzzle(order)) => {
            worksheet::print(order, flags.board.unwrap_or(BoardKind::CLASSIC), flags.dice(), output)
        }
        Some(Command::Analyze { position, json }) => {
            let report = if json { analyze::json } else { analyze::plain };
            analyze::read(&position, input, flags.board)
                .and_then(|game| Ok(writeln!(output, "{}", report(&game))?))
        }
        None => {
            let style = if numbered { Style::Numbered } else { Style::RowAndColumn };
            play::run(flags, style, input, output)
        }
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            // `eprintln!` would panic if standard error is closed too.
            let _ = writeln!(io::stderr(), "{failure}");
            ExitCode::FAILURE
        }
    }
}

#[test]
fn the_man_pages_are_made_from_the_flags() {
    crate::testing::check_man_pages(Arguments::command());
}
