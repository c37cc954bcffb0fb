//! A word for someone who is kept waiting at a terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::text::{Text, say};

const SLOW: Duration = Duration::from_millis(500);

/// Does the coach's `work`, and says so on standard error if that is slow. A script never sees it.
pub(super) fn with_word_if_slow<T>(work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let (_done, is_done) = mpsc::channel::<()>();
    // Without the thread, the work is only done in silence.
    let _ = thread::Builder::new().spawn(move || {
        if is_done.recv_timeout(SLOW) == Err(RecvTimeoutError::Timeout) {
            let _ = writeln!(io::stderr(), "{}", say!(Text::english(), "coach-thinking"));
        }
    });
    work()
}
