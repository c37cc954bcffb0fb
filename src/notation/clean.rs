//! Text in one spelling, whatever its case, script, width or invisible characters.

use unicode_general_category::{GeneralCategory, get_general_category};
use unicode_normalization::UnicodeNormalization;

pub(super) const QUOTES: &str = "\"'`‘’“”„«»";
const COMMAS: &str = "،、､﹑՝߸፣᠂꓾꘍";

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
