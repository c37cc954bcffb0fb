//! The worths of the positions that have been searched. The coach, the puzzle maker and the exact
//! levels all ask here, so none searches a position that another has.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::ultimate::{self, Look};
use super::worth::MoveWorths;
use crate::rules::{Position, Square};
use crate::solver;
use crate::stop::Interrupted;

#[derive(Default)]
struct Table {
    worths: FxHashMap<(Position, Look), Arc<MoveWorths>>,
    /// The best moves in the positions of Ultimate that a proof has gone through.
    best_play: FxHashMap<Position, Vec<Square>>,
}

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
    /// What a thorough look has found.
    pub(crate) fn known(&self, position: &Position) -> Option<Arc<MoveWorths>> {
        self.table().worths.get(&(*position, Look::Thorough)).cloned()
    }

    /// The same or, failing that, what a quick look has.
    pub(crate) fn best_known(&self, position: &Position) -> Option<Arc<MoveWorths>> {
        let quick = || self.table().worths.get(&(*position, Look::Quick)).cloned();
        self.known(position).or_else(quick)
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
    /// The worth of each legal move, by a thorough look.
    pub(crate) fn analyze(self, board: impl Into<Position>) -> Result<Arc<MoveWorths>, NoAnswer> {
        self.look_and_keep(board.into(), Look::Thorough)
    }

    /// The same by a quick look. It never stands in a thorough one that happens to be known, so
    /// what follows from it does not depend on what was asked before.
    pub(crate) fn glance(self, position: Position) -> Result<Arc<MoveWorths>, NoAnswer> {
        // Where every value is exact, the two looks are one.
        let is_exact = match position {
            Position::Flat(_) => true,
            Position::Ultimate(board) => ultimate::is_endgame(&board),
        };
        self.look_and_keep(position, if is_exact { Look::Thorough } else { Look::Quick })
    }

    /// The best moves in a position that is known to be won or lost, in reading order.
    pub(crate) fn best_play(self, position: Position) -> Result<Vec<Square>, NoAnswer> {
        let Position::Ultimate(board) = position else {
            return Ok(self.analyze(position)?.best_squares().collect());
        };
        if let Some(known) = self.cache.table().best_play.get(&position) {
            return Ok(known.clone());
        }
        let squares = ultimate::best_play(&board, self.stop_flag()?)?.squares;
        self.cache.table().best_play.insert(position, squares.clone());
        Ok(squares)
    }

    /// Whether `position` passes `test`. One that fails will not be played, so it is not kept.
    pub(crate) fn passes(
        self,
        position: Position,
        test: impl FnOnce(&MoveWorths) -> bool,
    ) -> Result<bool, NoAnswer> {
        let worths = match self.cache.known(&position) {
            Some(known) => known,
            None => self.search(position, Look::Thorough)?,
        };
        let passes = test(&worths);
        if passes {
            self.cache.table().worths.insert((position, Look::Thorough), worths);
        }
        Ok(passes)
    }

    /// Every search needs this flag, so none can start where that is not allowed.
    pub(crate) fn stop_flag(self) -> Result<&'a AtomicBool, NoAnswer> {
        self.stop.ok_or(NoAnswer::NeedsSearch)
    }

    fn look_and_keep(self, position: Position, look: Look) -> Result<Arc<MoveWorths>, NoAnswer> {
        if let Some(known) = self.cache.table().worths.get(&(position, look)) {
            return Ok(Arc::clone(known));
        }
        let worths = self.search(position, look)?;
        self.cache
            .table()
            .worths
            .insert((position, look), Arc::clone(&worths));
        Ok(worths)
    }

    fn search(self, position: Position, look: Look) -> Result<Arc<MoveWorths>, NoAnswer> {
        let stop = self.stop_flag()?;
        let worths = match &position {
            Position::Flat(board) => solver::analyze_until(board, stop)?.into(),
            Position::Ultimate(board) => ultimate::worths(board, look, stop)?,
        };
        Ok(Arc::new(worths))
    }
}
