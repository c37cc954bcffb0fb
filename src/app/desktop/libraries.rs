//! Finds Linux's display, and the libraries for it that eframe would panic or fail without.

use std::env;
use std::ffi::OsString;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;

use eframe::NativeOptions;
use winit::platform::x11::EventLoopBuilderExtX11;

use super::failure::Failure;

pub(crate) fn prepare(options: &mut NativeOptions) -> Result<(), Failure> {
    // These are their Debian names.
    let mut libraries = vec![("libxkbcommon0", xkbcommon_dl::xkbcommon_option().is_some())];
    if wayland_answers() {
        libraries.extend([
            ("libwayland-client0", wayland_sys::client::is_lib_available()),
            ("libwayland-egl1", wayland_sys::egl::is_lib_available()),
        ]);
    } else if variable("DISPLAY").is_some() {
        // Left alone, winit would insist on a stale WAYLAND_DISPLAY.
        options.event_loop_builder = Some(Box::new(|builder| _ = builder.with_x11()));
        libraries.extend([
            ("libx11-6", x11_dl::xlib::Xlib::open().is_ok()),
            ("libx11-xcb1", x11_dl::xlib_xcb::Xlib_xcb::open().is_ok()),
            ("libxcursor1", x11_dl::xcursor::Xcursor::open().is_ok()),
            ("libxi6", x11_dl::xinput2::XInput2::open().is_ok()),
            ("libxkbcommon-x11-0", xkbcommon_dl::x11::xkbcommon_x11_option().is_some()),
        ]);
    } else if variable("WAYLAND_DISPLAY").is_some() {
        return Err(Failure::StaleDisplay("WAYLAND_DISPLAY"));
    } else {
        return Err(Failure::NoDisplay);
    }
    let missing: Vec<_> = libraries
        .into_iter()
        .filter_map(|(package, loads)| (!loads).then_some(package))
        .collect();
    if missing.is_empty() {
        Ok(())
    } else {
        Err(Failure::MissingLibraries(missing))
    }
}

pub(super) fn wayland_answers() -> bool {
    let folder = PathBuf::from(variable("XDG_RUNTIME_DIR").unwrap_or_default());
    variable("WAYLAND_SOCKET").is_some()
        || variable("WAYLAND_DISPLAY")
            .is_some_and(|name| UnixStream::connect(folder.join(name)).is_ok())
}

fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}
