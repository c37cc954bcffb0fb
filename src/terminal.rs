//! `tic-tac-toe-cli`: a game in the terminal, `analyze` and `puzzle`.

mod analyze;
mod failure;
mod json_report;
mod patience;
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
    let arguments = Arguments::parse_from(std::env::args_os().map(analyze::shield_board));
    match run(arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            // `eprintln!` would panic if standard error is closed too.
            let _ = writeln!(io::stderr(), "{failure}");
            ExitCode::FAILURE
        }
    }
}

fn run(Arguments { flags, numbered, command }: Arguments) -> Result<(), Failure> {
    let input = io::stdin().lock();
    let mut output = io::stdout().lock();
    let is_for_a_game = numbered || flags.chooses_players() || flags.rank.is_some();
    match command {
        Some(Command::Analyze { position, json }) => {
            if is_for_a_game || flags.dice() != Dice::Random {
                refuse_flags("'analyze' takes only '--board' and '--json'");
            }
            let game = analyze::read(&position, input, flags.board)?;
            let report = if json { json_report::of } else { analyze::plain };
            let report = patience::with_word_if_slow(|| report(&game));
            Ok(writeln!(output, "{report}")?)
        }
        Some(Command::Puzzle(order)) => {
            if is_for_a_game {
                refuse_flags("'puzzle' takes only '--board', '--win-in', '--count' and '--seed'");
            }
            let board = flags.board.unwrap_or(BoardKind::CLASSIC);
            worksheet::print(order, board, flags.dice(), output)
        }
        None => {
            let style = if numbered { Style::Numbered } else { Style::RowAndColumn };
            play::run(flags, style, input, output)
        }
    }
}

/// Exits as clap does for any other bad flag.
fn refuse_flags(message: &str) -> ! {
    Arguments::command()
        .error(ErrorKind::ArgumentConflict, message)
        .exit()
}

#[test]
fn the_man_pages_are_made_from_the_flags() {
    crate::testing::check_man_pages(Arguments::command());
}
