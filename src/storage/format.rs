//! The save file's text. `docs/formats.md` describes it, and every release must open every version.

use serde::{Deserialize, Serialize};

use crate::game::Game;
use crate::names::Named;
use crate::notation::{self, ReadError};
use crate::opponent::Opponent;
use crate::preferences::{Preferences, Theme, Window};
use crate::rules::{Mark, Variant};
use crate::series::{Round, Rounds, Score, Scores, Scoring, Series};

const VERSION: i64 = 2;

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
    game: GameEntry,
    previous: Option<GameEntry>,
    next: Option<GameEntry>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    scores: Vec<ScoreEntry>,
    #[serde(default)]
    window: WindowEntry,
}

impl File {
    fn from_save(Save { series, preferences }: &Save) -> Self {
        let rounds = series.rounds();
        let scores = series.scores().iter().map(|((board, opponent), score)| ScoreEntry {
            board,
            opponent,
            wins: score.wins.into(),
            draws: score.draws.into(),
            losses: score.losses.into(),
        });
        Self {
            version: VERSION,
            game: GameEntry::from_round(&rounds.current),
            previous: rounds.previous.as_ref().map(GameEntry::from_round),
            next: rounds.next.as_ref().map(GameEntry::from_round),
            scores: scores.collect(),
            window: (*preferences).into(),
        }
    }

    fn upgraded(mut self) -> Self {
        if self.version == 1 {
            // It wrote `true` for everyone, so only `false` was the player's choice.
            self.window.animations.take_if(|&mut on| on);
        }
        self
    }

    fn into_save(self) -> Result<Save, Damage> {
        let replay = |entry: GameEntry, table| entry.replay().map_err(|_| Damage::Game(table));
        let rounds = Rounds {
            current: replay(self.game, "[game]")?,
            previous: self.previous.map(|entry| replay(entry, "[previous]")).transpose()?,
            next: self.next.map(|entry| replay(entry, "[next]")).transpose()?,
        };
        let count = |number: i64| number.clamp(0, Score::MAX.into()) as u32;
        let mut scores = Scores::default();
        for ScoreEntry { board, opponent, wins, draws, losses } in self.scores {
            scores.set(
                (board, opponent),
                Score { wins: count(wins), draws: count(draws), losses: count(losses) },
            );
        }
        Ok(Save { series: Series::resume(rounds, scores), preferences: self.window.into() })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GameEntry {
    #[serde(with = "by_name")]
    board: Variant,
    #[serde(with = "by_name")]
    opponent: Opponent,
    #[serde(with = "by_name")]
    play_as: Mark,
    #[serde(with = "by_name")]
    scoring: Scoring,
    start: Option<String>,
    moves: String,
    redo: String,
}

impl GameEntry {
    fn from_round(Round { game, opponent, play_as, scoring }: &Round) -> Self {
        let start = game.start();
        Self {
            board: start.variant(),
            opponent: *opponent,
            play_as: *play_as,
            scoring: *scoring,
            start: (start.marks_played() > 0).then(|| notation::rows(&start).join("/")),
            moves: notation::write_moves(game.played()),
            redo: notation::write_moves(game.undone()),
        }
    }

    fn replay(self) -> Result<Round, ReadError> {
        let mut game = match self.start {
            Some(start) => {
                Game::starting_at(notation::read_game(&start, Some(self.board))?.board())
            }
            None => Game::new(self.board),
        };
        notation::play_moves(&mut game, &self.moves)?;
        let played = game.played().len();
        notation::play_moves(&mut game, &self.redo)?;
        game.rewind_to(played);
        Ok(Round { game, opponent: self.opponent, play_as: self.play_as, scoring: self.scoring })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ScoreEntry {
    #[serde(with = "by_name")]
    board: Variant,
    #[serde(with = "by_name")]
    opponent: Opponent,
    wins: i64,
    draws: i64,
    losses: i64,
}

#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct WindowEntry {
    #[serde(with = "by_name")]
    theme: Theme,
    animations: Option<bool>,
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
    fn from(Preferences { theme, animations, show_values, window }: Preferences) -> Self {
        let Window { width, height, zoom, maximized } = window;
        Self { theme, animations, values: show_values, width, height, zoom, maximized }
    }
}

impl From<WindowEntry> for Preferences {
    fn from(
        WindowEntry { theme, animations, values, width, height, zoom, maximized }: WindowEntry,
    ) -> Self {
        Self {
            theme,
            animations,
            show_values: values,
            window: Window { width, height, zoom, maximized }.usable(),
        }
    }
}

mod by_name {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use super::Named;

    pub(super) fn serialize<T: Named, S: Serializer>(choice: &T, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(choice.name())
    }

    pub(super) fn deserialize<'de, T: Named, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
        T::from_name(&String::deserialize(from)?).ok_or_else(|| Error::custom("no such name"))
    }
}
