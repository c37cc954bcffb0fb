//! Opens the window, or says why it cannot.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use eframe::egui::{Context, ViewportBuilder};

use super::system;
use crate::app::App;
use crate::app::TITLE;
use crate::flags::Flags;
use crate::preferences::Window;
use crate::storage::{Saver, Store};

/// The desktop finds our entry and our icon by this name.
const APP_ID: &str = "tic-tac-toe";
const ICON: &[u8] = include_bytes!("../../../assets/tic-tac-toe.png");

/// Play tic-tac-toe in a window. An absent flag keeps the saved setting.
#[derive(Parser)]
#[command(name = "tic-tac-toe", version)]
pub(crate) struct Arguments {
    #[command(flatten)]
    pub(crate) flags: Flags,
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(
        "There is no display to open a window on. To play in this terminal, run tic-tac-toe-cli."
    )]
    NoDisplay,
    #[error("A system library is missing. On Debian or Ubuntu, install {}; elsewhere, the same library's package.", .0.join(" "))]
    MissingLibraries(Vec<&'static str>),
    #[error(
        "OpenGL is not available ({0}). Install your graphics driver; on Debian or Ubuntu, libgl1 libegl1 libgl1-mesa-dri."
    )]
    NoOpenGl(String),
    #[error("The window could not be opened: {0}. To play in this terminal, run tic-tac-toe-cli.")]
    Other(eframe::Error),
}

impl From<eframe::Error> for Failure {
    fn from(error: eframe::Error) -> Self {
        match error {
            eframe::Error::WinitEventLoop(_) => Self::NoDisplay,
            eframe::Error::NoGlutinConfigs(_, cause) => Self::NoOpenGl(cause.to_string()),
            eframe::Error::Glutin(cause) => Self::NoOpenGl(cause.to_string()),
            eframe::Error::OpenGL(cause) => Self::NoOpenGl(cause.to_string()),
            other => Self::Other(other),
        }
    }
}

/// Runs `tic-tac-toe` on this process's arguments, until its window is closed.
pub fn run_window() -> ExitCode {
    let Err(failure) = open(Arguments::parse().flags) else {
        return ExitCode::SUCCESS;
    };
    let _ = writeln!(io::stderr(), "{failure}");
    ExitCode::FAILURE
}

fn open(flags: Flags) -> Result<(), Failure> {
    let missing = system::missing_packages().ok_or(Failure::NoDisplay)?;
    if !missing.is_empty() {
        return Err(Failure::MissingLibraries(missing));
    }
    let system_theme = system::ThemeWatch::start();
    let (store, save) = Store::open(Store::default_folder());

    let window = save.preferences.window;
    let viewport = ViewportBuilder::default()
        .with_title(TITLE)
        .with_app_id(APP_ID)
        .with_icon(eframe::icon_data::from_png_bytes(ICON).unwrap_or_default())
        .with_inner_size([window.width, window.height])
        .with_min_inner_size([Window::MIN.width, Window::MIN.height]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let create = |creation: &eframe::CreationContext| {
        let app =
            App::new(&creation.egui_ctx, start_saver(&creation.egui_ctx, store)?, save, flags);
        system_theme.follow(&creation.egui_ctx);
        #[cfg(target_os = "linux")]
        creation.egui_ctx.add_plugin(super::old_orca::OldOrca::default());
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    Ok(eframe::run_native(APP_ID, options, Box::new(create))?)
}

pub(crate) fn start_saver(ctx: &Context, store: Store) -> io::Result<Saver> {
    let ctx = ctx.clone();
    Saver::start(store, move || ctx.request_repaint())
}
