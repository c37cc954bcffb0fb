//! The save file: its format, and keeping it whole on the disk.

mod disk_errors;
mod file;
mod format;
mod game_entry;
mod saver;
mod score_entry;
mod store;
#[cfg(test)]
mod tests;
mod upgrade;
mod window_entry;

pub(crate) use format::{Damage, Save};
pub(crate) use saver::Saver;
pub(crate) use store::{Report, SetAside, Store, Unsaved};
