//! What the players have going: the game and its settings, the games before it, and the scores.

mod computer_task;
mod puzzles;
mod round;
mod rounds;
mod score;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub(crate) use computer_task::{ComputerTask, TaskResult};
pub(crate) use round::{Fate, Purpose, Recency, Round, RoundKind, Settings, Verdict};
pub(crate) use rounds::Rounds;
pub(crate) use score::{Contest, Score, Scores};

use crate::analysis::cache::AnalysisCache;
use crate::analysis::tactics;
use crate::game::Game;
use crate::opponent::Opponent;
use crate::rules::{AnyMoveError, BoardKind, Mark, Position, Square};

/// Why a person's move was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Rules(AnyMoveError),
    ComputersTurn,
}

impl From<AnyMoveError> for Refusal {
    fn from(error: AnyMoveError) -> Self {
        Self::Rules(error)
    }
}

/// What Undo or Redo changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Changed {
    Moves,
    Game,
    Score,
}

/// What a choice of board or opponent led to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Chosen {
    UnfinishedGame,
    NewRound,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Series {
    rounds: Rounds,
    scores: Scores,
    /// Whether people take turns to start.
    swaps_sides: bool,
    /// The length of the win that Easier or Harder last chose for each board.
    pub(crate) chosen_distances: BTreeMap<BoardKind, u8>,
    /// It lasts until the player next changes the game, and is not saved.
    just_lost: Option<JustLost>,
}

/// What the player's last act took away. Undo brings it back before it takes back any move.
#[derive(Clone, Debug, PartialEq, Eq)]
enum JustLost {
    Score(Cleared),
    /// No choice of board and opponent returns to a retry.
    LongRetry,
}

/// What Reset score took away.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Cleared {
    score: Score,
    /// What each round that had a point in it was, by its place among the rounds.
    kinds: Vec<(usize, RoundKind)>,
}

impl Default for Series {
    fn default() -> Self {
        Self::new(Settings::default())
    }
}

impl Series {
    pub(crate) fn new(settings: Settings) -> Self {
        Self::resume(Rounds::new(Round::new(settings, false)), Scores::default(), false)
    }

    /// `scores` already includes the points of `rounds`.
    pub(crate) fn resume(rounds: Rounds, scores: Scores, swaps_sides: bool) -> Self {
        Self { rounds, scores, swaps_sides, chosen_distances: BTreeMap::new(), just_lost: None }
    }

    pub(crate) fn rounds(&self) -> &Rounds {
        &self.rounds
    }

    pub(crate) fn round(&self) -> &Round {
        self.rounds.current()
    }

    pub(crate) fn game(&self) -> &Game {
        &self.round().game
    }

    pub(crate) fn position(&self) -> Position {
        self.game().position()
    }

    pub(crate) fn settings(&self) -> Settings {
        self.round().settings()
    }

    pub(crate) fn scores(&self) -> &Scores {
        &self.scores
    }

    /// The score for this board and opponent.
    pub(crate) fn score(&self) -> Score {
        self.scores.get(self.round().table())
    }

    pub(crate) fn swaps_sides(&self) -> bool {
        self.swaps_sides
    }

    /// Two people gain or lose their numbers at once, unless the game has counted or Player 1 has O.
    pub(crate) fn toggle_swap_sides(&mut self) {
        self.swaps_sides ^= true;
        let fresh = Round::new(self.settings(), self.swaps_sides).contest();
        let round = self.rounds_to_change().current_mut();
        if let (RoundKind::Played { players, .. }, Contest::Games(fresh)) = (&mut round.kind, fresh)
            && round.side == Mark::X
            && round.game.position().outcome().is_none()
        {
            *players = fresh;
        }
    }

    /// Whether a person may move now, and if not, why.
    pub(crate) fn check_turn(&self) -> Result<(), Refusal> {
        if self.position().outcome().is_some() {
            return Err(AnyMoveError::GameOver.into());
        }
        self.computer_task().map_or(Ok(()), |_| Err(Refusal::ComputersTurn))
    }

    /// What the computer has to do before a person can move.
    pub(crate) fn computer_task(&self) -> Option<ComputerTask> {
        let position = self.position();
        match self.round().kind {
            RoundKind::AwaitingPuzzle => Some(self.puzzle_task()),
            _ => {
                self.round().computer_to_move().map(|level| ComputerTask::Reply { position, level })
            }
        }
    }

    /// A person's move. In a puzzle it is judged, by `cache` if that has the board.
    pub(crate) fn play(&mut self, square: Square, cache: &AnalysisCache) -> Result<(), Refusal> {
        self.check_turn()?;
        let board = self.position();
        board.play(square)?;
        let slips = || cache.now(|analyst| analyst.analyze(board)).lets_a_win_go(square);
        if self.round().is_open_puzzle() && slips() {
            self.miss_puzzle();
        }
        Ok(self.play_as_person(square)?)
    }

