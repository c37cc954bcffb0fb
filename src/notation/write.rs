//! Games and boards as text that the reader reads back.

use crate::game::{Game, Move};
use crate::names::Named;
use crate::rules::{Board, Square};

/// The one line that Copy game gives. A puzzle or a pasted board has no move order.
pub(crate) fn write_game(game: &Game) -> String {
    let body = match game.start().marks_played() {
        0 => write_moves(game.played()),
        _ => rows(&game.board()).join("/"),
    };
    format!("{}: {body}", game.board().variant().name()).trim_end().to_owned()
}

pub(crate) fn write_moves<'a>(moves: impl IntoIterator<Item = &'a Move>) -> String {
    let pair = |mv: &Move| format!("{},{}", mv.square.row(), mv.square.column());
    moves.into_iter().map(pair).collect::<Vec<_>>().join(" ")
}

/// Each row as text, such as `XO.`.
pub(crate) fn rows(board: &Board) -> Vec<String> {
    let sign = |square| board.get(square).map_or(".".to_owned(), |mark| mark.to_string());
    table(board, sign).map(|row| row.concat()).collect()
}

/// The text that `cell` gives each square, row by row.
pub(crate) fn table(
    board: &Board,
    cell: impl Fn(Square) -> String,
) -> impl Iterator<Item = Vec<String>> {
    let size = board.variant().size();
    (1..=size).map(move |row| (1..=size).map(|column| cell(Square::new(row, column))).collect())
}
