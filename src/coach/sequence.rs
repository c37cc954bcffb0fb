//! Best play to the end, which proves what the coach says.

use crate::cache::Analyst;
use crate::game::{Game, Move};
use crate::rules::{Board, Goal, Square};
use crate::solver::Interrupted;
use crate::tactics;

/// The game that follows from `board`, starting with `first` if that is given. Among equal moves,
/// each side takes the one that a person would.
pub(super) fn best_play(
    board: Board,
    mut first: Option<Square>,
    analyst: Analyst,
) -> Result<Game, Interrupted> {
    let mut game = Game::starting_at(board);
    while game.board().outcome().is_none() {
        let board = game.board();
        let square = match first.take() {
            Some(square) => Some(square),
            None => tactics::most_appealing(&board, analyst.analyze(&board)?.best_squares()),
        };
        if square.is_none_or(|square| game.play(square).is_err()) {
            break;
        }
    }
    Ok(game)
}

/// The winner's last move but one, if `sequence` has it. Where a line wins, it is always a fork.
pub(super) fn deciding_move(sequence: &Game) -> Option<&Move> {
    sequence.played().iter().nth_back(2)
}

/// What a move of a sequence is there for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Wins,
    Loses,
    Forks,
    Blocks,
    Threatens,
    Plays,
}

pub(crate) fn steps(sequence: &Game) -> impl Iterator<Item = (Move, Step)> {
    sequence.played().iter().map(move |mv| {
        let Move { ref before, square } = *mv;
        let completes = |mark| tactics::completing_squares(before, mark).contains(&square);
        let step = match before.variant().goal() {
            Goal::AvoidLine if completes(before.turn()) => Step::Loses,
            Goal::AvoidLine => Step::Plays,
            Goal::MakeLine if completes(before.turn()) => Step::Wins,
            Goal::MakeLine if deciding_move(sequence) == Some(mv) => Step::Forks,
            Goal::MakeLine if completes(before.turn().other()) => Step::Blocks,
            Goal::MakeLine => match tactics::threats_made(before, before.turn(), square)[..] {
                [] => Step::Plays,
                _ => Step::Threatens,
            },
        };
        (*mv, step)
    })
}
