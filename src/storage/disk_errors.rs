//! Errors from a disk that need not stop a save. Each `system` is a name as [`OS`] has it.

use std::env::consts::OS;
use std::io::{self, ErrorKind};
use std::thread;
use std::time::Duration;

/// The pauses between tries at a file that is held. They come to about half a second.
const PAUSES_MS: [u64; 5] = [10, 30, 60, 150, 300];

/// Whether the disk has no way to flush, as with some network drives, rather than having failed to.
pub(super) fn cannot_flush(error: &io::Error) -> bool {
    cannot_flush_on(OS, error)
}

/// Does `work`, and again for as long as another program seems to hold its file for a moment.
pub(super) fn patiently<T>(work: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    patiently_on(OS, work)
}

fn cannot_flush_on(system: &str, error: &io::Error) -> bool {
    const MACOS_ENOTSUP: i32 = 45;
    const WINDOWS_INVALID_FUNCTION: i32 = 1;
    const WINDOWS_NOT_SUPPORTED: i32 = 50;
    match (system, error.raw_os_error()) {
        ("macos", Some(MACOS_ENOTSUP)) => true,
        ("windows", Some(WINDOWS_INVALID_FUNCTION | WINDOWS_NOT_SUPPORTED)) => true,
        _ => matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput),
    }
}

fn patiently_on<T>(system: &str, mut work: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for pause in PAUSES_MS {
        match work() {
            Err(error) if may_be_held(system, &error) => {
                thread::sleep(Duration::from_millis(pause))
            }
            result => return result,
        }
    }
    work()
}

/// On Windows, a virus scanner or an indexer keeps others from a file that it has open.
fn may_be_held(system: &str, error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    let code = error.raw_os_error();
    system == "windows" && matches!(code, Some(ACCESS_DENIED | SHARING_VIOLATION | LOCK_VIOLATION))
}

#[test]
fn only_windows_takes_errors_1_and_50_for_a_disk_that_cannot_flush() {
    for error in [1, 50].map(io::Error::from_raw_os_error) {
        assert!(cannot_flush_on("windows", &error) && !cannot_flush_on("linux", &error));
    }
    let disk_full = io::Error::from_raw_os_error(112);
    assert!(!cannot_flush_on("windows", &disk_full));
}

#[test]
fn on_windows_a_file_that_is_held_for_a_moment_is_tried_again() {
    let held_twice = |system| {
        let mut errors = [32, 5].map(io::Error::from_raw_os_error).into_iter();
        patiently_on(system, || errors.next().map_or(Ok(()), Err))
    };
    assert!(held_twice("windows").is_ok() && held_twice("linux").is_err());
}
