//! The find job: one worker's part of a search.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use crate::cube::Size;
use crate::cube::effect::{Effect, Outline};
use crate::cube::finder::{
    FindError, Found, Goal, Mask, MoveSet, Preset, Progress, Query, Ranked, Search,
};
use crate::cube::notation::{self, Notation, ParseError};

/// What a search may take in the browser, over all of its workers.
pub const MOST_MEMORY: u64 = 1_000_000_000;
/// What the page can hold, sort and save without stalling.
pub const MOST_RESULTS: u32 = 50_000;
/// A few milliseconds of a search.
const SLICE: u32 = 40_000;
const SLICES_PER_REPLY: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Moves {
    AllLayers,
    OuterFaces,
    RowsAndColumns,
    Typed,
}

/// What a search looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    FewPieces,
    KeepStickers,
}

/// A search as the page's form holds it. Fields that the chosen kind does not use are kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub kind: Kind,
    pub size: Size,
    pub max_moves: u8,
    pub keep_going: bool,
    pub moves: Moves,
    pub generators: String,
    pub max_pieces: u8,
    pub keep_face: bool,
    /// In the text form of [`Mask`].
    pub mask: String,
    pub max_results: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            kind: Kind::FewPieces,
            size: Size::THREE,
            max_moves: 8,
            keep_going: false,
            moves: Moves::AllLayers,
            generators: "R U".into(),
            max_pieces: 4,
            keep_face: true,
            mask: Mask::preset(Size::THREE, Preset::FirstTwoLayers).to_string(),
            max_results: 100,
        }
    }
}

impl Settings {
    pub fn mask(&self) -> Mask {
        Mask::new(self.size, |sticker| {
            self.mask.as_bytes().get(sticker).is_some_and(|&c| c != b'.')
        })
    }

    /// The most results that the search keeps.
    pub fn wanted(&self) -> usize {
        match self.kind {
            Kind::FewPieces => MOST_RESULTS as usize,
            Kind::KeepStickers => self.max_results.clamp(1, MOST_RESULTS) as usize,
        }
    }

    pub fn query(&self, seed: u64) -> Result<Query, ParseError> {
        let goal = match self.kind {
            Kind::KeepStickers => Goal::Mask(self.mask()),
            Kind::FewPieces => {
                Goal::FewPieces { max_pieces: self.max_pieces, keep_face: self.keep_face }
            }
        };
        let mut query = Query::new(self.size, self.max_moves, goal);
        query.move_set = match self.moves {
            Moves::AllLayers => MoveSet::AllLayers,
            Moves::OuterFaces => MoveSet::OuterFaces,
            Moves::RowsAndColumns => MoveSet::RowsAndColumns,
            Moves::Typed => {
                MoveSet::Generators(notation::parse(&self.generators, self.size)?.moves().to_vec())
            }
        };
        query.max_results = self.wanted();
        query.keep_going = self.keep_going.then_some(seed);
        query.max_memory = MOST_MEMORY;
        Ok(query)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub settings: Settings,
    pub seed: u64,
    pub part: usize,
    pub parts: usize,
}

/// A result, with what it takes to merge it with those of other workers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hit {
    /// In standard notation.
    pub sequence: String,
    pub outline: Outline,
    pub class: u64,
    pub rank: u64,
}

impl Hit {
    fn new(size: Size, found: &Found) -> Self {
        Self {
            sequence: notation::write(found.moves(), Notation::Standard),
            outline: Effect::of(size, found.moves()).outline(),
            class: found.class(),
            rank: found.rank(),
        }
    }
}

/// Why a worker did not start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    OutOfMemory {
        bytes: u64,
    },
    /// The page checks the settings first, so this is a fault of ours.
    BadSettings,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    /// Since the last reply.
    pub hits: Vec<Hit>,
    pub progress: Progress,
    pub refusal: Option<Refusal>,
}

#[derive(Default)]
pub struct FindJob {
    search: Option<(Size, Search)>,
    unsent: Reply,
    slices: u32,
}

impl crate::jobs::Job for FindJob {
    const KIND: &'static str = "find";
    type Request = Request;
    type Reply = Reply;

    fn start(&mut self, request: Request) {
        // The old search's memory is given back before the new one takes its own.
        *self = Self::default();
        let Request { settings, seed, part, parts } = request;
        match settings.query(seed).map(|query| Search::part(&query, part, parts)) {
            Ok(Ok(search)) => self.search = Some((settings.size, search)),
            Ok(Err(FindError::OutOfMemory(bytes))) => {
                self.unsent.refusal = Some(Refusal::OutOfMemory { bytes });
            }
            _ => self.unsent.refusal = Some(Refusal::BadSettings),
        }
    }

    fn advance(&mut self, reply: &mut dyn FnMut(Reply)) -> ControlFlow<()> {
        let mut flow = ControlFlow::Break(());
        if let Some((size, search)) = &mut self.search {
            flow = search.advance(SLICE, |found| self.unsent.hits.push(Hit::new(*size, &found)));
            self.unsent.progress = search.progress();
        }
        if flow.is_break() {
            self.search = None;
        }
        if flow.is_break() || self.slices.is_multiple_of(SLICES_PER_REPLY) {
            reply(std::mem::take(&mut self.unsent));
        }
        self.slices = self.slices.wrapping_add(1);
        flow
    }
}
