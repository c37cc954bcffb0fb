//! The grid of buttons: its clicks, its keys and its spoken names.

mod coaching;
mod flat;
mod frames;
mod geometry;
mod paint;
mod ultimate;
mod value;

use eframe::egui::accesskit::Role;
use eframe::egui::{Context, Id, Key, Rect, Response, Ui, WidgetInfo};

use super::fields::Fields;
use crate::app::action::Action;
use crate::app::input::keys::{self, Typing};
use crate::app::topic::Topic;
use crate::app::view::View;
use crate::app::widgets::{button, focus, speech};
use crate::rules::ultimate::{Place, Ultimate};
use crate::rules::{BoardKind, Position, Square};
use crate::text::say;
use geometry::Geometry;

/// Rows down, and columns to the right.
const ARROWS: [(Key, (isize, isize)); 4] = [
    (Key::ArrowUp, (-1, 0)),
    (Key::ArrowDown, (1, 0)),
    (Key::ArrowLeft, (0, -1)),
    (Key::ArrowRight, (0, 1)),
];

pub(crate) struct Grid {
    /// The one square that Tab stops on.
    cursor: Square,
    /// The position that the cursor last followed the play in.
    followed: Option<Ultimate>,
}

impl Default for Grid {
    fn default() -> Self {
        Self { cursor: Square::new(1, 1), followed: None }
    }
}

impl Grid {
    pub(crate) fn has_focus(&self, ctx: &Context) -> bool {
        focus::is_on(ctx, id(self.cursor))
    }

    /// Up or Down in a field comes to the board, and away from the board a digit goes to Row.
    pub(crate) fn trade_focus_with(&self, ctx: &Context, fields: &Fields) {
        if fields.typing(ctx) != Typing::Elsewhere && focus::take_arrow(ctx, &ARROWS[..2]).is_some()
        {
            self.focus(ctx);
        } else if !self.has_focus(ctx) {
            Fields::claim_typed_digit(ctx);
        }
    }

    fn focus(&self, ctx: &Context) {
        focus::give(ctx, id(self.cursor));
    }

