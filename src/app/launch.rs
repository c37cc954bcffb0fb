//! Opens the window, or says why it cannot.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use eframe::egui::{Context, ViewportBuilder};

use super::App;
use super::desktop::{self, failure::Failure};
use crate::flags::Flags;
use crate::preferences::{Language, Window};
use crate::storage::{Saver, Store};
use crate::text::{Text, say};

/// The desktop finds our entry and our icon by this name.
const APP_ID: &str = "tic-tac-toe";
const ICON: &[u8] = include_bytes!("../../assets/tic-tac-toe.png");

/// Play tic-tac-toe in a window. An absent flag keeps the saved setting.
#[derive(Parser)]
#[command(name = "tic-tac-toe", version)]
pub(crate) struct Arguments {
    #[command(flatten)]
    pub(crate) flags: Flags,
}

/// Runs `tic-tac-toe` on this process's arguments, until its window is closed.
pub fn run_window() -> ExitCode {
    let arguments = Arguments::try_parse().unwrap_or_else(|error| {
        #[cfg(windows)]
        desktop::message_box::show_usage(&error);
        error.exit()
    });
    let Err(failure) = open(arguments.flags) else {
        return ExitCode::SUCCESS;
    };
    let _ = writeln!(io::stderr(), "{failure}");
    #[cfg(windows)]
    desktop::message_box::show_error(&failure.to_string());
    ExitCode::FAILURE
}

fn open(flags: Flags) -> Result<(), Failure> {
    // Flat colours need no dithering, and software rendering pays for it at every pixel.
    let mut options = eframe::NativeOptions { dithering: false, ..Default::default() };
    #[cfg(target_os = "linux")]
    desktop::libraries::prepare(&mut options)?;
    // Asked early, the theme is there for the first frame. On macOS, winit has to start first.
    let follow_settings = cfg!(not(target_os = "macos")).then(desktop::settings::watch);
    let (store, save) = Store::open(Store::default_folder());

    let window = save.preferences.window;
    let can_measure_screen = desktop::frame::can_measure_screen();
    options.viewport = ViewportBuilder::default()
        .with_title(say!(Text::english(), "title"))
        .with_app_id(APP_ID)
        .with_icon(eframe::icon_data::from_png_bytes(ICON).unwrap_or_default())
        .with_inner_size([window.width, window.height])
        .with_clamp_size_to_monitor_size(can_measure_screen)
        .with_min_inner_size([Window::MIN.width, Window::MIN.height]);
    let create = |creation: &eframe::CreationContext| {
        let ctx = &creation.egui_ctx;
        if can_measure_screen {
            desktop::frame::fit_screen(creation, window);
        }
        let language = Language::of_system();
        let app = App::new(ctx, start_saver(ctx, store)?, save, flags, language);
        follow_settings.unwrap_or_else(desktop::settings::watch)(ctx);
        #[cfg(target_os = "linux")]
        ctx.add_plugin(desktop::old_orca::OldOrca::default());
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    Ok(eframe::run_native(APP_ID, options, Box::new(create))?)
}

pub(crate) fn start_saver(ctx: &Context, store: Store) -> io::Result<Saver> {
    let ctx = ctx.clone();
    Saver::start(store, move || ctx.request_repaint())
}

#[test]
fn the_man_page_is_made_from_the_flags() {
    crate::testing::check_man_pages(<Arguments as clap::CommandFactory>::command());
}
