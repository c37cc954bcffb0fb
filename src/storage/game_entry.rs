//! One game, as the save file has it.

use serde::{Deserialize, Serialize};

use crate::game::Game;
use crate::names::{Named, by_name};
use crate::notation;
use crate::opponent::Opponent;
use crate::rules::{BoardKind, Mark};
use crate::series::{Contest, Fate, Purpose, Recency, Round, RoundKind, Verdict};

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct GameEntry {
    #[serde(with = "by_name")]
    board: BoardKind,
    #[serde(with = "by_name")]
    opponent: Opponent,
    #[serde(with = "by_name")]
    play_as: Mark,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    numbered: bool,
    /// Whether this game's side is not the usual one for those settings.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    swapped: bool,
    #[serde(with = "by_name")]
    scoring: Scoring,
    /// Version 3 called it `replaced`.
    #[serde(default, alias = "replaced", skip_serializing_if = "std::ops::Not::not")]
    given_up: bool,
    last_played: Option<i64>,
    /// Only a practice has it.
    branch: Option<usize>,
    /// Whether that practice is a continuation, and not a retry.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    continued: bool,
    start: Option<String>,
    moves: String,
    redo: String,
}

/// The file has one word for where a game came from and for whether it counts.
#[derive(Clone, Copy, PartialEq)]
enum Scoring {
    /// A game that is no puzzle is open, or else from before a reset.
    Verdict(Verdict),
    Pasted,
}

impl Named for Scoring {
    const CHOICES: &[Self] = &[
        Self::Verdict(Verdict::Open),
        Self::Verdict(Verdict::BeforeReset),
        Self::Verdict(Verdict::Solved),
        Self::Verdict(Verdict::Missed),
        Self::Verdict(Verdict::NotCounted),
        Self::Pasted,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Verdict(Verdict::Open) => "counts",
            Self::Verdict(Verdict::BeforeReset) => "before-reset",
            Self::Verdict(Verdict::Solved) => "solved",
            Self::Verdict(Verdict::Missed) => "missed",
            Self::Verdict(Verdict::NotCounted) => "skipped",
            Self::Pasted => "pasted",
        }
    }
}

impl GameEntry {
    pub(super) fn from_round(round: &Round) -> Self {
        let game = &round.game;
        let scoring = match round.kind {
            RoundKind::Played { is_before_reset: true, .. } => {
                Scoring::Verdict(Verdict::BeforeReset)
            }
            RoundKind::Pasted => Scoring::Pasted,
            RoundKind::Puzzle(verdict) => Scoring::Verdict(verdict),
            _ => Scoring::Verdict(Verdict::Open),
        };
        Self {
            board: game.position().kind(),
            opponent: round.opponent(),
            play_as: round.play_as,
            numbered: round.contest().is_numbered(),
            swapped: round.side != round.settings().usual_side(),
            scoring,
            given_up: round.fate == Fate::GivenUp,
            last_played: round.last_played.map(|Recency(count)| count.into()),
            branch: round.branch(),
            continued: matches!(
                round.kind,
                RoundKind::Practice { purpose: Purpose::Continuation, .. }
            ),
            start: notation::write_start(game),
            moves: notation::write_moves(game.played()),
            redo: notation::write_moves(game.undone()),
        }
    }

    /// The board on which it showed two people as numbered, whatever Swap sides said.
    pub(super) fn swapped_board(&self) -> Option<BoardKind> {
        (self.opponent == Opponent::Human && self.swapped).then_some(self.board)
    }

    /// Before version 3, two people had one score on each board. It is now one of two.
    pub(super) fn follow_score(&mut self, is_numbered: impl Fn(BoardKind) -> bool) {
        self.numbered = is_numbered(self.board) || self.swapped_board().is_some();
        let has_ended =
            self.clone().replay().is_some_and(|round| round.game.position().outcome().is_some());
        // Its point went to the other score, so Undo must not take it from this one.
        if self.numbered != is_numbered(self.board) && has_ended {
            self.scoring = Scoring::Verdict(Verdict::BeforeReset);
        }
    }

    /// `None` if a move or the board is illegal.
    pub(super) fn replay(self) -> Option<Round> {
        let Self { board, opponent, play_as, .. } = self;
        let start = match &self.start {
            Some(text) => notation::read_start(text, board)?,
            None => Game::new(board),
        };
        let contest = Contest::against(opponent).numbered(self.numbered);
        let purpose = if self.continued { Purpose::Continuation } else { Purpose::Retry };
        let kind = match (self.branch, self.scoring, contest) {
            (Some(branch), ..) => RoundKind::Practice { contest, branch, purpose },
            (None, Scoring::Pasted, _) => RoundKind::Pasted,
            (None, Scoring::Verdict(verdict), Contest::Games(players)) => {
                RoundKind::Played { players, is_before_reset: verdict != Verdict::Open }
            }
            (None, _, Contest::Puzzles) if start.position().marks_played() == 0 => {
                RoundKind::AwaitingPuzzle
            }
            (None, Scoring::Verdict(verdict), Contest::Puzzles) => RoundKind::Puzzle(verdict),
        };
        let game = if contest == Contest::Puzzles { start.as_puzzle() } else { start.onward() };
        let fate = if self.given_up { Fate::GivenUp } else { Fate::Kept };
        let last_played =
            self.last_played.map(|count| Recency(count.clamp(0, u32::MAX.into()) as u32));
        let mut round = Round { game, kind, play_as, side: Mark::X, last_played, fate };
        let usual = round.settings().usual_side();
        round.side = if self.swapped { usual.other() } else { usual };
        notation::replay_moves(&mut round.game, &self.moves)?;
        let played = round.game.played().len();
        notation::replay_moves(&mut round.game, &self.redo)?;
        round.game.rewind_to(played);
        Some(round)
    }
}