    fn play_as_person(&mut self, square: Square) -> Result<(), AnyMoveError> {
        self.change(|round| round.play(square))?;
        self.rounds_to_change().note_play();
        Ok(())
    }

    pub(crate) fn is_dead_draw(&self) -> bool {
        tactics::is_dead_draw(&self.position())
    }

    /// Plays out a dead draw, for both sides.
    pub(crate) fn call_it_a_draw(&mut self) {
        while let Some(&square) =
            self.position().legal_moves().first().filter(|_| self.is_dead_draw())
        {
            self.play_as_person(square).expect("the move is legal");
        }
    }

    /// A move on the board after only the first `moves`, by whichever side had the turn there.
    pub(crate) fn play_from(&mut self, moves: usize, square: Square) -> Result<(), Refusal> {
        self.game().position_after(moves).play(square)?;
        self.try_again(moves);
        self.play(square, &AnalysisCache::default())
    }

    /// Practice from the board after the first `moves`, with the side to move.
    pub(crate) fn try_again(&mut self, moves: usize) {
        let side = self.game().position_after(moves).turn();
        self.practise(Purpose::Retry, moves, self.settings(), side);
    }

    /// A choice of board and opponent in the window. `None` if it changes nothing.
    pub(crate) fn choose(&mut self, settings: Settings) -> Option<Chosen> {
        if self.return_to_kept_game(settings) {
            return Some(Chosen::UnfinishedGame);
        }
        if settings == self.settings() {
            return None;
        }
        let side = self.round().computer().map_or(self.position().turn(), Mark::other);
        self.change_players(settings, side);
        Some(Chosen::NewRound)
    }

    /// A choice by flags. It never makes a practice: an unfinished game keeps its side, and the
    /// side that was asked for applies to the next.
    pub(crate) fn start_with(&mut self, settings: Settings) -> Option<Chosen> {
        self.return_to_kept_game(settings);
        let round = self.rounds.current_mut();
        if round.is_unfinished() && round.seat() == (settings.board, settings.opponent) {
            round.play_as = settings.play_as;
            return Some(Chosen::UnfinishedGame);
        }
        if settings == self.settings() {
            return None;
        }
        self.new_game(settings);
        Some(Chosen::NewRound)
    }

    /// Keeps the side that the person has in this game for the next ones too.
    pub(crate) fn prefer_side(&mut self) {
        self.rounds.current_mut().play_as = self.round().side;
    }

    /// A change of side.
    pub(crate) fn play_as(&mut self, side: Mark) {
        self.change_players(Settings { play_as: side, ..self.settings() }, side);
    }

    /// What the computer has done. It is dropped unless that is still what is waited for.
    pub(crate) fn finish_task(&mut self, result: TaskResult) {
        match (self.computer_task(), result) {
            (
                Some(ComputerTask::Reply { position, .. }),
                TaskResult::Reply { made_for, square },
            ) if position == made_for => {
                self.change(|round| round.play(square)).expect("the computer picks legal moves");
            }
            (Some(ComputerTask::Puzzle { board, .. }), TaskResult::Puzzle(game))
                if game.position().kind() == board =>
            {
                let round = self.rounds.current_mut();
                (round.side, round.game) = (game.position().turn(), game);
                round.kind = RoundKind::Puzzle(Verdict::Open);
                self.rounds.note_play();
            }
            _ => {}
        }
    }

    /// New game, with the same settings. Nothing else gives up a game.
    pub(crate) fn next_game(&mut self) {
        let (mut round, last) =
            (Round::new(self.settings(), self.swaps_sides), self.rounds.parent());
        if self.swaps_sides
            && matches!(last.kind, RoundKind::Played { .. })
            && last.settings() == self.settings()
        {
            round.side = if last.game.position().outcome().is_some() {
                last.side.other()
            } else {
                last.side
            };
        }
        if self.round().is_puzzle() {
            self.give_up_puzzle();
        }
        self.switch_to(round, Fate::GivenUp);
    }

    /// An empty board with these settings. The game in hand is kept.
    pub(crate) fn new_game(&mut self, settings: Settings) {
        self.switch_to(Round::new(settings, self.swaps_sides), Fate::Kept);
    }

    /// Opens `game` for two players.
    pub(crate) fn paste(&mut self, game: Game) {
        let settings = Settings { opponent: Opponent::Human, ..self.settings() };
        let pasted =
            Round { game, kind: RoundKind::Pasted, ..Round::new(settings, self.swaps_sides) };
        self.switch_to(pasted, Fate::Kept);
    }

    /// Whether the player's last act left a retry that is worth a word.
    pub(crate) fn has_just_left_long_retry(&self) -> bool {
        self.just_lost == Some(JustLost::LongRetry)
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.just_lost.is_some()
            || self.round().previous_turn().is_some()
            || !self.rounds.earlier().is_empty()
    }

