//! Each reason in words that a ten-year-old can follow.

use super::Hint;
use super::reason::Reason;
use crate::rules::{Direction, Goal, Line, Variant};

/// The rest of a sentence that begins with the hinted square.
pub(super) fn predicate(&Hint { square, ref board, reason }: &Hint) -> String {
    let (us, them) = (board.turn(), board.turn().other());
    let name = |line| line_name(line, board.variant());
    let wins_in = |moves: u8| format!("{us} can force a win in {}", count(moves, "move"));
    let loses_in = |moves: u8| match board.variant().goal() {
        Goal::MakeLine => format!("{them} can still force a win in {}", count(moves, "move")),
        Goal::AvoidLine => {
            format!("{them} can force {us} to make a line in {}", count(moves, "move"))
        }
    };
    let forces = |line| format!("threatens to complete {}, so {them} must block", name(line));
    match reason {
        Reason::Wins(line) => format!("wins: it completes {}", name(line)),
        Reason::Forks([first, second]) => {
            let (first, second) = (name(first.line), name(second.line));
            let places = if first == second {
                format!("at both ends of {first}")
            } else {
                format!("in {first} and in {second}")
            };
            format!("makes two ways to win, {places}, and {them} can block only one")
        }
        Reason::BlocksAndWins { blocked, moves } => {
            format!("blocks {them} in {}, and {}", name(blocked), wins_in(moves))
        }
        Reason::ForcesThenForks { threat, fork } => {
            format!("{}, and then {fork} makes two ways to win", forces(threat))
        }
        Reason::ForcesAndWins { threat, moves } => {
            format!("{}, and {}", forces(threat), wins_in(moves))
        }
        Reason::LeavesOnlyLines => {
            format!("wins: wherever {them} plays next, {them} makes a line and loses")
        }
        Reason::WinsLater { moves } => match board.variant().goal() {
            Goal::MakeLine => format!("builds up to two ways to win at once: {}", wins_in(moves)),
            Goal::AvoidLine => format!(
                "leaves {them} too few safe squares: {us} can force {them} to make a line in {}",
                count(moves, "move")
            ),
        },

        Reason::Blocks(line) => format!("blocks {them}, who is about to complete {}", name(line)),
        Reason::StopsFork(fork) if fork == square => {
            format!("stops a fork: {them} could have played there and made two ways to win")
        }
        Reason::StopsFork(fork) => {
            format!("stops a fork: {them} could have played {fork} and made two ways to win")
        }
        Reason::OutrunsFork(line) => format!("{} instead of making two ways to win", forces(line)),
        Reason::OnlyDraw => {
            format!("is the only move that keeps the draw: anywhere else, {them} can force a win")
        }
        Reason::Forces(line) => format!("keeps the draw and {}", forces(line)),
        Reason::LastSquare => "is the last square, and ends the game in a draw".to_owned(),
        Reason::NoLinesLeft => {
            "keeps the draw: every line already has both an X and an O".to_owned()
        }
        Reason::CanNeverMakeLine => {
            format!("keeps the draw and is safe: every line through it already has an {them}")
        }
        Reason::AvoidsLosses(squares) => {
            format!(
                "keeps the draw, while {} would let {them} force a win",
                count(squares, "other square")
            )
        }
        Reason::OnRiskyLines(lines) => format!(
            "keeps the draw and is on just {} that {us} must take care not to complete",
            count(lines, "line")
        ),
        Reason::OnOpenLines(lines) => {
            format!("keeps the draw and is on {lines} lines that {them} has not blocked")
        }
        Reason::OnOwnLine(line) => format!(
            "keeps the draw and builds on {}, where {us} still has room for a line",
            name(line)
        ),
        Reason::Spoils(line) => {
            format!("keeps the draw and spoils a line for {them} in {}", name(line))
        }
        Reason::AllDraw => "keeps the draw, and so does every other square".to_owned(),

        Reason::BlocksOneOfTwo { blocked, other } => {
            format!("blocks {them} in {}, but {them} can still win at {other}", name(blocked))
        }
        Reason::BlocksButLoses { blocked, moves } => {
            format!("blocks {them} in {}, but {}", name(blocked), loses_in(moves))
        }
        Reason::MustComplete(line) => {
            format!("completes {} and loses, but {us} has no safe square left", name(line))
        }
        Reason::HoldsOut { moves } => format!("holds out longest, but {}", loses_in(moves)),
    }
}

fn count(number: impl Into<usize>, thing: &str) -> String {
    match number.into() {
        1 => format!("1 {thing}"),
        number => format!("{number} {thing}s"),
    }
}

/// Two lines share a name only if they overlap along one row, column or long diagonal.
fn line_name(line: Line, variant: Variant) -> String {
    let first = line.first();
    match line.direction() {
        Direction::Across => format!("row {}", first.row()),
        Direction::Down => format!("column {}", first.column()),
        Direction::DownRight if first.row() == first.column() => {
            "the diagonal from the top left".to_owned()
        }
        Direction::DownLeft if first.row() + first.column() == variant.size() + 1 => {
            "the diagonal from the top right".to_owned()
        }
        Direction::DownRight | Direction::DownLeft => format!("the diagonal from {first}"),
    }
}
