//! What the window is made of. Each part draws itself, and returns what the player asked of it.
//! Help and About only supply the words of a page.

pub(super) mod about;
pub(super) mod board;
pub(super) mod card;
pub(super) mod fields;
mod graph;
pub(super) mod header;
pub(super) mod help;
pub(super) mod messages;
mod moves;
mod offers;
pub(super) mod scoreboard;
pub(super) mod status;
pub(super) mod steps;
pub(super) mod toolbar;
mod ways_in;
