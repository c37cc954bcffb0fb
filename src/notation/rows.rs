//! Finds the rows of a board, and the cells of each row, however the board is laid out.

/// What may stand between two squares, besides a bar.
const GAPS: [char; 5] = [' ', '\t', ',', ';', '\n'];

/// Rows of cells. A cell is blank, or holds one square or more.
pub(super) type Cut<'a> = Vec<Vec<&'a str>>;

/// Each way to cut `text` into cells, the most particular first. `| X | O |` is two squares in a
/// frame, or four with blank ends: only the shape of the whole board tells.
pub(super) fn cuts(text: &str) -> Vec<Cut<'_>> {
    let lines: Vec<&str> = if text.contains(['[', ']', '(']) {
        // An array's rows are its innermost lists.
        let is_row = |list: &&str| !matches!(list.trim(), "" | "," | ";");
        text.split(['[', ']', '(', ')']).filter(is_row).collect()
    } else {
        // Where empty squares are dots, a sheet's blank row is not a row of them.
        let has_dots = text.contains('.');
        let is_row = |line: &&str| {
            if has_dots {
                !is_blank(line)
            } else {
                !line.trim_matches(' ').is_empty()
            }
        };
        text.split(['\n', '/']).filter(is_row).collect()
    };
    let lines = without_blank_heading(lines);
    let mut cuts: Vec<Cut> = unlabelled(&lines).iter().filter_map(|rows| sheet(rows)).collect();
    if cuts.is_empty() || !is_a_sheet_with_holes(&lines) {
        for rows in unlabelled(&without_rules(&lines)) {
            cuts.extend(
                rows.iter()
                    .map(|row| between_doubled_bars(row))
                    .collect::<Option<Cut>>(),
            );
            let unframed = rows.iter().map(|row| row.strip_prefix('|')?.strip_suffix('|'));
            cuts.extend(
                unframed
                    .map(|row| Some(row?.split('|').collect()))
                    .collect::<Option<_>>(),
            );
            cuts.push(rows.iter().map(|row| row.split('|').collect()).collect());
        }
    }
    cuts.extend(underscored(&lines));
    cuts
}

/// A Markdown table must have a heading, so one that is only a board has a blank one.
fn without_blank_heading(mut lines: Vec<&str>) -> Vec<&str> {
    let is_of = |line: &str, signs: &str| line.chars().all(|c| signs.contains(c));
    if let [heading, rule, rows @ ..] = &lines[..]
        && is_of(heading, "| ")
        && is_of(rule, "|-: ")
        && rule.contains('-')
        && heading.matches('|').count() == rows.len() + 1
    {
        lines.drain(..2);
    }
    lines
}

/// `_X_|_O_|___`, where the underscores are the rule under the row.
fn underscored<'a>(rows: &[&'a str]) -> Option<Cut<'a>> {
    let cells = |row: &&'a str| row.split('|').map(|cell| cell.trim_matches(['_', ' '])).collect();
    (rows.len() >= 3 && rows[0].contains("_|")).then(|| rows.iter().map(cells).collect())
}

pub(super) fn is_blank(line: &str) -> bool {
    line.trim_matches(GAPS).is_empty()
}

/// The stretches of `cell` that have no gap in them. A blank cell is one empty square.
pub(super) fn groups(cell: &str) -> Vec<&str> {
    let groups: Vec<&str> = cell.split(GAPS).filter(|group| !group.is_empty()).collect();
    if groups.is_empty() { vec!["."] } else { groups }
}

/// Cells from a spreadsheet or a CSV. Where empty squares are written out, a blank is not one.
fn sheet<'a>(rows: &[&'a str]) -> Option<Cut<'a>> {
    let wall = [',', ';', '\t']
        .into_iter()
        .find(|&wall| rows.concat().contains(wall))?;
    // A wrong letter or a 0 still makes a cell, so that the refusal can name its place.
    let fits = |cell: &str| matches!(cell.trim().as_bytes(), [] | [b'0' | b'a' | b'c'..=b'z']);
    rows.iter()
        .map(|row| row.split(wall).all(fits).then(|| row.split(wall).collect()))
        .collect()
}

