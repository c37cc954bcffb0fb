//! The search that the current position calls for: a reply, advice or a review.

use std::sync::atomic::AtomicBool;
use std::sync::mpsc::TryRecvError;

use eframe::egui::Context;

use super::job::Job;
use crate::coach::{self, Hint, Review};
use crate::opponent::Dice;
use crate::rules::{Board, Square};
use crate::series::{Round, Series};
use crate::solver::{self, Analysis, Interrupted};

/// Long enough for a reply to read as a move of its own, and for a review to be spoken after the
/// result.
const PAUSE_SECONDS: f64 = 0.3;

pub(crate) enum Thought {
    Reply { made_for: Board, square: Square },
    Advice { analysis: Analysis, hint: Hint },
    Review(Review),
}

/// What the app has to act on.
pub(crate) enum News {
    Reply { made_for: Board, square: Square },
    Failed,
}

pub(crate) struct Thinking {
    job: Option<Job<Option<Thought>>>,
    thought: Option<Thought>,
    /// When the pause ends, by the window's clock. `None` once it has.
    pause_until: Option<f64>,
}

impl Thinking {
    pub(crate) fn about(ctx: &Context, series: &Series, dice: Dice) -> Self {
        let round = series.round().clone();
        Self::awaiting(ctx, Job::spawn(ctx, move |stop| think(&round, dice, stop)))
    }

    pub(crate) fn awaiting(ctx: &Context, job: Job<Option<Thought>>) -> Self {
        Self { job: Some(job), thought: None, pause_until: Some(ctx.time() + PAUSE_SECONDS) }
    }

    pub(crate) fn poll(&mut self, ctx: &Context) -> Option<News> {
        match self.job.as_ref().map(Job::poll) {
            Some(Ok(thought)) => (self.job, self.thought) = (None, thought),
            Some(Err(TryRecvError::Disconnected)) => {
                self.job = None;
                return Some(News::Failed);
            }
            Some(Err(TryRecvError::Empty)) | None => {}
        }
        self.pause_until = self.pause_until.filter(|&end| end > ctx.time());
        if let (Some(end), Some(Thought::Reply { .. } | Thought::Review(_))) =
            (self.pause_until, &self.thought)
        {
            ctx.request_repaint_after_secs((end - ctx.time()) as f32);
            return None;
        }
        let Some(Thought::Reply { made_for, square }) = self.thought else {
            return None;
        };
        self.thought = None;
        Some(News::Reply { made_for, square })
    }

    pub(crate) fn analysis(&self) -> Option<&Analysis> {
        match &self.thought {
            Some(Thought::Advice { analysis, .. }) => Some(analysis),
            _ => None,
        }
    }

    pub(crate) fn hint(&self) -> Option<Hint> {
        match self.thought {
            Some(Thought::Advice { hint, .. }) => Some(hint),
            _ => None,
        }
    }

    pub(crate) fn review(&self) -> Option<Review> {
        match self.thought {
            Some(Thought::Review(review)) if self.pause_until.is_none() => Some(review),
            _ => None,
        }
    }

    /// Blocks until the search ends, so that no frames, and so no time, pass meanwhile.
    #[cfg(test)]
    pub(crate) fn wait(&self) {
        if let Some(job) = &self.job {
            job.wait();
        }
    }
}

fn think(round: &Round, dice: Dice, stop: &AtomicBool) -> Result<Option<Thought>, Interrupted> {
    let board = round.game.board();
    Ok(if board.outcome().is_some() {
        coach::review(&round.game, stop)?.map(Thought::Review)
    } else if let Some(level) = round.computer_to_move() {
        level.choose(&board, dice, stop)?.map(|square| Thought::Reply { made_for: board, square })
    } else {
        let analysis = solver::analyze_until(&board, stop)?;
        coach::hint(&board, &analysis).map(|hint| Thought::Advice { analysis, hint })
    })
}
