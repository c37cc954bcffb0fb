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
    /// This lasts: once the first window closes, its save is still not ours to replace.
    SecondWindow,
}

pub(crate) struct Store {
    folder: Option<PathBuf>,
    access: Access,
    known: Option<Known>,
}

/// The file as this window last read or wrote it.
struct Known {
    bytes: Vec<u8>,
    /// The same state as we would write it. It differs after a hand edit, or in an older version.
    own_text: String,
}

impl Store {
    /// `tic-tac-toe` in the platform's data folder.
    pub(crate) fn default_folder() -> Option<PathBuf> {
        Some(
            etcetera::base_strategy::choose_native_strategy()
                .ok()?
                .data_dir()
                .join("tic-tac-toe"),
        )
    }

    /// The store, and what it held: a first game, if there was nothing to open. Whatever is wrong
    /// waits for the first save, so that nothing is moved until there is a window to say so.
    pub(crate) fn open(folder: Option<PathBuf>) -> (Self, Save) {
        let mut store = Self { folder: folder.clone(), access: Access::Unlocked, known: None };
        let Some(folder) = folder else {
            return (store, Save::default());
        };
        // Lock first, so that no other window saves between the reading and the locking.
        let _ = store.lock(&folder);
        let file = SaveFile::at(&folder.join(SAVE_FILE));
        if let Ok(Some(bytes)) = file.read()
            && let Ok(save) = Save::parse(&bytes)
        {
            store.known = Some(Known { bytes, own_text: save.to_toml() });
            return (store, save);
        }
        (store, Save::default())
    }

    /// Returns once `save` is on the disk, or with the reason that it is not.
    pub(crate) fn save(&mut self, save: &Save) -> Report {
        let mut set_aside = None;
        let unsaved = self.write(save, &mut set_aside).err();
        Report { unsaved, set_aside }
    }

    fn write(&mut self, save: &Save, set_aside: &mut Option<SetAside>) -> Result<(), Unsaved> {
        let folder = &self.folder.clone().ok_or(Unsaved::NoFolder)?;
        self.lock(folder)?;
        let file = SaveFile::at(&folder.join(SAVE_FILE));
        let text = save.to_toml();
        match (file.read().map_err(io_error(folder))?, &self.known) {
            (None, _) => {}
            (Some(bytes), Some(known)) if bytes == known.bytes => {
                if text == known.own_text {
                    return Ok(());
                }
            }
            (Some(bytes), _) => match Save::parse(&bytes) {
                Ok(_) => return Err(Unsaved::ChangedOutside),
                Err(FormatError::Newer) => return Err(Unsaved::NewerVersion),
                Err(FormatError::Damaged(damage)) => {
                    let kept_as = file.move_aside().map_err(io_error(folder))?;
                    *set_aside = Some(SetAside { damage, kept_as });
                }
            },
        }
        file.replace(text.as_bytes()).map_err(io_error(folder))?;
        self.known = Some(Known { bytes: text.clone().into_bytes(), own_text: text });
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
        fs::create_dir_all(folder).map_err(io_error(folder))?;
        let file = File::options().create(true).write(true).truncate(false).open(&path);
        let file = file.map_err(io_error(folder))?;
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
