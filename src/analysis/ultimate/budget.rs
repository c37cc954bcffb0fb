//! What ends a search before it has an answer.

use std::sync::atomic::AtomicBool;

use crate::stop::{Interrupted, check};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    /// Nobody wants the answer any more.
    Interrupted(Interrupted),
    /// What was found so far may still be of use.
    OutOfNodes,
}

pub(super) struct Budget<'a> {
    stop: &'a AtomicBool,
    limit: u64,
    spent: u64,
}

impl<'a> Budget<'a> {
    pub(super) fn of(limit: u64, stop: &'a AtomicBool) -> Self {
        Self { stop, limit, spent: 0 }
    }

    pub(super) fn unlimited(stop: &'a AtomicBool) -> Self {
        Self::of(u64::MAX, stop)
    }

    pub(super) fn spent(&self) -> u64 {
        self.spent
    }

    pub(super) fn spend_node(&mut self) -> Result<(), Halt> {
        check(self.stop).map_err(Halt::Interrupted)?;
        if self.spent == self.limit {
            return Err(Halt::OutOfNodes);
        }
        self.spent += 1;
        Ok(())
    }
}

/// The answer of a search, or `None` if it ran out of nodes.
pub(super) fn if_in_budget<T>(result: Result<T, Halt>) -> Result<Option<T>, Interrupted> {
    match result {
        Ok(answer) => Ok(Some(answer)),
        Err(Halt::OutOfNodes) => Ok(None),
        Err(Halt::Interrupted(interrupted)) => Err(interrupted),
    }
}

/// The answer of a search whose budget is [`Budget::unlimited`].
pub(super) fn expect_in_budget<T>(result: Result<T, Halt>) -> Result<T, Interrupted> {
    Ok(if_in_budget(result)?.expect("2⁶⁴ nodes would take thousands of years"))
}
