//! On Windows the window has no console, so what it prints would be seen by nobody.

use std::io;
use std::os::windows::io::AsRawHandle;

use rfd::{MessageDialog, MessageLevel};

use crate::text::{Text, say};

pub(crate) fn show_error(message: &str) {
    show(MessageLevel::Error, message);
}

/// A bad flag, or the answer to `--help` or `--version` unless a script is there to take it.
pub(crate) fn show_usage(usage: &clap::Error) {
    if usage.use_stderr() {
        show_error(&usage.to_string());
    } else if io::stdout().as_raw_handle().is_null() {
        show(MessageLevel::Info, &usage.to_string());
    }
}

fn show(level: MessageLevel, message: &str) {
    let title = say!(Text::english(), "title");
    MessageDialog::new()
        .set_level(level)
        .set_title(title)
        .set_description(message)
        .show();
}
