//! The move list.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, Context, Id, Key, Rect, Response, ScrollArea, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use crate::app::action::{Action, Command};
use crate::app::view::View;
use crate::app::widgets::icons;
use crate::app::widgets::palette::Palette;
use crate::app::widgets::row::cut_left;
use crate::app::widgets::theme::{self, RADIUS};
use crate::app::widgets::words::Words;
use crate::app::widgets::{button, focus, speech};
use crate::coach::Grade;
use crate::game::Move;
use crate::text::say;

const ROW_HEIGHT: f32 = 22.0;
/// Its room is always kept, so that no move shifts when it appears.
const SCROLL_BAR_WIDTH: f32 = 4.0;
const ARROWS: [(Key, isize); 4] =
    [(Key::ArrowUp, -1), (Key::ArrowLeft, -1), (Key::ArrowDown, 1), (Key::ArrowRight, 1)];

#[derive(Default)]
pub(super) struct Moves {
    /// How many moves were on show in the last frame.
    shown: usize,
    /// The index of the one move that Tab stops on.
    cursor: usize,
    /// How high its place was in the last frame.
    height: f32,
}

impl Moves {
    pub(super) fn show(&mut self, ui: &mut Ui, area: Rect, view: View) -> Option<Action> {
        let ctx = &ui.ctx().clone();
        let played = view.series.game().played();
        // It shows whole rows, so that no sliver of one shows above the rest.
        let height = (area.height() / ROW_HEIGHT).floor() * ROW_HEIGHT;
        let was_resized = self.height != height;
        self.height = height;
        if played.is_empty() || height <= 0.0 {
            return None;
        }
        let has_focus = focus::is_on(ctx, id(self.cursor));
        let has_moved = self.move_cursor(ctx, view);

        // Just before a mistake, that is the move to see.
        let in_view = if view.study.is_before_mistake() { self.shown } else { self.cursor };

        let area = area.with_max_y(area.top() + height);
        let ui = &mut speech::group(ui, area, say!(view.text, "move-list"));
        let spacing = ui.spacing_mut();
        spacing.item_spacing.y = 0.0;
        spacing.scroll.bar_width = SCROLL_BAR_WIDTH;
        spacing.scroll.bar_inner_margin = 0.0;
        let scroll = ScrollArea::vertical().min_scrolled_height(0.0).auto_shrink(false);
        let clicked = scroll.show(ui, |ui| {
            // X's moves are on the left, even if a pasted board began with O's.
            let skipped = played[0].before.marks_played() % 2;
            let rows = (skipped + played.len()).div_ceil(2);
            let (_, list) = ui.allocate_space(vec2(ui.available_width(), rows as f32 * ROW_HEIGHT));
            let size = vec2(area.width() / 2.0 - SCROLL_BAR_WIDTH, ROW_HEIGHT);
            let buttons = played.iter().enumerate().map(|(index, mv)| {
                let place = vec2(((skipped + index) % 2) as f32, ((skipped + index) / 2) as f32);
                let rect = Rect::from_min_size(list.min + place * size, size);
                let response = button::one_of_many(ui, rect, id(index), index == self.cursor);
                item(ui, &response, mv, view);
                if response.gained_focus() || (index == in_view && (has_moved || was_resized)) {
                    response.scroll_to_me(None);
                }
                response
            });
            buttons.collect::<Vec<_>>().iter().position(Response::clicked)
        });
        let step = if has_focus { focus::take_arrow(ctx, &ARROWS) } else { None };
        let stepped_to = step.map(|step| self.cursor.saturating_add_signed(step));
        let index = clicked.inner.or(stepped_to)?;
        // The last move leads to the game as it stands, where a mistake would get no reason.
        if let Some(mv) = played.last()
            && clicked.inner == Some(played.len() - 1)
            && view.grade(mv).is_some_and(|grade| grade != Grade::Ok)
        {
            return Some(Action::Run(Command::SeeMove(mv.number())));
        }
        Some(Action::LookAt { moves: index + 1 })
    }

    /// The cursor follows the move on show, unless a screen reader asks for another. Returns
    /// whether either has changed.
    fn move_cursor(&mut self, ctx: &Context, view: View) -> bool {
        let count = view.series.game().played().len();
        let shown = view.study.moves().len();
        let had_focus = focus::is_on(ctx, id(self.cursor));
        let asked = (0..count).find(|&index| speech::asks_for_focus(ctx, id(index)));
        let has_stepped = self.shown != shown;
        let cursor = match asked {
            Some(index) => index,
            None if has_stepped => shown.saturating_sub(1),
            None => self.cursor.min(count - 1),
        };
        let has_moved = self.cursor != cursor;
        self.shown = shown;
        self.cursor = cursor;
        if asked.is_some() || (had_focus && has_moved) {
            focus::give(ctx, id(cursor));
        }
        has_stepped || has_moved
    }
}

fn id(index: usize) -> Id {
    Id::unique(("move", index))
}

fn item(ui: &Ui, response: &Response, mv: &Move, view: View) {
    let palette = Palette::of(ui);
    let grade = view.grade(mv);
    response
        .widget_info(|| WidgetInfo::labeled(Role::Button, true, view.text.move_name(mv, grade)));
    let is_shown = view.study.moves().last() == Some(mv);
    let mut rest = response.rect;
    let mark = mv.mark();
    if is_shown || response.hovered() {
        let fill = if is_shown { palette.ink(mark).wash } else { palette.hovered };
        ui.painter().rect_filled(rest, RADIUS - 3, fill);
    }
    if response.has_focus() {
        ui.painter()
            .rect_stroke(rest, RADIUS - 3, palette.focus_ring(), StrokeKind::Inside);
    }

    let square = mv.square;
    let number = Words::new(mv.number(), theme::regular(12.0), palette.weak_text);
    number.paint(ui, cut_left(&mut rest, 19.0, 4.0), Align2::RIGHT_CENTER);
    let icon = Rect::from_center_size(cut_left(&mut rest, 12.0, 4.0).center(), Vec2::splat(12.0));
    icons::paint_mark(ui.painter(), mark, icon, palette.ink(mark).strong, 1.0);
    Words::new(format!("{},{}", square.row(), square.column()), theme::regular(14.0), palette.text)
        .paint(ui, cut_left(&mut rest, 24.0, 3.0), Align2::LEFT_CENTER);
    if let Some(words) = grade.and_then(|grade| view.text.grade(grade)) {
        let color = if grade == Some(Grade::MissedWin) {
            palette.text
        } else {
            palette.bad.strong
        };
        rest.max.x -= 2.0;
        Words::new(words, theme::bold(12.0), color).paint(ui, rest, Align2::LEFT_CENTER);
    }
}
