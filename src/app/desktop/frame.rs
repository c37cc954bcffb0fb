//! The window's size on the desktop: fitting it to the screen, and remembering it.

use eframe::CreationContext;
use eframe::egui::{Context, Vec2, ViewportCommand, vec2};

use crate::preferences::Window;

/// What a title bar, borders and a task bar may take. On a small screen, it is a tenth at most.
const SURROUNDS: Vec2 = vec2(16.0, 64.0);

/// Wayland rounds a monitor's scale up, so at 125% a screen would seem much smaller than it is.
/// There the compositor fits the window.
pub(crate) fn can_measure_screen() -> bool {
    #[cfg(target_os = "linux")]
    if super::libraries::wayland_answers() {
        return false;
    }
    true
}

/// Shrinks the window to its screen, before it is first shown.
pub(crate) fn fit_screen(creation: &CreationContext, saved: Window) {
    let Some(window) = creation.winit_window() else { return };
    let Some(monitor) = window
        .current_monitor()
        .or_else(|| window.available_monitors().next())
    else {
        return;
    };
    let screen = monitor.size().to_logical::<f32>(monitor.scale_factor());
    let screen = vec2(screen.width, screen.height);
    let room = screen - SURROUNDS.min(screen / 10.0);
    let size = vec2(saved.width, saved.height);
    if room.min_elem() > 0.0 && size.min(room) != size {
        let logical = |size: Vec2| winit::dpi::LogicalSize::new(size.x, size.y);
        let least = vec2(Window::MIN.width, Window::MIN.height);
        window.set_min_inner_size(Some(logical(least.min(room))));
        let _ = window.request_inner_size(logical(size.min(room)));
    }
}

pub(crate) fn is_full_screen(ctx: &Context) -> bool {
    ctx.input(|input| input.viewport().fullscreen == Some(true))
}

#[derive(Default)]
pub(crate) struct WindowSize {
    /// The window as it is now, even while it is maximised or fills the screen.
    pub(crate) now: Window,
    /// `None` until the first frame.
    was_maximized: Option<bool>,
}

impl WindowSize {
    /// Keeps `saved` up to date, and scales the drawing.
    pub(crate) fn follow(&mut self, ctx: &Context, saved: &mut Window) {
        let size = (ctx.content_rect().size() * ctx.zoom_factor()).round();
        self.now = Window { width: size.x, height: size.y, ..*saved };
        ctx.set_zoom_factor(self.now.scale());
        if is_full_screen(ctx) {
            return;
        }
        let maximized = ctx.input(|input| input.viewport().maximized == Some(true));
        match self.was_maximized.replace(maximized) {
            // X11 ignores this for a window that is not yet shown, so it cannot be asked sooner.
            None if saved.maximized => ctx.send_viewport_cmd(ViewportCommand::Maximized(true)),
            Some(before) if before != maximized => saved.maximized = maximized,
            _ => {}
        }
        if !maximized {
            saved.width = size.x;
            saved.height = size.y;
        }
    }
}
