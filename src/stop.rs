//! The flag by which one thread ends another's search.

use std::sync::atomic::{AtomicBool, Ordering};

/// The search was told to stop before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was interrupted")]
#[non_exhaustive]
pub struct Interrupted;

/// Every search calls this often, and gives up once `stop` is set.
pub(crate) fn check(stop: &AtomicBool) -> Result<(), Interrupted> {
    if stop.load(Ordering::Relaxed) {
        return Err(Interrupted);
    }
    Ok(())
}

/// Runs `search` to its end, for callers that have nothing else to do meanwhile.
pub(crate) fn uninterrupted<T>(search: impl FnOnce(&AtomicBool) -> Result<T, Interrupted>) -> T {
    search(&AtomicBool::new(false)).expect("nobody else holds the stop flag")
}
