//! Putting another round on the board: a new game, a kept one, a paste or a practice.

use super::undoing::UndoFirst;
use super::{Fate, Purpose, Round, RoundKind, Series, Settings};
use crate::game::{Game, Move};
use crate::opponent::Opponent;
use crate::rules::Mark;

/// What a choice of board or opponent led to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Chosen {
    UnfinishedGame,
    NewRound,
}

impl Series {
    /// The player pressed New game, or for a puzzle Next puzzle, Easier or Harder. Nothing else
    /// gives up the game in hand.
    pub(crate) fn give_up_and_start_next(&mut self) {
        let mut round = self.new_round(self.settings());
        if let Some(side) = self.side_after_swapping() {
            round.side = side;
        }
        if self.round().is_puzzle() {
            self.give_up_puzzle();
        }
        self.switch_to(round, Fate::GivenUp);
    }

    /// An empty board with these settings. The game in hand is kept.
    pub(crate) fn open_empty_board(&mut self, settings: Settings) {
        self.switch_to(self.new_round(settings), Fate::Kept);
    }

    /// A choice of board and opponent in the window. It returns to the kept round that was last
    /// played there, even if `settings` are those in hand. Failing that, the game in hand goes on
    /// or an empty board opens. `None` if it changes nothing.
    pub(crate) fn choose(&mut self, settings: Settings) -> Option<Chosen> {
        if self.return_to_kept_game(settings) {
            return Some(Chosen::UnfinishedGame);
        }
        if settings == self.settings() {
            return None;
        }
        // If the game goes on, the person keeps the same mark, or else takes the one to move.
        let side = match self.round().person() {
            Some(person) => person.mark,
            None => self.position().turn(),
        };
        self.change_players(settings, side);
        Some(Chosen::NewRound)
    }

    /// A choice by flags. It never makes a practice: an unfinished game keeps its side, and the
    /// side that was asked for applies to the next.
    pub(crate) fn start_with(&mut self, settings: Settings) -> Option<Chosen> {
        self.return_to_kept_game(settings);
        let round = self.rounds.current_mut();
        if round.is_resumable() && round.has_board_and_opponent_of(settings) {
            round.play_as = settings.play_as;
            return Some(Chosen::UnfinishedGame);
        }
        if settings == self.settings() {
            return None;
        }
        self.open_empty_board(settings);
        Some(Chosen::NewRound)
    }

    /// Play as X or O. A game under way goes on as a continuation.
    pub(crate) fn change_side(&mut self, side: Mark) {
        self.change_players(Settings { play_as: side, ..self.settings() }, side);
    }

    /// Keeps the side that the person has in this game for the next ones too.
    pub(crate) fn prefer_side(&mut self) {
        self.rounds.current_mut().play_as = self.round().side;
    }

    pub(crate) fn toggle_swap_sides(&mut self) {
        self.swaps_sides = !self.swaps_sides;
        self.undo_first = None;
        // Two people gain or lose their numbers at once, unless that would move a point that the
        // game has scored, or Player 1 has O.
        let round = self.rounds.current_mut();
        let is_under_way = round.game.position().outcome().is_none();
        if round.opponent == Opponent::Human
            && !round.is_paste_or_practice()
            && round.side == Mark::X
            && is_under_way
        {
            round.is_numbered = self.swaps_sides;
        }
    }

    /// Opens `game` for two players.
    pub(crate) fn paste(&mut self, game: Game) {
        let settings = Settings { opponent: Opponent::Human, ..self.settings() };
        let usual = self.new_round(settings);
        let pasted = Round { game, kind: RoundKind::Pasted, is_numbered: false, ..usual };
        self.switch_to(pasted, Fate::Kept);
    }

    /// Begins a retry on the board after the first `moves`. The person takes the side to move.
    pub(crate) fn try_again(&mut self, moves: usize) {
        let side = self.game().position_after(moves).turn();
        self.practise(Purpose::Retry, moves, self.settings(), side);
    }

    /// In a retry, the move that the game had where the retry begins. An earlier try at the same
    /// place is passed over.
    pub(crate) fn replaced_move(&self) -> Option<Move> {
        let retry = self.round();
        if !retry.is_retry() {
            return None;
        }
        let branch = retry.branch()?;
        let board = retry.game.position_after(branch);
        let is_earlier_try = |round: &Round| round.is_retry() && round.branch() == Some(branch);
        let origins = self
            .rounds
            .earlier()
            .iter()
            .rev()
            .filter(|round| !is_earlier_try(round));
        origins
            .flat_map(|round| round.game.played())
            .find(|mv| mv.before == board)
            .copied()
    }

    /// With Swap sides on, the side for the next game. Only a game that was finished changes it.
    fn side_after_swapping(&self) -> Option<Mark> {
        let last = self.rounds.last_non_practice();
        let is_played = matches!(last.kind, RoundKind::Played { .. });
        if !self.swaps_sides || !is_played || last.settings() != self.settings() {
            return None;
        }
        match last.game.position().outcome() {
            Some(_) => Some(last.side.other()),
            None => Some(last.side),
        }
    }

    /// Returns whether there was a game to return to, other than the one in hand.
    fn return_to_kept_game(&mut self, settings: Settings) -> bool {
        let Some(kept) = self.rounds.take_kept(settings) else {
            return false;
        };
        self.switch_to(kept, Fate::Kept);
        true
    }

    /// A game under way goes on as a continuation. Any other gives way to an empty board.
    fn change_players(&mut self, settings: Settings, side: Mark) {
        let round = self.round();
        let board = self.position();
        let is_under_way = board.marks_played() > 0
            && board.outcome().is_none()
            && (!round.is_disposable() || round.is_practice());
        let has_puzzles = round.is_puzzle() || settings.opponent == Opponent::Puzzles;
        if is_under_way && !has_puzzles && settings.board == board.kind() {
            self.practise(Purpose::Continuation, self.game().played().len(), settings, side);
            self.rounds.note_as_last_played();
        } else {
            self.open_empty_board(settings);
        }
    }

    /// Copies the first `moves` into a practice. Against the computer, the person has `side`.
    fn practise(&mut self, purpose: Purpose, moves: usize, settings: Settings, side: Mark) {
        let origin = self.round();
        let rank = origin.rank.unwrap_or(self.next_rank);
        let mut practice = Round::new(settings, self.swaps_sides, rank);
        practice.game = origin.game.opening(moves);
        practice.kind = RoundKind::Practice { branch: moves, purpose };
        if settings.opponent != Opponent::Human {
            practice.side = side;
        } else if origin.opponent == Opponent::Human {
            // Player 1 keeps the same mark.
            practice.is_numbered = origin.is_numbered;
            practice.side = origin.side;
        }
        self.switch_to(practice, Fate::Kept);
    }

    /// Puts `round` on the board. The round that was there meets its `fate`.
    fn switch_to(&mut self, round: Round, fate: Fate) {
        let left = self.round();
        let goes_on = round.game.passes_through(left.game.position());
        let leaves_long_retry = left.is_retry() && left.is_long() && !goes_on;
        self.undo_first = leaves_long_retry.then_some(UndoFirst::LeftRetry);
        self.rounds.switch_to(round, fate);
        self.void_revealed_puzzles();
    }
}
