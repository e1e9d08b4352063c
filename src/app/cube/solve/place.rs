//! Where the user is in a cube's document.

use serde::{Deserialize, Serialize};

use super::bookmark::Bookmark;
use super::guide::Guide;
use super::progress::Progress;
use super::shortest;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Screen {
    /// The whole cube with its solution.
    #[default]
    Overview,
    /// One face at a time.
    Guide(Box<Guide>),
    /// One turn at a time.
    Follow,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Place {
    pub progress: Progress,
    pub screen: Screen,
    pub bookmark: Option<Bookmark>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shortest: Option<shortest::Saved>,
}

impl Place {
    pub fn at(progress: Progress) -> Self {
        Self { progress, ..Self::default() }
    }
}
