//! What a good move does on the board, in terms that a person can use again.

use super::ultimate::Account;
use crate::analysis::tactics::{self, Fork};
use crate::analysis::worth::MoveWorths;
use crate::rules::{Board, Goal, Line, Mark, Position, Square};
use crate::solver::Value;

const CENTRE: Square = Square::new(2, 2);

/// They are in order: a hint prefers the best move whose reason comes first here. "They" are the
/// other player, and each has its sentence in `text::hint`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reason {
    // These end the game, or all but end it.
    Wins(Line),
    /// In misère, every square that it leaves them completes a line.
    LeavesOnlyLines,
    MustComplete(Line),
    LastSquare,
    NoLinesLeft,

    // These are for the boards where a line wins.
    Forks(Fork),
    Blocks(Line),
    TakesForkSquare(Fork),
    /// The move is on the first line of a fork that they could have made elsewhere.
    StopsFork(Fork),
    /// They could still fork, but must block this line first.
    OutrunsFork(Line),
    Threatens(Line),
    BuildsTwo([Line; 2]),
    BuildsAndSpoils {
        own: Line,
        spoiled: Line,
    },
    Spoils(Line),
    Builds(Line),
    /// It is on several open lines, which are all still empty.
    Crossroads,

    // These are for misère, where X holds the draw by taking the centre and then mirroring O.
    OpensMirror,
    Mirrors,
    /// It leaves the square on which they would complete this line.
    LeavesTrap(Line),
    /// Every line through it has one of their marks.
    NeverALine,
    OnOneLine(Line),
    /// It shares no open line with another of its player's marks.
    KeepsApart,
    NoLineYet,

    Ultimate(Account),
}

impl Reason {
    /// The lines of a flat board that it speaks of, each with the mark that it is for.
    pub(crate) fn lines(self, board: &Position, square: Square) -> Vec<(Mark, Line)> {
        use Reason::*;
        let us = board.turn();
        let them = us.other();
        match self {
            Wins(line) | MustComplete(line) | OutrunsFork(line) | Threatens(line)
            | Builds(line) | OnOneLine(line) => vec![(us, line)],
            Blocks(line) | Spoils(line) | LeavesTrap(line) => vec![(them, line)],
            Forks(lines) | BuildsTwo(lines) => lines.map(|line| (us, line)).into(),
            TakesForkSquare(fork) | StopsFork(fork) => fork.map(|line| (them, line)).into(),
            BuildsAndSpoils { own, spoiled } => vec![(us, own), (them, spoiled)],
            Crossroads => {
                let Some(board) = board.flat() else { return Vec::new() };
                tactics::open_lines_through(&board, us, square)
                    .map(|line| (us, line))
                    .collect()
            }
            LeavesOnlyLines | LastSquare | NoLinesLeft | OpensMirror | Mirrors | NeverALine
            | KeepsApart | NoLineYet | Ultimate(_) => Vec::new(),
        }
    }
}

/// What `square`, one of the best moves, does. It is `None` for a square on no open line, since
/// there is then an equally good one with more to say.
pub(super) fn reason(position: &Position, square: Square, worths: &MoveWorths) -> Option<Reason> {
    match position {
        Position::Flat(board) => on_flat_board(board, square, worths.best()?.proved()?),
        Position::Ultimate(_) if tactics::is_dead_draw(position) => Some(Reason::NoLinesLeft),
        Position::Ultimate(board) => {
            Some(Reason::Ultimate(Account::of_hint(board, square, worths)))
        }
    }
}

fn on_flat_board(board: &Board, square: Square, value: Value) -> Option<Reason> {
    let facts = BestMove { board: *board, square, after: board.play(square).ok()?, value };
    match (board.variant().goal(), facts.after.completed_lines().next()) {
        (Goal::MakeLine, Some(line)) => Some(Reason::Wins(line)),
        (Goal::AvoidLine, Some(line)) => Some(Reason::MustComplete(line)),
        _ if facts.after.outcome().is_some() => Some(Reason::LastSquare),
        _ if !tactics::can_still_make_a_line(board) => Some(Reason::NoLinesLeft),
        (Goal::MakeLine, None) => facts.tactic().or_else(|| facts.quiet_move()),
        (Goal::AvoidLine, None) => Some(facts.avoiding()),
    }
}

