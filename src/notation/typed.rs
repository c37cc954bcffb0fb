//! One row, column or move, as it is typed into a box or at a prompt.

use super::clean::clean;
use crate::rules::Square;

/// The row and the column of one move typed as `2,3` or `2 3`.
pub(crate) fn split_pair(text: &str) -> Option<(String, String)> {
    let text = clean(text)
        .replace(|c| ";()[]{}".contains(c), " ")
        .replace(',', " , ");
    match text.split_whitespace().collect::<Vec<_>>()[..] {
        [",", _] | [_, ","] => None,
        [row, ",", column] | [row, column] => Some((row.to_owned(), column.to_owned())),
        _ => None,
    }
}

/// The square of two digits with nothing between them, such as `23`. No board has a tenth row, so
/// they cannot be one number.
pub(crate) fn read_two_digits(text: &str) -> Option<Square> {
    let number = read_number(text)?;
    (number >= 10).then(|| Square::new(number / 10, number % 10))
}

/// The square that a typed row and column name. What is no number becomes 0, which no board has,
/// so that the rules refuse it as they do any other row or column off the board.
pub(crate) fn read_square(row: &str, column: &str) -> Square {
    Square::new(read_number(row).unwrap_or(0), read_number(column).unwrap_or(0))
}

/// One or two digits, which is all that a row, a column or a square's number needs.
pub(crate) fn read_number(text: &str) -> Option<usize> {
    let text = clean(text);
    if text.len() > 2 || text.starts_with('+') {
        return None;
    }
    text.parse().ok()
}
