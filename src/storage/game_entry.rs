//! One game, as the save file has it.

use serde::{Deserialize, Serialize};

use crate::game::Game;
use crate::names::{Named, by_name};
use crate::notation;
use crate::opponent::Opponent;
use crate::rules::{Mark, Variant};
use crate::series::{Origin, Round, Scoring, Settings};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct GameEntry {
    #[serde(with = "by_name")]
    board: Variant,
    #[serde(with = "by_name")]
    opponent: Opponent,
    #[serde(with = "by_name")]
    play_as: Mark,
    /// Whether this game's side is not the usual one for those settings.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    swapped: bool,
    #[serde(with = "by_name")]
    scoring: Standing,
    /// Only a practice has it.
    branch: Option<usize>,
    start: Option<String>,
    moves: String,
    redo: String,
}

/// The file has one word for where a game came from and for whether it counts.
#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Scored(Scoring),
    Pasted,
}

impl Named for Standing {
    const CHOICES: &[Self] = &[
        Self::Scored(Scoring::Counts),
        Self::Scored(Scoring::BeforeReset),
        Self::Scored(Scoring::Solved),
        Self::Scored(Scoring::Missed),
        Self::Scored(Scoring::Practised),
        Self::Pasted,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Scored(Scoring::Counts) => "counts",
            Self::Scored(Scoring::BeforeReset) => "before-reset",
            Self::Scored(Scoring::Solved) => "solved",
            Self::Scored(Scoring::Missed) => "missed",
            Self::Scored(Scoring::Practised) => "skipped",
            Self::Pasted => "pasted",
        }
    }
}

impl GameEntry {
    pub(super) fn from_round(round: &Round) -> Self {
        let (game, start, scoring) = (&round.game, round.game.start(), round.scoring);
        Self {
            board: start.variant(),
            opponent: round.opponent,
            play_as: round.play_as,
            swapped: round.side != round.settings().usual_side(),
            scoring: if round.is_pasted() { Standing::Pasted } else { Standing::Scored(scoring) },
            branch: round.branch(),
            start: (start.marks_played() > 0).then(|| notation::rows(&start).join("/")),
            moves: notation::write_moves(game.played()),
            redo: notation::write_moves(game.undone()),
        }
    }

    /// `None` if a move or the board is illegal.
    pub(super) fn replay(self) -> Option<Round> {
        let Self { board: variant, opponent, play_as, .. } = self;
        let mut round = Round::new(Settings { variant, opponent, play_as });
        if self.swapped {
            round.side = round.side.other();
        }
        match (self.scoring, self.branch) {
            (_, Some(branch)) => round.origin = Origin::Practice { branch },
            (Standing::Pasted, None) => round.origin = Origin::Pasted,
            (Standing::Scored(scoring), None) => round.scoring = scoring,
        }
        if let Some(start) = self.start {
            round.game = Game::starting_at(notation::read_rows(&start, variant)?);
        }
        notation::replay_moves(&mut round.game, &self.moves)?;
        let played = round.game.played().len();
        notation::replay_moves(&mut round.game, &self.redo)?;
        round.game.rewind_to(played);
        Some(round)
    }
}
