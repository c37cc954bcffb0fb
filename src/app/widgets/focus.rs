//! Which control the keyboard is on.

use eframe::egui::{Context, FocusDirection, Id, Key, Modifiers};

pub(crate) fn current(ctx: &Context) -> Option<Id> {
    ctx.memory(|memory| memory.focused())
}

pub(crate) fn is_on(ctx: &Context, id: Id) -> bool {
    current(ctx) == Some(id)
}

/// Whether the control that has the focus has not been drawn in this frame.
pub(crate) fn is_stranded(ctx: &Context) -> bool {
    current(ctx).is_some_and(|id| ctx.viewport(|now| now.this_pass.widgets.get(id).is_none()))
}

pub(crate) fn give(ctx: &Context, id: Id) {
    ctx.memory_mut(|memory| memory.request_focus(id));
}

/// Gives the focus to a control that is yet to be drawn. The frame is drawn again at once, or a
/// screen reader would say the whole window meanwhile.
pub(crate) fn give_ahead(ctx: &Context, id: Id) {
    give(ctx, id);
    ctx.request_discard("the focus is ahead");
}

/// Takes one of `arrows` out of the input, and returns what it stands for.
pub(crate) fn take_arrow<T: Copy>(ctx: &Context, arrows: &[(Key, T)]) -> Option<T> {
    let is_pressed = |key| ctx.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    let &(_, meaning) = arrows.iter().find(|&&(key, _)| is_pressed(key))?;
    // Left alone, egui would also move the focus to the nearest control in that direction.
    ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    Some(meaning)
}
