//! Lists of moves: `1,3 3,3`, `1. X (1, 3)`, `X played row 1, column 3.` and the like.

use super::error::{ReadError, excerpt};
use super::statements::{self, Form};
use super::tokens::is_lettered;
use super::typed::{read_number, read_square};
use crate::game::Game;
use crate::names::Named;
use crate::rules::{AnyMoveError, Mark};

/// What the game says after a move.
const STATUSES: &[&str] = &["x to move", "o to move", "x wins", "o wins", "its a draw"];
const GRADES: &[&str] = &[",losing move", ",missed a win", ",mistake"];
/// What people write around a move. It only separates.
const FILLERS: &[&str] =
    &["moves to", "moves", "move", "turn ", "player ", "played", "plays", "row ", " at ", ". "];
const SIGNS: &[&str] = &[" - ", " = ", "* ", "->", "→", ":", ";", "!", "#", "(", ")", "[", "]"];
/// A comma stands between a row and its column, and not between a move and the next one's mark.
const COMMA_FIXES: &[(&str, &str)] =
    &[("column ", "col "), (" col ", ","), (",col ", ","), (",x ", " x "), (",o ", " o ")];

/// Plays each move in `text`. After an error, `game` holds the moves before it.
pub(super) fn play_moves(game: &mut Game, text: &str) -> Result<(), ReadError> {
    // These hold until the next one, so that `X: 1,1 2,2` is not taken for a move each.
    let mut ordinal = None;
    let mut mover = None;
    let text = STATUSES
        .iter()
        .fold(text.to_owned(), |text, end| text.replace(end, &format!("{end}\n")));
    for line in text.lines() {
        let mut words = words(line).into_iter().peekable();
        while let Some(first) = words.peek().cloned() {
            let number = game.played().len() + 1;
            let turn = game.position().turn();
            if number == 1 || ordinal.is_some() {
                ordinal = words.next_if_map(|word| read_number(&word).ok_or(word)).or(ordinal);
            }
            mover = words.next_if_map(|word| Mark::from_name(&word).ok_or(word)).or(mover);
            let word = words.next().unwrap_or(first);
            // As in chess, one ordinal may cover a move by each side.
            let is_misnumbered = ordinal.is_some_and(|n| n != number && n != number.div_ceil(2));
            let is_whole = |number: &str| number.parse::<i128>().is_ok();
            match pair(&word).filter(|(row, column)| is_whole(row) && is_whole(column)) {
                None if is_lettered(&word) => Err(ReadError::Lettered(excerpt(&word))),
                None => Err(ReadError::NotAMove { number, text: excerpt(&word) }),
                _ if is_misnumbered => Err(ReadError::Misnumbered(number)),
                _ if mover == Some(Mark::O) && number == 1 => Err(ReadError::OMovedFirst),
                _ if mover == Some(turn.other()) => Err(ReadError::WrongMark { number, turn }),
                Some((row, column)) => play(game, number, row, column),
            }?;
        }
        if let Some(status) = STATUSES.iter().find(|&status| line.ends_with(status))
            && let Some(fact) = statements::of(status)[0].refuted_by(&game.position(), Form::Moves)
        {
            return Err(ReadError::Untrue { text: excerpt(status), fact });
        }
    }
    Ok(())
}

fn play(game: &mut Game, number: usize, row: &str, column: &str) -> Result<(), ReadError> {
    game.play(read_square(row, column)).map_err(|error| match error {
        AnyMoveError::Taken(square) => ReadError::Taken { number, square },
        AnyMoveError::GameOver => ReadError::AfterTheEnd(number),
        AnyMoveError::MustPlayIn(place) => ReadError::OutsideItsBoard { number, place },
        AnyMoveError::Closed(place) => ReadError::InClosedBoard { number, place },
        _ if row == "0" || column == "0" => ReadError::FromZero(number),
        _ => ReadError::OffBoard { number, board: game.position().kind() },
    })
}

/// Whether `line` has a move anywhere, begins with a mistyped one, or lists squares such as `a1`.
pub(super) fn holds_a_move(line: &str) -> bool {
    let words = if line.contains(|c: char| c.is_ascii_digit()) {
        words(line)
    } else {
        Vec::new()
    };
    let is_move = |(row, column)| read_number(row).and(read_number(column)).is_some();
    words.iter().filter_map(|word| pair(word)).any(is_move)
        || line.split_whitespace().next().and_then(pair).is_some()
        || (words.iter().any(|word| is_lettered(word)) && words.iter().all(|word| word.len() <= 2))
}

/// A row of a board has no comma, or more than one.
fn pair(word: &str) -> Option<(&str, &str)> {
    let (row, column) = word.split_once(',')?;
    (!column.contains(',') && word.contains(|c: char| c.is_ascii_digit())).then_some((row, column))
}

/// The numbers, marks and pairs of `line`, and any word that is not known.
fn words(line: &str) -> Vec<String> {
    let line = format!(" {} ", line.split(',').map(str::trim).collect::<Vec<_>>().join(","));
    let line = [STATUSES, GRADES, FILLERS, SIGNS]
        .concat()
        .iter()
        .fold(line, |l, skip| l.replace(skip, " "));
    let line = COMMA_FIXES
        .iter()
        .fold(line, |line, (from, to)| line.replace(from, to));
    let words = line.split_whitespace().map(|word| word.trim_matches(','));
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}
