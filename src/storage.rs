//! The save file: its format, and keeping it whole on the disk.

mod by_name;
mod file;
mod format;
mod game_entry;
mod report;
mod saver;
mod store;
#[cfg(test)]
mod tests;

pub(crate) use format::{Damage, Save};
pub(crate) use report::{Report, SetAside, Unsaved};
pub(crate) use saver::Saver;
pub(crate) use store::Store;
