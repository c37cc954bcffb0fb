//! Controls, text and colours, which know nothing of the game in hand.

pub(super) mod button;
pub(super) mod focus;
pub(super) mod icons;
pub(super) mod menu;
pub(super) mod page;
pub(super) mod palette;
pub(super) mod passage;
pub(super) mod row;
pub(super) mod speech;
pub(super) mod theme;
pub(super) mod words;
