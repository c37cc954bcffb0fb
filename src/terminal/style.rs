//! How each of the two terminal games looks.

use crate::notation;
use crate::rules::{Outcome, Position};
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    RowAndColumn,
    Numbered,
}

impl Style {
    pub(super) fn board(self, board: &Position) -> String {
        match self {
            Self::RowAndColumn => self.message(&dotted(board)),
            Self::Numbered => numbered(board),
        }
    }

    pub(super) fn message(self, text: &str) -> String {
        match self {
            Self::RowAndColumn => format!("\n{text}\n\n"),
            Self::Numbered => format!("{text}\n"),
        }
    }

    pub(super) fn ending(self, text: &Text, board: &Position, outcome: Outcome) -> String {
        let cause = text.losing_line(board).map(|cause| cause + "\n").unwrap_or_default();
        match (self, outcome) {
            (Self::RowAndColumn, _) => format!("{cause}{outcome}\n"),
            (Self::Numbered, Outcome::Win(mark)) => format!("{cause}{mark} WON!\n"),
            (Self::Numbered, Outcome::Draw) => "DRAW!\n".to_owned(),
        }
    }

    pub(super) fn after_the_end(self) -> &'static str {
        if self == Self::RowAndColumn { self.farewell() } else { "" }
    }

    pub(super) fn farewell(self) -> &'static str {
        match self {
            Self::RowAndColumn => "\nThanks for playing.\n",
            Self::Numbered => "Thanks for playing.\n",
        }
    }
}

/// The board with a dot for each empty square, and no final line end.
pub(super) fn dotted(board: &Position) -> String {
    let spread = |row: &String| row.chars().map(|cell| format!("{cell:>4}")).collect::<String>();
    notation::rows(board).iter().map(spread).collect::<Vec<_>>().join("\n")
}

fn numbered(board: &Position) -> String {
    let size = board.kind().size();
    let digits = size.pow(2).to_string().len();
    let line = |cells: Vec<String>| cells.join("|").trim_end().to_owned() + "\n";
    let filled = |fill: &str| line(vec![fill.repeat(digits + 2); size]);
    let rows = notation::table(board, |square| match board.get(square) {
        Some(mark) => format!(" {mark:>digits$} "),
        None => format!(" {:>digits$} ", (square.row() - 1) * size + square.column()),
    });
    let rows: Vec<String> = rows.map(|row| filled(" ") + &line(row)).collect();
    rows.join(&filled("_")) + &filled(" ")
}
