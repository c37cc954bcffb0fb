//! From bytes to text in one spelling, whatever its case, script, width or invisible characters.

use std::io::{self, Read};

use unicode_general_category::{GeneralCategory, get_general_category};
use unicode_normalization::UnicodeNormalization;

use super::error::ReadError;

/// The most text that the game reads from anywhere.
pub(crate) const MAX_BYTES: usize = 64 * 1024;
pub(super) const QUOTES: &str = "\"'`‘’“”„«»";
const COMMAS: &str = "،、､﹑՝߸፣᠂꓾꘍";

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
    if malformed { Err(ReadError::NotText) } else { Ok(text.into_owned()) }
}

/// One spelling of `text`, line for line, without the `> ` of a quoted reply.
pub(super) fn normalize(text: &str) -> String {
    let text: String = text.chars().filter_map(plain).nfkc().collect();
    let text = text.to_lowercase().replace("misère", "misere");
    let lines = text.split(['\n', '\r']).map(|line| line.trim_start_matches(['>', ' ']));
    lines.collect::<Vec<_>>().join("\n")
}

/// A typed answer in one spelling, without quotes or outer spaces.
pub(crate) fn clean(text: &str) -> String {
    normalize(text).replace(|c| QUOTES.contains(c), "").replace('\t', " ").trim().to_owned()
}

fn plain(c: char) -> Option<char> {
    let is_digit = |&c: &char| get_general_category(c) == GeneralCategory::DecimalNumber;
    match (c, get_general_category(c)) {
        // Direction and byte-order marks, and what makes a character an emoji or a keycap.
        (_, GeneralCategory::Format) | ('\u{fe0e}' | '\u{fe0f}' | '\u{20e3}', _) => None,
        // Normalisation would turn the likes of ² and ½ into digits.
        (_, GeneralCategory::OtherNumber) => Some(char::REPLACEMENT_CHARACTER),
        // Unicode keeps each script's digits together, from 0 to 9. Some such runs touch.
        _ if is_digit(&c) => {
            char::from_digit(('\0'..c).rev().take_while(is_digit).count() as u32 % 10, 10)
        }
        _ if COMMAS.contains(c) => Some(','),
        _ => Some(if c.is_whitespace() && !"\n\r\t".contains(c) { ' ' } else { c }),
    }
}
