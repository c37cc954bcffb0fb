//! The flags that both programs take.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::names::Named;
use crate::opponent::{Dice, Opponent, Rank};
use crate::rules::{BoardKind, Mark};
use crate::series::Settings;

#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct Flags {
    /// The board to play on
    #[arg(long, global = true, ignore_case = true, value_parser = by_name::<BoardKind>())]
    pub(crate) board: Option<BoardKind>,
    /// Another person, the computer at one of four levels, or puzzles; on ultimate, perfect is
    /// Master
    #[arg(long, ignore_case = true, value_parser = by_name::<Opponent>())]
    opponent: Option<Opponent>,
    /// Your mark against the computer; X moves first
    #[arg(long, value_name = "MARK", ignore_case = true, value_parser = by_name::<Mark>())]
    play_as: Option<Mark>,
    /// How well hard plays on ultimate, from 1 to 8
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = rank)]
    pub(crate) rank: Option<Rank>,
    /// Make the computer repeat its moves
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Flags {
    /// `settings`, with each flag that was given in place of its setting.
    pub(crate) fn over(self, settings: Settings) -> Settings {
        Settings {
            board: self.board.unwrap_or(settings.board),
            opponent: self.opponent.unwrap_or(settings.opponent),
            play_as: self.play_as.unwrap_or(settings.play_as),
        }
    }

    pub(crate) fn chooses_a_game(self) -> bool {
        self.board.is_some() || self.chooses_players()
    }

    pub(crate) fn chooses_players(self) -> bool {
        self.opponent.is_some() || self.play_as.is_some()
    }

    pub(crate) fn dice(self) -> Dice {
        self.seed.map_or(Dice::Random, Dice::Seeded)
    }
}

fn rank(text: &str) -> Result<Rank, String> {
    let ranks = Rank::LOWEST.number()..=Rank::HIGHEST.number();
    match text.trim().parse::<u8>() {
        Ok(number) if ranks.contains(&number) => Ok(Rank::clamped(number.into())),
        _ => Err(format!("a rank is a whole number from {} to {}", ranks.start(), ranks.end())),
    }
}

fn by_name<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::names()).try_map(|name| T::from_name(&name).ok_or("no such name"))
}
