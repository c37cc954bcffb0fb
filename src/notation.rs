//! Text to and from squares, boards and games.

mod bytes;
mod clean;
mod error;
mod grid;
mod heading;
mod moves;
mod replay;
#[cfg(test)]
mod tests;

pub(crate) use bytes::{MAX_BYTES, decode, limited};
pub(crate) use clean::clean;
pub(crate) use error::ReadError;
pub(crate) use moves::{play_moves, split_pair, write_moves};

use crate::game::Game;
use crate::names::Named;
use crate::rules::{Board, Square, Variant};
use heading::Heading;

/// Reads a list of moves or a board. `asked` is the board that a flag chose.
pub(crate) fn read_game(text: &str, asked: Option<Variant>) -> Result<Game, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(ReadError::TooLong);
    }
    let text = clean(text);
    let (Heading { named, title }, body) = heading::split(&text)?;
    if let (Some(named), Some(asked)) = (named, asked)
        && named != asked
    {
        return Err(ReadError::TwoBoards { named, asked });
    }
    if body.is_empty() {
        return named.map(Game::new).ok_or(ReadError::Empty);
    }
    let chosen = named.or(asked);
    let game = read_body(body, chosen)?;
    if chosen.is_none() {
        heading::check_title(title, game.board().variant())?;
    }
    Ok(game)
}

fn read_body(body: &str, variant: Option<Variant>) -> Result<Game, ReadError> {
    if moves::starts_with_a_move(body) {
        let mut game = Game::new(variant.unwrap_or_default());
        play_moves(&mut game, body)?;
        return Ok(game);
    }
    let (variant, cells) = grid::read(body, variant)?;
    replay::reach(variant, &cells).map(Game::starting_at)
}

/// The one line that Copy game gives. A game that began on a pasted board has no move order.
pub(crate) fn write_game(game: &Game) -> String {
    let body = match game.start().marks_played() {
        0 => write_moves(game.played()),
        _ => rows(&game.board()).join("/"),
    };
    format!("{}: {body}", game.board().variant().name()).trim_end().to_owned()
}

/// Each row as text, such as `XO.`.
pub(crate) fn rows(board: &Board) -> Vec<String> {
    table(board, |square| board.get(square).map_or(".".to_owned(), |mark| mark.to_string()))
        .map(|row| row.concat())
        .collect()
}

/// The text that `cell` gives each square, row by row.
pub(crate) fn table(
    board: &Board,
    cell: impl Fn(Square) -> String,
) -> impl Iterator<Item = Vec<String>> {
    let size = board.variant().size();
    (1..=size).map(move |row| (1..=size).map(|column| cell(Square::new(row, column))).collect())
}

/// The square that a typed row and column name. What is no number becomes 0, which no board has,
/// so that the rules refuse it as they do any other row or column off the board.
pub(crate) fn read_square(row: &str, column: &str) -> Square {
    Square::new(read_number(row).unwrap_or(0), read_number(column).unwrap_or(0))
}

/// One or two digits, which is all that a row, a column or a square's number needs.
pub(crate) fn read_number(text: &str) -> Option<usize> {
    let text = clean(text);
    (text.len() <= 2 && text.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| text.parse().ok())?
}
