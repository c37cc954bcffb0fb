//! The save file's text. `docs/formats.md` describes it, and every release must open every version.

use serde::{Deserialize, Serialize};

use super::game_entry::GameEntry;
use super::upgrade;
use crate::names::by_name;
use crate::notation::{self, ReadError};
use crate::opponent::Opponent;
use crate::preferences::{Language, Preferences, Theme, Window};
use crate::puzzle;
use crate::rules::BoardKind;
use crate::series::{Contest, Rounds, Score, Scores, Series};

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
        let locate = |error: toml::de::Error| {
            let offset = error.span().map_or(0, |span| span.start);
            Damage::Line(1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count())
        };
        // The version comes first, since a newer file may differ in everything else.
        match toml::from_str::<Header>(&text).map_err(locate)?.version {
            Some(1..=VERSION) => {
                Ok(toml::from_str::<File>(&text).map_err(locate)?.upgraded().into_save()?)
            }
            Some(version) if version > VERSION => Err(FormatError::Newer),
            _ => Err(Damage::NoVersion.into()),
        }
    }

    pub(super) fn to_toml(&self) -> String {
        toml::to_string(&File::from_save(self))
            .expect("the file is only tables of strings and numbers")
    }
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
    game: GameEntry,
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

impl File {
    fn from_save(Save { series, preferences }: &Save) -> Self {
        let rounds = series.rounds();
        let scores = series.scores().iter().map(|((board, contest), score)| ScoreEntry {
            board,
            opponent: contest.opponent(),
            numbered: contest.is_numbered(),
            wins: score.wins.into(),
            draws: score.draws.into(),
            losses: score.losses.into(),
            run: (score.run > 0).then_some(score.run.into()),
            best_run: (score.best_run > 0).then_some(score.best_run.into()),
        });
        Self {
            version: VERSION,
            swap_sides: series.swaps_sides(),
            game: GameEntry::from_round(rounds.current()),
            earlier: rounds.earlier().iter().map(GameEntry::from_round).collect(),
            later: rounds.later().iter().rev().map(GameEntry::from_round).collect(),
            previous: None,
            next: None,
            scores: scores.collect(),
            puzzles: series
                .chosen_distances
                .iter()
                .map(|(&board, &win_in)| PuzzlesEntry { board, win_in: win_in.into() })
                .collect(),
            window: (*preferences).into(),
        }
    }

    fn upgraded(mut self) -> Self {
        if self.version == 1 {
            // It wrote `true` for everyone, so only `false` was the player's choice.
            self.window.animations.take_if(|&mut on| on);
        }
        if self.version <= 2 {
            // A score for two people goes to the players that it was shown for.
            let swapped_board = self.game.swapped_board();
            let is_numbered = |board| self.swap_sides || swapped_board == Some(board);
            self.scores.iter_mut().for_each(|score| score.numbered = is_numbered(score.board));
            let games = self.earlier.iter_mut().chain([&mut self.game]).chain(&mut self.later);
            games.for_each(|game| game.follow_score(is_numbered));
        }
        self
    }

    fn into_save(self) -> Result<Save, Damage> {
        let replay = |entry: GameEntry, table| entry.replay().ok_or(Damage::Game(table));
        let replay_all = |entries: Vec<GameEntry>, table, single: Option<GameEntry>, its_table| {
            let all = entries.into_iter().map(|entry| replay(entry, table));
            all.chain(single.map(|entry| replay(entry, its_table))).collect::<Result<_, _>>()
        };
        let current = replay(self.game, "[game]")?;
        let mut all: Vec<_> = replay_all(self.earlier, "[[earlier]]", self.previous, "[previous]")?;
        let later = replay_all(self.later, "[[later]]", self.next, "[next]")?;
        let in_hand = all.len();
        all.push(current);
        all.extend(later.into_iter().rev());
        if self.version <= 3 {
            upgrade::to_version_4(&mut all);
        }
        let rounds = Rounds::resume(all, in_hand);
        let count = |number: i64| number.clamp(0, Score::MAX.into()) as u32;
        let mut scores = Scores::default();
        for ScoreEntry { board, opponent, numbered, wins, draws, losses, run, best_run } in
            self.scores
        {
            let [wins, draws, losses] = [wins, draws, losses].map(count);
            let [run, best_run] = [run, best_run].map(|own| count(own.unwrap_or(0)));
            scores.set(
                (board, Contest::against(opponent).numbered(numbered)),
                Score { wins, draws, losses, run, best_run },
            );
        }
        let mut series = Series::resume(rounds, scores, self.swap_sides);
        for PuzzlesEntry { board, win_in } in self.puzzles {
            let (least, most) = puzzle::distances(board).into_inner();
            series.chosen_distances.insert(board, win_in.clamp(least.into(), most.into()) as u8);
        }
        Ok(Save { series, preferences: self.window.into() })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ScoreEntry {
    #[serde(with = "by_name")]
    board: BoardKind,
    #[serde(with = "by_name")]
    opponent: Opponent,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    numbered: bool,
    wins: i64,
    draws: i64,
    losses: i64,
    run: Option<i64>,
    best_run: Option<i64>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PuzzlesEntry {
    #[serde(with = "by_name")]
    board: BoardKind,
    win_in: i64,
}

#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct WindowEntry {
    #[serde(with = "by_name")]
    theme: Theme,
    animations: Option<bool>,
    /// A later release may add languages, so one that we lack is no damage.
    language: Option<String>,
    values: bool,
    width: f32,
    height: f32,
    zoom: f32,
    maximized: bool,
}

impl Default for WindowEntry {
    fn default() -> Self {
        Preferences::default().into()
    }
}

impl From<Preferences> for WindowEntry {
    fn from(Preferences { theme, animations, language, show_values, window }: Preferences) -> Self {
        let Window { width, height, zoom, maximized } = window;
        let language = language.map(|language| language.tag.to_owned());
        Self { theme, animations, language, values: show_values, width, height, zoom, maximized }
    }
}

impl From<WindowEntry> for Preferences {
    fn from(entry: WindowEntry) -> Self {
        let WindowEntry { theme, animations, width, height, zoom, maximized, .. } = entry;
        Self {
            theme,
            animations,
            language: entry.language.and_then(|tag| Language::with_tag(&tag)),
            show_values: entry.values,
            window: Window { width, height, zoom, maximized }.usable(),
        }
    }
}
