//! Best play to the end, which proves what the coach says, one step at a time.

use super::ultimate::Idea;
use crate::analysis::cache::{Analyst, NoAnswer};
use crate::analysis::tactics::{self, Fork};
use crate::game::{Game, Move};
use crate::rules::{Board, Goal, Line, Mark, Outcome, Position, Square};

#[derive(Clone, Debug)]
pub(crate) struct Proof {
    pub(crate) claim: Claim,
    /// It ends in a win.
    pub(crate) sequence: Game,
    /// The first only sets the scene for the claim. Each of the others is a move.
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
    Lost,
    /// It was made, and loses. No other is proved to hold.
    LetWin,
}

#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub(crate) board: Position,
    pub(crate) event: Option<(Move, Event)>,
}

/// What a move of a proof is there for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Wins(Line),
    Forks(Fork),
    /// This is the threat that it leaves.
    BlocksOnlyOne(Line),
    BlocksAndThreatens(Line),
    Blocks(Line),
    Threatens(Line),
    BuildsTwo([Line; 2]),
    Builds(Line),
    /// It does nothing that can be pointed at.
    DoesItsBest,

    MustComplete(Line),
    /// In misère, the other player then has so many squares that complete no line.
    LeavesSafeSquares(usize),

    Ultimate(Idea),
}

impl Claim {
    fn refutes(self) -> bool {
        matches!(self, Self::Tempting | Self::Lost | Self::LetWin)
    }
}

impl Proof {
    /// Among equal moves after the `first`, each side takes the one that a person would.
    pub(super) fn new(
        claim: Claim,
        mut board: Position,
        first: Square,
        analyst: Analyst,
    ) -> Result<Self, NoAnswer> {
        let (mut sequence, mut next) = (Game::starting_at(board), Some(first));
        let mut steps = vec![Step { board, event: None }];
        while let Some(square) = next
            && let (Ok(after), Ok(())) = (board.play(square), sequence.play(square))
        {
            let event = sequence.played().last().and_then(|&mv| Some((mv, event(&board, square)?)));
            steps.push(Step { board: after, event });
            board = after;
            next = match board.outcome() {
                None => tactics::most_appealing(&board, analyst.analyze(board)?.best_squares()),
                Some(_) => None,
            };
        }
        // A move that is to be refuted is part of the scene.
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
        Some(self.first_move()).filter(|_| self.claim.refutes())
    }

    /// The last of its boards that the game itself went through.
    pub(crate) fn real_position(&self) -> Position {
        self.sequence.position_after(usize::from(matches!(self.claim, Claim::Lost | Claim::LetWin)))
    }

    pub(crate) fn winner(&self) -> Mark {
        let last_mover = self.sequence.position().turn().other();
        if self.sequence.position().outcome() == Some(Outcome::Win(last_mover)) {
            last_mover
        } else {
            last_mover.other()
        }
    }

    /// A single move that ends the game speaks for itself.
    pub(crate) fn is_worth_showing(&self) -> bool {
        self.sequence.played().len() > 1 || self.claim == Claim::WouldHaveWon
    }
}

impl Step {
    /// The lines that the newest move makes something of, each with the mark that it is for.
    pub(crate) fn lines(&self) -> Vec<(Mark, Line)> {
        let Some((mv, event)) = self.event else { return Vec::new() };
        let (us, them) = (mv.mark(), mv.mark().other());
        match event {
            Event::Forks(lines) | Event::BuildsTwo(lines) => lines.map(|line| (us, line)).into(),
            Event::BlocksAndThreatens(line) | Event::Threatens(line) | Event::Builds(line) => {
                vec![(us, line)]
            }
            Event::BlocksOnlyOne(line) => vec![(them, line)],
            Event::LeavesSafeSquares(_) => {
                let traps = self.board.flat().map(|board| tactics::threats(&board, them));
                traps.into_iter().flatten().map(|trap| (them, trap.line)).collect()
            }
            // The winning line fills by itself.
            Event::Ultimate(idea) => {
                idea.line(us).filter(|_| !mv.ends_the_game()).into_iter().collect()
            }
            Event::Wins(_) | Event::MustComplete(_) | Event::Blocks(_) | Event::DoesItsBest => {
                Vec::new()
            }
        }
    }
}

fn event(before: &Position, square: Square) -> Option<Event> {
    match before {
        Position::Flat(board) => Some(on_flat_board(board, square, &board.play(square).ok()?)),
        Position::Ultimate(board) => Idea::of(board, square).map(Event::Ultimate),
    }
}

fn on_flat_board(before: &Board, square: Square, after: &Board) -> Event {
    let (us, them) = (before.turn(), after.turn());
    match (before.variant().goal(), after.completed_lines().next()) {
        (Goal::MakeLine, Some(line)) => return Event::Wins(line),
        (Goal::AvoidLine, Some(line)) => return Event::MustComplete(line),
        (Goal::AvoidLine, None) => return Event::LeavesSafeSquares(tactics::safe_squares(after)),
        (Goal::MakeLine, None) => {}
    }
    if let Some(left) = tactics::threats(after, them).first() {
        return Event::BlocksOnlyOne(left.line);
    }
    if let Some(fork) = tactics::fork(before, us, square) {
        return Event::Forks(fork);
    }
    let blocked = tactics::threats(before, them).first().map(|threat| threat.line);
    let made = tactics::threats_made(before, us, square).first().map(|threat| threat.line);
    let begun = tactics::begun_lines(before, us, square);
    match (blocked, made, tactics::crossing_pair(&begun), begun.first()) {
        (Some(_), Some(line), ..) => Event::BlocksAndThreatens(line),
        (Some(line), ..) => Event::Blocks(line),
        (_, Some(line), ..) => Event::Threatens(line),
        (.., Some(pair), _) => Event::BuildsTwo(pair),
        (.., Some(&line)) => Event::Builds(line),
        _ => Event::DoesItsBest,
    }
}
