//! What eframe doesn't tell us on Linux: which system libraries are missing, and the desktop's
//! theme.

#[cfg(target_os = "linux")]
pub(crate) use linux::{ThemeWatch, missing_packages};
#[cfg(not(target_os = "linux"))]
pub(crate) use other::{ThemeWatch, missing_packages};

#[cfg(target_os = "linux")]
mod linux {
    use std::sync::mpsc::{self, Receiver};
    use std::{env, thread};

    use eframe::egui::{Context, Theme};
    use mundy::{ColorScheme, Interest, Preferences, Subscription};

    /// The Debian names of the libraries that eframe would panic or fail without, as it loads them
    /// only when it runs. `None` if no display is set.
    pub fn missing_packages() -> Option<Vec<&'static str>> {
        let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
        let mut libraries = vec![("libxkbcommon0", xkbcommon_dl::xkbcommon_option().is_some())];
        if is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") {
            libraries.extend([
                ("libwayland-client0", wayland_sys::client::is_lib_available()),
                ("libwayland-egl1", wayland_sys::egl::is_lib_available()),
            ]);
        } else if is_set("DISPLAY") {
            libraries.extend([
                ("libx11-6", x11_dl::xlib::Xlib::open().is_ok()),
                ("libx11-xcb1", x11_dl::xlib_xcb::Xlib_xcb::open().is_ok()),
                ("libxcursor1", x11_dl::xcursor::Xcursor::open().is_ok()),
                ("libxi6", x11_dl::xinput2::XInput2::open().is_ok()),
                ("libxkbcommon-x11-0", xkbcommon_dl::x11::xkbcommon_x11_option().is_some()),
            ]);
        } else {
            return None;
        }
        Some(
            libraries
                .into_iter()
                .filter(|&(_, loads)| !loads)
                .map(|(package, _)| package)
                .collect(),
        )
    }

    /// Asks the desktop portal for its theme while the window opens, and never waits for it.
    pub struct ThemeWatch {
        themes: Receiver<Theme>,
        subscription: Subscription,
    }

    impl ThemeWatch {
        pub fn start() -> Self {
            let (sender, themes) = mpsc::channel();
            let subscription =
                Preferences::subscribe(Interest::ColorScheme, move |desktop: Preferences| {
                    let is_dark = desktop.color_scheme == ColorScheme::Dark;
                    let _ = sender.send(Theme::from_dark_mode(is_dark));
                });
            Self { themes, subscription }
        }

        pub fn follow(self, ctx: &Context) {
            let ctx = ctx.clone();
            let _ = thread::Builder::new().name("theme".to_owned()).spawn(move || {
                let _subscription = self.subscription;
                for theme in self.themes {
                    ctx.options_mut(|options| options.fallback_theme = theme);
                    ctx.request_repaint();
                }
            });
        }
    }
}

/// Elsewhere the libraries come with the system, and eframe follows the theme itself.
#[cfg(not(target_os = "linux"))]
mod other {
    pub fn missing_packages() -> Option<Vec<&'static str>> {
        Some(Vec::new())
    }

    pub struct ThemeWatch;

    impl ThemeWatch {
        pub fn start() -> Self {
            Self
        }

        pub fn follow(self, _ctx: &eframe::egui::Context) {}
    }
}
