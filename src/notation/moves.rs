//! Lists of moves: `1,3 3,3`, `(1, 3); (3, 3)` and the like.

use super::error::excerpt;
use super::{ReadError, clean, read_number, read_square};
use crate::game::{Game, Turn};

/// Plays each move in `text`. After an error, `game` holds the moves before it.
pub(crate) fn play_moves(game: &mut Game, text: &str) -> Result<(), ReadError> {
    for (number, word) in (1..).zip(words(text)) {
        let text = excerpt(&word);
        let Some((row, column)) = halves(&word) else {
            return Err(ReadError::NotAMove { number, text });
        };
        game.play(read_square(row, column)).map_err(|cause| ReadError::IllegalMove {
            number,
            text,
            cause,
        })?;
    }
    Ok(())
}

pub(crate) fn write_moves<'a>(turns: impl IntoIterator<Item = &'a Turn>) -> String {
    let pairs =
        turns.into_iter().map(|turn| format!("{},{}", turn.square.row(), turn.square.column()));
    pairs.collect::<Vec<_>>().join(" ")
}

/// The row and the column of one move typed as `2,3` or `2 3`.
pub(crate) fn split_pair(text: &str) -> Option<(String, String)> {
    let text = clean(text);
    let words = words(&text);
    let (row, column) = match words.as_slice() {
        [pair] => halves(pair)?,
        [row, column] if !text.contains(',') => (row.as_str(), column.as_str()),
        _ => return None,
    };
    Some((row.to_owned(), column.to_owned()))
}

/// A row of a board has no comma, or more than one.
pub(super) fn starts_with_a_move(text: &str) -> bool {
    let first = words(text).into_iter().next().unwrap_or_default();
    halves(&first).is_some() && first.contains(|c: char| c.is_ascii_digit())
}

pub(super) fn mentions_a_move(line: &str) -> bool {
    let is_move = |word: &String| {
        halves(word)
            .is_some_and(|(row, column)| read_number(row).and(read_number(column)).is_some())
    };
    starts_with_a_move(line) || words(&line.replace(':', " ")).iter().any(is_move)
}

fn halves(word: &str) -> Option<(&str, &str)> {
    word.split_once(',')
        .filter(|(row, column)| !row.is_empty() && !column.is_empty() && !column.contains(','))
}

/// Splits at spaces, semicolons, line ends and brackets, but not at a space beside a comma.
fn words(text: &str) -> Vec<String> {
    let tight = text.split(',').map(|part| part.trim_matches(' ')).collect::<Vec<_>>().join(",");
    let words = tight.split(|c: char| c.is_whitespace() || ";()[]{}".contains(c));
    // A comma alone stood between two brackets.
    words.filter(|&word| !word.is_empty() && word != ",").map(str::to_owned).collect()
}
