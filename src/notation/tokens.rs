//! Cuts normalised text into tokens, and writes each of them in one way.

use super::clean::QUOTES;

/// What people write for each of the reader's own characters. The letters are Cyrillic and Greek.
const LOOK_ALIKES: [(char, &str); 7] = [
    ('x', "хχ×✕✖✗✘╳❌❎"),
    ('o', "оο○◯〇⭕🅾"),
    ('.', "·•・□▢▫◻◽⬜■▪◼◾⬛🔲🔳➖"),
    ('-', "–—−"),
    ('|', "¦│┃║┆┊"),
    ('[', "{"),
    (']', "}"),
];

/// Runs of letters, and every other character alone.
pub(super) fn split(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let letters = text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len());
        let (token, rest) = text.split_at(letters.max(text.chars().next()?.len_utf8()));
        text = rest;
        Some(token)
    })
}

/// Several letters, and not all of them squares.
pub(super) fn is_word(token: &str) -> bool {
    token.chars().count() > 1 && !token.chars().all(|c| "xob".contains(own(c)))
}

/// `text` in the reader's own characters: no quotes, tight commas, and a dot for empty in code.
pub(super) fn respell(text: &str) -> String {
    let (mut plain, mut depth, mut opened_at) = (String::new(), 0_usize, None);
    for token in split(text) {
        depth += usize::from("[{(".contains(token));
        depth = depth.saturating_sub(usize::from("]})".contains(token)));
        match token {
            "null" | "none" | "nil" | "undefined" | "empty" if depth > 0 => plain.push('.'),
            _ if QUOTES.contains(token) => match opened_at.take() {
                None => opened_at = (depth > 0).then_some(plain.len()),
                Some(at) => plain.extend(plain[at..].trim().is_empty().then_some('.')),
            },
            _ if is_word(token) => plain.push_str(token),
            _ => plain.extend(token.chars().map(own)),
        }
    }
    // Brackets around a single square, as in `[X][ ][O]`, only draw its box.
    let unbox = |plain: String, c: char| plain.replace(&format!("[{c}]"), &c.to_string());
    let plain = "xo.-_".chars().fold(plain.replace("[ ]", "."), unbox);
    plain.split(',').map(|part| part.trim_matches(' ')).collect::<Vec<_>>().join(",")
}

fn own(c: char) -> char {
    let alike = LOOK_ALIKES.iter().find(|(_, others)| others.contains(c));
    alike.map_or(if matches!(c, '─'..='╿') { '+' } else { c }, |&(own, _)| own)
}
