//! The ranks of Hard on Ultimate, which fill the gap between that level and Master.

/// From 1 to 8. A higher one plays better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank(u8);

impl Rank {
    pub(crate) const LOWEST: Self = Self(1);
    pub(crate) const HIGHEST: Self = Self(8);

    /// The rank with this number, or else the nearest.
    pub(crate) fn clamped(number: i64) -> Self {
        Self(number.clamp(Self::LOWEST.0.into(), Self::HIGHEST.0.into()) as u8)
    }

    pub(crate) fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn lower(self) -> Option<Self> {
        (self > Self::LOWEST).then(|| Self(self.0 - 1))
    }

    pub(crate) fn higher(self) -> Option<Self> {
        (self < Self::HIGHEST).then(|| Self(self.0 + 1))
    }
}
