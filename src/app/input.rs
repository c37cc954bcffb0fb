//! What happens to keys, clicks and the clipboard before a part sees them.

pub(super) mod clipboard;
mod double_click;
mod held_key;
pub(super) mod keys;
pub(super) mod queue;
