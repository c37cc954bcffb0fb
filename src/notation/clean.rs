//! Removes the differences that carry no meaning: encoding, case, line ends and quotes.

use unicode_general_category::{GeneralCategory, get_general_category};

use super::{MAX_BYTES, ReadError};

const BYTE_ORDER_MARK: char = '\u{feff}';
const QUOTES: &str = "\"'`‘’“”„«»";
const COMMAS: &str = "،、､﹐﹑՝߸፣᠂꓾꘍";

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

/// Lower-case lines, none of them blank, without quotes or outer spaces.
pub(crate) fn clean(text: &str) -> String {
    let text: String = text
        .chars()
        .filter(|&c| c != BYTE_ORDER_MARK)
        .map(plain)
        .filter(|&c| !QUOTES.contains(c))
        .collect();
    let text = text.to_lowercase().replace("misère", "misere");
    let lines = text.split(['\n', '\r']).map(str::trim);
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

fn plain(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match c {
        '！'..='～' => char::from_u32(u32::from(c) - FULL_WIDTH_OFFSET).unwrap_or(c),
        '×' => 'x',
        '\n' | '\r' => c,
        _ if c.is_whitespace() => ' ',
        _ if COMMAS.contains(c) => ',',
        _ if is_digit(c) => ascii_digit(c),
        _ => c,
    }
}

fn is_digit(c: char) -> bool {
    get_general_category(c) == GeneralCategory::DecimalNumber
}

/// Unicode keeps each script's digits together, from 0 to 9. Some such runs touch.
fn ascii_digit(digit: char) -> char {
    let before = ('\0'..digit).rev().take_while(|&c| is_digit(c)).count();
    char::from(b'0' + (before % 10) as u8)
}
