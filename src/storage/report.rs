//! What came of an attempt to save.

use std::io;
use std::path::PathBuf;

use super::format::Damage;

/// Why the game is not being saved.
#[derive(Debug)]
pub(crate) enum Unsaved {
    SecondWindow,
    NewerVersion,
    ChangedOutside,
    NoFolder,
    Io { folder: PathBuf, cause: io::Error },
}

/// A save that could not be opened, and where it is now.
#[derive(Debug)]
pub(crate) struct SetAside {
    pub(crate) damage: Damage,
    pub(crate) kept_as: PathBuf,
}

#[derive(Debug, Default)]
pub(crate) struct Report {
    pub(crate) unsaved: Option<Unsaved>,
    pub(crate) set_aside: Option<SetAside>,
}
