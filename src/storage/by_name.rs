//! Writes and reads a choice by its name, for `#[serde(with = "by_name")]`.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

use crate::names::Named;

pub(super) fn serialize<T: Named, S: Serializer>(choice: &T, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(choice.name())
}

pub(super) fn deserialize<'de, T: Named, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    T::from_name(&String::deserialize(from)?).ok_or_else(|| Error::custom("no such name"))
}
