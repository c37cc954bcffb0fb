//! What the parts of the window may read while they draw.

use super::notices::Notices;
use crate::coach::{Hint, Review};
use crate::preferences::Preferences;
use crate::series::Series;
use crate::solver::Analysis;
use crate::text::Text;

pub(crate) struct View<'a> {
    pub(crate) text: &'a Text,
    pub(crate) series: &'a Series,
    pub(crate) preferences: &'a Preferences,
    pub(crate) notices: &'a Notices,
    /// Each of these is there only while it is to be shown.
    pub(crate) values: Option<&'a Analysis>,
    pub(crate) hint: Option<Hint>,
    pub(crate) review: Option<Review>,
    pub(crate) search_failed: bool,
}
