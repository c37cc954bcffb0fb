//! Looking at a game with the coach. Nothing here changes the game, the score or the save.

use eframe::egui::Context;

use super::questions::{ForCoach, ForGrader};
use super::thinking::Thinking;
use crate::analysis::cache::AnalysisCache;
use crate::game::{Game, Move};
use crate::series::Series;

/// What the board shows. Each `moves` counts those of the game's moves that are on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum OnShow {
    #[default]
    Game,
    /// The player is looking back.
    Earlier {
        moves: usize,
    },
    /// The board on which the next move, a mistake, was chosen.
    BeforeMistake {
        moves: usize,
    },
    /// A hint, on the game as it stands or on an earlier board.
    Hint {
        moves: usize,
    },
    /// A step of Show me. Its own moves are drawn on top of the game's.
    HintsProof {
        moves: usize,
        step: usize,
    },
    MistakesProof {
        mistake: Move,
        moves: usize,
        step: usize,
    },
}

/// What the player has asked to see, and the searches for it. The parts of the window read it
/// through a `StudyView`.
#[derive(Default)]
pub(crate) struct Study {
    on_show: OnShow,
    /// The mistakes that Next mistake has gone on from, so that it comes to each only once.
    seen: Vec<Move>,
    pub(crate) coach: Thinking<ForCoach>,
    /// It starts once the coach has answered, so that during a game no hint or value waits for
    /// grades.
    pub(crate) grader: Thinking<ForGrader>,
}

impl Study {
    pub(crate) fn on_show(&self) -> OnShow {
        self.on_show
    }

    pub(crate) fn has_seen(&self, mistake: &Move) -> bool {
        self.seen.contains(mistake)
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.coach.has_failed() || self.grader.has_failed()
    }

    pub(crate) fn shown_moves(&self, game: &Game) -> usize {
        match self.on_show {
            OnShow::Game => game.played().len(),
            OnShow::Earlier { moves }
            | OnShow::BeforeMistake { moves }
            | OnShow::Hint { moves }
            | OnShow::HintsProof { moves, .. }
            | OnShow::MistakesProof { moves, .. } => moves,
        }
    }

    /// How many of the game's moves are on show, while that is not all of them.
    pub(crate) fn looking_at(&self, game: &Game) -> Option<usize> {
        let moves = self.shown_moves(game);
        (moves < game.played().len()).then_some(moves)
    }

    pub(crate) fn look_at(&mut self, moves: usize, game: &Game) {
        self.seen.clear();
        self.on_show = if moves < game.played().len() {
            OnShow::Earlier { moves }
        } else {
            OnShow::Game
        };
    }

    /// Shows the board on which `mistake` was made. The player may come to it `from` another.
    pub(crate) fn see(&mut self, mistake: Move, from: Option<Move>, game: &Game) {
        match from {
            Some(seen) => self.seen.push(seen),
            None => self.seen.clear(),
        }
        self.on_show = OnShow::BeforeMistake { moves: game.moves_to(&mistake.before) };
    }

    pub(crate) fn show_hint(&mut self, game: &Game) {
        self.on_show = OnShow::Hint { moves: self.shown_moves(game) };
    }

    /// Begins the proof of `mistake` or, if there is none, of the hint.
    pub(crate) fn show_proof(&mut self, mistake: Option<Move>, moves: usize) {
        self.on_show = match mistake {
            Some(mistake) => OnShow::MistakesProof { mistake, moves, step: 0 },
            None => OnShow::HintsProof { moves, step: 0 },
        };
    }

    pub(crate) fn show_step(&mut self, wanted: usize) {
        if let OnShow::HintsProof { step, .. } | OnShow::MistakesProof { step, .. } =
            &mut self.on_show
        {
            *step = wanted;
        }
    }

    /// Leaves an earlier board or a proof. A hint for the game as it stands is kept.
    pub(crate) fn back_to_game(&mut self, game: &Game) {
        self.on_show = match self.on_show {
            OnShow::Hint { moves } | OnShow::HintsProof { moves, .. }
                if moves == game.played().len() =>
            {
                OnShow::Hint { moves }
            }
            _ => OnShow::Game,
        };
    }

    /// Sets the coach to work on whatever is to be shown.
    pub(crate) fn think(
        &mut self,
        ctx: &Context,
        series: &Series,
        cache: &AnalysisCache,
        show_values: bool,
    ) {
        let round = series.round();
        let game = &round.game;
        let is_computers_turn =
            round.computer_to_move().is_some() && self.looking_at(game).is_none();
        let wants_values = show_values && !is_computers_turn;
        let wants_grades = show_values || game.position().outcome().is_some();
        let question = ForCoach {
            game: game.clone(),
            person: round.person(),
            puzzler: round.puzzler(),
            attempt: round.attempt(),
            replaced: series.replaced_move(),
            shown: game.position_after(self.shown_moves(game)),
            wants_hint: matches!(self.on_show, OnShow::Hint { .. } | OnShow::HintsProof { .. }),
            wants_values,
        };
        self.coach.about(ctx, cache, question);
        let is_graders_turn = self.coach.answer().is_some() || self.grader.answer().is_some();
        if wants_grades && is_graders_turn {
            self.grader.about(ctx, cache, ForGrader { game: game.clone() });
        } else {
            self.grader.stop();
        }
    }
}
