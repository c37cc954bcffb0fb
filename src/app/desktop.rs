//! Our dealings with the system that the window opens on.

pub(super) mod launch;
#[cfg(target_os = "linux")]
mod old_orca;
mod system;
