//! The warnings about the save.

use std::io::ErrorKind;

use super::{Text, say};
use crate::storage::{Damage, SetAside, Unsaved};

impl Text {
    pub(crate) fn unsaved(&self, unsaved: &Unsaved) -> String {
        match unsaved {
            Unsaved::SecondWindow => say!(self, "unsaved-second-window"),
            Unsaved::NewerVersion => say!(self, "unsaved-newer-version"),
            Unsaved::ChangedOutside => say!(self, "unsaved-changed-outside"),
            Unsaved::NoFolder => say!(self, "unsaved-no-folder"),
            Unsaved::Io { folder, cause } => {
                let folder = folder.display();
                match cause.kind() {
                    ErrorKind::StorageFull => say!(self, "unsaved-disk-full", folder),
                    ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
                        say!(self, "unsaved-read-only", folder)
                    }
                    _ => say!(self, "unsaved-other", folder, cause = cause.to_string()),
                }
            }
        }
    }

    pub(crate) fn set_aside(&self, SetAside { damage, kept_as }: &SetAside) -> String {
        let damage = match *damage {
            Damage::TooLong => say!(self, "damage-too-long"),
            Damage::NotText => say!(self, "damage-not-text"),
            Damage::NoVersion => say!(self, "damage-no-version"),
            Damage::Line(line) => say!(self, "damage-line", line),
            Damage::Game(table) => say!(self, "damage-game", table),
        };
        self.paragraph([damage, say!(self, "set-aside", file = kept_as.display())])
    }
}
