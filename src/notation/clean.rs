//! Text in one spelling, whatever its case, script, width or invisible characters.

use unicode_general_category::{GeneralCategory, get_general_category};
use unicode_normalization::UnicodeNormalization;

pub(super) const QUOTES: &str = "\"'`‘’“”„«»";
const COMMAS: &str = "،、､﹑՝߸፣᠂꓾꘍";

/// One spelling of `text`, line for line, without the `> ` of a quoted reply.
pub(super) fn normalize(text: &str) -> String {
    let text: String = text.chars().filter_map(plain).nfkc().collect();
    let text = text.to_lowercase().replace("misère", "misere");
    let lines = text
        .split(['\n', '\r'])
        .map(|line| line.trim_start_matches(['>', ' ']));
    lines.collect::<Vec<_>>().join("\n")
}

/// A typed answer in one spelling, without quotes or outer spaces.
pub(crate) fn clean(text: &str) -> String {
    normalize(text)
        .replace(|c| QUOTES.contains(c), "")
        .replace('\t', " ")
        .trim()
        .to_owned()
}

/// The plain form of a character, or `None` if it is invisible.
fn plain(c: char) -> Option<char> {
    match (c, get_general_category(c)) {
        // Direction and byte-order marks, and what makes a character an emoji or a keycap.
        (_, GeneralCategory::Format) | ('\u{fe0e}' | '\u{fe0f}' | '\u{20e3}', _) => None,
        // Normalisation would turn the likes of ² and ½ into digits.
        (_, GeneralCategory::OtherNumber) => Some(char::REPLACEMENT_CHARACTER),
        (_, GeneralCategory::DecimalNumber) => ascii_digit(c),
        _ if COMMAS.contains(c) => Some(','),
        _ if c.is_whitespace() && !"\n\r\t".contains(c) => Some(' '),
        _ => Some(c),
    }
}

/// Unicode keeps each script's digits together, from 0 to 9, so a digit's value is the number of
/// digits just before it. Some such runs touch, and hence the remainder.
fn ascii_digit(digit: char) -> Option<char> {
    let is_digit = |&c: &char| get_general_category(c) == GeneralCategory::DecimalNumber;
    let digits_before = ('\0'..digit).rev().take_while(is_digit).count();
    char::from_digit(digits_before as u32 % 10, 10)
}
