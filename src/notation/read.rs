//! Decides whether a text is moves or a board, and which board it is played on.

use super::clean::{self, MAX_BYTES};
use super::error::ReadError;
use super::parts::{self, Parts};
use super::{moves, replay, squares, tokens};
use crate::game::Game;
use crate::rules::Variant;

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
        moves::play_moves(&mut game, &lines.join("\n")).map(|()| game)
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
        _ if parts.puts_columns_first() => Err(ReadError::ColumnFirst),
        // Words after a move may be another move, so they are not skipped.
        _ => play(variant.unwrap_or_default(), &[&[body], &parts.captions[..]].concat()),
    }
}
