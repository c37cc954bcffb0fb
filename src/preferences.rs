//! How the player likes the window.

use crate::names::Named;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Preferences {
    pub(crate) theme: Theme,
    pub(crate) animations: bool,
    pub(crate) show_values: bool,
    pub(crate) window: Window,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { theme: Theme::System, animations: true, show_values: false, window: Window::DEFAULT }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Theme {
    System,
    Light,
    Dark,
}

impl Named for Theme {
    const CHOICES: &[Self] = &[Self::System, Self::Light, Self::Dark];

    fn name(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}

/// The size is in the desktop's logical pixels, so neither zoom nor the scale factor changes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Window {
    pub(crate) width: f32,
    pub(crate) height: f32,
    pub(crate) zoom: f32,
}

impl Window {
    /// It fits a 1366×768 screen.
    pub(crate) const DEFAULT: Self = Self { width: 480.0, height: 660.0, zoom: 1.0 };
    pub(crate) const MIN: Self = Self { width: 360.0, height: 540.0, zoom: 0.8 };
    const MAX: Self = Self { width: 7680.0, height: 4320.0, zoom: 4.0 };

    /// The nearest window that can be played in.
    pub(crate) fn usable(self) -> Self {
        let limit = |part: fn(Self) -> f32| {
            let value = if part(self).is_nan() { part(Self::DEFAULT) } else { part(self) };
            value.clamp(part(Self::MIN), part(Self::MAX))
        };
        Self { width: limit(|w| w.width), height: limit(|w| w.height), zoom: limit(|w| w.zoom) }
    }

    /// The zoom, or as much of it as this size can hold. It moves in tenths.
    pub(crate) fn zoom_that_fits(self) -> f32 {
        let room = (self.width / Self::MIN.width).min(self.height / Self::MIN.height);
        self.zoom.min((room * 10.0).floor() / 10.0).clamp(Self::MIN.zoom / 2.0, Self::MAX.zoom)
    }
}
