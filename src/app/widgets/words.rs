//! Painted text, and the one way that it is made to fit: it shrinks, down to a point.

use std::sync::Arc;

use eframe::egui::text::LayoutJob;
use eframe::egui::{Align2, Color32, FontId, Galley, Rect, TextFormat, Ui, Vec2};

/// Text that does not fit is tried at each of these shares of its size.
const SCALES: [f32; 6] = [1.0, 0.95, 0.9, 0.85, 0.8, 0.75];
const SMALLEST: f32 = 0.7;

#[derive(Clone, Default)]
pub(crate) struct Words {
    job: LayoutJob,
    wraps: bool,
}

impl Words {
    pub(crate) fn new(text: impl ToString, font: FontId, color: Color32) -> Self {
        Self::default().above(&text.to_string(), font, color)
    }

    /// Adds `text` on a line of its own, unless it is empty.
    pub(crate) fn above(mut self, text: &str, font: FontId, color: Color32) -> Self {
        if !text.is_empty() {
            if let Some(last) = self.job.sections.last() {
                self.job.append("\n", 0.0, last.format.clone());
            }
            self.job
                .append(&with_numbers_tied(text), 0.0, TextFormat::simple(font, color));
        }
        self
    }

    pub(crate) fn wrapped(self) -> Self {
        Self { wraps: true, ..self }
    }

    pub(crate) fn width(&self, ui: &Ui) -> f32 {
        self.lay_out(ui, 1.0, f32::INFINITY).size().x.ceil()
    }

    /// As large as `room` holds, or else at its smallest.
    pub(crate) fn fitted(&self, ui: &Ui, room: Vec2) -> Arc<Galley> {
        let mut attempts = SCALES.iter().map(|&scale| self.lay_out(ui, scale, room.x));
        let fitting = attempts.find(|galley| is_within(galley, room));
        fitting.unwrap_or_else(|| self.lay_out(ui, SMALLEST, room.x))
    }

    pub(crate) fn paint(mut self, ui: &Ui, rect: Rect, align: Align2) {
        self.job.halign = align.x();
        let galley = self.fitted(ui, rect.size());
        let place = align.align_size_within_rect(galley.size(), rect);
        ui.painter()
            .galley(place.min - galley.rect.min.to_vec2(), galley, Color32::PLACEHOLDER);
    }

    fn lay_out(&self, ui: &Ui, scale: f32, width: f32) -> Arc<Galley> {
        let mut job = self.job.clone();
        job.wrap.max_width = if self.wraps { width } else { f32::INFINITY };
        for section in &mut job.sections {
            // Half points, so that few sizes of the font have to be drawn.
            let size = &mut section.format.font_id.size;
            *size = (*size * scale * 2.0).round() / 2.0;
        }
        ui.painter().layout_job(job)
    }
}

pub(crate) fn is_within(galley: &Galley, room: Vec2) -> bool {
    (galley.size() - room).max_elem() <= 0.5
}

/// Puts a no-break space before each number, so that no line ends between `row` and its `3`.
fn with_numbers_tied(text: &str) -> String {
    let next = text.chars().skip(1).chain([' ']);
    let tie =
        |(c, next): (char, char)| if c == ' ' && next.is_ascii_digit() { '\u{a0}' } else { c };
    text.chars().zip(next).map(tie).collect()
}
