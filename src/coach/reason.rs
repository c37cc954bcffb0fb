//! What a good move does on the board, in terms that a person can use again.

use super::ultimate::Idea;
use crate::analysis::tactics::{self, Fork};
use crate::analysis::worth::Worth;
use crate::rules::{Board, Goal, Line, Mark, Position, Square};
use crate::solver::Value;

const CENTRE: Square = Square::new(2, 2);

/// The most telling come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reason {
    Wins(Line),
    LeavesOnlyLines,
    MustComplete(Line),
    LastSquare,
    NoLinesLeft,

    Forks(Fork),
    Blocks(Line),
    TakesForkSquare(Fork),
    /// The move is on the first line of a fork that the other player could have made elsewhere.
    StopsFork(Fork),
    OutrunsFork(Line),
    Threatens(Line),
    BuildsTwo([Line; 2]),
    BuildsAndSpoils {
        own: Line,
        spoiled: Line,
    },
    Spoils(Line),
    Builds(Line),
    Crossroads,

    OpensMirror,
    Mirrors,
    /// It leaves the square on which the other player would complete this line.
    LeavesTrap(Line),
    NeverALine,
    OnOneLine(Line),
    KeepsApart,
    NoLineYet,

    Ultimate(Idea),
}

impl Reason {
    /// The lines that it speaks of, each with the mark that it is for.
    pub(crate) fn lines(self, board: &Position, square: Square) -> Vec<(Mark, Line)> {
        use Reason::*;
        let (us, them) = (board.turn(), board.turn().other());
        match self {
            Wins(line) | MustComplete(line) | OutrunsFork(line) | Threatens(line)
            | Builds(line) | OnOneLine(line) => vec![(us, line)],
            Blocks(line) | Spoils(line) | LeavesTrap(line) => vec![(them, line)],
            Forks(lines) | BuildsTwo(lines) => lines.map(|line| (us, line)).into(),
            TakesForkSquare(fork) | StopsFork(fork) => fork.map(|line| (them, line)).into(),
            BuildsAndSpoils { own, spoiled } => vec![(us, own), (them, spoiled)],
            Crossroads => {
                let open = |board| {
                    tactics::open_lines_through(&board, us, square).map(|line| (us, line)).collect()
                };
                board.flat().map(open).unwrap_or_default()
            }
            Ultimate(idea) => idea.line(us).into_iter().collect(),
            LeavesOnlyLines | LastSquare | NoLinesLeft | OpensMirror | Mirrors | NeverALine
            | KeepsApart | NoLineYet => Vec::new(),
        }
    }
}

/// What `square`, one of the best moves, does. `None` if it does nothing, and then another does.
pub(super) fn reason(position: &Position, square: Square, worth: Worth) -> Option<Reason> {
    match position {
        Position::Flat(board) => on_flat_board(board, square, worth.proved()?),
        _ if tactics::is_dead_draw(position) => Some(Reason::NoLinesLeft),
        Position::Ultimate(board) => {
            Some(Idea::of(board, square).map_or(Reason::LastSquare, Reason::Ultimate))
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
    fn tactic(&self) -> Option<Reason> {
        let Self { ref board, square, ref after, value } = *self;
        let (us, them) = (board.turn(), after.turn());
        let is_safe = tactics::threats(after, them).is_empty();
        if let Some(fork) = tactics::fork(board, us, square).filter(|_| is_safe) {
            return Some(Reason::Forks(fork));
        }
        if let Some(threat) =
            tactics::threats(board, them).iter().find(|threat| threat.gap == square)
        {
            return Some(Reason::Blocks(threat.line));
        }
        let threat = tactics::threats_made(board, us, square).first().map(|threat| threat.line);
        let forks = tactics::forks(board, them);
        if forks.is_empty() || matches!(value, Value::Win { .. }) {
            return threat.map(Reason::Threatens);
        }
        if !tactics::forks(after, them).is_empty() {
            return threat.map(if value.is_loss() {
                Reason::Threatens
            } else {
                Reason::OutrunsFork
            });
        }
        Some(match forks.iter().find(|&&(at, _)| at == square) {
            Some(&(_, fork)) => Reason::TakesForkSquare(fork),
            None => {
                let (_, mut fork) = forks[0];
                fork.sort_by_key(|line| !line.contains(square));
                Reason::StopsFork(fork)
            }
        })
    }

    fn quiet_move(&self) -> Option<Reason> {
        let (own, spoiled) =
            (self.begun_lines(self.board.turn()), self.begun_lines(self.after.turn()));
        Some(match (own.first(), tactics::crossing_pair(&own), spoiled.first()) {
            (_, Some(pair), _) => Reason::BuildsTwo(pair),
            (Some(&own), None, Some(&spoiled)) => Reason::BuildsAndSpoils { own, spoiled },
            (Some(&own), None, None) => Reason::Builds(own),
            (None, None, Some(&spoiled)) => Reason::Spoils(spoiled),
            (None, None, None) => match self.open_lines()[..] {
                [] => return None,
                [line] => Reason::Builds(line),
                _ => Reason::Crossroads,
            },
        })
    }

    fn avoiding(&self) -> Reason {
        let traps = tactics::threats(&self.board, self.after.turn());
        let trap = traps.first().filter(|_| traps.iter().all(|trap| trap.gap != self.square));
        match (trap, &self.open_lines()[..]) {
            _ if self.value == (Value::Win { plies: 2 }) => Reason::LeavesOnlyLines,
            _ if self.board.marks_played() == 0 && is_mirrored(&self.after) => Reason::OpensMirror,
            _ if is_mirrored(&self.after) && self.board.get(CENTRE).is_some() => Reason::Mirrors,
            (Some(trap), _) => Reason::LeavesTrap(trap.line),
            (None, []) => Reason::NeverALine,
            (None, &[line]) => Reason::OnOneLine(line),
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
        board.get(square)
            == if square == CENTRE { Some(Mark::X) } else { opposite.map(Mark::other) }
    })
}
