//! What eframe does not tell us: the desktop's wish for reduced motion, and on Linux its theme.

use eframe::egui::{Context, Id, Theme};
use mundy::Interest;

use crate::preferences::Preferences;

/// The player's choice or, until there is one, the desktop's.
pub(crate) fn animates(ctx: &Context, preferences: &Preferences) -> bool {
    preferences
        .animations
        .unwrap_or_else(|| ctx.data(|data| data.get_temp(motion_id())) != Some(true))
}

pub(crate) fn set_reduced_motion(ctx: &Context, is_reduced: bool) {
    ctx.data_mut(|data| data.insert_temp(motion_id(), is_reduced));
}

fn motion_id() -> Id {
    Id::unique("reduced motion")
}

/// Asks the desktop while the window opens, and never waits for it. Call both this and its result
/// on the main thread, the result once there is a window.
pub(crate) fn watch() -> impl FnOnce(&Context) {
    let (sender, changes) = std::sync::mpsc::channel();
    let interest = Interest::ColorScheme | Interest::ReducedMotion;
    let subscription = mundy::Preferences::subscribe(interest, move |now: mundy::Preferences| {
        _ = sender.send(now)
    });
    |ctx| {
        let ctx = ctx.clone();
        let _ = std::thread::Builder::new()
            .name("settings".to_owned())
            .spawn(move || {
                let _subscription = subscription;
                for now in changes {
                    let theme = Theme::from_dark_mode(now.color_scheme.is_dark());
                    ctx.options_mut(|options| options.fallback_theme = theme);
                    set_reduced_motion(&ctx, now.reduced_motion.is_reduce());
                    ctx.request_repaint();
                }
            });
    }
}
