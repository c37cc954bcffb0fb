//! Our dealings with the system that the window opens on.

pub(super) mod failure;
pub(super) mod fonts;
pub(super) mod frame;
#[cfg(target_os = "linux")]
pub(super) mod libraries;
#[cfg(windows)]
pub(super) mod message_box;
#[cfg(target_os = "linux")]
pub(super) mod old_orca;
pub(super) mod settings;
