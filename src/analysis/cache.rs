//! The values of the boards that have been searched. The coach, the puzzle maker and the exact
//! levels all ask here, so none searches a board that another has.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use crate::analysis;
use crate::analysis::worth::MoveWorths;
use crate::rules::Position;
use crate::solver::{self, Interrupted};

/// Its clones share what they know, so an interrupted job still leaves the positions it finished.
#[derive(Clone, Default)]
pub(crate) struct AnalysisCache(Arc<Mutex<FxHashMap<Position, Arc<MoveWorths>>>>);

/// Looks a position up, or else searches it until `stop` is set.
#[derive(Clone, Copy)]
pub(crate) struct Analyst<'a> {
    cache: &'a AnalysisCache,
    pub(crate) stop: &'a AtomicBool,
}

impl AnalysisCache {
    pub(crate) fn known(&self, position: &Position) -> Option<Arc<MoveWorths>> {
        self.table().get(position).cloned()
    }

    pub(crate) fn until<'a>(&'a self, stop: &'a AtomicBool) -> Analyst<'a> {
        Analyst { cache: self, stop }
    }

    /// Runs `work` to its end, on this thread.
    pub(crate) fn now<T>(&self, work: impl FnOnce(Analyst) -> Result<T, Interrupted>) -> T {
        solver::uninterrupted(|stop| work(self.until(stop)))
    }

    fn table(&self) -> MutexGuard<'_, FxHashMap<Position, Arc<MoveWorths>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl PartialEq for AnalysisCache {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Analyst<'_> {
    pub(crate) fn analyze(
        self,
        board: impl Into<Position>,
    ) -> Result<Arc<MoveWorths>, Interrupted> {
        let position = board.into();
        let values = self.look_up_or_search(&position)?;
        self.cache.table().insert(position, Arc::clone(&values));
        Ok(values)
    }

    /// Whether `position` passes `test`. One that fails will not be played, so it is not kept.
    pub(crate) fn passes(
        self,
        position: Position,
        test: impl FnOnce(&MoveWorths) -> bool,
    ) -> Result<bool, Interrupted> {
        let values = self.look_up_or_search(&position)?;
        let passes = test(&values);
        if passes {
            self.cache.table().insert(position, values);
        }
        Ok(passes)
    }

    fn look_up_or_search(self, position: &Position) -> Result<Arc<MoveWorths>, Interrupted> {
        let search = || match position {
            Position::Flat(board) => solver::analyze_until(board, self.stop).map(MoveWorths::from),
            Position::Ultimate(board) => {
                analysis::ultimate::values(board, analysis::ultimate::COACHS_NODES, self.stop)
            }
        };
        self.cache.known(position).map_or_else(|| search().map(Arc::new), Ok)
    }
}
