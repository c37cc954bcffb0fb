//! What the coach can point at in a move of Ultimate.
//!
//! A move has [`Effect`]s, which speak for it, and may have a [`Price`]. Everything else is a
//! comparison of those. A hint's [`Account`] has what its move does and worse moves do not. A
//! mistake's [`Fault`] is the difference between it and a better move.

mod account;
mod effect;
mod fault;
mod price;
mod tried;

pub(crate) use account::{Account, PassedUp};
pub(crate) use effect::Effect;
pub(super) use fault::Comparison;
pub(crate) use fault::Fault;
pub(crate) use price::{Entry, Price};
