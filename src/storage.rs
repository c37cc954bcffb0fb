//! Keeps the save file whole, and never writes over anything that this window has not read.

mod format;
#[cfg(test)]
mod tests;

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use format::FormatError;
pub(crate) use format::{Damage, Save};

use crate::notation;

const SAVE_FILE: &str = "save.toml";
const DRAFT_FILE: &str = "save.toml.new";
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
    unsaved: Option<Unsaved>,
    set_aside: Option<SetAside>,
}

impl Store {
    /// `tic-tac-toe` in the platform's data folder.
    pub(crate) fn default_folder() -> Option<PathBuf> {
        Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("tic-tac-toe"))
    }

    /// The store, and what it held: a first game, if there was nothing to open.
    pub(crate) fn open(folder: Option<PathBuf>) -> (Self, Save) {
        let mut store =
            Self { folder, access: Access::Unlocked, known: None, unsaved: None, set_aside: None };
        // Lock first, so that no other window saves between the reading and the locking.
        let _ = store.folder.clone().map(|folder| store.lock(&folder));
        let bytes = store.folder.as_deref().and_then(|folder| read(folder).ok().flatten());
        let save = bytes.as_deref().and_then(|bytes| Save::parse(bytes).ok());
        store.known = bytes.filter(|_| save.is_some());
        (store, save.unwrap_or_default())
    }

    /// Finds out whether saving will work, and moves a damaged save aside. It is apart from
    /// [`Self::open`] so that nothing moves until there is a window to say so.
    pub(crate) fn prepare(&mut self) {
        self.unsaved = self.claim().err();
    }

    /// Returns once `save` is on the disk, or [`Self::unsaved`] says why it is not.
    pub(crate) fn save(&mut self, save: &Save) {
        self.unsaved = self.write(save.to_toml().into_bytes()).err();
    }

    pub(crate) fn unsaved(&self) -> Option<&Unsaved> {
        self.unsaved.as_ref()
    }

    /// The damaged save that was last moved, until [`Self::forget_set_aside`].
    pub(crate) fn set_aside(&self) -> Option<&SetAside> {
        self.set_aside.as_ref()
    }

    pub(crate) fn forget_set_aside(&mut self) {
        self.set_aside = None;
    }

    fn write(&mut self, bytes: Vec<u8>) -> Result<(), Unsaved> {
        let folder = self.claim()?;
        replace(&folder, &bytes).map_err(io_error(&folder))?;
        self.known = Some(bytes);
        Ok(())
    }

    /// The folder, once it is safe to replace the save in it.
    fn claim(&mut self) -> Result<PathBuf, Unsaved> {
        let folder = self.folder.clone().ok_or(Unsaved::NoFolder)?;
        self.lock(&folder)?;
        let found = read(&folder).map_err(io_error(&folder))?;
        if let Some(bytes) = found.filter(|bytes| Some(bytes) != self.known.as_ref()) {
            match Save::parse(&bytes) {
                Ok(_) => return Err(Unsaved::ChangedOutside),
                Err(FormatError::Newer) => return Err(Unsaved::NewerVersion),
                Err(FormatError::Damaged(damage)) => {
                    let kept_as = move_aside(&folder).map_err(io_error(&folder))?;
                    self.set_aside = Some(SetAside { damage, kept_as });
                }
            }
        }
        Ok(folder)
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
            // Some network drives have no locks. There `claim` still notices another window's save.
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

fn read(folder: &Path) -> io::Result<Option<Vec<u8>>> {
    let path = folder.join(SAVE_FILE);
    let mut bytes = Vec::new();
    match fs::metadata(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(error),
        // Opening a pipe could wait for ever, so whatever is not a file counts as an empty one.
        Ok(metadata) if !metadata.is_file() => {}
        Ok(_) => _ = notation::limited(File::open(path)?).read_to_end(&mut bytes)?,
    }
    Ok(Some(bytes))
}

/// The draft reaches the disk before it takes the save's name, so a crash leaves one whole file.
fn replace(folder: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = folder.join(DRAFT_FILE);
    let mut file = File::create(&draft)?;
    file.write_all(bytes)?;
    file.sync_all()?;
    drop(file);
    fs::rename(draft, folder.join(SAVE_FILE))?;
    // This makes the rename outlast a power cut. Windows cannot do it, and the save is whole
    // anyway.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

fn move_aside(folder: &Path) -> io::Result<PathBuf> {
    let mut names = (1..=u32::MAX).map(|number| folder.join(format!("damaged-{number}.toml")));
    let free =
        names.find(|path| path.symlink_metadata().is_err()).ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(folder.join(SAVE_FILE), &free)?;
    Ok(free)
}
