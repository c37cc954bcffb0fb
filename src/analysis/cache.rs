//! The worths of the positions that have been searched. The coach, the puzzle maker and the exact
//! levels all ask here, so none searches a position that another has.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::ultimate;
use super::worth::MoveWorths;
use crate::rules::Position;
use crate::solver;
use crate::stop::Interrupted;

type Table = FxHashMap<Position, Arc<MoveWorths>>;

/// Its clones share one table, so an interrupted job still leaves the positions that it finished.
#[derive(Clone, Default)]
pub(crate) struct AnalysisCache(Arc<Mutex<Table>>);

/// Finds the worths of positions: in the cache or else, if it is allowed to, by a search.
#[derive(Clone, Copy)]
pub(crate) struct Analyst<'a> {
    cache: &'a AnalysisCache,
    /// The flag that ends its searches. With none, it may not search at all.
    stop: Option<&'a AtomicBool>,
}

/// Why an [`Analyst`] gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoAnswer {
    Interrupted,
    /// It was only allowed to look in the cache.
    NeedsSearch,
}

impl From<Interrupted> for NoAnswer {
    fn from(_: Interrupted) -> Self {
        Self::Interrupted
    }
}

impl AnalysisCache {
    pub(crate) fn known(&self, position: &Position) -> Option<Arc<MoveWorths>> {
        self.table().get(position).cloned()
    }

    /// An analyst that searches until `stop` is set.
    pub(crate) fn analyst<'a>(&'a self, stop: &'a AtomicBool) -> Analyst<'a> {
        Analyst { cache: self, stop: Some(stop) }
    }

    /// An analyst that never searches, and so is quick enough for the window's own thread.
    pub(crate) fn analyst_without_search(&self) -> Analyst<'_> {
        Analyst { cache: self, stop: None }
    }

    /// Runs `work` to its end, on this thread.
    pub(crate) fn run_blocking<T>(&self, work: impl FnOnce(Analyst) -> Result<T, NoAnswer>) -> T {
        let never = AtomicBool::new(false);
        work(self.analyst(&never)).expect("it may search, and nobody else holds the stop flag")
    }

    fn table(&self) -> MutexGuard<'_, Table> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<'a> Analyst<'a> {
    /// The worth of each legal move.
    pub(crate) fn analyze(self, board: impl Into<Position>) -> Result<Arc<MoveWorths>, NoAnswer> {
        let position = board.into();
        let worths = self.look_up_or_search(&position)?;
        self.cache.table().insert(position, Arc::clone(&worths));
        Ok(worths)
    }

    /// Whether `position` passes `test`. One that fails will not be played, so it is not kept.
    pub(crate) fn passes(
        self,
        position: Position,
        test: impl FnOnce(&MoveWorths) -> bool,
    ) -> Result<bool, NoAnswer> {
        let worths = self.look_up_or_search(&position)?;
        let passes = test(&worths);
        if passes {
            self.cache.table().insert(position, worths);
        }
        Ok(passes)
    }

    /// Every search needs this flag, so none can start where that is not allowed.
    pub(crate) fn stop_flag(self) -> Result<&'a AtomicBool, NoAnswer> {
        self.stop.ok_or(NoAnswer::NeedsSearch)
    }

    fn look_up_or_search(self, position: &Position) -> Result<Arc<MoveWorths>, NoAnswer> {
        if let Some(known) = self.cache.known(position) {
            return Ok(known);
        }
        let stop = self.stop_flag()?;
        let worths = match position {
            Position::Flat(board) => solver::analyze_until(board, stop)?.into(),
            Position::Ultimate(board) => ultimate::worths(board, ultimate::COACHS_NODES, stop)?,
        };
        Ok(Arc::new(worths))
    }
}
