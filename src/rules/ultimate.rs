//! The rules of Ultimate: nine small boards in one, where each move picks the board for the next.

use std::sync::LazyLock;

use super::{AnyMoveError, Line, Mark, Outcome, Square, Variant};

/// Three places in a row: squares of a small board, or small boards of the whole grid.
pub(crate) type Three = [Place; 3];

/// The lines of a small board, which are also those of the nine boards.
pub(crate) static LINES: LazyLock<Vec<Three>> = LazyLock::new(|| {
    let places = |line: Line| {
        let squares: Vec<Square> = line.squares().collect();
        [0, 1, 2].map(|index| Place::within(squares[index]))
    };
    Variant::Classic.lines().map(places).collect()
});

/// One of nine places: a small board's in the whole grid, or a square's in its small board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Place(usize);

impl Place {
    pub(crate) const CENTRE: Self = Self(4);

    /// All nine, in reading order.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self)
    }

    /// The small board that `square` is in.
    pub(crate) fn of(square: Square) -> Self {
        Self((square.row() - 1) / 3 * 3 + (square.column() - 1) / 3)
    }

    /// Where `square` is in its small board.
    pub(crate) fn within(square: Square) -> Self {
        Self((square.row() - 1) % 3 * 3 + (square.column() - 1) % 3)
    }

    /// The square at `place` in this small board.
    pub(crate) fn square(self, place: Self) -> Square {
        Square::new(self.0 / 3 * 3 + place.0 / 3 + 1, self.0 % 3 * 3 + place.0 % 3 + 1)
    }

    /// The squares of this small board, in reading order.
    pub(crate) fn squares(self) -> impl Iterator<Item = Square> + Clone {
        Self::all().map(move |place| self.square(place))
    }

    /// The line of squares through `places` in this small board.
    pub(crate) fn line(self, places: Three) -> Line {
        Line::between(self.square(places[0]), self.square(places[2]))
    }

    /// The top left and the bottom right square of this small board.
    pub(crate) fn corners(self) -> [Square; 2] {
        [0, 8].map(|place| self.square(Self(place)))
    }

    pub(crate) fn index(self) -> usize {
        self.0
    }
}

/// How a small board stands. One that is taken or full is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Open,
    Taken(Mark),
    /// It counts for nobody.
    Full,
}

/// A position. Only [`Ultimate::play`] adds a mark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Ultimate {
    /// By small board, and then by place in it.
    cells: [[Option<Mark>; 9]; 9],
    /// `None` if the player to move may choose any open board.
    sent_to: Option<Place>,
}

impl Ultimate {
    pub(crate) const SIZE: usize = 9;

    /// The position after the player to move has marked `square`.
    pub(crate) fn play(mut self, square: Square) -> Result<Self, AnyMoveError> {
        if self.outcome().is_some() {
            return Err(AnyMoveError::GameOver);
        }
        check_range(square)?;
        let board = Place::of(square);
        let place = Place::within(square);
        if let Some(sent_to) = self.sent_to
            && sent_to != board
        {
            return Err(AnyMoveError::MustPlayIn(sent_to));
        }
        if self.standing(board) != Standing::Open {
            return Err(AnyMoveError::Closed(board));
        }
        if self.get(square).is_some() {
            return Err(AnyMoveError::Taken(square));
        }
        self.cells[board.0][place.0] = Some(self.turn());
        // The move itself may have closed the board that it sends to.
        self.sent_to = (self.standing(place) == Standing::Open).then_some(place);
        Ok(self)
    }

    /// How the game ended, or `None` while it goes on.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        if self.completed_lines().next().is_some() {
            return Some(Outcome::Win(self.turn().other()));
        }
        Place::all()
            .all(|board| self.standing(board) != Standing::Open)
            .then_some(Outcome::Draw)
    }

    pub(crate) fn standing(&self, board: Place) -> Standing {
        let cells = &self.cells[board.0];
        match LINES.iter().find_map(|line| holder(line, |place| cells[place.0])) {
            Some(mark) => Standing::Taken(mark),
            None if cells.contains(&None) => Standing::Open,
            None => Standing::Full,
        }
    }

    /// The lines of three small boards that one player has taken.
    pub(crate) fn completed_lines(&self) -> impl Iterator<Item = Three> + use<> {
        let takers: [_; 9] = std::array::from_fn(|board| match self.standing(Place(board)) {
            Standing::Taken(mark) => Some(mark),
            Standing::Open | Standing::Full => None,
        });
        LINES
            .iter()
            .copied()
            .filter(move |line| holder(line, |board| takers[board.0]).is_some())
    }

    /// The lines of squares by which `board` was taken. One move can complete several.
    pub(crate) fn lines_in(&self, board: Place) -> impl Iterator<Item = Line> + use<> {
        let cells = self.cells[board.0];
        LINES
            .iter()
            .filter(move |line| holder(line, |place| cells[place.0]).is_some())
            .map(move |&line| board.line(line))
    }

    /// The one small board that the player to move must play in, if there is no choice.
    pub(crate) fn sent_to(&self) -> Option<Place> {
        self.sent_to
    }

    /// The small boards that the player to move may play in.
    pub(crate) fn playable_boards(&self) -> impl Iterator<Item = Place> {
        let goes_on = self.outcome().is_none();
        Place::all().filter(move |&board| {
            goes_on
                && self.sent_to.is_none_or(|own| own == board)
                && self.standing(board) == Standing::Open
        })
    }

    /// The squares that may be played, in reading order.
    pub(crate) fn legal_moves(&self) -> Vec<Square> {
        let squares = self.playable_boards().flat_map(Place::squares);
        let mut moves: Vec<Square> = squares.filter(|&square| self.get(square).is_none()).collect();
        moves.sort();
        moves
    }

    /// How many squares are empty in the open boards. The game cannot last longer than that.
    pub(crate) fn open_squares(&self) -> usize {
        let open = Place::all().filter(|&board| self.standing(board) == Standing::Open);
        open.flat_map(|board| self.cells[board.0])
            .filter(Option::is_none)
            .count()
    }

    /// The mark on `square`, or `None` if it is empty or off the board.
    pub(crate) fn get(&self, square: Square) -> Option<Mark> {
        check_range(square).ok()?;
        self.cells[Place::of(square).0][Place::within(square).0]
    }

    /// The mark that comes next, even if the game is over.
    pub(crate) fn turn(&self) -> Mark {
        if self.marks_played().is_multiple_of(2) { Mark::X } else { Mark::O }
    }

    pub(crate) fn marks_played(&self) -> usize {
        self.cells.iter().flatten().flatten().count()
    }
}

/// The player who has every place of `line`.
fn holder(line: &Three, mark_at: impl Fn(Place) -> Option<Mark>) -> Option<Mark> {
    mark_at(line[0]).filter(|&first| line[1..].iter().all(|&place| mark_at(place) == Some(first)))
}

fn check_range(square: Square) -> Result<(), AnyMoveError> {
    let size = Ultimate::SIZE;
    if !(1..=size).contains(&square.row()) {
        return Err(AnyMoveError::NoSuchRow { size });
    }
    if !(1..=size).contains(&square.column()) {
        return Err(AnyMoveError::NoSuchColumn { size });
    }
    Ok(())
}

#[cfg(test)]
mod tests;
