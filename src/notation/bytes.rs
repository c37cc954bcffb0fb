//! Bytes from outside: how many are taken, and how they become text.

use std::io::{self, Read};

use super::ReadError;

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
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| match bytes.as_chunks() {
        (pairs, []) => {
            char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok).collect()
        }
        _ => None,
    };
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => str::from_utf8(rest).ok().map(str::to_owned),
    };
    text.ok_or(ReadError::NotText)
}
