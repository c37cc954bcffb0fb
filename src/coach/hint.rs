//! A best move: what it does, and what it leads to.

use super::reason::{self, Reason};
use super::sequence::{best_play, deciding_move};
use crate::cache::Analyst;
use crate::game::Game;
use crate::rules::{Board, Goal, Line, Mark, Square};
use crate::solver::{Analysis, Interrupted, Value};
use crate::tactics::{self, Fork};

#[derive(Clone, Debug)]
pub(crate) struct Hint {
    pub(crate) board: Board,
    pub(crate) square: Square,
    pub(crate) value: Value,
    pub(crate) reason: Reason,
    pub(crate) outlook: Option<Outlook>,
    /// It starts with the hinted move or, if the position is drawn, with a tempting one that loses.
    pub(crate) sequence: Option<Game>,
}

/// What is in store. A plan is how the hint's sequence is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outlook {
    /// The reply is forced, and the next move is `at`.
    ForksNext {
        at: Square,
        fork: Fork,
    },
    Wins(Plan),
    /// There is a second threat, at this square.
    TooLate(Square),
    Loses(Plan),
    Danger {
        tempting: Square,
        plan: Plan,
        is_only_move: bool,
    },
    FacesMirror,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Plan {
    Fork(Fork),
    /// In misère, the loser is left to complete this line.
    ForcedLine(Line),
}

/// `None` once the game is over.
pub(crate) fn hint(board: &Board, analyst: Analyst) -> Result<Option<Hint>, Interrupted> {
    let analysis = analyst.analyze(board)?;
    let (Some(value), Some((square, reason))) =
        (analysis.best_value(), best_move(board, &analysis))
    else {
        return Ok(None);
    };
    let losing = || analysis.iter().filter(|(_, value)| value.is_loss()).map(|(square, _)| square);
    let first =
        if value == Value::Draw { tactics::most_appealing(board, losing()) } else { Some(square) };
    let sequence = first.map(|first| best_play(*board, Some(first), analyst)).transpose()?;
    let mut hint = Hint { board: *board, square, value, reason, outlook: None, sequence };
    hint.outlook = hint.look_ahead(losing().count() + 1 == analysis.iter().count());
    Ok(Some(hint))
}

/// Of the best moves, the one with the most telling reason, and then the one that a person would take.
pub(super) fn best_move(board: &Board, analysis: &Analysis) -> Option<(Square, Reason)> {
    let value = analysis.best_value()?;
    let reasons = analysis
        .best_squares()
        .filter_map(|square| Some((square, reason::reason(board, square, value)?)));
    let reasons: Vec<(Square, Reason)> = reasons.collect();
    let kind = std::mem::discriminant(reasons.iter().map(|(_, reason)| reason).min()?);
    let most_telling = reasons.iter().filter(|(_, reason)| std::mem::discriminant(reason) == kind);
    let square = tactics::most_appealing(board, most_telling.map(|&(square, _)| square))?;
    reasons.into_iter().find(|&(own, _)| own == square)
}

impl Hint {
    /// The lines that its sentences name, each with the mark that it is for.
    pub(crate) fn lines(&self) -> Vec<(Mark, Line)> {
        let (us, them) = (self.board.turn(), self.board.turn().other());
        let mut lines = self.reason.lines(&self.board, self.square);
        let (winner, plan) = match self.outlook {
            Some(Outlook::ForksNext { fork, .. }) => (us, Plan::Fork(fork)),
            Some(Outlook::Wins(plan)) => (us, plan),
            Some(Outlook::Loses(plan) | Outlook::Danger { plan, .. }) => (them, plan),
            Some(Outlook::TooLate(_) | Outlook::FacesMirror) | None => return lines,
        };
        match plan {
            Plan::Fork(fork) => lines.extend(fork.map(|line| (winner, line))),
            Plan::ForcedLine(line) => lines.push((winner.other(), line)),
        }
        lines
    }

    fn look_ahead(&self, is_only_move: bool) -> Option<Outlook> {
        let Some(sequence) = &self.sequence else {
            let is_misere = self.board.variant().goal() == Goal::AvoidLine;
            let is_open = tactics::can_still_make_a_line(&self.board);
            return (is_misere && is_open && reason::is_mirrored(&self.board))
                .then_some(Outlook::FacesMirror);
        };
        let moves = sequence.played();
        let threatens =
            !tactics::threats_made(&self.board, self.board.turn(), self.square).is_empty();
        match (self.value, self.reason, plan(sequence)) {
            // These have said it all.
            (_, Reason::Forks(_) | Reason::OpensMirror, _) => None,
            (
                Value::Draw,
                Reason::TakesForkSquare(_) | Reason::StopsFork { .. } | Reason::Mirrors,
                _,
            ) => None,
            (Value::Win { plies: 5 }, _, Some(Plan::Fork(fork))) if threatens => {
                Some(Outlook::ForksNext { at: moves[2].square, fork })
            }
            (Value::Win { .. }, _, plan) => plan.map(Outlook::Wins),
            (Value::Loss { plies: 2 }, ..) => Some(Outlook::TooLate(moves[1].square)),
            (Value::Loss { .. }, _, plan) => plan.map(Outlook::Loses),
            (Value::Draw, _, plan) => {
                Some(Outlook::Danger { tempting: moves[0].square, plan: plan?, is_only_move })
            }
        }
    }
}

/// `None` if the sequence is too short to need one.
fn plan(sequence: &Game) -> Option<Plan> {
    let mv = deciding_move(sequence)?;
    match mv.before.variant().goal() {
        Goal::MakeLine => tactics::fork(&mv.before, mv.mark(), mv.square).map(Plan::Fork),
        Goal::AvoidLine => sequence.board().completed_lines().next().map(Plan::ForcedLine),
    }
}