/// Whether `rows` are a spreadsheet's, with blank cells. Such a text is read in no other way, even
/// if it has lost a row or a cell, since closing its holes could make a smaller board of it.
fn is_a_sheet_with_holes(rows: &[&str]) -> bool {
    let widths = rows.iter().map(|row| row.split('\t').count());
    let widest = widths.clone().max().unwrap_or(0);
    let lost_cells = widths.map(|width| widest - width).sum::<usize>();
    // Tabs that only line squares up do so in each row alike.
    let shapes = rows
        .iter()
        .map(|row| row.trim().replace('o', "x"))
        .filter(|row| !row.is_empty());
    let has_holes = shapes.clone().any(|shape| shape.contains("\t\t"));
    let rows_differ = shapes.clone().min() != shapes.max();
    let may_lose = if rows.len() > 3 { 1 } else { 0 };
    has_holes && rows_differ && lost_cells <= may_lose
}

/// The cells of a row in which every bar is doubled. With only some, `X||O` is also a blank between
/// two marks.
fn between_doubled_bars(row: &str) -> Option<Vec<&str>> {
    let cells: Vec<&str> = row.trim_matches('|').split("||").collect();
    (cells.len() > 1 && !cells.concat().contains('|')).then_some(cells)
}

/// The lines of a drawing that hold squares, without the ones that only decorate.
fn without_rules<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let lines: Vec<&str> = lines
        .iter()
        .map(|line| line.trim())
        .filter(|l| !l.is_empty())
        .collect();
    // A bare run of dashes is an empty row, unless it is wider than the rows that it divides.
    let is_run = |line: &str| line.chars().all(|c| c == '-') || line.chars().all(|c| c == '_');
    let width_of = |line: &str| match groups(line)[..] {
        _ if line.contains('|') => line.split('|').count(),
        [only] => only.chars().count(),
        ref groups => groups.len(),
    };
    let other_lines = lines.iter().filter(|line| !is_run(line) && !is_rule(line));
    let width = other_lines.map(|line| width_of(line)).max().unwrap_or(usize::MAX);
    let bands = lines.split(|line| is_rule(line) || (is_run(line) && line.len() > width));
    let bands: Vec<&[&str]> = bands.filter(|band| !band.is_empty()).collect();
    // A tall drawing pads each row with lines of bare bars.
    let padded = bands.len() > 1 && bands.concat().len() > width;
    let is_padding = |line: &str| padded && line.chars().all(|c| "| \t".contains(c));
    let rows_of = |band: &[&'a str]| {
        let rows: Vec<&str> = band.iter().copied().filter(|line| !is_padding(line)).collect();
        if rows.is_empty() { band[..1].to_vec() } else { rows }
    };
    bands.into_iter().flat_map(rows_of).collect()
}

/// Such as `---+---+---`, `___|___|___` or `=====`; `-|-|-` is a row of empty squares.
pub(super) fn is_rule(line: &str) -> bool {
    let is_barred = line.contains('|') && line.split('|').all(|part| part.len() != 1);
    let has_strokes = ["--", "__", ":-", "-:"].iter().any(|stroke| line.contains(stroke));
    let is_drawn = line.chars().all(|c| "-_=+|: \t".contains(c));
    is_drawn && (line.contains(['+', '=']) || (is_barred && has_strokes))
}

/// `rows` without the labels on their edges. The wall after a row's label may end the label or a
/// blank first square, so labelled rows come back both ways.
fn unlabelled<'a>(rows: &[&'a str]) -> Vec<Vec<&'a str>> {
    let rows = match rows {
        [edge, rest @ ..] | [rest @ .., edge] if count_labels(edge) == Some(rest.len()) => rest,
        _ => rows,
    };
    let split_label = |row: &&'a str| row.trim_start_matches([' ', '\t', '|']).split_at_checked(1);
    let (labels, rests): (String, Vec<&str>) = rows.iter().filter_map(split_label).unzip();
    if count_labels(&labels) != Some(rows.len()) {
        return vec![rows.to_vec()];
    }
    let rests = rests.iter().map(|rest| rest.strip_prefix(' ').unwrap_or(rest));
    let past_wall = |rest: &'a str| rest.strip_prefix(['|', ':', ')', '\t', ',']).unwrap_or(rest);
    vec![rests.clone().map(past_wall).collect(), rests.collect()]
}

/// How many rows or columns `line` labels, if that is all that it does.
fn count_labels(line: &str) -> Option<usize> {
    let labels = line.replace(GAPS, "").replace('|', "");
    let counts_up = ["12345", "01234", "abcde"]
        .iter()
        .any(|order| order.starts_with(&labels));
    (labels.len() >= 3 && (counts_up || "54321".ends_with(&labels))).then_some(labels.len())
}
