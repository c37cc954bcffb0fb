//! The save file on the disk: reading it, replacing it whole, and moving it aside.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use super::disk_errors::{cannot_flush, patiently};
use crate::notation;

pub(super) struct SaveFile {
    /// Where a link leads, so that the link itself is never replaced.
    path: PathBuf,
    permissions: Option<Permissions>,
}

impl SaveFile {
    pub(super) fn at(path: &Path) -> Self {
        let path = match fs::canonicalize(path) {
            Ok(target) if target.is_file() => target,
            // A device or a folder is not ours to move, whatever leads to it.
            Ok(_) => path.to_owned(),
            // There is no file yet, but there may be a link that says where it goes.
            Err(_) => fs::read_link(path).map_or(path.to_owned(), |to| path.with_file_name(to)),
        };
        let metadata = fs::metadata(&path).ok().filter(fs::Metadata::is_file);
        Self { path, permissions: metadata.map(|metadata| metadata.permissions()) }
    }

    pub(super) fn read(&self) -> io::Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        match fs::metadata(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            Err(error) => return Err(error),
            // Opening a pipe could wait for ever, so whatever is not a file counts as an empty one.
            Ok(metadata) if !metadata.is_file() => {}
            Ok(_) => {
                let file = patiently(|| File::open(&self.path))?;
                notation::limited(file).read_to_end(&mut bytes)?;
            }
        }
        Ok(Some(bytes))
    }

    /// A draft reaches the disk before it takes the save's name, so a crash leaves one whole file.
    pub(super) fn replace(&self, bytes: &[u8]) -> io::Result<()> {
        let draft = self.path.with_added_extension("new");
        if draft.is_file() {
            // A crash left it, and it may be read-only.
            patiently(|| fs::remove_file(&draft))?;
        }
        let mut file = patiently(|| File::create(&draft))?;
        file.write_all(bytes)?;
        if let Some(permissions) = self.permissions.clone() {
            // Some disks have no permissions.
            let _ = file.set_permissions(permissions);
        }
        if let Err(error) = file.sync_all()
            && !cannot_flush(&error)
        {
            return Err(error);
        }
        drop(file);
        patiently(|| fs::rename(&draft, &self.path))?;
        // This makes the rename outlast a power cut. Windows cannot, and the save is whole anyway.
        let _ = File::open(self.path.with_file_name(".")).and_then(|folder| folder.sync_all());
        Ok(())
    }

    /// Returns the file's new path.
    pub(super) fn move_aside(&self) -> io::Result<PathBuf> {
        let free = (1..=u32::MAX)
            .map(|number| self.path.with_file_name(format!("damaged-{number}.toml")))
            .find(|path| path.symlink_metadata().is_err())
            .ok_or(ErrorKind::AlreadyExists)?;
        patiently(|| fs::rename(&self.path, &free))?;
        Ok(free)
    }
}
