//! The game's own forms of moves and boards. A save is read by these alone, so no new allowance in
//! the reader can change which saves open.

use super::replay;
use crate::game::{Game, Move};
use crate::names::Named;
use crate::rules::{BoardKind, Mark, Position, Square};

/// The one line that Copy game gives. A puzzle or a pasted board has no move order.
pub(crate) fn write_game(game: &Game) -> String {
    let body = match game.start().marks_played() {
        0 => write_moves(game.played()),
        _ => rows(&game.position()).join("/"),
    };
    format!("{}: {body}", game.position().kind().name()).trim_end().to_owned()
}

pub(crate) fn write_moves<'a>(moves: impl IntoIterator<Item = &'a Move>) -> String {
    let pair = |mv: &Move| format!("{},{}", mv.square.row(), mv.square.column());
    moves.into_iter().map(pair).collect::<Vec<_>>().join(" ")
}

/// Plays what [`write_moves`] wrote. Someone who edits it may add brackets, semicolons and spaces.
pub(crate) fn replay_moves(game: &mut Game, text: &str) -> Option<()> {
    let text = text.split(',').map(str::trim).collect::<Vec<_>>().join(",");
    text.replace(['(', ')', ';'], " ").split_whitespace().try_for_each(|pair| {
        let (row, column) = pair.split_once(',')?;
        game.play(Square::new(row.parse().ok()?, column.parse().ok()?)).ok()
    })
}

/// The board whose [`rows`] are in `text`, with slashes between them.
pub(crate) fn read_rows(text: &str, kind: BoardKind) -> Option<Position> {
    let cells = text.trim().chars().filter(|&c| c != '/').map(|c| match c {
        '.' => Some(None),
        _ => Mark::from_name(&c.to_string()).map(Some),
    });
    replay::reach(Some(kind), &cells.collect::<Option<Vec<_>>>()?).ok()
}

/// Each row as text, such as `XO.`.
pub(crate) fn rows(board: &Position) -> Vec<String> {
    let sign = |square| board.get(square).map_or(".".to_owned(), |mark| mark.to_string());
    table(board, sign).map(|row| row.concat()).collect()
}

/// The text that `cell` gives each square, row by row.
pub(crate) fn table(
    board: &Position,
    cell: impl Fn(Square) -> String,
) -> impl Iterator<Item = Vec<String>> {
    let size = board.kind().size();
    (1..=size).map(move |row| (1..=size).map(|column| cell(Square::new(row, column))).collect())
}
