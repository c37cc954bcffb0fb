//! The move list or, where there is no room for it, two buttons that step through the game.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, Context, Id, Key, Rect, Response, ScrollArea, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use crate::app::action::{Action, Command};
use crate::app::view::View;
use crate::app::widgets::icons::{self, Icon};
use crate::app::widgets::palette::Palette;
use crate::app::widgets::row::{band, cut_left, cut_top};
use crate::app::widgets::theme::{self, RADIUS};
use crate::app::widgets::words::Words;
use crate::app::widgets::{button, focus, speech};
use crate::coach::Grade;
use crate::game::Move;
use crate::preferences::Shape;
use crate::text::say;

const ROW_HEIGHT: f32 = 22.0;
const ARROWS: [(Key, isize); 4] =
    [(Key::ArrowUp, -1), (Key::ArrowLeft, -1), (Key::ArrowDown, 1), (Key::ArrowRight, 1)];

#[derive(Default)]
pub(crate) struct Moves {
    /// How many moves were on show in the last frame.
    shown: usize,
    /// The index of the one move that Tab stops on.
    cursor: usize,
    /// How high its place was in the last frame.
    height: f32,
}

impl Moves {
    pub(crate) fn show(&mut self, ui: &mut Ui, area: Rect, view: View) -> Option<Action> {
        let was_resized = self.height != area.height();
        self.height = area.height();
        match view.shape {
            Shape::Tall if view.study.proof().is_some() => step_back(ui, area, view),
            _ if view.series.game().played().is_empty() => None,
            Shape::Wide => self.list(ui, area, view, was_resized),
            Shape::Tall => steps(ui, area, view),
        }
    }

    fn list(&mut self, ui: &mut Ui, area: Rect, view: View, was_resized: bool) -> Option<Action> {
        let ctx = &ui.ctx().clone();
        let played = view.series.game().played();
        let has_focus = focus::is_on(ctx, id(self.cursor));
        let has_moved = self.move_cursor(ctx, view);

        // It shows whole rows, so that no sliver of one shows above the rest.
        let area = area.with_max_y(area.top() + (area.height() / ROW_HEIGHT).floor() * ROW_HEIGHT);
        let ui = &mut speech::group(ui, area, say!(view.text, "move-list"));
        ui.spacing_mut().item_spacing.y = 0.0;
        let scroll = ScrollArea::vertical().min_scrolled_height(0.0).auto_shrink(false);
        let clicked = scroll.show(ui, |ui| {
            // X's moves are on the left, even if a pasted board began with O's.
            let skipped = played[0].before.marks_played() % 2;
            let rows = (skipped + played.len()).div_ceil(2);
            let (_, list) = ui.allocate_space(vec2(ui.available_width(), rows as f32 * ROW_HEIGHT));
            let size = vec2(list.width() / 2.0, ROW_HEIGHT);
            let buttons = played.iter().enumerate().map(|(index, mv)| {
                let place = vec2(((skipped + index) % 2) as f32, ((skipped + index) / 2) as f32);
                let rect = Rect::from_min_size(list.min + place * size, size);
                let response = button::one_of_many(ui, rect, id(index), index == self.cursor);
                item(ui, &response, mv, view);
                if index == self.cursor && (has_moved || was_resized || response.gained_focus()) {
                    response.scroll_to_me(None);
                }
                response
            });
            buttons.collect::<Vec<_>>().iter().position(Response::clicked)
        });
        let step = if has_focus { focus::take_arrow(ctx, &ARROWS) } else { None };
        let stepped_to = step.map(|step| self.cursor.saturating_add_signed(step));
        let index = clicked.inner.or(stepped_to)?;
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
    if is_shown || response.hovered() {
        ui.painter().rect_filled(rest, RADIUS - 3, palette.surface);
    }
    if is_shown || response.has_focus() {
        let stroke = if response.has_focus() {
            palette.focus_ring()
        } else {
            (1.0, palette.shadow).into()
        };
        ui.painter().rect_stroke(rest, RADIUS - 3, stroke, StrokeKind::Inside);
    }

    let mark = mv.mark();
    let square = mv.square;
    let number = Words::new(mv.number(), theme::regular(12.0), palette.weak_text);
    number.paint(ui, cut_left(&mut rest, 21.0, 5.0), Align2::RIGHT_CENTER);
    let icon = Rect::from_center_size(cut_left(&mut rest, 12.0, 5.0).center(), Vec2::splat(12.0));
    icons::paint_mark(ui.painter(), mark, icon, palette.ink(mark).strong, 1.0);
    Words::new(format!("{},{}", square.row(), square.column()), theme::regular(14.0), palette.text)
        .paint(ui, cut_left(&mut rest, 24.0, 3.0), Align2::LEFT_CENTER);
    if let Some(words) = grade.and_then(|grade| view.text.grade(grade)) {
        let color = if grade == Some(Grade::MissedWin) {
            palette.text
        } else {
            palette.bad.strong
        };
        rest.max.x -= 3.0;
        Words::new(words, theme::bold(12.0), color).paint(ui, rest, Align2::LEFT_CENTER);
    }
}

fn steps(ui: &Ui, area: Rect, view: View) -> Option<Action> {
    let commands = [Command::PreviousMove, Command::NextMove];
    let [previous, next] = commands.map(|command| command.button(ui.ctx(), view.text));
    let buttons = [
        previous.icon(Icon::Previous).enabled(view.study.can_step_back()),
        next.icon(Icon::Next).enabled(view.study.can_step_on()),
    ];
    let mut both = band(area, 84.0);
    let places = vec![cut_top(&mut both, 40.0, 4.0), both];
    Some(Action::Run(commands[button::show_all(ui, buttons, places)?]))
}

/// Next is among the coach's buttons.
fn step_back(ui: &Ui, area: Rect, view: View) -> Option<Action> {
    let button = Command::PreviousStep.button(ui.ctx(), view.text).icon(Icon::Previous);
    let button = button.enabled(view.study.can_step_back());
    let place = cut_top(&mut band(area, 84.0), 40.0, 0.0);
    button
        .show(ui, place)
        .clicked()
        .then_some(Action::Run(Command::PreviousStep))
}
