//! The buttons that go with what the coach says.

use eframe::egui::{Rect, Ui};

use crate::app::action::{Action, Command};
use crate::app::layout::CONTROL_HEIGHT;
use crate::app::topic::Topic;
use crate::app::view::View;
use crate::app::widgets::button::{Button, Colors};
use crate::app::widgets::palette::Palette;
use crate::app::widgets::row::{GAP, cut_bottom, cut_right, cut_top, share};
use crate::rules::Position;
use crate::series::Difficulty;

const DIFFICULTY: [Command; 2] = [Command::Easier, Command::Harder];

/// The buttons in their places, in reading order.
pub(super) struct Offers(Vec<Offer>);

struct Offer {
    command: Command,
    button: Button,
    place: Rect,
}

impl Offers {
    /// Rows of two, cut from the bottom of `room`. A row stays where it is when another comes above.
    pub(super) fn in_rows(ui: &Ui, room: &mut Rect, view: View) -> Self {
        let mut wanted = offered(view);
        if view.study.proof().is_some() {
            wanted.insert(0, Command::PreviousStep);
        }
        let mut rows: Vec<&[Command]> = wanted.chunks(2).collect();
        if offers_difficulty(view) {
            rows.insert(0, &DIFFICULTY);
        }
        rows.truncate(2);

        let filled = natural_step(&rows.concat(), view);
        let least_width = room.width() * 0.45;
        let mut offers = Vec::new();
        for row in rows {
            let buttons = buttons(ui, row, filled, view);
            let widths: Vec<f32> = buttons
                .iter()
                .map(|button| button.width(ui).max(least_width))
                .collect();
            let places = share(cut_bottom(room, CONTROL_HEIGHT, GAP), &widths);
            offers.splice(0..0, placed(row, buttons, places));
        }
        Self(offers)
    }

    /// Two at most, one above the other, cut from the right of `room`.
    pub(super) fn in_column(ui: &Ui, room: &mut Rect, view: View) -> Self {
        const SPACE: f32 = 4.0;
        let mut commands = offered(view);
        commands.truncate(2);
        if commands.is_empty() && offers_difficulty(view) {
            commands.extend(DIFFICULTY);
        }
        let buttons = buttons(ui, &commands, natural_step(&commands, view), view);
        let Some(width) = buttons.iter().map(|button| button.width(ui)).reduce(f32::max) else {
            return Self(Vec::new());
        };
        let mut column = cut_right(room, width.min(room.width() * 0.36), GAP);
        let height = ((column.height() - SPACE) / 2.0).min(CONTROL_HEIGHT);
        let places = commands.iter().map(|_| cut_top(&mut column, height, SPACE)).collect();
        Self(placed(&commands, buttons, places))
    }

    pub(super) fn show(self, ui: &Ui) -> Option<Action> {
        let mut clicked = None;
        for Offer { command, button, place } in self.0 {
            if button.show(ui, place).clicked() {
                clicked = Some(Action::Run(command));
            }
        }
        clicked
    }
}

fn buttons(ui: &Ui, commands: &[Command], filled: Option<Command>, view: View) -> Vec<Button> {
    let palette = Palette::of(ui);
    let button = |&command: &Command| {
        let button = command.button(ui.ctx(), view.text).enabled(is_enabled(command, view));
        if Some(command) == filled {
            button.colors(Colors { fill: palette.text, ink: palette.on_strong })
        } else {
            button
        }
    };
    commands.iter().map(button).collect()
}

fn placed(commands: &[Command], buttons: Vec<Button>, places: Vec<Rect>) -> Vec<Offer> {
    let offer = |((&command, button), place)| Offer { command, button, place };
    commands.iter().zip(buttons).zip(places).map(offer).collect()
}

/// The most needed come first, since a column has room for only two.
fn offered(view: View) -> Vec<Command> {
    let study = view.study;
    let try_again = study.move_to_retry().map(|_| Command::TryAgain);
    let show_me = study.offered_proof().map(|_| Command::ShowMe);
    let back = study.is_off_the_game().then_some(Command::BackToGame);
    let offers = match study.topic() {
        _ if study.proof().is_some() => vec![Some(Command::NextStep), back, try_again],
        Some(Topic::Mistake(_)) => {
            let next = study.next_mistake().map(|_| Command::NextMistake);
            vec![try_again, next.or(back), show_me]
        }
        Some(Topic::Review(review)) => {
            let see_move = review
                .mistake()
                .map(|mistake| Command::SeeMove(mistake.number_to_see()));
            // A proof on a flat board is short, and tells the whole story.
            match view.series.position() {
                Position::Flat(_) => vec![next_level(view), show_me, try_again, see_move],
                Position::Ultimate(_) => vec![next_level(view), see_move, try_again, show_me],
            }
        }
        _ => {
            let is_dead_draw = view.series.is_dead_draw() && !study.is_looking_back();
            vec![back, show_me, try_again, is_dead_draw.then_some(Command::CallItADraw)]
        }
    };
    offers.into_iter().flatten().collect()
}

fn offers_difficulty(view: View) -> bool {
    let has_difficulty = view.series.round().is_puzzle() || view.series.can_choose_rank();
    has_difficulty && !view.study.is_off_the_game() && !view.study.shows_hint()
}

/// The one of `commands` that is filled, to show the way on.
fn natural_step(commands: &[Command], view: View) -> Option<Command> {
    let is_ready = |command: &Command| commands.contains(command) && is_enabled(*command, view);
    natural_order(view).into_iter().find(is_ready)
}

/// The first of these that is on offer is the natural next step.
fn natural_order(view: View) -> Vec<Command> {
    let is_loss = view.study.move_to_retry().is_some();
    match view.study.topic() {
        _ if view.study.proof().is_some() => {
            vec![Command::NextStep, Command::TryAgain, Command::BackToGame]
        }
        Some(Topic::Review(_)) if is_loss => offered(view),
        Some(Topic::Review(_)) => next_level(view).into_iter().collect(),
        _ => vec![Command::TryAgain, Command::CallItADraw],
    }
}

fn next_level(view: View) -> Option<Command> {
    let level = view.series.round().next_level()?;
    Some(Command::TryLevel(level, view.series.settings().board))
}

fn is_enabled(command: Command, view: View) -> bool {
    match command {
        Command::PreviousStep => view.study.can_step_back(),
        Command::NextStep => view.study.can_step_on(),
        Command::Easier => can_go(Difficulty::Easier, view),
        Command::Harder => can_go(Difficulty::Harder, view),
        _ => true,
    }
}

fn can_go(way: Difficulty, view: View) -> bool {
    if view.series.round().is_puzzle() {
        view.series.other_distance(way, view.cache).is_some()
    } else {
        view.series.other_rank(way).is_some()
    }
}
