//! Why a text was refused: one line, with the cause and the place.

use crate::names::Named;
use crate::rules::{Mark, MoveError, Variant};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ReadError {
    #[error("The text is longer than 64 KiB, which is too long for a game.")]
    TooLong,
    #[error("The text is not in UTF-8.")]
    NotText,
    #[error("There is no game in the text. Write moves like 1,3 2,2 or a board like X../.O./...")]
    Empty,
    #[error("No board is named \"{0}\". The boards are {names}.", names = Variant::names().join(", "))]
    UnknownBoard(String),
    #[error("The text names the {} board, but --board says {}.", named.name(), asked.name())]
    TwoBoards { named: Variant, asked: Variant },
    #[error(
        "The title suggests the {0} board. Start with {0}: or {1}: to say which is meant.",
        suggested.name(),
        assumed.name()
    )]
    TitleDisagrees { suggested: Variant, assumed: Variant },

    #[error("Move {number}, \"{text}\", is not a row and a column. Write it like 1,3.")]
    NotAMove { number: usize, text: String },
    #[error("Move {number}, \"{text}\", is illegal: {}.", explain(*cause))]
    IllegalMove { number: usize, text: String, cause: MoveError },

    #[error("Bare numbers are ambiguous. Write moves like 1,3 2,2 or a board like X../.O./...")]
    BareNumbers,
    #[error(
        "Square {0} is 0, which could mean O or empty. Write the letter O, or a dot for empty."
    )]
    Zero(usize),
    #[error("Square {number} is \"{text}\". Write X, O, or a dot for empty.")]
    NotASquare { number: usize, text: String },
    #[error(
        "The gaps in \"{0}\" are ambiguous: spaces could be empty squares. Write a dot for each empty square."
    )]
    Gaps(String),
    #[error("Row {row} has {}, but the board has {rows} rows. {}", squares(*found), WRITE_EMPTY)]
    RowLength { row: usize, found: usize, rows: usize },
    #[error("The text has {}, but a board has 9, 16 or 25. {}", squares(*.0), WRITE_EMPTY)]
    SquareCount(usize),
    #[error("The text has {found} squares, but the {} board has {}.", variant.name(), variant.square_count())]
    WrongSize { found: usize, variant: Variant },

    #[error(
        "No game reaches this board: it has {x} X and {o} O, but X moves first and turns alternate."
    )]
    MarkCount { x: usize, o: usize },
    #[error(
        "No game reaches this board: both X and O have a line, but the first line ends the game."
    )]
    BothHaveLines,
    #[error("No game reaches this board: {0} moved after {1} had won.")]
    MovedAfterWin(Mark, Mark),
    #[error("No game reaches this board: {0} moved after {1} had made a line and lost.")]
    MovedAfterLoss(Mark, Mark),
    #[error("No game reaches this board: {0} has lines that no single last move could complete.")]
    SeparateLines(Mark),
}

const WRITE_EMPTY: &str = "Write empty squares as dots, not spaces.";

fn squares(count: usize) -> String {
    if count == 1 { "1 square".to_owned() } else { format!("{count} squares") }
}

fn explain(cause: MoveError) -> String {
    let off_board = |part: &str, variant: Variant| {
        let (name, size) = (variant.name(), variant.size());
        let larger = Variant::ALL.iter().find(|other| other.size() > size);
        let advice = larger.map(|larger| {
            format!(" (for a larger board, start with its name, like {}:)", larger.name())
        });
        format!(
            "the {part} must be a number from 1 to {size} on the {name} board{}",
            advice.unwrap_or_default()
        )
    };
    match cause {
        MoveError::Taken(square) => format!("{square} is already taken"),
        MoveError::NoSuchRow(variant) => off_board("row", variant),
        MoveError::NoSuchColumn(variant) => off_board("column", variant),
        MoveError::GameOver => "the game was already over".to_owned(),
    }
}

/// Enough of `text` to find it by, on one line and safe to print.
pub(super) fn excerpt(text: &str) -> String {
    const LENGTH: usize = 20;
    let visible = |c: char| if c.is_control() { '?' } else { c };
    let shown: String = text.trim().chars().take(LENGTH).map(visible).collect();
    if text.trim().chars().count() > LENGTH { shown + "…" } else { shown }
}
