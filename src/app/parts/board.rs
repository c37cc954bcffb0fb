//! The grid of buttons: its clicks, its keys and its spoken names.

mod geometry;
mod paint;

use eframe::egui::accesskit::{self, Role};
use eframe::egui::{
    Context, Event, FocusDirection, Id, Key, Modifiers, Rect, Response, Sense, Ui, WidgetInfo,
};

use crate::app::action::Action;
use crate::app::widgets::speech;
use crate::notation;
use crate::rules::{Board, Square, Variant};
use crate::series::Series;
use crate::solver::Analysis;
use geometry::Geometry;

/// What the board shows besides the game.
#[derive(Clone, Copy)]
pub(crate) struct Overlay<'a> {
    pub(crate) values: Option<&'a Analysis>,
    pub(crate) hint: Option<Square>,
    pub(crate) refused: Option<Square>,
    pub(crate) animations: bool,
}

pub(crate) struct Grid {
    /// The one square that Tab stops on.
    cursor: Square,
}

impl Default for Grid {
    fn default() -> Self {
        Self { cursor: Square::new(1, 1) }
    }
}

impl Grid {
    pub(crate) fn has_focus(&self, ctx: &Context) -> bool {
        ctx.memory(|memory| memory.has_focus(id(self.cursor)))
    }

    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        series: &Series,
        overlay: Overlay,
    ) -> Option<Action> {
        let board = series.board();
        let geometry = Geometry::new(area, board.variant());
        let typed = self.steer(ui.ctx(), board.variant());

        let size = board.variant().size();
        let ui = &speech::group(ui, area, format!("{size} by {size} board"));
        let buttons: Vec<(Square, Response)> = board
            .variant()
            .squares()
            .map(|square| {
                (
                    square,
                    self.button(ui, geometry.rect(square), square, || {
                        name(&board, square, overlay)
                    }),
                )
            })
            .collect();
        let shows_digits = self.has_focus(ui.ctx()) && has_digit_keys(board.variant());
        paint::Scene { ui, geometry, series, overlay, shows_digits }.paint(&buttons);

        // An Enter too many at the end of a game lands on the last move, and is no attempt to move.
        let is_stray = |square| {
            board.outcome().is_some()
                && board.get(square).is_some()
                && ui.input(|input| input.key_pressed(Key::Enter))
        };
        let clicked =
            buttons.iter().find(|(square, button)| button.clicked() && !is_stray(*square));
        typed.or(clicked.map(|&(square, _)| square)).map(Action::Play)
    }

    fn button(&self, ui: &Ui, rect: Rect, square: Square, name: impl Fn() -> String) -> Response {
        let sense = if square == self.cursor { Sense::click() } else { Sense::CLICK };
        let response = ui.interact(rect, id(square), sense);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
        // A screen reader may go to any square, though Tab stops on only one.
        ui.ctx()
            .accesskit_node_builder(response.id, |node| node.add_action(accesskit::Action::Focus));
        response
    }

    /// Moves the cursor as the keyboard or a screen reader asks. Returns the square of a typed
    /// digit.
    fn steer(&mut self, ctx: &Context, variant: Variant) -> Option<Square> {
        let asks_for = |square: &Square| {
            ctx.input(|input| {
                input.has_accesskit_action_request(id(*square), accesskit::Action::Focus)
            })
        };
        let asked = variant.squares().find(asks_for);
        let has_focus = self.has_focus(ctx);
        let typed = has_focus.then(|| typed_square(ctx, variant)).flatten();
        let (down, right) = if has_focus { take_arrow(ctx) } else { (0, 0) };

        // The clamp also brings the cursor back when the board has become smaller.
        let step = |number: usize, by| number.saturating_add_signed(by).clamp(1, variant.size());
        let stepped = Square::new(step(self.cursor.row(), down), step(self.cursor.column(), right));
        self.cursor = asked.or(typed).unwrap_or(stepped);
        if (has_focus || asked.is_some()) && !self.has_focus(ctx) {
            ctx.memory_mut(|memory| memory.request_focus(id(self.cursor)));
        }
        typed
    }
}

fn id(square: Square) -> Id {
    Id::unique(("square", square))
}

fn has_digit_keys(variant: Variant) -> bool {
    variant.square_count() <= 9
}

fn typed_square(ctx: &Context, variant: Variant) -> Option<Square> {
    let number = |event: &Event| match event {
        Event::Text(text) if has_digit_keys(variant) => notation::read_number(text),
        _ => None,
    };
    variant.numbered_square(ctx.input(|input| input.events.iter().find_map(number))?)
}

/// This frame's arrow key, as rows down and columns to the right.
fn take_arrow(ctx: &Context) -> (isize, isize) {
    let arrows = [
        (Key::ArrowUp, (-1, 0)),
        (Key::ArrowDown, (1, 0)),
        (Key::ArrowLeft, (0, -1)),
        (Key::ArrowRight, (0, 1)),
    ];
    let pressed = arrows
        .into_iter()
        .find(|&(key, _)| ctx.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
    let Some((_, step)) = pressed else {
        return (0, 0);
    };
    // Left alone, egui would also move the focus to the nearest control in that direction.
    ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    step
}

/// Such as `Row 1, column 3, empty, Wins in 2, hint`.
fn name(board: &Board, square: Square, overlay: Overlay) -> String {
    let parts = [
        Some(square.capitalized()),
        Some(board.get(square).map_or("empty".to_owned(), |mark| mark.to_string())),
        overlay.values.and_then(|values| values.value(square)).map(|value| value.to_string()),
        (overlay.hint == Some(square)).then(|| "hint".to_owned()),
        board.completed_lines().any(|line| line.contains(square)).then(|| "in the line".to_owned()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
