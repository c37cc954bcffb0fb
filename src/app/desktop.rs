//! Our dealings with the system that the window opens on.

mod failure;
pub(super) mod fonts;
pub(super) mod frame;
pub(super) mod launch;
#[cfg(target_os = "linux")]
mod libraries;
#[cfg(windows)]
mod message_box;
#[cfg(target_os = "linux")]
mod old_orca;
pub(super) mod settings;
