//! The Row and Column boxes, and Play.

use eframe::egui::{
    Align2, Context, Frame, Id, Key, Modifiers, Popup, Rect, Stroke, StrokeKind, TextEdit, Ui, vec2,
};

use crate::app::action::Action;
use crate::app::input::clipboard::MAX_TYPED_CHARS;
use crate::app::input::keys::{self, Typing};
use crate::app::view::View;
use crate::app::widgets::button::{Button, caption};
use crate::app::widgets::focus;
use crate::app::widgets::palette::Palette;
use crate::app::widgets::row::{GAP, cut_left, cut_right};
use crate::app::widgets::theme::{self, RADIUS};
use crate::notation;
use crate::rules::Square;
use crate::text::say;

const LEAST_BOX_WIDTH: f32 = 36.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Field {
    Row,
    Column,
}

#[derive(Default)]
pub(crate) struct Fields {
    row: String,
    column: String,
}

impl Fields {
    pub(crate) fn focus(ctx: &Context) {
        Field::Row.focus(ctx);
    }

    pub(crate) fn typing(&self, ctx: &Context) -> Typing {
        match Field::focused(ctx) {
            None => Typing::Elsewhere,
            Some(_) if self.is_blank() => Typing::Blank,
            Some(_) => Typing::Begun,
        }
    }

    /// What they would play now.
    pub(crate) fn square(&self) -> Square {
        self.square_in_row()
            .unwrap_or_else(|| notation::read_square(&self.row, &self.column))
    }

    /// A whole move that is typed in Row, as `2,3` or `23`.
    fn square_in_row(&self) -> Option<Square> {
        match notation::split_pair(&self.row) {
            Some((row, column)) => Some(notation::read_square(&row, &column)),
            None if self.column.trim().is_empty() => notation::read_two_digits(&self.row),
            None => None,
        }
    }

    /// Sends a digit to Row if it was typed where it would do nothing.
    pub(crate) fn claim_typed_digit(ctx: &Context) {
        if Field::focused(ctx).is_none()
            && !Popup::is_any_open(ctx)
            && keys::typed_digit(ctx).is_some()
        {
            Self::focus(ctx);
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, mut row: Rect, view: View) -> Option<Action> {
        let entered = Field::take_enter(ui);
        let row_name = say!(view.text, "row");
        let column_name = say!(view.text, "column");
        let play = Button::new(Id::unique("play"), say!(view.text, "play"));
        let widths = Widths::new(ui, row.width(), [&row_name, &column_name], &play);

        let play_place = cut_right(&mut row, widths.play, GAP + 1.0);
        let [row_label, column_label] = widths.labels;
        Field::Row.show(ui, &mut row, &row_name, [row_label, widths.each_box], &mut self.row);
        let column_widths = [column_label, widths.each_box];
        Field::Column.show(ui, &mut row, &column_name, column_widths, &mut self.column);
        // Digits need no input method, and one would take Enter for itself.
        ui.ctx().output_mut(|output| output.ime = None);
        let is_clicked = play.show(ui, play_place).clicked();

        // An Enter too many at the end of a game is no attempt to move.
        let is_stray = view.study.real_position().outcome().is_some() && self.is_blank();
        let entered = if is_stray { None } else { entered };
        if entered == Some(Field::Row) && self.square_in_row().is_none() {
            Field::Column.focus(ui.ctx());
            ui.ctx().request_repaint();
            return None;
        }
        if !is_clicked && entered.is_none() {
            return None;
        }
        let square = self.square();
        *self = Self::default();
        Self::focus(ui.ctx());
        Some(Action::Play(square))
    }

    fn is_blank(&self) -> bool {
        self.row.trim().is_empty() && self.column.trim().is_empty()
    }
}

/// How the row is shared out.
struct Widths {
    labels: [f32; 2],
    each_box: f32,
    play: f32,
}

impl Widths {
    fn new(ui: &Ui, whole: f32, names: [&str; 2], play: &Button) -> Self {
        let labels = names.map(|name| caption(name, Palette::of(ui).text).width(ui));
        // In a narrow window the words shrink, so that the boxes keep their least width.
        let for_words = whole - 2.0 * (LEAST_BOX_WIDTH + 2.0 * GAP);
        let scale = (for_words / (labels[0] + labels[1] + play.width(ui))).min(1.0);
        let both_labels = (labels[0] + labels[1]) * scale;
        // Play is as wide as each of the four tools under it, and the boxes take what is left.
        let tool_width = (whole - 3.0 * GAP) / 4.0;
        let play = (play.width(ui) * scale).max(tool_width).min(for_words - both_labels);
        let each_box = (whole - play - both_labels - 4.0 * GAP) / 2.0;
        Self { labels: labels.map(|width| width * scale), each_box, play }
    }
}

impl Field {
    /// The field in which Enter was pressed. The key is taken, so that nothing else acts on it.
    fn take_enter(ui: &Ui) -> Option<Self> {
        let field = Self::focused(ui.ctx())?;
        let is_pressed = ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
        is_pressed.then_some(field)
    }

    fn id(self) -> Id {
        Id::unique(("field", self))
    }

    fn focused(ctx: &Context) -> Option<Self> {
        let has_focus = |field: &Self| focus::is_on(ctx, field.id());
        [Self::Row, Self::Column].into_iter().find(has_focus)
    }

    fn focus(self, ctx: &Context) {
        focus::give(ctx, self.id());
    }

    /// Draws a label and its box at the left of `row`, and leaves the rest.
    fn show(
        self,
        ui: &mut Ui,
        row: &mut Rect,
        name: &str,
        [label_width, box_width]: [f32; 2],
        typed: &mut String,
    ) {
        let palette = Palette::of(ui);
        let label = cut_left(row, label_width, GAP - 1.0);
        caption(name, palette.text).paint(ui, label, Align2::LEFT_CENTER);

        let rect = cut_left(row, box_width, GAP + 1.0);
        ui.painter().rect_filled(rect, RADIUS, palette.surface);
        let inner = rect.shrink2(vec2(3.0, 0.0));
        let edit = TextEdit::singleline(typed)
            .id(self.id())
            .char_limit(MAX_TYPED_CHARS)
            .return_key(None)
            .font(theme::regular(16.0));
        let edit = edit
            .frame(Frame::NONE)
            .align(Align2::CENTER_CENTER)
            .min_size(inner.size());
        let response = ui.place(inner, edit).accessible_name(name);
        let outline = if response.has_focus() {
            palette.focus_ring()
        } else {
            Stroke::new(1.0, palette.faint)
        };
        ui.painter().rect_stroke(rect, RADIUS, outline, StrokeKind::Inside);
    }
}
