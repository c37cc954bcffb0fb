//! The Row and Column boxes, and Play.

use eframe::egui::{
    Align2, Context, Event, Frame, Id, Key, Modifiers, Popup, Rect, Stroke, StrokeKind, TextEdit,
    Ui, vec2,
};

use crate::app::action::Action;
use crate::app::layout::{self, GAP};
use crate::app::widgets::button::{self, Button};
use crate::app::widgets::theme::{self, Palette, RADIUS, TEXT_SIZE};
use crate::notation;
use crate::rules::Board;

/// Far more than a move needs, and too little for a huge paste to slow the window.
const MAX_CHARS: usize = 24;
const ROW: &str = "Row";
const COLUMN: &str = "Column";

#[derive(Default)]
pub(crate) struct Fields {
    row: String,
    column: String,
}

impl Fields {
    pub(crate) fn focus(ctx: &Context) {
        ctx.memory_mut(|memory| memory.request_focus(id(ROW)));
    }

    /// Whether Ctrl+V belongs to a field: one has the focus, and `text` is a number or one move.
    pub(crate) fn keeps_paste(ctx: &Context, text: &str) -> bool {
        let is_number = |text: &str| text.parse::<f64>().is_ok_and(f64::is_finite);
        let is_move = || {
            notation::split_pair(text)
                .is_some_and(|(row, column)| is_number(&row) && is_number(&column))
        };
        focused(ctx).is_some()
            && text.chars().nth(MAX_CHARS).is_none()
            && (is_number(&notation::clean(text)) || is_move())
    }

    /// Whether Ctrl+C belongs to a field.
    pub(crate) fn keeps_copy(&self, ctx: &Context) -> bool {
        focused(ctx).is_some() && !self.is_blank()
    }

    /// Sends a digit to Row if it was typed where it would do nothing.
    pub(crate) fn claim_typed_digit(ctx: &Context) {
        let is_digit = |event: &Event| matches!(event, Event::Text(text) if notation::read_number(text).is_some());
        if focused(ctx).is_none()
            && !Popup::is_any_open(ctx)
            && ctx.input(|input| input.events.iter().any(is_digit))
        {
            Self::focus(ctx);
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, mut row: Rect, board: &Board) -> Option<Action> {
        let entered = focused(ui.ctx())
            .filter(|_| ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter)));
        field(ui, &mut row, ROW, &mut self.row);
        field(ui, &mut row, COLUMN, &mut self.column);
        let clicked = Button::new("Play").show(ui, row).clicked();

        // An Enter too many at the end of a game is no attempt to move.
        let entered = entered.filter(|_| board.outcome().is_none() || !self.is_blank());
        let pair = notation::split_pair(&self.row);
        if entered == Some(ROW) && pair.is_none() {
            ui.memory_mut(|memory| memory.request_focus(id(COLUMN)));
            ui.ctx().request_repaint();
            return None;
        }
        (clicked || entered.is_some()).then(|| {
            let Self { row, column } = std::mem::take(self);
            let (row, column) = pair.unwrap_or((row, column));
            Self::focus(ui.ctx());
            Action::Play(notation::read_square(&row, &column))
        })
    }

    fn is_blank(&self) -> bool {
        self.row.trim().is_empty() && self.column.trim().is_empty()
    }
}

fn id(name: &str) -> Id {
    Id::unique(("field", name))
}

fn focused(ctx: &Context) -> Option<&'static str> {
    [ROW, COLUMN].into_iter().find(|name| ctx.memory(|memory| memory.has_focus(id(name))))
}

/// Draws a label and its box at the left of `row`, and leaves the rest.
fn field(ui: &mut Ui, row: &mut Rect, name: &'static str, text: &mut String) {
    let palette = Palette::of(ui);
    let font = theme::regular(TEXT_SIZE);
    let label = layout::cut_left(row, button::text_width(ui, name, font.clone()).ceil(), GAP);
    button::left_text(ui, label, name, font, palette.text);

    let rect = layout::cut_left(row, 40.0, GAP + 2.0);
    ui.painter().rect_filled(rect, RADIUS, palette.field);
    let inner = rect.shrink2(vec2(3.0, 0.0));
    let edit = TextEdit::singleline(text)
        .id(id(name))
        .char_limit(MAX_CHARS)
        .return_key(None)
        .font(theme::regular(16.0));
    let edit = edit.frame(Frame::NONE).align(Align2::CENTER_CENTER).min_size(inner.size());
    let response = ui.place(inner, edit).accessible_name(name);
    let outline =
        if response.has_focus() { palette.focus_ring() } else { Stroke::new(1.0, palette.faint) };
    ui.painter().rect_stroke(rect, RADIUS, outline, StrokeKind::Inside);
}
