//! The answer to one question at a time, found on another thread. Asking another question drops
//! the old one, so no late answer can land.

use std::sync::atomic::AtomicBool;
use std::sync::mpsc::TryRecvError;

use eframe::egui::Context;

use super::job::Job;
use crate::solver::Interrupted;

/// Long enough for a reply to read as a move of its own, and for a review to be spoken after the
/// result.
const PAUSE_SECONDS: f64 = 0.3;

pub(crate) trait Question: Clone + PartialEq + Send + 'static {
    type Answer: Send + 'static;

    fn answer(&self, stop: &AtomicBool) -> Result<Self::Answer, Interrupted>;

    /// Whether the answer is held back until a moment after the asking.
    fn needs_pause(&self) -> bool;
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
