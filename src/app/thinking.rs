//! Waiting for a search without holding up the window.
//!
//! In each frame the window says which [`Question`] it wants answered. While that stays the same,
//! the search goes on. A different question drops the old search, so no late answer can land.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use eframe::egui::Context;

use crate::analysis::cache::{AnalysisCache, Analyst, NoAnswer};

/// Long enough for a reply to read as a move of its own, and for a review to be spoken after the
/// result.
const PAUSE_SECONDS: f64 = 0.3;

/// After so long, a player wonders whether anything is happening.
const SLOW_SECONDS: f64 = 0.5;

pub(crate) trait Question: Clone + PartialEq + Send + 'static {
    type Answer: Send + 'static;

    /// This runs on a thread of its own, and may take long.
    fn answer(&self, analyst: Analyst) -> Result<Self::Answer, NoAnswer>;

    /// The answer, if the cache holds all that it takes. This runs on the window's thread, so that
    /// what is known already shows in the same frame and nothing flickers.
    fn answer_from_cache(&self, _cache: &AnalysisCache) -> Option<Self::Answer> {
        None
    }

    /// Whether the answer is held back until a moment after the asking.
    fn needs_pause(&self) -> bool {
        false
    }
}

/// How far an answer has come. It is not shown before `due`, and is slow after `slow_at`. Both are
/// times on egui's clock.
enum State<A> {
    Searching { job: Job<A>, due: f64, slow_at: f64 },
    Pausing { answer: A, due: f64 },
    Ready(A),
    Failed,
}

/// The question in hand, if there is one, and how far its answer has come.
pub(crate) struct Thinking<Q: Question>(Option<(Q, State<Q::Answer>)>);

impl<Q: Question> Default for Thinking<Q> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Q: Question> Thinking<Q> {
    /// Goes on with `question`, or starts on it if it is new.
    pub(crate) fn about(&mut self, ctx: &Context, cache: &AnalysisCache, question: Q) {
        let state = match self.0.take() {
            Some((asked, state)) if asked == question => state,
            _ => State::start(ctx, cache, &question),
        };
        self.0 = Some((question, state.advance(ctx)));
    }

    /// Ends the search, and forgets the question and its answer.
    pub(crate) fn stop(&mut self) {
        self.0 = None;
    }

    pub(crate) fn answer(&self) -> Option<&Q::Answer> {
        match &self.0 {
            Some((_, State::Ready(answer))) => Some(answer),
            _ => None,
        }
    }

    /// Whether the search has gone on long enough to tell the player of it.
    pub(crate) fn is_slow(&self, ctx: &Context) -> bool {
        let Some((_, State::Searching { slow_at, .. })) = self.0 else { return false };
        let seconds_left = slow_at - ctx.time();
        if seconds_left > 0.0 {
            ctx.request_repaint_after_secs(seconds_left as f32);
        }
        seconds_left <= 0.0
    }

    pub(crate) fn has_failed(&self) -> bool {
        matches!(self.0, Some((_, State::Failed)))
    }
}

impl<A: Send + 'static> State<A> {
    fn start<Q: Question<Answer = A>>(ctx: &Context, cache: &AnalysisCache, question: &Q) -> Self {
        let pause = if question.needs_pause() { PAUSE_SECONDS } else { 0.0 };
        let due = ctx.time() + pause;
        if let Some(answer) = question.answer_from_cache(cache) {
            return Self::Pausing { answer, due };
        }
        let question = question.clone();
        let cache = cache.clone();
        let job = Job::spawn(ctx, move |stop| question.answer(cache.analyst(stop)));
        Self::Searching { job, due, slow_at: ctx.time() + SLOW_SECONDS }
    }

    fn advance(self, ctx: &Context) -> Self {
        match self {
            Self::Searching { job, due, slow_at } => match job.poll() {
                Ok(answer) => Self::Pausing { answer, due }.advance(ctx),
                Err(TryRecvError::Empty) => Self::Searching { job, due, slow_at },
                Err(TryRecvError::Disconnected) => Self::Failed,
            },
            Self::Pausing { answer, due } if due <= ctx.time() => Self::Ready(answer),
            Self::Pausing { due, .. } => {
                ctx.request_repaint_after_secs((due - ctx.time()) as f32);
                self
            }
            Self::Ready(_) | Self::Failed => self,
        }
    }
}

/// Work on another thread. It owns its channel, so once it is dropped its answer cannot arrive.
pub(crate) struct Job<T> {
    answer: Receiver<T>,
    stop: Arc<AtomicBool>,
}

impl<T: Send + 'static> Job<T> {
    pub(crate) fn spawn(
        ctx: &Context,
        work: impl FnOnce(&AtomicBool) -> Result<T, NoAnswer> + Send + 'static,
    ) -> Self {
        let (sender, answer) = mpsc::channel();
        let stop = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&stop);
        let wake = WakeOnDrop(ctx.clone());
        // A thread that cannot start drops its sender, which reads as a dead worker.
        let _ = thread::Builder::new().name("search".to_owned()).spawn(move || {
            // Locals drop in reverse, so even after a panic the window wakes to a closed channel.
            let _wake = wake;
            let sender = sender;
            if let Ok(answer) = work(&flag) {
                let _ = sender.send(answer);
            }
        });
        Self { answer, stop }
    }

    /// `Disconnected` means that the worker died.
    fn poll(&self) -> Result<T, TryRecvError> {
        self.answer.try_recv()
    }

    /// Blocks until the worker has woken the window, after which it lets go of the stop flag.
    #[cfg(test)]
    fn wait(&self) {
        while Arc::strong_count(&self.stop) > 1 {
            thread::sleep(std::time::Duration::from_micros(200));
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

struct WakeOnDrop(Context);

impl Drop for WakeOnDrop {
    fn drop(&mut self) {
        self.0.request_repaint();
    }
}

#[cfg(test)]
impl<Q: Question> Thinking<Q> {
    /// Blocks until the search ends, so that no frames, and so no time, pass meanwhile.
    pub(crate) fn wait(&self) {
        if let Some((_, State::Searching { job, .. })) = &self.0 {
            job.wait();
        }
    }

    /// Has `job` answer the question in hand.
    pub(crate) fn hand_to(&mut self, job: Job<Q::Answer>) {
        let (_, state) = self.0.as_mut().unwrap();
        let slow_at = match *state {
            State::Searching { slow_at, .. } => slow_at,
            _ => 0.0,
        };
        *state = State::Searching { job, due: 0.0, slow_at };
    }
}
