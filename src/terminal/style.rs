//! How each of the two terminal games looks.

use crate::names::place_name;
use crate::notation;
use crate::rules::ultimate::{Place, Standing, Ultimate};
use crate::rules::{BoardKind, Mark, Outcome, Position, Square};
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    RowAndColumn,
    Numbered,
}

impl Style {
    pub(super) fn text(self, board: BoardKind) -> Text {
        match self {
            Self::RowAndColumn => Text::english(),
            Self::Numbered => Text::numbered(board),
        }
    }

    pub(super) fn board(self, text: &Text, position: &Position) -> String {
        match (position, self) {
            (Position::Flat(_), Self::RowAndColumn) => self.message(&dotted(position)),
            (Position::Flat(_), Self::Numbered) => numbered(position),
            (Position::Ultimate(board), _) => {
                let mut drawing = self.ruled(board);
                if position.outcome().is_none() {
                    drawing += &format!("\n{}", text.to_move(position));
                }
                self.message(&drawing)
            }
        }
    }

    /// Ultimate, with rules between its small boards, and who holds each of them underneath.
    pub(super) fn ruled(self, board: &Ultimate) -> String {
        const RULE: &str = "   -----------+-----------+-----------";
        let legal = board.legal_moves();
        let cell = |square: Square| match board.get(square) {
            Some(mark) => mark.to_string(),
            None if self == Self::Numbered && legal.contains(&square) => {
                BoardKind::Ultimate.number_of(square).to_string()
            }
            None => ".".to_owned(),
        };
        // Beside the numbers of squares, those of rows and columns would only confuse.
        let label = |number: usize| match self {
            Self::RowAndColumn => number.to_string(),
            Self::Numbered => String::new(),
        };

        let columns: Vec<String> = (1..=Ultimate::SIZE).map(label).collect();
        let mut lines = vec![in_thirds("", &columns, "   ").trim_end().to_owned()];
        for (row, cells) in (1..).zip(notation::table(&Position::Ultimate(*board), cell)) {
            if row == 4 || row == 7 {
                lines.push(RULE.to_owned());
            }
            lines.push(in_thirds(&label(row), &cells, "  |"));
        }
        lines.push(String::new());
        lines.extend(closed_boards(board));
        lines.join("\n")
    }

    pub(super) fn message(self, text: &str) -> String {
        match self {
            Self::RowAndColumn => format!("\n{text}\n\n"),
            Self::Numbered => format!("{text}\n"),
        }
    }

    pub(super) fn ending(self, text: &Text, board: &Position, outcome: Outcome) -> String {
        let cause = text.cause_of_end(board).map(|cause| cause + "\n").unwrap_or_default();
        match (self, outcome) {
            (Self::RowAndColumn, _) => format!("{cause}{outcome}\n"),
            (Self::Numbered, Outcome::Win(mark)) => format!("{cause}{mark} WON!\n"),
            (Self::Numbered, Outcome::Draw) => "DRAW!\n".to_owned(),
        }
    }

    pub(super) fn after_the_end(self) -> &'static str {
        if self == Self::RowAndColumn { self.farewell() } else { "" }
    }

    pub(super) fn farewell(self) -> &'static str {
        match self {
            Self::RowAndColumn => "\nThanks for playing.\n",
            Self::Numbered => "Thanks for playing.\n",
        }
    }
}

/// One line of Ultimate's grid, with a `wall` after every third cell.
fn in_thirds(label: &str, cells: &[String], wall: &str) -> String {
    let third = |cells: &[String]| cells.iter().map(|cell| format!("{cell:>3}")).collect();
    let thirds: Vec<String> = cells.chunks(3).map(third).collect();
    format!("{label:>2} {}", thirds.join(wall))
}

/// Lines such as `X holds: top left, centre`.
fn closed_boards(board: &Ultimate) -> Vec<String> {
    let headings = [
        ("X holds", Standing::Taken(Mark::X)),
        ("O holds", Standing::Taken(Mark::O)),
        ("Full", Standing::Full),
    ];
    let mut lines = Vec::new();
    for (heading, standing) in headings {
        let places = Place::all().filter(|&place| board.standing(place) == standing);
        let names: Vec<&str> = places.map(place_name).collect();
        if !names.is_empty() {
            lines.push(format!("{heading}: {}", names.join(", ")));
        }
    }
    lines
}

/// The board with a dot for each empty square, and no final line end.
pub(super) fn dotted(board: &Position) -> String {
    let spread = |row: &String| row.chars().map(|cell| format!("{cell:>4}")).collect::<String>();
    notation::rows(board)
        .iter()
        .map(spread)
        .collect::<Vec<_>>()
        .join("\n")
}

fn numbered(board: &Position) -> String {
    let size = board.kind().size();
    let digits = size.pow(2).to_string().len();
    let line = |cells: Vec<String>| cells.join("|").trim_end().to_owned() + "\n";
    let filled = |fill: &str| line(vec![fill.repeat(digits + 2); size]);
    let rows = notation::table(board, |square| match board.get(square) {
        Some(mark) => format!(" {mark:>digits$} "),
        None => format!(" {:>digits$} ", board.kind().number_of(square)),
    });
    let rows: Vec<String> = rows.map(|row| filled(" ") + &line(row)).collect();
    rows.join(&filled("_")) + &filled(" ")
}
