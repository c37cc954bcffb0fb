//! Best play to the end, which proves what the coach says, one step at a time.

use super::drawing::Drawing;
use super::ultimate::Account;
use crate::analysis::cache::{Analyst, NoAnswer};
use crate::analysis::tactics::{self, Fork};
use crate::game::{Game, Move};
use crate::rules::{Board, Goal, Line, Mark, Outcome, Position, Square};

#[derive(Clone, Debug)]
pub(crate) struct Proof {
    pub(crate) claim: Claim,
    /// The moves of the proof. They end in a win.
    pub(crate) sequence: Game,
    /// What Show me displays. The first step only states the claim, and each other one adds a move.
    pub(crate) steps: Vec<Step>,
}

/// What a proof says of its first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    /// It is the best there is, and one side wins.
    Decided,
    /// It would have won, unlike the move that was made.
    WouldHaveWon,
    /// It looks good, and loses.
    Tempting,
    /// It was made, and lost the game.
    LostTheGame,
    /// It was made, and lets the other side win. Perhaps every other move would have too.
    AllowsWin,
}

#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub(crate) board: Position,
    /// The newest move on that board, and its purpose. The first step has none.
    pub(crate) event: Option<(Move, Event)>,
}

/// What a move of a proof is there for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Wins(Line),
    Forks(Fork),
    /// It faces two threats, and leaves this one.
    BlocksOnlyOne(Line),
    BlocksAndThreatens(Line),
    Blocks(Line),
    Threatens(Line),
    BuildsTwo([Line; 2]),
    Builds(Line),
    /// It does nothing that can be pointed at.
    DoesItsBest,

    /// In misère, it has no safe square left.
    MustComplete(Line),
    /// In misère, the other player then has so many squares that complete no line.
    LeavesSafeSquares(usize),

    Ultimate(Account),
}

impl Claim {
    /// Whether the proof is against its first move.
    fn refutes(self) -> bool {
        matches!(self, Self::Tempting | Self::LostTheGame | Self::AllowsWin)
    }
}

impl Proof {
    /// Among equal moves after the `first`, each side takes the one that a person would.
    pub(super) fn new(
        claim: Claim,
        start: Position,
        first: Square,
        analyst: Analyst,
    ) -> Result<Self, NoAnswer> {
        let mut sequence = Game::starting_at(start);
        let mut next = Some(first);
        while let Some(square) = next {
            sequence.play(square).expect("only legal moves have a worth");
            next = best_reply(sequence.position(), analyst)?;
        }

        let mut steps = vec![Step { board: start, event: None }];
        for &mv in sequence.played() {
            let event = event(&mv).map(|event| (mv, event));
            steps.push(Step { board: mv.after(), event });
        }
        // A move that is to be refuted is on the board from the first step.
        if claim.refutes() {
            steps.remove(0);
            steps[0].event = None;
        }
        Ok(Self { claim, sequence, steps })
    }

    pub(crate) fn first_move(&self) -> &Move {
        &self.sequence.played()[0]
    }

    /// The move that it shows to lose.
    pub(crate) fn refuted(&self) -> Option<&Move> {
        self.claim.refutes().then(|| self.first_move())
    }

    /// The last of its boards that the game itself went through.
    pub(crate) fn real_position(&self) -> Position {
        match self.claim {
            Claim::LostTheGame | Claim::AllowsWin => self.first_move().after(),
            Claim::Decided | Claim::WouldHaveWon | Claim::Tempting => self.sequence.start(),
        }
    }

    pub(crate) fn winner(&self) -> Mark {
        match self.sequence.position().outcome() {
            Some(Outcome::Win(winner)) => winner,
            _ => unreachable!("only a proved win or loss is played out"),
        }
    }

    /// A single move that ends the game speaks for itself.
    pub(crate) fn is_worth_showing(&self) -> bool {
        self.sequence.played().len() > 1 || self.claim == Claim::WouldHaveWon
    }
}

impl Step {
    /// What the newest move makes something of. The board draws a winning line by itself.
    pub(crate) fn drawing(&self) -> Drawing {
        match self.event {
            Some((mv, event)) if !mv.ends_the_game() => event.drawing(&mv),
            _ => Drawing::default(),
        }
    }
}

impl Event {
    fn drawing(self, mv: &Move) -> Drawing {
        let us = mv.mark();
        let them = us.other();
        let lines = match (self, mv.before, mv.after()) {
            (Self::Ultimate(account), Position::Ultimate(before), _) => {
                return account.drawing(&before, mv.square);
            }
            (Self::LeavesSafeSquares(_), _, Position::Flat(after)) => {
                let traps = tactics::threats(&after, them);
                traps.into_iter().map(|trap| (them, trap.line)).collect()
            }
            (Self::Forks(lines) | Self::BuildsTwo(lines), ..) => {
                lines.map(|line| (us, line)).into()
            }
            (Self::BlocksAndThreatens(line) | Self::Threatens(line) | Self::Builds(line), ..) => {
                vec![(us, line)]
            }
            (Self::BlocksOnlyOne(line), ..) => vec![(them, line)],
            _ => Vec::new(),
        };
        lines.into()
    }
}

/// `None` once the game is over.
fn best_reply(board: Position, analyst: Analyst) -> Result<Option<Square>, NoAnswer> {
    if board.outcome().is_some() {
        return Ok(None);
    }
    let best = analyst.best_play(board)?;
    Ok(tactics::most_appealing(&board, best.into_iter()))
}

fn event(mv: &Move) -> Option<Event> {
    match mv.before {
        Position::Flat(before) => {
            let after = before.play(mv.square).ok()?;
            Some(match (before.variant().goal(), after.completed_lines().next()) {
                (Goal::MakeLine, Some(line)) => Event::Wins(line),
                (Goal::MakeLine, None) => towards_a_line(&before, mv.square, &after),
                (Goal::AvoidLine, Some(line)) => Event::MustComplete(line),
                (Goal::AvoidLine, None) => Event::LeavesSafeSquares(tactics::safe_squares(&after)),
            })
        }
        Position::Ultimate(before) => Some(Event::Ultimate(Account::of_step(&before, mv.square))),
    }
}

/// The purpose of a move that does not end the game, where a line wins.
fn towards_a_line(before: &Board, square: Square, after: &Board) -> Event {
    let us = before.turn();
    let them = us.other();
    if let Some(left) = tactics::threats(after, them).first() {
        return Event::BlocksOnlyOne(left.line);
    }
    if let Some(fork) = tactics::fork(before, us, square) {
        return Event::Forks(fork);
    }
    let blocked = tactics::threats(before, them).first().map(|threat| threat.line);
    let made = tactics::threats_made(before, us, square)
        .first()
        .map(|threat| threat.line);
    match (blocked, made) {
        (Some(_), Some(line)) => return Event::BlocksAndThreatens(line),
        (Some(line), None) => return Event::Blocks(line),
        (None, Some(line)) => return Event::Threatens(line),
        (None, None) => {}
    }
    let begun = tactics::begun_lines(before, us, square);
    if let Some(pair) = tactics::crossing_pair(&begun) {
        return Event::BuildsTwo(pair);
    }
    begun.first().map_or(Event::DoesItsBest, |&line| Event::Builds(line))
}
