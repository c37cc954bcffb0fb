//! Work on another thread. A job owns its channel, so once it is dropped its answer cannot arrive.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use eframe::egui::Context;

use crate::solver::Interrupted;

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
    pub(crate) fn poll(&self) -> Result<T, TryRecvError> {
        self.answer.try_recv()
    }

    /// Blocks until the worker has woken the window, after which it lets go of the stop flag.
    #[cfg(test)]
    pub(crate) fn wait(&self) {
        while Arc::strong_count(&self.stop) > 1 {
            thread::yield_now();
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
