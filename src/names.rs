//! The names that flags, saves and pasted text use for a choice among a few values.

use crate::rules::ultimate::Place;
use crate::rules::{BoardKind, Mark, Variant};

/// People and saved files rely on these names, so they never change.
pub(crate) trait Named: Copy + 'static {
    const CHOICES: &[Self];

    fn name(self) -> &'static str;

    fn from_name(name: &str) -> Option<Self> {
        Self::CHOICES
            .iter()
            .copied()
            .find(|choice| choice.name().eq_ignore_ascii_case(name))
    }

    fn names() -> Vec<&'static str> {
        Self::CHOICES.iter().map(|choice| choice.name()).collect()
    }
}

impl Named for Variant {
    const CHOICES: &[Self] = Self::ALL;

    fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Misere => "misere",
            Self::FourByFour => "4x4",
            Self::FiveByFive => "5x5",
        }
    }
}

impl Named for BoardKind {
    const CHOICES: &[Self] = &[
        Self::CLASSIC,
        Self::Flat(Variant::Misere),
        Self::Flat(Variant::FourByFour),
        Self::Flat(Variant::FiveByFive),
        Self::Ultimate,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Flat(variant) => variant.name(),
            Self::Ultimate => "ultimate",
        }
    }
}

/// The small boards of Ultimate.
pub(crate) fn place_name(place: Place) -> &'static str {
    const NAMES: [&str; 9] = [
        "top left",
        "top middle",
        "top right",
        "middle left",
        "centre",
        "middle right",
        "bottom left",
        "bottom middle",
        "bottom right",
    ];
    NAMES[place.index()]
}

impl Named for Mark {
    const CHOICES: &[Self] = &[Self::X, Self::O];

    fn name(self) -> &'static str {
        match self {
            Self::X => "x",
            Self::O => "o",
        }
    }
}

/// Writes and reads a choice by its name, for `#[serde(with = "by_name")]`.
pub(crate) mod by_name {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use super::Named;

    pub(crate) fn serialize<T: Named, S: Serializer>(choice: &T, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(choice.name())
    }

    pub(crate) fn deserialize<'de, T: Named, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
        T::from_name(&String::deserialize(from)?).ok_or_else(|| Error::custom("no such name"))
    }
}
