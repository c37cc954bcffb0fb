//! Removes the differences that carry no meaning: case, line ends and quotes.

use unicode_general_category::{GeneralCategory, get_general_category};

const BYTE_ORDER_MARK: char = '\u{feff}';
const QUOTES: &str = "\"'`‘’“”„«»";
const COMMAS: &str = "،、､﹐﹑՝߸፣᠂꓾꘍";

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
