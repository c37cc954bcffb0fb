//! The ways to write one move.

/// The two numbers of a move, as they are written. They may be on no board.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Pair(pub(super) usize, pub(super) usize);

/// `1,3` or `1, column 3` at the start of `text`, and what follows it.
pub(super) fn read_pair(text: &str) -> Option<(Pair, &str)> {
    let (row, rest) = number(text)?;
    let rest = rest.trim_start();
    let after_comma = rest.strip_prefix(',').map(str::trim_start);
    let rest = after_comma.unwrap_or(rest);
    let after_word = rest.strip_prefix("column ").or(rest.strip_prefix("col "));
    let (column, rest) = number(after_word.or(after_comma)?)?;
    Some((Pair(row, column), rest))
}

/// One that is too long to count is simply very large.
fn number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    (!digits.is_empty()).then(|| (digits.parse().unwrap_or(usize::MAX), rest))
}
