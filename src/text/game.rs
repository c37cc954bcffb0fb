//! The words for boards, opponents, results and refused moves.

use super::{Text, say};
use crate::analysis::worth::Worth;
use crate::opponent::{Level, Opponent, Rank};
use crate::rules::{AnyMoveError, BoardKind, Goal, Outcome, Position, Variant};
use crate::series::Refusal;
use crate::solver::Value;

impl Text {
    pub(crate) fn board_name(&self, board: BoardKind) -> String {
        match board {
            BoardKind::Flat(Variant::Classic) => say!(self, "board-classic"),
            BoardKind::Flat(Variant::Misere) => say!(self, "board-misere"),
            BoardKind::Flat(variant) => say!(self, "board-large", size = variant.size()),
            BoardKind::Ultimate => say!(self, "board-ultimate"),
        }
    }

    pub(crate) fn rule(&self, board: BoardKind) -> String {
        match board {
            BoardKind::Ultimate => say!(self, "rule-ultimate"),
            _ if board.goal() == Goal::AvoidLine => say!(self, "rule-line-loses"),
            BoardKind::Flat(variant) => {
                say!(self, "rule-line-wins", length = variant.line_length())
            }
        }
    }

    /// The name, and what to expect. The `rank` is shown where there are ranks.
    pub(crate) fn opponent(
        &self,
        opponent: Opponent,
        board: BoardKind,
        rank: Rank,
    ) -> (String, String) {
        match opponent {
            Opponent::Human => (say!(self, "human"), say!(self, "human-note")),
            Opponent::Puzzles => (say!(self, "puzzles"), say!(self, "puzzles-note")),
            Opponent::Computer(level) => match level {
                Level::Easy => (say!(self, "easy"), say!(self, "easy-note")),
                Level::Medium => (say!(self, "medium"), say!(self, "medium-note")),
                Level::Hard if board == BoardKind::Ultimate => (
                    say!(self, "hard-ranked", rank = rank.number()),
                    say!(self, "hard-ranked-note"),
                ),
                Level::Hard => (say!(self, "hard"), say!(self, "hard-note")),
                Level::Perfect if board == BoardKind::Ultimate => {
                    (say!(self, "master"), say!(self, "master-note"))
                }
                Level::Perfect => (say!(self, "perfect"), say!(self, "perfect-note")),
            },
        }
    }

    pub(crate) fn outcome(&self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Win(mark) => say!(self, "wins", mark),
            Outcome::Draw => say!(self, "draw"),
        }
    }

    /// Why the game ended, where that is not plain: a loss in misère, or a draw on Ultimate.
    pub(crate) fn cause_of_end(&self, board: &Position) -> Option<String> {
        match board.outcome()? {
            Outcome::Win(winner) if board.kind().goal() == Goal::AvoidLine => {
                Some(say!(self, "made-losing-line", mark = winner.other()))
            }
            Outcome::Draw if board.kind() == BoardKind::Ultimate => {
                Some(say!(self, "no-line-of-boards"))
            }
            _ => None,
        }
    }

    pub(crate) fn worth(&self, worth: Worth) -> String {
        match worth {
            Worth::Proved(value) => self.value(value),
            Worth::Estimated(chances) => say!(self, "value-chances", chances),
        }
    }

    pub(crate) fn value(&self, value: Value) -> String {
        match value.moves() {
            None => say!(self, "value-draw"),
            Some(moves) if value.is_loss() => say!(self, "value-loses", moves),
            Some(moves) => say!(self, "value-wins", moves),
        }
    }

    pub(crate) fn refusal(&self, refusal: Refusal) -> String {
        match refusal {
            Refusal::ComputersTurn => say!(self, "wait-for-computer"),
            Refusal::PuzzleOver => say!(self, "puzzle-over"),
            Refusal::Rules(AnyMoveError::Taken(_)) => say!(self, "taken"),
            Refusal::Rules(AnyMoveError::GameOver) => say!(self, "game-over"),
            Refusal::Rules(AnyMoveError::NoSuchRow { size }) => say!(self, "no-such-row", size),
            Refusal::Rules(AnyMoveError::NoSuchColumn { size }) => {
                say!(self, "no-such-column", size)
            }
            Refusal::Rules(AnyMoveError::MustPlayIn(place)) => {
                let [first, last] = place.corners();
                say!(self, "play-in", place, first, last)
            }
            Refusal::Rules(AnyMoveError::Closed(place)) => say!(self, "board-closed", place),
        }
    }
}
