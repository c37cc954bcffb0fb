//! Boards as people draw them: `XO./.X./...`, rows between bars, or the terminal game's own.

use super::ReadError;
use super::error::excerpt;
use crate::rules::{Mark, Variant};

pub(super) type Cells = Vec<Option<Mark>>;

/// The board's variant, and its squares in reading order.
pub(super) fn read(text: &str, named: Option<Variant>) -> Result<(Variant, Cells), ReadError> {
    let rows = rows(text);
    // `| X | O |` is two squares in a frame, or four with blank ends. Only one reading can be
    // square.
    let framed: Option<Vec<&str>> =
        rows.iter().map(|row| row.strip_prefix('|')?.strip_suffix('|')).collect();
    let cells = match (square_grid(&rows), framed) {
        (Err(_), Some(framed)) => square_grid(&framed),
        (cells, _) => cells,
    };
    let only_numbers = text.chars().all(|c| c.is_ascii_digit() || " ,;/\n".contains(c));
    let cells = cells.map_err(|error| if only_numbers { ReadError::BareNumbers } else { error })?;
    match named.or(variant_with(cells.len())) {
        Some(variant) if variant.square_count() == cells.len() => Ok((variant, cells)),
        Some(variant) => Err(ReadError::WrongSize { found: cells.len(), variant }),
        None => Err(ReadError::SquareCount(cells.len())),
    }
}

fn variant_with(squares: usize) -> Option<Variant> {
    Variant::ALL.iter().copied().find(|variant| variant.square_count() == squares)
}

/// The lines that hold squares, without the ones that only decorate.
fn rows(text: &str) -> Vec<&str> {
    let lines: Vec<&str> =
        text.split(['\n', '/']).map(str::trim).filter(|line| !line.is_empty()).collect();
    // A bare run of dashes is an empty row, unless it is wider than the rows that it divides.
    let is_run = |line: &str| line.chars().all(|c| c == '-') || line.chars().all(|c| c == '_');
    let other_lines = lines.iter().filter(|line| !is_run(line) && !is_rule(line));
    let width = other_lines.map(|line| width_of(line)).max().unwrap_or(usize::MAX);
    let bands = lines.split(|line| is_rule(line) || (is_run(line) && line.len() > width));
    let bands: Vec<&[&str]> = bands.filter(|band| !band.is_empty()).collect();

    // A tall drawing pads each row with lines of bare bars.
    let padded = bands.len() > 1 && bands.concat().len() > width;
    let is_padding = |line: &str| line.chars().all(|c| c == '|' || c == ' ');
    let rows_of = |band: &[_]| {
        let rows: Vec<&str> =
            band.iter().copied().filter(|&line| !(padded && is_padding(line))).collect();
        if rows.is_empty() { band[..1].to_vec() } else { rows }
    };
    bands.into_iter().flat_map(rows_of).collect()
}

/// Such as `---+---+---`, `___|___|___` or `=====`; `-|-|-` is a row of empty squares.
fn is_rule(line: &str) -> bool {
    let strokes = line.contains(['+', '='])
        || (line.contains('|')
            && line.split('|').all(|part| part.len() != 1)
            && (line.contains("--") || line.contains("__")));
    strokes && line.chars().all(|c| "-_=+|: ".contains(c))
}

/// How many squares `line` seems to hold.
fn width_of(line: &str) -> usize {
    if line.contains('|') {
        return line.split('|').count();
    }
    let groups = groups(line);
    if let [only] = groups[..] { only.chars().count() } else { groups.len() }
}

fn groups(text: &str) -> Vec<&str> {
    text.split([' ', ',', ';']).filter(|group| !group.is_empty()).collect()
}

/// The squares of `rows`, if they make a board: all on one row, or as many rows as columns.
fn square_grid(rows: &[&str]) -> Result<Cells, ReadError> {
    let mut cells = Cells::new();
    let lengths =
        rows.iter().map(|row| read_row(row, &mut cells)).collect::<Result<Vec<_>, _>>()?;
    let is_board_height = variant_with(rows.len() * rows.len()).is_some();
    match lengths.iter().position(|&length| length != rows.len()) {
        Some(odd) if rows.len() > 1 && (is_board_height || variant_with(cells.len()).is_some()) => {
            Err(ReadError::RowLength { row: odd + 1, found: lengths[odd], rows: rows.len() })
        }
        _ if variant_with(cells.len()).is_none() => Err(ReadError::SquareCount(cells.len())),
        _ => Ok(cells),
    }
}

/// Adds the squares of `row` to `cells`, and returns how many there were.
fn read_row(row: &str, cells: &mut Cells) -> Result<usize, ReadError> {
    let before = cells.len();
    let mut group_lengths = Vec::new();
    for part in row.split('|') {
        let groups = groups(part);
        if groups.is_empty() {
            cells.push(None);
            group_lengths.push(1);
        }
        for group in groups {
            group_lengths.push(read_group(group, cells)?);
        }
    }
    // Even gaps only separate. Uneven ones, as in `XO X`, may stand for empty squares.
    let uneven = group_lengths.iter().any(|&length| length != group_lengths[0]);
    if uneven || row.replace(' ', "").replace(';', ",").contains(",,") {
        return Err(ReadError::Gaps(excerpt(&row.to_uppercase())));
    }
    Ok(cells.len() - before)
}

/// Adds squares that are written with nothing between them, and returns how many there were.
fn read_group(mut text: &str, cells: &mut Cells) -> Result<usize, ReadError> {
    let before = cells.len();
    while let Some(first) = text.chars().next() {
        let number = cells.len() + 1;
        let own_number = number.to_string();
        let (cell, length) = match first {
            'x' => (Some(Mark::X), 1),
            'o' => (Some(Mark::O), 1),
            '.' | '_' | '-' | 'b' => (None, 1),
            '0' => return Err(ReadError::Zero(number)),
            _ if text.starts_with(&own_number) => (None, own_number.len()),
            _ => return Err(ReadError::NotASquare { number, text: excerpt(&first.to_string()) }),
        };
        cells.push(cell);
        text = &text[length..];
    }
    Ok(cells.len() - before)
}
