//! Opens and writes the save, but never over anything that this window has not read.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::file::SaveFile;
use super::format::{Damage, FormatError, Save};

const SAVE_FILE: &str = "save.toml";
const LOCK_FILE: &str = "save.lock";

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

enum Access {
    /// The lock has not been had yet. Each save asks again.
    Unlocked,
    /// The system frees the lock however this process ends.
    Locked { _lock: File },
    /// For good: once the first window closes, its save is still not ours to replace.
    SecondWindow,
}

pub(crate) struct Store {
    folder: Option<PathBuf>,
    access: Access,
    /// The file as this window last read or wrote it.
    known: Option<Vec<u8>>,
}

impl Store {
    /// `tic-tac-toe` in the platform's data folder.
    pub(crate) fn default_folder() -> Option<PathBuf> {
        Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("tic-tac-toe"))
    }

    /// The store, and what it held: a first game, if there was nothing to open. Whatever is wrong
    /// waits for the first save, so that nothing is moved until there is a window to say so.
    pub(crate) fn open(folder: Option<PathBuf>) -> (Self, Save) {
        let mut store = Self { folder: folder.clone(), access: Access::Unlocked, known: None };
        let bytes = folder.and_then(|folder| {
            // Lock first, so that no other window saves between the reading and the locking.
            let _ = store.lock(&folder);
            SaveFile::at(&folder.join(SAVE_FILE)).read().ok()?
        });
        let save = bytes.as_deref().and_then(|bytes| Save::parse(bytes).ok());
        store.known = bytes.filter(|_| save.is_some());
        (store, save.unwrap_or_default())
    }

    /// Returns once `save` is on the disk, or with the reason that it is not.
    pub(crate) fn save(&mut self, save: &Save) -> Report {
        let mut set_aside = None;
        Report { unsaved: self.write(save, &mut set_aside).err(), set_aside }
    }

    fn write(&mut self, save: &Save, set_aside: &mut Option<SetAside>) -> Result<(), Unsaved> {
        let folder = &self.folder.clone().ok_or(Unsaved::NoFolder)?;
        self.lock(folder)?;
        let file = SaveFile::at(&folder.join(SAVE_FILE));
        if let Some(bytes) = file.read().map_err(io_error(folder))? {
            match Save::parse(&bytes) {
                Ok(_) if Some(&bytes) != self.known.as_ref() => {
                    return Err(Unsaved::ChangedOutside);
                }
                Ok(found) if found == *save => return Ok(()),
                Ok(_) => {}
                Err(FormatError::Newer) => return Err(Unsaved::NewerVersion),
                Err(FormatError::Damaged(damage)) => {
                    let kept_as = file.move_aside().map_err(io_error(folder))?;
                    *set_aside = Some(SetAside { damage, kept_as });
                }
            }
        }
        let bytes = save.to_toml().into_bytes();
        file.replace(&bytes).map_err(io_error(folder))?;
        self.known = Some(bytes);
        Ok(())
    }

    fn lock(&mut self, folder: &Path) -> Result<(), Unsaved> {
        let path = folder.join(LOCK_FILE);
        match self.access {
            Access::SecondWindow => return Err(Unsaved::SecondWindow),
            // A lock on a file that has been deleted keeps nobody out.
            Access::Locked { .. } if path.exists() => return Ok(()),
            Access::Locked { .. } | Access::Unlocked => {}
        }
        let open = || File::options().create(true).write(true).truncate(false).open(&path);
        let file = fs::create_dir_all(folder).and_then(|()| open()).map_err(io_error(folder))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => {
                self.access = Access::SecondWindow;
                Err(Unsaved::SecondWindow)
            }
            // Some network drives have no locks. There `write` still notices another window's save.
            Ok(()) | Err(TryLockError::Error(_)) => {
                self.access = Access::Locked { _lock: file };
                Ok(())
            }
        }
    }
}

fn io_error(folder: &Path) -> impl Fn(io::Error) -> Unsaved {
    move |cause| Unsaved::Io { folder: folder.to_owned(), cause }
}
