//! The save file's text. `docs/formats.md` describes it, and every release must open every version.

use serde::{Deserialize, Serialize};

use super::game_entry::GameEntry;
use super::score_entry::ScoreEntry;
use super::upgrade;
use super::window_entry::WindowEntry;
use crate::names::by_name;
use crate::notation::{self, ReadError};
use crate::opponent::Rank;
use crate::preferences::Preferences;
use crate::puzzle;
use crate::rules::BoardKind;
use crate::series::{Round, Rounds, Scores, Series};

const VERSION: i64 = 4;

/// Everything that outlives the window.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Save {
    pub(crate) series: Series,
    pub(crate) preferences: Preferences,
}

#[derive(Debug)]
pub(super) enum FormatError {
    Newer,
    Damaged(Damage),
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Damage {
    TooLong,
    NotText,
    NoVersion,
    Line(usize),
    /// This table has an illegal move or board.
    Game(&'static str),
}

impl From<Damage> for FormatError {
    fn from(damage: Damage) -> Self {
        Self::Damaged(damage)
    }
}

impl Save {
    pub(super) fn parse(bytes: &[u8]) -> Result<Self, FormatError> {
        let text = notation::decode(bytes).map_err(|error| match error {
            ReadError::TooLong => Damage::TooLong,
            _ => Damage::NotText,
        })?;
        // The version comes first, since a newer file may differ in everything else.
        let header: Header = toml::from_str(&text).map_err(|error| locate(&error, &text))?;
        match header.version {
            Some(1..=VERSION) => {}
            Some(version) if version > VERSION => return Err(FormatError::Newer),
            _ => return Err(Damage::NoVersion.into()),
        }
        let mut file: File = toml::from_str(&text).map_err(|error| locate(&error, &text))?;
        file.upgrade_entries();
        Ok(file.into_save()?)
    }

    pub(super) fn to_toml(&self) -> String {
        toml::to_string(&File::from_save(self))
            .expect("the file is only tables of strings and numbers")
    }
}

fn locate(error: &toml::de::Error, text: &str) -> Damage {
    let offset = error.span().map_or(0, |span| span.start);
    let lines_before = text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
    Damage::Line(lines_before + 1)
}

#[derive(Deserialize)]
struct Header {
    version: Option<i64>,
}

// An unknown key is damage: ignoring a misspelt `moves` would lose them at the next save.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: i64,
    #[serde(default)]
    swap_sides: bool,
    /// It is left out while it is the lowest.
    next_rank: Option<i64>,
    game: GameEntry,
    /// Both lists end with the game that is nearest to the one in hand.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<GameEntry>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    later: Vec<GameEntry>,
    /// Version 1 had at most one of each, under these names.
    previous: Option<GameEntry>,
    next: Option<GameEntry>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    scores: Vec<ScoreEntry>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    puzzles: Vec<PuzzlesEntry>,
    #[serde(default)]
    window: WindowEntry,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PuzzlesEntry {
    #[serde(with = "by_name")]
    board: BoardKind,
    win_in: i64,
}

impl File {
    fn from_save(Save { series, preferences }: &Save) -> Self {
        let rounds = series.rounds();
        let puzzles = series
            .chosen_distances
            .iter()
            .map(|(&board, &win_in)| PuzzlesEntry { board, win_in: win_in.into() });
        Self {
            version: VERSION,
            swap_sides: series.swaps_sides(),
            next_rank: (series.next_rank > Rank::LOWEST)
                .then_some(series.next_rank.number().into()),
            game: GameEntry::from_round(rounds.current()),
            earlier: rounds.earlier().iter().map(GameEntry::from_round).collect(),
            later: rounds.later().iter().rev().map(GameEntry::from_round).collect(),
            previous: None,
            next: None,
            scores: series.scores().iter().map(ScoreEntry::from).collect(),
            puzzles: puzzles.collect(),
            window: (*preferences).into(),
        }
    }

    fn upgrade_entries(&mut self) {
        // Version 1 wrote `true` for everyone, so only `false` was the player's choice.
        if self.version == 1 && self.window.animations == Some(true) {
            self.window.animations = None;
        }
        if self.version <= 2 {
            // A score for two people goes to the players that it was shown for.
            let swapped_board = self.game.swapped_board();
            let is_numbered = |board| self.swap_sides || swapped_board == Some(board);
            for score in &mut self.scores {
                score.numbered = is_numbered(score.board);
            }
            for game in self.earlier.iter_mut().chain([&mut self.game]).chain(&mut self.later) {
                game.follow_score(is_numbered);
            }
        }
    }

    fn into_save(self) -> Result<Save, Damage> {
        let mut scores = Scores::default();
        for entry in &self.scores {
            scores.set(entry.key(), entry.score());
        }
        let mut series = Series::resume(self.rounds()?, scores, self.swap_sides);
        series.next_rank = self.next_rank.map_or(Rank::LOWEST, Rank::clamped);
        for PuzzlesEntry { board, win_in } in self.puzzles {
            let (least, most) = puzzle::distances(board).into_inner();
            let win_in = win_in.clamp(least.into(), most.into()) as u8;
            series.chosen_distances.insert(board, win_in);
        }
        Ok(Save { series, preferences: self.window.into() })
    }

    fn rounds(&self) -> Result<Rounds, Damage> {
        let current = replay([&self.game], "[game]")?;
        let mut all = replay(&self.earlier, "[[earlier]]")?;
        all.extend(replay(&self.previous, "[previous]")?);
        let mut later = replay(&self.later, "[[later]]")?;
        later.extend(replay(&self.next, "[next]")?);

        let in_hand = all.len();
        all.extend(current);
        all.extend(later.into_iter().rev());
        if self.version <= 3 {
            upgrade::to_version_4(&mut all);
        }
        Ok(Rounds::resume(all, in_hand))
    }
}

/// `table` is their name in the file, for the message about damage.
fn replay<'a>(
    entries: impl IntoIterator<Item = &'a GameEntry>,
    table: &'static str,
) -> Result<Vec<Round>, Damage> {
    entries
        .into_iter()
        .map(|entry| entry.replay().ok_or(Damage::Game(table)))
        .collect()
}
