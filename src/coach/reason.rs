//! Finds what is true and worth saying about a best move.

use crate::rules::{Board, Goal, Line, Square};
use crate::solver::{Analysis, Value};
use crate::tactics::{self, Threat};

/// `moves` is a distance as Values shows it.
#[derive(Clone, Copy, Debug)]
pub(super) enum Reason {
    Wins(Line),
    Forks([Threat; 2]),
    BlocksAndWins { blocked: Line, moves: u8 },
    ForcesThenForks { threat: Line, fork: Square },
    ForcesAndWins { threat: Line, moves: u8 },
    LeavesOnlyLines,
    WinsLater { moves: u8 },

    Blocks(Line),
    StopsFork(Square),
    OutrunsFork(Line),
    OnlyDraw,
    Forces(Line),
    LastSquare,
    NoLinesLeft,
    CanNeverMakeLine,
    OnRiskyLines(usize),
    AvoidsLosses(usize),
    OnOpenLines(usize),
    OnOwnLine(Line),
    Spoils(Line),
    AllDraw,

    BlocksOneOfTwo { blocked: Line, other: Square },
    BlocksButLoses { blocked: Line, moves: u8 },
    MustComplete(Line),
    HoldsOut { moves: u8 },
}

impl Reason {
    /// The most telling reasons come first. Only moves of equal value are ever compared.
    pub(super) fn rank(self) -> u8 {
        match self {
            Self::Wins(_) | Self::Forks(_) | Self::LeavesOnlyLines => 0,
            Self::Blocks(_)
            | Self::BlocksAndWins { .. }
            | Self::BlocksOneOfTwo { .. }
            | Self::BlocksButLoses { .. } => 1,
            Self::StopsFork(_) | Self::ForcesThenForks { .. } => 2,
            Self::OutrunsFork(_) | Self::ForcesAndWins { .. } => 3,
            Self::OnlyDraw | Self::Forces(_) | Self::CanNeverMakeLine => 4,
            Self::AvoidsLosses(_) | Self::OnOpenLines(_) | Self::OnOwnLine(_) => 5,
            Self::Spoils(_) | Self::OnRiskyLines(_) => 6,
            Self::WinsLater { .. }
            | Self::LastSquare
            | Self::NoLinesLeft
            | Self::AllDraw
            | Self::MustComplete(_)
            | Self::HoldsOut { .. } => 7,
        }
    }
}

/// Why `square`, one of the best moves, is good. `None` if it is not a legal move.
pub(super) fn reason(board: &Board, square: Square, analysis: &Analysis) -> Option<Reason> {
    let value = analysis.value(square)?;
    let moves = value.moves().unwrap_or_default();
    let losing = analysis.iter().filter(|(_, value)| value.is_loss()).count();
    let facts = Move { board: *board, square, after: board.play(square).ok()?, losing };
    Some(match (board.variant().goal(), value, facts.after.completed_lines().next()) {
        (Goal::MakeLine, _, Some(line)) => Reason::Wins(line),
        (Goal::MakeLine, Value::Win { .. }, None) => facts.winning(moves),
        (Goal::MakeLine, Value::Draw, None) => facts.tactic().unwrap_or_else(|| facts.drawing()),
        (Goal::MakeLine, Value::Loss { .. }, None) => facts.losing(moves),
        (Goal::AvoidLine, _, Some(line)) => Reason::MustComplete(line),
        (Goal::AvoidLine, Value::Win { plies: 2 }, None) => Reason::LeavesOnlyLines,
        (Goal::AvoidLine, Value::Win { .. }, None) => Reason::WinsLater { moves },
        (Goal::AvoidLine, Value::Draw, None) => facts.drawing(),
        (Goal::AvoidLine, Value::Loss { .. }, None) => Reason::HoldsOut { moves },
    })
}

/// A best move that completes no line.
struct Move {
    board: Board,
    square: Square,
    after: Board,
    /// How many of the board's moves lose.
    losing: usize,
}

