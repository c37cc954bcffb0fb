//! The game's own forms of moves and boards. A save is read by these alone, so no new allowance in
//! the reader can change which saves open.

use super::replay;
use crate::game::{Game, Move};
use crate::names::Named;
use crate::rules::{BoardKind, Mark, Position, Square};

/// The one line that Copy game gives. A flat puzzle or a pasted board has no move order.
pub(crate) fn write_game(game: &Game) -> String {
    format!("{}: {}", game.position().kind().name(), write_position(game))
        .trim_end()
        .to_owned()
}

/// The board that `game` began on, if it was not empty.
pub(crate) fn write_start(game: &Game) -> Option<String> {
    (game.start().marks_played() > 0).then(|| write_position(&game.opening(0)))
}

/// A game that stands where [`write_start`] says.
pub(crate) fn read_start(text: &str, kind: BoardKind) -> Option<Game> {
    match kind {
        BoardKind::Flat(_) => read_rows(text, kind).map(Game::starting_at),
        BoardKind::Ultimate => {
            let mut game = Game::new(kind);
            replay_moves(&mut game, text)?;
            Some(game)
        }
    }
}

fn write_position(game: &Game) -> String {
    if game.all_squares().count() == game.position().marks_played() {
        write_squares(game.all_squares())
    } else {
        rows(&game.position()).join("/")
    }
}

pub(crate) fn write_moves<'a>(moves: impl IntoIterator<Item = &'a Move>) -> String {
    write_squares(moves.into_iter().map(|mv| mv.square))
}

fn write_squares(squares: impl Iterator<Item = Square>) -> String {
    let pair = |square: Square| format!("{},{}", square.row(), square.column());
    squares.map(pair).collect::<Vec<_>>().join(" ")
}

/// Plays what [`write_moves`] wrote. Someone who edits it may add brackets, semicolons and spaces.
pub(crate) fn replay_moves(game: &mut Game, text: &str) -> Option<()> {
    let text = text.split(',').map(str::trim).collect::<Vec<_>>().join(",");
    text.replace(['(', ')', ';'], " ")
        .split_whitespace()
        .try_for_each(|pair| {
            let (row, column) = pair.split_once(',')?;
            game.play(Square::new(row.parse().ok()?, column.parse().ok()?)).ok()
        })
}

/// The board whose [`rows`] are in `text`, with slashes between them.
fn read_rows(text: &str, kind: BoardKind) -> Option<Position> {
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
