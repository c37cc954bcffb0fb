//! What the window is made of. Each part draws itself, and returns what the player asked of it.
//! Help and About only supply the words of a page.

pub(super) mod about;
pub(super) mod board;
pub(super) mod fields;
pub(super) mod graph;
pub(super) mod header;
pub(super) mod help;
pub(super) mod messages;
pub(super) mod moves;
mod offers;
pub(super) mod scoreboard;
pub(super) mod status;
pub(super) mod toolbar;
pub(super) mod ways_in;
