//! Lists of moves: `1,3 3,3`, `1. X (1, 3)`, `X played row 1, column 3.` and the like.

use super::error::{ReadError, excerpt};
use super::{read_number, read_square, tokens};
use crate::game::Game;
use crate::names::Named;
use crate::rules::{Mark, MoveError};

/// What the game and people say around a move. It only separates.
const FILLERS: &str = "x to move|o to move|x wins|o wins|its a draw|,losing move|,missed a win\
    |moves|move|played|plays|row | at | - |. |:|;|!|#|(|)|[|]";

/// Plays each move in `text`. After an error, `game` holds the moves before it.
pub(crate) fn play_moves(game: &mut Game, text: &str) -> Result<(), ReadError> {
    // These hold until the next one, so that `X: 1,1 2,2` is not taken for a move each.
    let (mut ordinal, mut mover) = (None, None);
    for line in tokens::respell(text).lines() {
        let mut words = words(line).into_iter().peekable();
        while let Some(first) = words.peek().cloned() {
            let (number, turn) = (game.played().len() + 1, game.board().turn());
            if number == 1 || ordinal.is_some() {
                ordinal = words.next_if_map(|word| read_number(&word).ok_or(word)).or(ordinal);
            }
            mover = words.next_if_map(|word| Mark::from_name(&word).ok_or(word)).or(mover);
            let word = words.next().unwrap_or(first);
            // As in chess, one ordinal may cover a move by each side.
            let fits = |ordinal| ordinal == number || ordinal == number.div_ceil(2);
            return Err(match (pair(&word), mover) {
                (None, _) if is_lettered(&word) => ReadError::Lettered(excerpt(&word)),
                (None, _) => ReadError::NotAMove { number, text: excerpt(&word) },
                _ if !ordinal.is_none_or(fits) => ReadError::Misnumbered(number),
                (_, Some(Mark::O)) if number == 1 => ReadError::OMovedFirst,
                (_, Some(mark)) if mark != turn => ReadError::WrongMark { number, turn },
                (Some((row, column)), _) => match game.play(read_square(row, column)) {
                    Ok(()) => continue,
                    Err(MoveError::Taken(square)) => ReadError::Taken { number, square },
                    Err(MoveError::GameOver) => ReadError::AfterTheEnd(number),
                    Err(_) if row == "0" || column == "0" => ReadError::FromZero(number),
                    Err(_) => ReadError::OffBoard { number, variant: game.board().variant() },
                },
            });
        }
    }
    Ok(())
}

/// Whether `line` has a move anywhere, begins with a mistyped one, or lists squares such as `a1`.
pub(super) fn holds_a_move(line: &str) -> bool {
    let words = if line.contains(|c: char| c.is_ascii_digit()) { words(line) } else { Vec::new() };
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

fn is_lettered(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'e', b'1'..=b'5'])
}

fn words(line: &str) -> Vec<String> {
    let line = line.split(',').map(str::trim).collect::<Vec<_>>().join(",");
    let line = format!(" {line} ").replace("column ", "col ").replace(" col ", ",");
    let line = FILLERS.split('|').fold(line, |line, filler| line.replace(filler, " "));
    let line = line.replace(",col ", ",").replace(",x ", " x ").replace(",o ", " o ");
    let words = line.split_whitespace().map(|word| word.trim_matches(','));
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}
