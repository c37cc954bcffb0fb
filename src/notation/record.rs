//! What other programs write around a game of Ultimate.

use super::clean::QUOTES;

/// `text` without its lines of tags, such as `[Date "2026.03.01"]`. A tag may name a player, and so
/// say anything. Only one that names the board is left, as a title, to be held against the game.
pub(super) fn without_tags(text: &str) -> String {
    let mut lines = Vec::new();
    for line in text.split('\n') {
        let tags: Option<Vec<Tag>> = line.trim_end().split_inclusive(']').map(Tag::read).collect();
        match tags {
            Some(tags) if !tags.is_empty() => {
                let variant = tags.iter().find(|tag| matches!(tag.key, "variant" | "size"));
                lines.push(variant.map_or(String::new(), |tag| format!("variant {}", tag.value)));
            }
            _ => lines.push(line.to_owned()),
        }
    }
    lines.join("\n")
}

struct Tag<'a> {
    key: &'a str,
    value: &'a str,
}

impl<'a> Tag<'a> {
    fn read(text: &'a str) -> Option<Self> {
        let is_quote = |c| QUOTES.contains(c);
        let inside = text.trim().strip_prefix('[')?.strip_suffix(']')?;
        let (key, quoted) = inside.trim().split_once(' ')?;
        let value = quoted.trim_start().strip_prefix(is_quote)?.strip_suffix(is_quote)?;
        let is_name =
            key.starts_with(char::is_alphabetic) && key.chars().all(char::is_alphanumeric);
        is_name.then_some(Self { key, value })
    }
}

/// Whether `text` gives a position of Ultimate: as a digit for each square, or as nine runs between
/// slashes in the manner of chess.
pub(super) fn has_position(text: &str) -> bool {
    let is_position = |word: &str| {
        let digits = word.matches(|c: char| c.is_ascii_digit()).count();
        let runs = word.split('/').filter(|run| !run.is_empty()).count();
        (digits >= 81 && digits == word.len()) || (digits > 0 && runs == 9)
    };
    text.split(|c: char| !c.is_ascii_digit() && !"xo./".contains(c))
        .any(is_position)
}
