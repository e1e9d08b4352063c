//! The find job: one worker's part of a search.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use crate::cube::Size;
use crate::cube::finder::{
    Card, Found, Goal, Mask, MoveSet, Preset, Progress, Query, Ranked, Search,
};
use crate::cube::notation::{self, ParseError};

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

/// A search as the page's form holds it. Fields that the chosen kind does not use are kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub size: Size,
    pub max_moves: u8,
    pub keep_going: bool,
    pub moves: Moves,
    pub generators: String,
    pub uses_mask: bool,
    pub max_pieces: u8,
    pub keep_face: bool,
    /// In the text form of [`Mask`].
    pub mask: String,
    pub max_results: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            size: Size::THREE,
            max_moves: 8,
            keep_going: false,
            moves: Moves::AllLayers,
            generators: "R U".into(),
            uses_mask: false,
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
        (if self.uses_mask { self.max_results.clamp(1, MOST_RESULTS) } else { MOST_RESULTS })
            as usize
    }

    pub fn query(&self, seed: u64) -> Result<Query, ParseError> {
        let goal = match self.uses_mask {
            true => Goal::Mask(self.mask()),
            false => Goal::FewPieces { max_pieces: self.max_pieces, keep_face: self.keep_face },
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

/// A card, with what it takes to merge it with those of other workers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hit {
    pub card: Card,
    pub class: u64,
    pub rank: u64,
}

impl Hit {
    fn new(size: Size, found: &Found) -> Self {
        let card = Card::new(size, found);
        Self { card, class: found.class(), rank: found.rank() }
    }
}

impl Ranked for Hit {
    fn class(&self) -> u64 {
        self.class
    }

    fn rank(&self) -> u64 {
        self.rank
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    /// Since the last reply.
    pub hits: Vec<Hit>,
    pub progress: Progress,
    pub error: Option<String>,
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
        let search = settings
            .query(seed)
            .map_err(|error| error.to_string())
            .and_then(|query| Search::part(&query, part, parts).map_err(|error| error.to_string()));
        match search {
            Ok(search) => self.search = Some((settings.size, search)),
            Err(error) => self.unsent.error = Some(error),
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
