//! Reads the squares in a board's rows, and checks that they make a board.

use super::error::{ReadError, excerpt};
use super::rows;
use crate::rules::{Mark, Variant};

type Cells = Vec<Option<Mark>>;

/// The squares in reading order by the first cut that makes a board, or the first cut's fault.
pub(super) fn read(text: &str) -> Result<Cells, ReadError> {
    // A -1 shows that a matrix has 1 for X, -1 for O and 0 for empty. numpy may write `-1.`.
    let without_decimals = |text: String, float: &str| text.replace(float, &float[..1]);
    let numbers = ["1.0", "0.0", "1.", "0."]
        .into_iter()
        .fold(text.to_owned(), without_decimals);
    let bare = numbers.replace(|c| " \t\n,;/|[]()".contains(c), "");
    if text.contains("-1") && bare.replace("-1", "").bytes().all(|byte| b"01".contains(&byte)) {
        return read(&numbers.replace("-1", "o").replace('1', "x").replace('0', "."));
    }
    // 0 could be the letter O, so it takes an array or other numbers to show a count from 0.
    let may_count_from_0 = text.contains(|c| matches!(c, '[' | '1'..='9'));
    let firsts: &[usize] = if may_count_from_0 { &[1, 0] } else { &[1] };
    let cuts = rows::cuts(text);
    let readings = cuts
        .iter()
        .flat_map(|cut| firsts.iter().map(|&first| read_cut(cut, first)));
    // An `Ok` sorts before any `Err`, and of equals the first is taken.
    let best = readings.min_by_key(Result::is_err).unwrap_or(Err(ReadError::Empty));
    let only_numbers = !bare.is_empty() && bare.bytes().all(|byte| byte.is_ascii_digit());
    best.map_err(|error| if only_numbers { ReadError::BareNumbers } else { error })
}

pub(super) fn variant_with(squares: usize) -> Option<Variant> {
    Variant::ALL
        .iter()
        .copied()
        .find(|variant| variant.square_count() == squares)
}

/// The squares of `cut`, if they make a board: all on one row, or as many rows as columns.
fn read_cut(cut: &rows::Cut, first_number: usize) -> Result<Cells, ReadError> {
    let mut cells = Cells::new();
    let mut lengths = Vec::new();
    for (row, texts) in (1..).zip(cut) {
        let groups = texts.iter().flat_map(|text| rows::groups(text));
        let sizes = groups.map(|group| read_group(group, first_number, &mut cells));
        let sizes = sizes.collect::<Result<Vec<_>, _>>()?;
        // Even gaps only separate. Uneven ones, as in `XO X`, may stand for empty squares.
        let tight = texts.join("|").replace(char::is_whitespace, "").replace(';', ",");
        if sizes.iter().any(|&size| size != sizes[0]) || tight.contains(",,") {
            return Err(ReadError::Gaps { row });
        }
        lengths.push(sizes.iter().sum());
    }
    let rows = cut.len();
    let is_board = variant_with(cells.len()).is_some();
    match (1..).zip(lengths).find(|&(_, length)| length != rows) {
        Some((row, found)) if rows > 1 && (is_board || variant_with(rows * rows).is_some()) => {
            Err(ReadError::RowLength { row, found, rows })
        }
        _ if is_board => Ok(cells),
        _ => Err(ReadError::SquareCount(cells.len())),
    }
}

/// Adds squares that are written with nothing between them, and returns how many there were.
fn read_group(mut text: &str, first_number: usize, cells: &mut Cells) -> Result<usize, ReadError> {
    let before = cells.len();
    while let Some(first) = text.chars().next() {
        let number = cells.len() + 1;
        let own_number = (first_number + cells.len()).to_string();
        let (cell, length) = match first {
            'x' => (Some(Mark::X), 1),
            'o' => (Some(Mark::O), 1),
            // Beside another sign for empty, a 0 is more likely an O than a square's number.
            '.' | '_' | '-' | 'b' if first_number == 1 => (None, 1),
            _ if text.starts_with(&own_number) => (None, own_number.len()),
            '0' => return Err(ReadError::Zero(number)),
            _ => return Err(ReadError::NotASquare { number, text: excerpt(&first.to_string()) }),
        };
        cells.push(cell);
        text = &text[length..];
    }
    Ok(cells.len() - before)
}
