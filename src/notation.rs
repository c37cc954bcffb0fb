//! Text to and from squares, boards and games.
//!
//! Reading is a pipeline: `clean` normalises the text, `tokens` respells it, and `parts` sets its
//! words aside. The rest goes to `moves`, or as a board through `rows`, `squares` and `replay`.

mod clean;
mod error;
mod moves;
mod parts;
mod replay;
mod rows;
mod squares;
#[cfg(test)]
mod tests;
mod tokens;

pub(crate) use clean::{MAX_BYTES, clean, decode, limited};
pub(crate) use error::ReadError;
pub(crate) use moves::play_moves;

use crate::game::{Game, Turn};
use crate::names::Named;
use crate::rules::{Board, Square, Variant};
use {error::excerpt, parts::Parts};

/// Reads a list of moves or a board. `asked` is the board that a flag chose.
pub(crate) fn read_game(text: &str, asked: Option<Variant>) -> Result<Game, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(ReadError::TooLong);
    }
    let text = clean::normalize(text);
    let text = tokens::respell(&parts::of_json_report(&text).unwrap_or(text));
    let parts = Parts::of(&text)?;
    let chosen = match (parts.named, asked) {
        (Some(named), Some(asked)) if named != asked => Err(ReadError::TwoBoards { named, asked }),
        (named, asked) => Ok(named.or(asked)),
    }?;
    let game = read_body(&parts, chosen)?;
    let assumed = game.board().variant();
    match parts.suggestion(assumed).filter(|_| chosen.is_none()) {
        Some(suggested) => Err(ReadError::TitleDisagrees { suggested, assumed }),
        None if parts.contradicts(&game.board()) => Err(ReadError::FalseCaption),
        None => Ok(game),
    }
}

fn read_body(parts: &Parts, variant: Option<Variant>) -> Result<Game, ReadError> {
    let play = |variant, lines: &[&str]| {
        let mut game = Game::new(variant);
        play_moves(&mut game, &lines.join("\n")).map(|()| game)
    };
    let (body, name_alone) = (parts.body.as_str(), parts.named.filter(|_| parts.titles.is_empty()));
    let (moves, drawing): (Vec<_>, Vec<_>) = body.lines().partition(|l| moves::holds_a_move(l));
    // A board is tried first, since the end of a wrapped array can look like a move.
    match (squares::read(body), squares::read(&drawing.join("\n"))) {
        (Ok(cells), _) => replay::reach(variant, &cells).map(Game::starting_at),
        _ if body.trim().is_empty() => name_alone.map(Game::new).ok_or(ReadError::Empty),
        (Err(error), _) if moves.is_empty() => Err(error),
        // `analyze` lists the moves under the board that they lead to.
        (_, Ok(cells)) => {
            let board = replay::reach(variant, &cells)?;
            let game = play(board.variant(), &moves).ok().filter(|game| game.board() == board);
            game.ok_or(ReadError::BoardAndMoves)
        }
        // Words after a move may be another move, so they are not skipped.
        _ => play(variant.unwrap_or_default(), &[&[body], &parts.captions[..]].concat()),
    }
}

/// The one line that Copy game gives. A game that began on a pasted board has no move order.
pub(crate) fn write_game(game: &Game) -> String {
    let body = match game.start().marks_played() {
        0 => write_moves(game.played()),
        _ => rows(&game.board()).join("/"),
    };
    format!("{}: {body}", game.board().variant().name()).trim_end().to_owned()
}

pub(crate) fn write_moves<'a>(turns: impl IntoIterator<Item = &'a Turn>) -> String {
    let pair = |turn: &Turn| format!("{},{}", turn.square.row(), turn.square.column());
    turns.into_iter().map(pair).collect::<Vec<_>>().join(" ")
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

/// The row and the column of one move typed as `2,3` or `2 3`.
pub(crate) fn split_pair(text: &str) -> Option<(String, String)> {
    let text = clean(text).replace(|c| ";()[]{}".contains(c), " ").replace(',', " , ");
    match text.split_whitespace().collect::<Vec<_>>()[..] {
        [",", _] | [_, ","] => None,
        [row, ",", column] | [row, column] => Some((row.to_owned(), column.to_owned())),
        _ => None,
    }
}

/// The square that a typed row and column name. What is no number becomes 0, which no board has,
/// so that the rules refuse it as they do any other row or column off the board.
pub(crate) fn read_square(row: &str, column: &str) -> Square {
    Square::new(read_number(row).unwrap_or(0), read_number(column).unwrap_or(0))
}

/// One or two digits, which is all that a row, a column or a square's number needs.
pub(crate) fn read_number(text: &str) -> Option<usize> {
    let text = clean(text);
    text.parse().ok().filter(|_| text.len() <= 2 && !text.starts_with('+'))
}
