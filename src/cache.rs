//! The solver's answers. The coach, the computer and the puzzle maker all ask here, so a board that
//! one of them has solved is not searched again.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use crate::rules::{Board, Position};
use crate::solver::{self, Analysis, Interrupted};

/// Its clones share what they know, so an interrupted job still leaves the positions it finished.
#[derive(Clone, Default)]
pub(crate) struct AnalysisCache(Arc<Mutex<FxHashMap<Board, Arc<Analysis>>>>);

/// Looks a position up, or else searches it until `stop` is set.
#[derive(Clone, Copy)]
pub(crate) struct Analyst<'a> {
    cache: &'a AnalysisCache,
    pub(crate) stop: &'a AtomicBool,
}

impl AnalysisCache {
    pub(crate) fn known(&self, position: &Position) -> Option<Arc<Analysis>> {
        self.table().get(&position.flat()?).cloned()
    }

    pub(crate) fn until<'a>(&'a self, stop: &'a AtomicBool) -> Analyst<'a> {
        Analyst { cache: self, stop }
    }

    /// Runs `work` to its end, on this thread.
    pub(crate) fn now<T>(&self, work: impl FnOnce(Analyst) -> Result<T, Interrupted>) -> T {
        solver::uninterrupted(|stop| work(self.until(stop)))
    }

    fn table(&self) -> MutexGuard<'_, FxHashMap<Board, Arc<Analysis>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl PartialEq for AnalysisCache {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Analyst<'_> {
    pub(crate) fn analyze(self, board: &Board) -> Result<Arc<Analysis>, Interrupted> {
        let analysis = self.look_up_or_search(board)?;
        self.cache.table().insert(*board, Arc::clone(&analysis));
        Ok(analysis)
    }

    /// Whether `board` passes `test`. One that fails will not be played, so it is not kept.
    pub(crate) fn passes(
        self,
        board: &Board,
        test: impl FnOnce(&Analysis) -> bool,
    ) -> Result<bool, Interrupted> {
        let analysis = self.look_up_or_search(board)?;
        let passes = test(&analysis);
        if passes {
            self.cache.table().insert(*board, analysis);
        }
        Ok(passes)
    }

    fn look_up_or_search(self, board: &Board) -> Result<Arc<Analysis>, Interrupted> {
        let search = || solver::analyze_until(board, self.stop).map(Arc::new);
        self.cache.known(&(*board).into()).map_or_else(search, Ok)
    }
}