/// A best move that does not end the game.
struct BestMove {
    board: Board,
    square: Square,
    after: Board,
    value: Value,
}

impl BestMove {
    /// A reason that has to do with threats and forks.
    fn tactic(&self) -> Option<Reason> {
        let Self { ref board, square, ref after, value } = *self;
        let us = board.turn();
        let them = us.other();

        // A fork is no use while they can win at once.
        if tactics::threats(after, them).is_empty()
            && let Some(fork) = tactics::fork(board, us, square)
        {
            return Some(Reason::Forks(fork));
        }
        let their_threats = tactics::threats(board, them);
        if let Some(blocked) = their_threats.iter().find(|threat| threat.gap == square) {
            return Some(Reason::Blocks(blocked.line));
        }

        let threat = tactics::threats_made(board, us, square)
            .first()
            .map(|threat| threat.line);
        let their_forks = tactics::forks(board, them);
        if their_forks.is_empty() || value.is_win() {
            return threat.map(Reason::Threatens);
        }
        if tactics::forks(after, them).is_empty() {
            return Some(self.way_of_stopping(&their_forks));
        }
        if value.is_loss() {
            threat.map(Reason::Threatens)
        } else {
            threat.map(Reason::OutrunsFork)
        }
    }

    fn way_of_stopping(&self, forks: &[(Square, Fork)]) -> Reason {
        if let Some(&(_, fork)) = forks.iter().find(|&&(at, _)| at == self.square) {
            return Reason::TakesForkSquare(fork);
        }
        let (_, mut fork) = forks[0];
        fork.sort_by_key(|line| !line.contains(self.square));
        Reason::StopsFork(fork)
    }

    /// A reason that has to do with lines that are still far from complete.
    fn quiet_move(&self) -> Option<Reason> {
        let own = self.begun_lines(self.board.turn());
        let theirs = self.begun_lines(self.after.turn());
        if let Some(pair) = tactics::crossing_pair(&own) {
            return Some(Reason::BuildsTwo(pair));
        }
        match (own.first(), theirs.first()) {
            (Some(&own), Some(&spoiled)) => Some(Reason::BuildsAndSpoils { own, spoiled }),
            (Some(&own), None) => Some(Reason::Builds(own)),
            (None, Some(&spoiled)) => Some(Reason::Spoils(spoiled)),
            (None, None) => match self.open_lines()[..] {
                [] => None,
                [line] => Some(Reason::Builds(line)),
                _ => Some(Reason::Crossroads),
            },
        }
    }

    /// The reason in misère.
    fn avoiding(&self) -> Reason {
        if self.value == (Value::Win { plies: 2 }) {
            return Reason::LeavesOnlyLines;
        }
        if is_mirrored(&self.after) {
            if self.board.marks_played() == 0 {
                return Reason::OpensMirror;
            }
            if self.board.get(CENTRE).is_some() {
                return Reason::Mirrors;
            }
        }
        let traps = tactics::threats(&self.board, self.after.turn());
        let fills_a_trap = traps.iter().any(|trap| trap.gap == self.square);
        if let Some(trap) = traps.first()
            && !fills_a_trap
        {
            return Reason::LeavesTrap(trap.line);
        }
        match self.open_lines()[..] {
            [] => Reason::NeverALine,
            [line] => Reason::OnOneLine(line),
            _ if self.begun_lines(self.board.turn()).is_empty() => Reason::KeepsApart,
            _ => Reason::NoLineYet,
        }
    }

    fn open_lines(&self) -> Vec<Line> {
        tactics::open_lines_through(&self.board, self.board.turn(), self.square).collect()
    }

    fn begun_lines(&self, mark: Mark) -> Vec<Line> {
        tactics::begun_lines(&self.board, mark, self.square)
    }
}

/// Whether, on a 3×3 board, X has the centre and every other mark faces the other kind across it.
fn is_mirrored(board: &Board) -> bool {
    board.variant().squares().all(|square| {
        let opposite = board.get(Square::new(4 - square.row(), 4 - square.column()));
        let expected = if square == CENTRE {
            Some(Mark::X)
        } else {
            opposite.map(Mark::other)
        };
        board.get(square) == expected
    })
}
