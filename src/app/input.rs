//! What happens to keys, clicks and the clipboard before a part sees them.

pub(super) mod keys;
pub(super) mod queue;
