//! Why a text was refused: one line, with the cause and the place.

use crate::names::Named;
use crate::rules::{Mark, Square, Variant};

/// Moves, rows and squares are counted from 1. Each `String` is an [`excerpt`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ReadError {
    #[error("The text is longer than 64 KiB, which is too long for a game.")]
    TooLong,
    #[error("The text is not in UTF-8.")]
    NotText,
    #[error("There is no game in the text. Write moves like 1,3 2,2 or a board like X../.O./...")]
    Empty,
    #[error("No board is named \"{0}\". The boards are classic, misere, 4x4, 5x5.")]
    UnknownBoard(String),
    #[error("The text names the {} board, but --board says {}.", named.name(), asked.name())]
    TwoBoards { named: Variant, asked: Variant },
    #[error("The title suggests the {0} board. Start with {0}: or {1}: to say which is meant.", suggested.name(), assumed.name())]
    TitleDisagrees { suggested: Variant, assumed: Variant },
    #[error("The caption names the wrong mark. Check the marks and the board's name.")]
    FalseCaption,
    #[error("The text holds both a board and a move. Keep only the board, or only the moves.")]
    BoardAndMoves,
    #[error("O seems to have moved first, but here X does. Swap X and O.")]
    OMovedFirst,
    #[error("Move {number}, \"{text}\", is not a row and a column. Write it like 1,3.")]
    NotAMove { number: usize, text: String },
    #[error("Write row,column, like 1,3: in \"{0}\", 1 could be the top or the bottom.")]
    Lettered(String),
    #[error("Move {0} has a 0, so the moves seem to count from 0. Add 1 to each row and column.")]
    FromZero(usize),
    #[error("Move {0} has another move's number. Check that no move is missing.")]
    Misnumbered(usize),
    #[error("Move {number} is {turn}'s, but the text gives it to {}. Turns alternate.", turn.other())]
    WrongMark { number: usize, turn: Mark },
    #[error("Move {number} is off the {} board, whose rows and columns go from 1 to {}. For another board, start with its name, like 4x4:", variant.name(), variant.size())]
    OffBoard { number: usize, variant: Variant },
    #[error("Move {number} is illegal: row {}, column {} is already taken.", square.row(), square.column())]
    Taken { number: usize, square: Square },
    #[error("Move {0} is illegal: the game was already over.")]
    AfterTheEnd(usize),

    #[error("Bare numbers are ambiguous. Write moves like 1,3 2,2 or a board like X../.O./...")]
    BareNumbers,
    #[error("Square {0} is 0, which could mean O or empty. Write the letter O or a dot.")]
    Zero(usize),
    #[error("Square {number} is \"{text}\". Write X, O, or a dot for empty.")]
    NotASquare { number: usize, text: String },
    #[error("The gaps in row {row} could be empty squares. Write a dot for each empty square.")]
    Gaps { row: usize },
    #[error(
        "Each of {rows} rows needs {rows} squares, but row {row} has {found}. Write a dot for each empty square."
    )]
    RowLength { row: usize, found: usize, rows: usize },
    #[error("A board has 9, 16 or 25 squares, not {0}. Write a dot for each empty square.")]
    SquareCount(usize),
    #[error("The text has {found} squares, but the {} board has {}.", variant.name(), variant.square_count())]
    WrongSize { found: usize, variant: Variant },

    #[error("No game reaches this board: it has {x} X and {o} O, but turns alternate from X.")]
    MarkCount { x: usize, o: usize },
    #[error("No game reaches this board: both X and O have a line, but one line ends a game.")]
    BothHaveLines,
    #[error("No game reaches this board: {0} moved after {1} had won.")]
    MovedAfterWin(Mark, Mark),
    #[error("No game reaches this board: {0} moved after {1} had made a line and lost.")]
    MovedAfterLoss(Mark, Mark),
    #[error("No game reaches this board: {0} has lines that no single last move could complete.")]
    SeparateLines(Mark),
}

/// Enough of `text` to find it by, on one line and safe to print.
pub(super) fn excerpt(text: &str) -> String {
    const LENGTH: usize = 20;
    let visible = |c: char| if c.is_control() { '?' } else { c };
    let shown: String = text.trim().chars().take(LENGTH).map(visible).collect();
    if text.trim().chars().count() > LENGTH { shown + "…" } else { shown }
}
