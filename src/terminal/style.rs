//! How each of the two terminal games looks.

use crate::names::place_name;
use crate::notation;
use crate::rules::ultimate::{Place, Standing, Ultimate};
use crate::rules::{Mark, Outcome, Position, Square};
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    RowAndColumn,
    Numbered,
}

impl Style {
    pub(super) fn board(self, text: &Text, position: &Position) -> String {
        match (position.ultimate(), self) {
            (None, Self::RowAndColumn) => self.message(&dotted(position)),
            (None, Self::Numbered) => numbered(position),
            (Some(board), _) => {
                let turn = position.to_move().map(|_| format!("\n{}", text.to_move(position)));
                self.message(&(self.ruled(board) + &turn.unwrap_or_default()))
            }
        }
    }

    /// Ultimate, with rules between its small boards, and who holds each of them underneath.
    pub(super) fn ruled(self, board: &Ultimate) -> String {
        let legal = board.legal_moves();
        let cell = |square: Square| match board.get(square) {
            Some(mark) => mark.to_string(),
            None if self == Self::Numbered && legal.contains(&square) => {
                number(square, Ultimate::SIZE).to_string()
            }
            None => ".".to_owned(),
        };
        let line = |label: &str, cells: &[String], wall: &str| {
            let third = |cells: &[String]| {
                cells.iter().map(|cell| format!("{cell:>3}")).collect::<String>()
            };
            format!("{label:>2} {}", cells.chunks(3).map(third).collect::<Vec<_>>().join(wall))
        };
        // Beside the numbers of squares, those of rows and columns would only confuse.
        let label =
            |number: usize| if self == Self::Numbered { String::new() } else { number.to_string() };
        let rows =
            (1..).zip(notation::table(&Position::Ultimate(*board), cell).collect::<Vec<_>>());
        let rows: Vec<String> = rows.map(|(row, cells)| line(&label(row), &cells, "  |")).collect();
        let thirds: Vec<String> = rows.chunks(3).map(|rows| rows.join("\n")).collect();
        let rule = format!("\n   {}\n", ["-----------"; 3].join("+"));
        let columns = line("", &(1..=Ultimate::SIZE).map(label).collect::<Vec<_>>(), "   ");

        let holders = [
            ("X holds", Standing::Taken(Mark::X)),
            ("O holds", Standing::Taken(Mark::O)),
            ("Full", Standing::Full),
        ];
        let holders = holders.into_iter().filter_map(|(heading, standing)| {
            let places = Place::all().filter(|&place| board.standing(place) == standing);
            let names: Vec<&str> = places.map(place_name).collect();
            (!names.is_empty()).then(|| format!("\n{heading}: {}", names.join(", ")))
        });
        format!("{}\n{}\n{}", columns.trim_end(), thirds.join(&rule), holders.collect::<String>())
    }

    pub(super) fn message(self, text: &str) -> String {
        match self {
            Self::RowAndColumn => format!("\n{text}\n\n"),
            Self::Numbered => format!("{text}\n"),
        }
    }

    pub(super) fn ending(self, text: &Text, board: &Position, outcome: Outcome) -> String {
        let cause = text.losing_line(board).map(|cause| cause + "\n").unwrap_or_default();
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

/// The board with a dot for each empty square, and no final line end.
pub(super) fn dotted(board: &Position) -> String {
    let spread = |row: &String| row.chars().map(|cell| format!("{cell:>4}")).collect::<String>();
    notation::rows(board).iter().map(spread).collect::<Vec<_>>().join("\n")
}

fn numbered(board: &Position) -> String {
    let size = board.kind().size();
    let digits = size.pow(2).to_string().len();
    let line = |cells: Vec<String>| cells.join("|").trim_end().to_owned() + "\n";
    let filled = |fill: &str| line(vec![fill.repeat(digits + 2); size]);
    let rows = notation::table(board, |square| match board.get(square) {
        Some(mark) => format!(" {mark:>digits$} "),
        None => format!(" {:>digits$} ", number(square, size)),
    });
    let rows: Vec<String> = rows.map(|row| filled(" ") + &line(row)).collect();
    rows.join(&filled("_")) + &filled(" ")
}

fn number(square: Square, size: usize) -> usize {
    (square.row() - 1) * size + square.column()
}
