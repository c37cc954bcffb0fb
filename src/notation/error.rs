//! Why a text was refused: the cause and the place.

use crate::rules::ultimate::Place;
use crate::rules::{BoardKind, Mark, Outcome, Square, Variant};

/// Moves, rows and squares are counted from 1. Each `String` is an [`excerpt`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ReadError {
    TooLong,
    NotText,
    Empty,
    UnknownBoard(String),
    TwoBoards {
        named: BoardKind,
        asked: BoardKind,
    },
    TitleDisagrees {
        suggested: BoardKind,
        assumed: BoardKind,
    },
    /// A line of words says something of the game that is not so.
    Untrue {
        text: String,
        fact: Fact,
    },
    SeveralPositions,
    BoardAndMoves,
    OMovedFirst,
    NotAMove {
        number: usize,
        text: String,
    },
    Lettered(String),
    FromZero(usize),
    Misnumbered(usize),
    WrongMark {
        number: usize,
        turn: Mark,
    },
    OffBoard {
        number: usize,
        board: BoardKind,
        /// The board that would hold every move.
        larger: Option<BoardKind>,
    },
    Taken {
        number: usize,
        square: Square,
    },
    AfterTheEnd(usize),
    OutsideItsBoard {
        number: usize,
        place: Place,
    },
    InClosedBoard {
        number: usize,
        place: Place,
    },
    /// It is a position of Ultimate, drawn or not.
    UltimateGrid,
    /// Small numbers with hyphens could be classic moves, or Ultimate's.
    EitherBoard,
    /// The moves are for Ultimate, but this other board was chosen.
    OnlyForUltimate(BoardKind),
    // These three lists are illegal, and would be legal games of Ultimate if read otherwise.
    SeemsFromZero,
    SeemsBoardAndSquare,
    SeemsRowAndColumn,

    BareNumbers,
    Zero(usize),
    NotASquare {
        number: usize,
        text: String,
    },
    Gaps {
        row: usize,
    },
    WordsBesideRow(usize),
    RowLength {
        row: usize,
        found: usize,
        rows: usize,
    },
    SquareCount(usize),
    WrongSize {
        found: usize,
        variant: Variant,
    },

    MarkCount {
        x: usize,
        o: usize,
    },
    BothHaveLines,
    MovedAfterWin(Mark),
    MovedAfterLoss(Mark),
    SeparateLines(Mark),
}

/// What is so here, against what a text said.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    Turn(Mark),
    Result(Outcome),
    SentElsewhere,
    XStarts,
    MovesArePairs,
    RowFirst,
    CountsFromOne,
    Legend,
}

/// Enough of `text` to find it by, on one line and safe to print.
pub(super) fn excerpt(text: &str) -> String {
    const LENGTH: usize = 24;
    let visible = |c: char| if c.is_control() { '?' } else { c };
    let shown: String = text.trim().chars().take(LENGTH).map(visible).collect();
    if text.trim().chars().count() > LENGTH {
        shown + "…"
    } else {
        shown
    }
}
