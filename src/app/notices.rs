//! What the window has to tell the player besides the position, and for how long.

use std::mem::discriminant;

use crate::notation::ReadError;
use crate::preferences::Language;
use crate::rules::{AnyMoveError, Square};
use crate::series::Refusal;
use crate::storage::{Report, SetAside, Unsaved};
use crate::text::{Text, say};

/// A sentence about something that happened, and that the player could not otherwise tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Confirmation {
    Copied,
    PastedForTwo,
    MissedByHelp,
    ScoreReset,
    ScoreRestored,

    GameLeft,
    RetryLeft,
    BackInGame,
    PreviousGame,
    NextGame,
    NothingToUndo,
    NothingToRedo,
}

#[derive(Default)]
pub(crate) struct Notices {
    /// It lasts until the position changes.
    pub(crate) refusal: Option<Refusal>,
    /// It lasts until the player acts, whatever the computer does.
    news: News,
    /// It lasts for as long as it is true.
    unsaved: Option<Unsaved>,
}

#[derive(Default)]
struct News {
    confirmations: Vec<Confirmation>,
    bad_paste: Option<ReadError>,
    move_in_proof: bool,
    set_aside: Option<SetAside>,
    explains_unsaved: bool,
    no_font: Option<Language>,
}

impl Notices {
    pub(crate) fn player_acted(&mut self) {
        self.news = News::default();
    }

    pub(crate) fn confirm(&mut self, confirmation: Confirmation) {
        self.news.confirmations.push(confirmation);
    }

    pub(crate) fn refuse_paste(&mut self, error: ReadError) {
        self.news.bad_paste = Some(error);
    }

    pub(crate) fn refuse_in_proof(&mut self) {
        self.news.move_in_proof = true;
    }

    pub(crate) fn lack_font(&mut self, language: Language) {
        self.news.no_font = Some(language);
    }

    pub(crate) fn explain_unsaved(&mut self) {
        self.news.explains_unsaved = true;
    }

    pub(crate) fn note(&mut self, Report { unsaved, set_aside }: Report) {
        // A failed write is news every time. The other causes last, and the header's sign shows it.
        let has_failed = matches!(unsaved, Some(Unsaved::Io { .. }));
        let is_new_cause =
            unsaved.as_ref().map(discriminant) != self.unsaved.as_ref().map(discriminant);
        if has_failed || is_new_cause {
            self.news.explains_unsaved = true;
        }
        self.unsaved = unsaved;
        if set_aside.is_some() {
            self.news.set_aside = set_aside;
        }
    }

    pub(crate) fn unsaved(&self) -> Option<&Unsaved> {
        self.unsaved.as_ref()
    }

    pub(crate) fn refused_square(&self) -> Option<Square> {
        match self.refusal? {
            Refusal::Rules(AnyMoveError::Taken(square)) => Some(square),
            _ => None,
        }
    }

    /// The sentences of the error label.
    pub(crate) fn errors(&self, text: &Text) -> impl Iterator<Item = String> + use<> {
        let News { bad_paste, set_aside, explains_unsaved, no_font, .. } = &self.news;
        let unsaved = if *explains_unsaved { self.unsaved() } else { None };
        let errors = [
            bad_paste.as_ref().map(|error| text.read_error(error)),
            self.news.move_in_proof.then(|| say!(text, "only-shown")),
            self.refusal.map(|refusal| text.refusal(refusal)),
            no_font.map(|language| say!(text, "no-font", language = language.english_name)),
            set_aside.as_ref().map(|file| text.set_aside(file)),
            unsaved.map(|unsaved| text.unsaved(unsaved)),
        ];
        errors.into_iter().flatten()
    }

    pub(crate) fn confirmations(&self) -> &[Confirmation] {
        &self.news.confirmations
    }
}

impl Confirmation {
    /// Whether it only says which game has come onto the board.
    pub(crate) fn only_names_the_game(self) -> bool {
        matches!(self, Self::PastedForTwo | Self::PreviousGame | Self::NextGame)
    }

    pub(crate) fn sentence(self, text: &Text) -> String {
        match self {
            Self::Copied => say!(text, "copied"),
            Self::PastedForTwo => say!(text, "pasted"),
            Self::MissedByHelp => say!(text, "puzzle-helped"),
            Self::ScoreReset => say!(text, "score-is-reset"),
            Self::ScoreRestored => say!(text, "score-is-back"),

            Self::GameLeft => say!(text, "game-left"),
            Self::RetryLeft => say!(text, "practice-left"),
            Self::BackInGame => say!(text, "back-in-game"),
            Self::PreviousGame => say!(text, "previous-game"),
            Self::NextGame => say!(text, "next-game"),
            Self::NothingToUndo => say!(text, "nothing-to-undo"),
            Self::NothingToRedo => say!(text, "nothing-to-redo"),
        }
    }
}
