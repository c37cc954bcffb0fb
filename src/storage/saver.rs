//! Saves on a thread of its own, so that a slow disk cannot hold up the window.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{io, iter};

use super::format::Save;
use super::store::{Report, Store};

/// An ordinary disk is done by then, so what the window goes on to draw is already safe.
const PATIENCE: Duration = Duration::from_millis(25);

struct Request {
    /// `None` only asks to be told when the earlier saves are done.
    save: Option<Save>,
    /// Dropping this wakes whoever waits for the request.
    _done: Sender<()>,
}

pub(crate) struct Saver {
    // Fields drop in order: the thread ends when the requests do, and is then waited for.
    requests: Sender<Request>,
    _thread: JoinOnDrop,
    reports: Receiver<Report>,
}

impl Saver {
    /// `wake` is called whenever there is a new report.
    pub(crate) fn start(mut store: Store, wake: impl Fn() + Send + 'static) -> io::Result<Self> {
        let (requests, inbox) = mpsc::channel::<Request>();
        let (outbox, reports) = mpsc::channel();
        let thread = thread::Builder::new().name("save".to_owned()).spawn(move || {
            for first in &inbox {
                let waiting: Vec<Request> = iter::once(first).chain(inbox.try_iter()).collect();
                let newest = waiting.iter().rev().find_map(|request| request.save.as_ref());
                if let Some(newest) = newest {
                    let _ = outbox.send(store.save(newest));
                    wake();
                }
            }
        })?;
        Ok(Self { requests, _thread: JoinOnDrop(Some(thread)), reports })
    }

    /// Returns once `save` is on the disk or, if the disk is slow, a moment later.
    pub(crate) fn save(&self, save: Save) {
        let _ = self.ask(Some(save)).recv_timeout(PATIENCE);
    }

    /// Does not wait at all.
    pub(crate) fn save_later(&self, save: Save) {
        self.ask(Some(save));
    }

    /// Waits for every save so far, however long that takes.
    pub(crate) fn finish(&self) {
        let _ = self.ask(None).recv();
    }

    /// The reports that have come in since the last call.
    pub(crate) fn reports(&self) -> impl Iterator<Item = Report> {
        self.reports.try_iter()
    }

    fn ask(&self, save: Option<Save>) -> Receiver<()> {
        let (done, is_done) = mpsc::channel();
        let _ = self.requests.send(Request { save, _done: done });
        is_done
    }
}

struct JoinOnDrop(Option<JoinHandle<()>>);

impl Drop for JoinOnDrop {
    fn drop(&mut self) {
        if let Some(thread) = self.0.take() {
            let _ = thread.join();
        }
    }
}
