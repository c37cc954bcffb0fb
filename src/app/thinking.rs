//! The answer to one question at a time, found on another thread. Asking another question drops
//! the old one, so no late answer can land.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use eframe::egui::Context;

use crate::solver::Interrupted;

/// Long enough for a reply to read as a move of its own, and for a review to be spoken after the
/// result.
const PAUSE_SECONDS: f64 = 0.3;

pub(crate) trait Question: Clone + PartialEq + Send + 'static {
    type Answer: Send + 'static;

    fn answer(&self, stop: &AtomicBool) -> Result<Self::Answer, Interrupted>;

    /// Whether the answer is held back until a moment after the asking.
    fn needs_pause(&self) -> bool {
        false
    }
}

/// `due` is by the window's clock.
enum State<A> {
    Searching { job: Job<A>, due: f64 },
    Pausing { answer: A, due: f64 },
    Ready(A),
    Failed,
}

pub(crate) struct Thinking<Q: Question>(Option<(Q, State<Q::Answer>)>);

impl<Q: Question> Default for Thinking<Q> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Q: Question> Thinking<Q> {
    /// Goes on with `question`, or starts on it if it is new.
    pub(crate) fn about(&mut self, ctx: &Context, question: Option<Q>) {
        let earlier = self.0.take().filter(|(asked, _)| Some(asked) == question.as_ref());
        self.0 = question.map(|question| {
            let state = earlier.map_or_else(|| State::start(ctx, &question), |(_, state)| state);
            (question, state.advance(ctx))
        });
    }

    pub(crate) fn answer(&self) -> Option<&Q::Answer> {
        match &self.0 {
            Some((_, State::Ready(answer))) => Some(answer),
            _ => None,
        }
    }

    pub(crate) fn has_failed(&self) -> bool {
        matches!(self.0, Some((_, State::Failed)))
    }
}

impl<A: Send + 'static> State<A> {
    fn start<Q: Question<Answer = A>>(ctx: &Context, question: &Q) -> Self {
        let due = ctx.time() + if question.needs_pause() { PAUSE_SECONDS } else { 0.0 };
        // Told to stop at once, it still answers what needs no search, and nothing flickers.
        match question.answer(&AtomicBool::new(true)) {
            Ok(answer) => Self::Pausing { answer, due },
            Err(_) => {
                let question = question.clone();
                Self::Searching { job: Job::spawn(ctx, move |stop| question.answer(stop)), due }
            }
        }
    }

    fn advance(self, ctx: &Context) -> Self {
        match self {
            Self::Searching { job, due } => match job.poll() {
                Ok(answer) => Self::Pausing { answer, due }.advance(ctx),
                Err(TryRecvError::Empty) => Self::Searching { job, due },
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
        work: impl FnOnce(&AtomicBool) -> Result<T, Interrupted> + Send + 'static,
    ) -> Self {
        let (sender, answer) = mpsc::channel();
        let stop = Arc::new(AtomicBool::new(false));
        let (flag, wake) = (Arc::clone(&stop), WakeOnDrop(ctx.clone()));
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
        self.0.as_mut().unwrap().1 = State::Searching { job, due: 0.0 };
    }
}
