//! Why a text was refused.

use super::{Text, say};
use crate::names::Named;
use crate::notation::{Fact, ReadError};
use crate::rules::{BoardKind, Outcome};

impl Text {
    pub(crate) fn read_error(&self, error: &ReadError) -> String {
        use ReadError::*;
        match error.clone() {
            TooLong => say!(self, "read-too-long"),
            NotText => say!(self, "read-not-text"),
            Empty => say!(self, "read-empty"),
            UnknownBoard(text) => {
                say!(self, "read-unknown-board", text, names = BoardKind::names().join(", "))
            }
            TwoBoards { named, asked } => say!(self, "read-two-boards", named, asked),
            TitleDisagrees { suggested, assumed } => say!(self, "read-title", suggested, assumed),
            Untrue { text, fact } => self.untrue(text, fact),
            SeveralPositions => say!(self, "read-several"),
            BoardAndMoves => say!(self, "read-board-and-moves"),
            OMovedFirst => say!(self, "read-o-moved-first"),

            NotAMove { number, text } => say!(self, "read-not-a-move", number, text),
            Lettered(text) => say!(self, "read-lettered", text),
            FromZero(number) => say!(self, "read-from-zero", number),
            Misnumbered(number) => say!(self, "read-misnumbered", number),
            WrongMark { number, turn } => {
                say!(self, "read-wrong-mark", number, mark = turn, given = turn.other())
            }
            OffBoard { number, board, larger } => {
                let fault = say!(self, "read-off-board", number, board, size = board.size());
                let advice = larger.map(|board| say!(self, "read-name-the-board", board));
                self.paragraph([fault].into_iter().chain(advice))
            }
            Taken { number, square } => say!(self, "read-taken", number, square),
            OutsideItsBoard { number, place } => say!(self, "read-outside-board", number, place),
            InClosedBoard { number, place } => say!(self, "read-closed-board", number, place),
            UltimateGrid => say!(self, "read-ultimate-grid"),
            EitherBoard => say!(self, "read-either-board"),
            OnlyForUltimate(board) => say!(self, "read-only-for-ultimate", board),
            SeemsFromZero => say!(self, "read-seems-from-zero"),
            SeemsBoardAndSquare => say!(self, "read-seems-board-and-square"),
            SeemsRowAndColumn => say!(self, "read-seems-row-and-column"),
            AfterTheEnd(number) => say!(self, "read-after-the-end", number),

            BareNumbers => say!(self, "read-bare-numbers"),
            Zero(number) => say!(self, "read-zero", number),
            NotASquare { number, text } => say!(self, "read-not-a-square", number, text),
            Gaps { row } => say!(self, "read-gaps", row),
            WordsBesideRow(row) => say!(self, "read-beside-row", row),
            RowLength { row, found, rows } => say!(self, "read-row-length", row, found, rows),
            SquareCount(found) => say!(self, "read-square-count", found),
            WrongSize { found, variant } => {
                let board = BoardKind::Flat(variant);
                say!(self, "read-wrong-size", found, board, count = variant.square_count())
            }

            MarkCount { x, o } => say!(self, "read-mark-count", x, o),
            BothHaveLines => say!(self, "read-both-have-lines"),
            MovedAfterWin(mark) => say!(self, "read-moved-after-win", mark, winner = mark.other()),
            MovedAfterLoss(mark) => say!(self, "read-moved-after-loss", mark, loser = mark.other()),
            SeparateLines(mark) => say!(self, "read-separate-lines", mark),
        }
    }

    fn untrue(&self, text: String, fact: Fact) -> String {
        match fact {
            Fact::Turn(mark) => say!(self, "read-but-turn", text, mark),
            Fact::Result(Outcome::Win(mark)) => say!(self, "read-but-won", text, mark),
            Fact::Result(Outcome::Draw) => say!(self, "read-but-drawn", text),
            Fact::SentElsewhere => say!(self, "read-but-elsewhere", text),
            Fact::XStarts => say!(self, "read-but-x-starts", text),
            Fact::MovesArePairs => say!(self, "read-move-in-words", text),
            Fact::RowFirst => say!(self, "read-but-row-first", text),
            Fact::CountsFromOne => say!(self, "read-but-from-one", text),
            Fact::Legend => say!(self, "read-but-legend", text),
        }
    }
}
