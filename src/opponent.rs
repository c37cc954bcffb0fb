//! Whom a person plays against.

mod dice;
mod flat;
mod level;
mod rank;
#[cfg(test)]
mod tests;
mod traps;
pub(crate) mod ultimate;

pub(crate) use dice::Dice;
pub(crate) use level::Level;
pub(crate) use rank::Rank;

use crate::names::Named;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Opponent {
    #[default]
    Human,
    Computer(Level),
    Puzzles,
}

impl Opponent {
    /// How the computer plays, if it does.
    pub(crate) fn level(self) -> Option<Level> {
        match self {
            Self::Human => None,
            Self::Computer(level) => Some(level),
            Self::Puzzles => Some(Level::Perfect),
        }
    }
}

impl Named for Opponent {
    const CHOICES: &[Self] = &[
        Self::Human,
        Self::Computer(Level::Easy),
        Self::Computer(Level::Medium),
        Self::Computer(Level::Hard),
        Self::Computer(Level::Perfect),
        Self::Puzzles,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Computer(Level::Easy) => "easy",
            Self::Computer(Level::Medium) => "medium",
            Self::Computer(Level::Hard) => "hard",
            Self::Computer(Level::Perfect) => "perfect",
            Self::Puzzles => "puzzles",
        }
    }
}