    pub(crate) fn undo(&mut self) -> Option<Changed> {
        match self.just_lost.take() {
            Some(JustLost::Score(cleared)) => {
                self.restore_score(cleared);
                return Some(Changed::Score);
            }
            Some(JustLost::LongRetry) => return self.rounds.go_back().map(|()| Changed::Game),
            None => {}
        }
        if let Some(moves) = self.round().previous_turn() {
            self.change(|round| round.game.rewind_to(moves));
            return Some(Changed::Moves);
        }
        self.rounds.go_back().map(|()| Changed::Game)
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.game().undone().next().is_some() || !self.rounds.later().is_empty()
    }

    pub(crate) fn redo(&mut self) -> Option<Changed> {
        let changed = if self.game().undone().next().is_some() {
            self.change(Round::redo_turn);
            Changed::Moves
        } else {
            self.rounds.go_forward()?;
            Changed::Game
        };
        self.just_lost = None;
        Some(changed)
    }

    /// Clears the score for this board and opponent.
    pub(crate) fn reset_score(&mut self) {
        let (table, score) = (self.round().table(), self.score());
        // A second reset must not hide the score that the first took away.
        let mut cleared = match self.just_lost.take() {
            Some(JustLost::Score(cleared)) => cleared,
            _ => Cleared::default(),
        };
        cleared.score = cleared.score.plus(score);
        self.scores.set(table, Score::default());
        for (place, round) in self.rounds.all_mut().iter_mut().enumerate() {
            if round.table() == table && round.point().is_some() {
                cleared.kinds.push((place, round.kind));
                round.stop_counting();
            }
        }
        self.just_lost = Some(JustLost::Score(cleared));
    }

    fn restore_score(&mut self, cleared: Cleared) {
        // The computer may have ended the game since.
        let score = self.score().plus(cleared.score);
        self.scores.set(self.round().table(), score);
        for (index, kind) in cleared.kinds {
            self.rounds.all_mut()[index].kind = kind;
        }
    }

    fn rounds_to_change(&mut self) -> &mut Rounds {
        self.just_lost = None;
        &mut self.rounds
    }

    /// Returns whether another game than the one in hand was kept for these settings.
    fn return_to_kept_game(&mut self, settings: Settings) -> bool {
        let Some(kept) = self.rounds.take_kept((settings.board, settings.opponent)) else {
            return false;
        };
        self.switch_to(kept, Fate::Kept);
        true
    }

    fn switch_to(&mut self, round: Round, fate: Fate) {
        let left = self.round();
        let goes_on = round.game.passes_through(left.game.position());
        let leaves_long_retry = left.is_retry() && left.is_long() && !goes_on;
        self.just_lost = leaves_long_retry.then_some(JustLost::LongRetry);
        self.rounds.switch_to(round, fate);
        self.rounds.discount_puzzles_on_show();
    }

    /// A game under way goes on as practice. Any other gives way to a new one.
    fn change_players(&mut self, settings: Settings, side: Mark) {
        let round = self.round();
        let board = self.position();
        let is_under_way = board.marks_played() > 0
            && board.outcome().is_none()
            && (!round.is_blank() || round.is_practice());
        let has_puzzles = [round.opponent(), settings.opponent].contains(&Opponent::Puzzles);
        if is_under_way && !has_puzzles && settings.board == board.kind() {
            self.practise(Purpose::Continuation, self.game().played().len(), settings, side);
            self.rounds.note_play();
        } else {
            self.new_game(settings);
        }
    }

    fn practise(&mut self, purpose: Purpose, moves: usize, settings: Settings, side: Mark) {
        let usual = Round::new(settings, self.swaps_sides);
        let (contest, side) = match (self.round().opponent(), settings.opponent) {
            // Player 1 keeps the same mark.
            (Opponent::Human, Opponent::Human) => (self.round().contest(), self.round().side),
            (_, Opponent::Human) => (usual.contest(), usual.side),
            _ => (usual.contest(), side),
        };
        let game = self.game().opening(moves);
        let kind = RoundKind::Practice { contest, branch: moves, purpose };
        self.switch_to(Round { game, side, kind, ..usual }, Fate::Kept);
    }

    /// Every move and take-back passes through here, so the score always follows the board.
    fn change<T>(&mut self, edit: impl FnOnce(&mut Round) -> T) -> T {
        let round = self.rounds.current_mut();
        let before = round.point();
        let result = edit(round);
        let mut score = self.scores.get(round.table()).moved(before, round.point());
        if let (None, Some(point), true) = (before, round.point(), round.is_puzzle()) {
            score = score.with_run(point);
        }
        self.scores.set(round.table(), score);
        self.rounds.discount_puzzles_on_show();
        result
    }
}
