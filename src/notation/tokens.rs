//! Cuts normalised text into tokens, and writes each of them in one way.

use super::clean::QUOTES;

/// What people write for each of the reader's own characters. The letters are Cyrillic and Greek.
const LOOK_ALIKES: &[(char, &str)] = &[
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

/// Such as `a1`.
pub(super) fn is_lettered(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'e', b'1'..=b'5'])
}

/// `text` in the reader's own characters: no quotes, tight commas, and a dot for empty in code.
pub(super) fn respell(text: &str) -> String {
    let (mut plain, mut depth, mut string_start) = (String::new(), 0_usize, None);
    for token in split(text) {
        depth += usize::from("[{(".contains(token));
        depth = depth.saturating_sub(usize::from("]})".contains(token)));
        match token {
            "null" | "none" | "nil" | "undefined" | "empty" if depth > 0 => plain.push('.'),
            _ if QUOTES.contains(token) => match string_start.take() {
                None if depth > 0 => string_start = Some(plain.len()),
                Some(start) if plain[start..].trim().is_empty() => plain.push('.'),
                _ => {}
            },
            _ if is_word(token) => plain.push_str(token),
            _ => plain.extend(token.chars().map(own)),
        }
    }
    let plain = plain.split('\n').map(sheet_row_as_move).collect::<Vec<_>>().join("\n");
    unboxed(&plain).split(',').map(|part| part.trim_matches(' ')).collect::<Vec<_>>().join(",")
}

/// No row of a board is just two numbers.
fn sheet_row_as_move(line: &str) -> String {
    match line.trim_matches([' ', ';', '\t']).as_bytes() {
        &[row @ b'0'..=b'9', b';' | b'\t', column @ b'0'..=b'9'] => {
            format!("{},{}", row as char, column as char)
        }
        _ => line.to_owned(),
    }
}

/// `text` without what only wraps a square or a row, as in `[X][ ][3]`, `Some(X)` and `vec![`.
fn unboxed(text: &str) -> String {
    let text = text.replace("[ ]", ".").replace("some(x)", "x").replace("some(o)", "o");
    let numbers = (0..=25).map(|number| number.to_string());
    let squares = "xo.-_".chars().map(String::from).chain(numbers);
    squares.fold(text.replace("vec![", "["), |text, sq| text.replace(&format!("[{sq}]"), &sq))
}

fn own(c: char) -> char {
    let alike = LOOK_ALIKES.iter().find(|(_, others)| others.contains(c));
    alike.map_or(if matches!(c, '─'..='╿') { '+' } else { c }, |&(own, _)| own)
}
