//! A search as a document, now and in format 1.

use serde::{Deserialize, Serialize};

use super::run::{SavedFinding, SavedRun, Status};
use crate::app::saved::{self, Content};
use crate::cube::effect::Effect;
use crate::cube::{Size, notation};
use crate::jobs::cube::find::{Detail, Insight, Kind, Moves, Scope, Settings};

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedSearch {
    pub form: Settings,
    /// The form may have been changed since this ran.
    pub run: Option<SavedRun>,
}

impl Content for SavedSearch {
    const KIND: saved::Kind = saved::Kind::Search;
    const VERSION: u32 = 2;

    fn migrate(_version: u32, json: &str) -> Option<Self> {
        let Version1 { main, results } = serde_json::from_str(json).ok()?;
        let run = match results {
            Some(results) => Some(results.upgraded()?),
            None => None,
        };
        let form = main.map(Settings::from).or_else(|| Some(run.as_ref()?.search.clone()))?;
        Some(Self { form, run })
    }
}

#[derive(Deserialize)]
struct Version1 {
    main: Option<Settings1>,
    results: Option<Run1>,
}

#[derive(Deserialize)]
struct Settings1 {
    size: Size,
    max_moves: u8,
    keep_going: bool,
    moves: Moves,
    generators: String,
    uses_mask: bool,
    max_pieces: u8,
    keep_face: bool,
    mask: String,
    max_results: u32,
}

#[derive(Deserialize)]
struct Run1 {
    search: Settings1,
    finished: bool,
    complete_up_to: u8,
    milliseconds: u64,
    /// Shortest first.
    results: Vec<Card1>,
}

/// Its effect was a sentence, so that is worked out afresh from the moves.
#[derive(Deserialize)]
struct Card1 {
    sequence: String,
}

impl From<Settings1> for Settings {
    fn from(old: Settings1) -> Self {
        Self {
            kind: if old.uses_mask { Kind::KeepStickers } else { Kind::FewPieces },
            scope: Scope {
                moves: old.moves,
                generators: old.generators,
                max_moves: old.max_moves,
                max_results: old.max_results,
            },
            keep_going: old.keep_going,
            max_pieces: old.max_pieces,
            keep_face: old.keep_face,
            mask: old.mask,
            folds_top: false,
            ..Self::of_size(old.size)
        }
    }
}

impl Run1 {
    fn upgraded(self) -> Option<SavedRun> {
        let size = self.search.size;
        let finding = |(rank, Card1 { sequence })| {
            let outline =
                Effect::of(size, notation::parse(&sequence, size).ok()?.moves()).outline();
            Some(SavedFinding { sequence, detail: Detail::Effect(outline), rank })
        };
        Some(SavedRun {
            search: self.search.into(),
            status: if self.finished { Status::Finished } else { Status::Stopped },
            complete_up_to: self.complete_up_to,
            milliseconds: self.milliseconds,
            insight: Insight::default(),
            results: (0..).zip(self.results).map(finding).collect::<Option<_>>()?,
        })
    }
}
