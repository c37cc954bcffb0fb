//! One game, as the save file has it.

use serde::{Deserialize, Serialize};

use crate::game::Game;
use crate::names::{Named, by_name};
use crate::notation;
use crate::opponent::{Opponent, Rank};
use crate::rules::{BoardKind, Mark};
use crate::series::{Fate, Purpose, PuzzleResult, Recency, Round, RoundKind, Settings};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct GameEntry {
    #[serde(with = "by_name")]
    board: BoardKind,
    #[serde(with = "by_name")]
    opponent: Opponent,
    rank: Option<i64>,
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
    /// A game that is no puzzle uses two of these: `Open` if it counts, and `BeforeReset`.
    PuzzleResult(PuzzleResult),
    Pasted,
}

impl Named for Scoring {
    const CHOICES: &[Self] = &[
        Self::PuzzleResult(PuzzleResult::Open),
        Self::PuzzleResult(PuzzleResult::BeforeReset),
        Self::PuzzleResult(PuzzleResult::Solved),
        Self::PuzzleResult(PuzzleResult::Missed),
        Self::PuzzleResult(PuzzleResult::Revealed),
        Self::Pasted,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::PuzzleResult(PuzzleResult::Open) => "counts",
            Self::PuzzleResult(PuzzleResult::BeforeReset) => "before-reset",
            Self::PuzzleResult(PuzzleResult::Solved) => "solved",
            Self::PuzzleResult(PuzzleResult::Missed) => "missed",
            Self::PuzzleResult(PuzzleResult::Revealed) => "skipped",
            Self::Pasted => "pasted",
        }
    }
}

impl GameEntry {
    pub(super) fn from_round(round: &Round) -> Self {
        let game = &round.game;
        let scoring = match round.kind {
            RoundKind::Played { is_before_reset: true } => {
                Scoring::PuzzleResult(PuzzleResult::BeforeReset)
            }
            RoundKind::Pasted => Scoring::Pasted,
            RoundKind::Puzzle(verdict) => Scoring::PuzzleResult(verdict),
            _ => Scoring::PuzzleResult(PuzzleResult::Open),
        };
        Self {
            board: game.position().kind(),
            opponent: round.opponent,
            rank: round.rank.map(|rank| rank.number().into()),
            play_as: round.play_as,
            numbered: round.is_numbered,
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
        let has_ended = self
            .replay()
            .is_some_and(|round| round.game.position().outcome().is_some());
        // Its point went to the other score, so Undo must not take it from this one.
        if self.numbered != is_numbered(self.board) && has_ended {
            self.scoring = Scoring::PuzzleResult(PuzzleResult::BeforeReset);
        }
    }

    /// `None` if a move or the board is illegal.
    pub(super) fn replay(&self) -> Option<Round> {
        let start = match &self.start {
            Some(text) => notation::read_start(text, self.board)?,
            None => Game::new(self.board),
        };
        let kind = self.kind(&start);
        let mut game = match self.opponent {
            Opponent::Puzzles => start.as_puzzle(),
            _ => start.onward(),
        };
        notation::replay_moves(&mut game, &self.moves)?;
        let played = game.played().len();
        notation::replay_moves(&mut game, &self.redo)?;
        game.rewind_to(played);

        let is_pasted = kind == RoundKind::Pasted;
        let opponent = if is_pasted { Opponent::Human } else { self.opponent };
        let settings = Settings { board: self.board, opponent, play_as: self.play_as };
        let usual_side = settings.usual_side();
        let rank = self.rank.map_or(Rank::LOWEST, Rank::clamped);
        let recency = |count: i64| Recency(count.clamp(0, u32::MAX.into()) as u32);
        Some(Round {
            game,
            kind,
            opponent,
            rank: settings.has_ranks().then_some(rank),
            play_as: self.play_as,
            side: if self.swapped { usual_side.other() } else { usual_side },
            is_numbered: self.numbered && opponent == Opponent::Human && !is_pasted,
            last_played: self.last_played.map(recency),
            fate: if self.given_up { Fate::GivenUp } else { Fate::Kept },
        })
    }

    fn kind(&self, start: &Game) -> RoundKind {
        if let Some(branch) = self.branch {
            let purpose = if self.continued { Purpose::Continuation } else { Purpose::Retry };
            return RoundKind::Practice { branch, purpose };
        }
        let Scoring::PuzzleResult(verdict) = self.scoring else {
            return RoundKind::Pasted;
        };
        match self.opponent {
            Opponent::Puzzles if start.position().marks_played() == 0 => RoundKind::AwaitingPuzzle,
            Opponent::Puzzles => RoundKind::Puzzle(verdict),
            _ => RoundKind::Played { is_before_reset: verdict != PuzzleResult::Open },
        }
    }
}
