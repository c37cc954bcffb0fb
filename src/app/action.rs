//! What a part of the window can ask the app to do.

use crate::preferences::Adjustment;
use crate::rules::Square;
use crate::series::Settings;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Play(Square),
    NewGame,
    Choose(Settings),
    Undo,
    Redo,
    /// Go back to when only this many moves had been played.
    TryAgain {
        moves: usize,
    },
    Hint,
    ResetScore,
    Copy,
    RequestPaste,
    Paste(String),
    Adjust(Adjustment),
    ToggleHelp,
    ExplainUnsaved,
}

impl Action {
    /// No key may change a game that the help page is covering.
    pub(crate) fn works_in_help(&self) -> bool {
        use Adjustment::{ResetZoom, ZoomIn, ZoomOut};
        matches!(self, Self::ToggleHelp | Self::Adjust(ZoomIn | ZoomOut | ResetZoom))
    }
}