impl Move {
    fn winning(&self, moves: u8) -> Reason {
        let mover = self.board.turn();
        if let Some(threats) = tactics::fork(&self.board, mover, self.square) {
            return Reason::Forks(threats);
        }
        if let Some(blocked) = self.blocked() {
            return Reason::BlocksAndWins { blocked, moves };
        }
        let Some(threat) = self.threat() else {
            return Reason::WinsLater { moves };
        };
        match self.winning_fork_after_block(threat) {
            Some(fork) => Reason::ForcesThenForks { threat: threat.line, fork },
            None => Reason::ForcesAndWins { threat: threat.line, moves },
        }
    }

    /// A fork that the mover is free to play once `threat` is blocked.
    fn winning_fork_after_block(&self, threat: Threat) -> Option<Square> {
        let board = self.after.play(threat.gap).ok()?;
        let dangers = tactics::completing_squares(&board, board.turn().other());
        let mut forks = tactics::fork_squares(&board, board.turn()).into_iter();
        forks.find(|fork| dangers.iter().all(|danger| danger == fork))
    }

    /// What a drawing move does about threats and forks, where a line wins.
    fn tactic(&self) -> Option<Reason> {
        if let Some(line) = self.blocked() {
            return Some(Reason::Blocks(line));
        }
        let rival = self.after.turn();
        let forks = tactics::fork_squares(&self.board, rival);
        if let Some(&fork) = forks.iter().find(|&&fork| fork == self.square).or(forks.first())
            && tactics::fork_squares(&self.after, rival).is_empty()
        {
            return Some(Reason::StopsFork(fork));
        }
        let line = self.threat()?.line;
        Some(if forks.is_empty() { Reason::Forces(line) } else { Reason::OutrunsFork(line) })
    }

    fn drawing(&self) -> Reason {
        let (mover, rival) = (self.board.turn(), self.after.turn());
        let choices = self.board.empty_squares().count();
        let open = |mark| tactics::open_lines(&self.board, mark);
        let through =
            |mark| tactics::open_lines_through(&self.board, mark, self.square).collect::<Vec<_>>();
        match (self.board.variant().goal(), &through(mover)[..], &through(rival)[..]) {
            _ if choices == 1 => Reason::LastSquare,
            _ if self.losing == choices - 1 => Reason::OnlyDraw,
            _ if open(mover).chain(open(rival)).next().is_none() => Reason::NoLinesLeft,
            (Goal::AvoidLine, [], _) => Reason::CanNeverMakeLine,
            _ if self.losing > 0 => Reason::AvoidsLosses(self.losing),
            (Goal::AvoidLine, own, _) => Reason::OnRiskyLines(own.len()),
            (Goal::MakeLine, &[line], _) => Reason::OnOwnLine(line),
            (Goal::MakeLine, own @ [_, ..], _) => Reason::OnOpenLines(own.len()),
            (Goal::MakeLine, [], &[line, ..]) => Reason::Spoils(line),
            (Goal::MakeLine, [], []) => Reason::AllDraw,
        }
    }

    fn losing(&self, moves: u8) -> Reason {
        match (self.blocked(), tactics::threats(&self.after, self.after.turn()).first()) {
            (Some(blocked), Some(other)) => Reason::BlocksOneOfTwo { blocked, other: other.gap },
            (Some(blocked), None) => Reason::BlocksButLoses { blocked, moves },
            (None, _) => Reason::HoldsOut { moves },
        }
    }

    /// The line that the other player would have completed on this square.
    fn blocked(&self) -> Option<Line> {
        let threats = tactics::threats(&self.board, self.after.turn());
        threats.iter().find(|threat| threat.gap == self.square).map(|threat| threat.line)
    }

    fn threat(&self) -> Option<Threat> {
        tactics::threats_made(&self.board, self.board.turn(), self.square).first().copied()
    }
}
