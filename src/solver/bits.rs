//! Boards as bit sets. Squares take their bits in reading order:
//!
//! ```text
//! 0 1 2
//! 3 4 5
//! 6 7 8
//! ```

use std::ops::{BitAnd, BitOr, Sub};

use crate::rules::{Board, Mark, Square, Variant};

/// Room for the squares of any board, and for its lines.
pub(super) const CAPACITY: usize = u32::BITS as usize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct BitSet(u32);

/// Squares, by their place in [`Variant::squares`].
pub(super) type Squares = BitSet;
/// Lines, by their place in [`Variant::lines`].
pub(super) type Lines = BitSet;

impl BitSet {
    pub(super) fn single(member: usize) -> Self {
        Self(1 << member)
    }

    /// Every set of the first `members` members, in the order of [`Self::index`].
    pub(super) fn all_within(members: usize) -> impl Iterator<Item = Self> {
        (0..1 << members).map(Self)
    }

    pub(super) fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub(super) fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub(super) fn first(self) -> Option<usize> {
        (!self.is_empty()).then(|| self.0.trailing_zeros() as usize)
    }

    pub(super) fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let member = self.first()?;
            self.0 &= self.0 - 1;
            Some(member)
        })
    }
}

impl FromIterator<usize> for BitSet {
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        members
            .into_iter()
            .fold(Self::default(), |set, member| set | Self::single(member))
    }
}

impl BitOr for BitSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for BitSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for BitSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// The squares of `board` that hold `content`.
pub(super) fn squares_with(board: &Board, content: Option<Mark>) -> Squares {
    select(board.variant(), |square| board.get(square) == content)
}

/// The squares of each line.
pub(super) fn line_masks(variant: Variant) -> impl Iterator<Item = Squares> {
    variant
        .lines()
        .map(move |line| select(variant, |square| line.contains(square)))
}

fn select(variant: Variant, wanted: impl Fn(Square) -> bool) -> Squares {
    variant
        .squares()
        .enumerate()
        .filter(|&(_, square)| wanted(square))
        .map(|(bit, _)| bit)
        .collect()
}
