//! From the bytes of a file or a pipe to text, up to a limit.

use std::io::{self, Read};

use super::error::ReadError;

/// The most text that the game reads from anywhere.
pub(crate) const MAX_BYTES: usize = 64 * 1024;

/// Cuts `source` off one byte past the limit, which is enough to tell that it is too long.
pub(crate) fn limited<R: Read>(source: R) -> io::Take<R> {
    source.take(MAX_BYTES as u64 + 1)
}

/// UTF-8, or UTF-16 with a byte-order mark, which is what Windows PowerShell writes.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::TooLong);
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed {
        Err(ReadError::NotText)
    } else {
        Ok(text.into_owned())
    }
}
