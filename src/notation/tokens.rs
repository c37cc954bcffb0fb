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

/// A word has several letters, and not all of them stand for squares.
pub(super) fn is_word(token: &str) -> bool {
    token.chars().count() > 1 && !token.chars().all(|c| "xob".contains(own(c)))
}

/// Whether `word` is a square such as `a1`, on a board of this `size`.
pub(super) fn is_lettered(word: &str, size: usize) -> bool {
    let &[letter @ b'a'..=b'z', digit @ b'1'..=b'9'] = word.as_bytes() else { return false };
    usize::from(letter - b'a') < size && usize::from(digit - b'1') < size
}

/// `text` in the reader's own characters: no quotes, tight commas, and a dot for empty in code.
pub(super) fn respell(text: &str) -> String {
    let mut plain = String::new();
    // How many brackets are open, and where in `plain` the open quotation began.
    let mut depth = 0_usize;
    let mut string_start = None;
    for token in split(text) {
        match token {
            "[" | "{" | "(" => depth += 1,
            "]" | "}" | ")" => depth = depth.saturating_sub(1),
            _ => {}
        }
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
    let plain = plain
        .split('\n')
        .map(sheet_row_as_move)
        .collect::<Vec<_>>()
        .join("\n");
    unboxed(&plain)
        .split(',')
        .map(|part| part.trim_matches(' '))
        .collect::<Vec<_>>()
        .join(",")
}

/// Two numbers in a spreadsheet's row are a move, since no row of a board is so short.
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
    let text = text
        .replace("[ ]", ".")
        .replace("some(x)", "x")
        .replace("some(o)", "o");
    let numbers = (0..=25).map(|number| number.to_string());
    let squares = "xo.-_".chars().map(String::from).chain(numbers);
    squares.fold(text.replace("vec![", "["), |text, sq| text.replace(&format!("[{sq}]"), &sq))
}

/// The reader's own character for `c`.
fn own(c: char) -> char {
    match LOOK_ALIKES.iter().find(|(_, others)| others.contains(c)) {
        Some(&(own, _)) => own,
        None if matches!(c, '─'..='╿') => '+',
        None => c,
    }
}