    /// `in_fields` is the square that Row and Column name, which may be on no board.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        view: View,
        in_fields: Square,
    ) -> Option<Action> {
        let board = view.study.position();
        let kind = board.kind();
        let geometry = Geometry::new(area, kind);
        let typed = self.steer(ui.ctx(), view);

        let ui = &speech::group(ui, area, say!(view.text, "grid", size = kind.size()));
        let button = |square| self.button(ui, geometry.rect(square), square, view);
        let buttons: Vec<_> = kind.squares().map(|square| (square, button(square))).collect();
        // Beside the numbers of moves, those of keys would be taken for more moves.
        let shows_digits = self.has_focus(ui.ctx())
            && has_digit_keys(kind)
            && !view.study.is_looking_back()
            && view.study.proof().is_none();
        let scene = paint::Scene { ui, view, geometry, shows_digits, in_fields };
        match board {
            Position::Flat(board) => flat::paint(&scene, &board, &buttons),
            Position::Ultimate(board) => {
                let considered = self.considered(ui.ctx(), view, &buttons, in_fields);
                ultimate::paint(&scene, &board, &buttons, considered, self.cursor);
            }
        }

        // An Enter too many at the end of a game lands on the last move, and is no attempt to move.
        let is_stray = |square| {
            board.outcome().is_some()
                && board.get(square).is_some()
                && ui.input(|input| input.key_pressed(Key::Enter))
        };
        let clicked = buttons
            .iter()
            .find(|(square, button)| button.clicked() && !is_stray(*square));
        typed.or(clicked.map(|&(square, _)| square)).map(Action::Play)
    }

    /// The legal move that the player seems to have in mind.
    fn considered(
        &self,
        ctx: &Context,
        view: View,
        buttons: &[(Square, Response)],
        in_fields: Square,
    ) -> Option<Square> {
        let hovered = buttons.iter().find(|(_, button)| button.hovered());
        let pointed_at = hovered.map(|&(square, _)| square);
        let coached = match view.study.topic() {
            // The old move is there to be avoided, and where it led has been seen.
            Some(Topic::Task(_)) => None,
            _ => view.study.outlined_square().or(view.study.framed_square()),
        };
        let focused = self.has_focus(ctx).then_some(self.cursor);
        let mut squares = [Some(in_fields), pointed_at, coached, focused].into_iter().flatten();
        squares.find(|&square| view.study.position().play(square).is_ok())
    }

    fn button(&self, ui: &Ui, rect: Rect, square: Square, view: View) -> Response {
        let response = button::one_of_many(ui, rect, id(square), square == self.cursor);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name(square, view)));
        response
    }

    /// Moves the cursor as the keyboard or a screen reader asks. Returns a typed digit's square.
    fn steer(&mut self, ctx: &Context, view: View) -> Option<Square> {
        let position = view.study.position();
        let kind = position.kind();
        let asked = kind.squares().find(|&square| speech::asks_for_focus(ctx, id(square)));
        let has_focus = self.has_focus(ctx);
        if let Position::Ultimate(board) = position
            && view.takes_a_move()
        {
            self.follow_play(&board);
        }
        let typed = if has_focus { self.typed_square(ctx, kind) } else { None };
        let arrow = if has_focus { focus::take_arrow(ctx, &ARROWS) } else { None };
        let (down, right) = arrow.unwrap_or_default();

        // The clamp also brings the cursor back when the board has become smaller.
        let step = |number: usize, by| number.saturating_add_signed(by).clamp(1, kind.size());
        let stepped = Square::new(step(self.cursor.row(), down), step(self.cursor.column(), right));
        self.cursor = asked.or(typed).unwrap_or(stepped);
        if (has_focus || asked.is_some()) && !self.has_focus(ctx) {
            self.focus(ctx);
        }
        typed
    }

    /// After each move, the cursor goes to a small board that may be played in: to its centre, if
    /// that is empty.
    fn follow_play(&mut self, board: &Ultimate) {
        let has_changed = self.followed != Some(*board);
        self.followed = Some(*board);
        if has_changed && board.play(self.cursor).is_err() {
            let is_elsewhere = |square| Place::of(square) != Place::of(self.cursor);
            let is_off_centre = |square| Place::within(square) != Place::CENTRE;
            let nearest = board
                .legal_moves()
                .into_iter()
                .min_by_key(|&own| (is_elsewhere(own), is_off_centre(own)));
            self.cursor = nearest.unwrap_or(self.cursor);
        }
    }

    /// On Ultimate, the digits are those of the small board that the cursor is in.
    fn typed_square(&self, ctx: &Context, kind: BoardKind) -> Option<Square> {
        let number = keys::typed_digit(ctx).or_else(|| keys::unshifted_digit(ctx))?;
        match kind {
            BoardKind::Ultimate => Place::of(self.cursor).squares().nth(number.checked_sub(1)?),
            BoardKind::Flat(_) if has_digit_keys(kind) => kind.numbered_square(number),
            BoardKind::Flat(_) => None,
        }
    }
}

fn id(square: Square) -> Id {
    Id::unique(("square", square))
}

/// Whether 1 to 9 play a square. They need a grid of nine, as each small board of Ultimate is.
fn has_digit_keys(kind: BoardKind) -> bool {
    match kind {
        BoardKind::Flat(variant) => variant.square_count() == 9,
        BoardKind::Ultimate => true,
    }
}

/// Such as `Row 1, column 3, empty, Wins in 2, hint`.
fn name(square: Square, view: View) -> String {
    let text = view.text;
    let board = view.study.position();
    let is_in_line = board
        .flat()
        .is_some_and(|board| board.completed_lines().any(|line| line.contains(square)));
    let is_framed = view.study.framed_square() == Some(square);
    let is_hint = view.study.shows_hint();
    let labels = [
        Some(match board.get(square) {
            Some(mark) => say!(text, "square-marked", square, mark),
            None => say!(text, "square-empty", square),
        }),
        text.square_note(&board, square),
        view.move_number(square)
            .map(|number| say!(text, "square-move", number)),
        view.values()
            .and_then(|values| values.worth(square))
            .map(|worth| text.worth(worth)),
        view.study
            .is_only_shown(square)
            .then(|| say!(text, "square-foreseen")),
        (view.study.outlined_square() == Some(square)).then(|| say!(text, "square-mistake")),
        (is_framed && is_hint).then(|| say!(text, "square-hint")),
        (is_framed && !is_hint).then(|| say!(text, "square-better")),
        is_in_line.then(|| say!(text, "square-in-line")),
    ];
    text.labels(labels.into_iter().flatten())
}
