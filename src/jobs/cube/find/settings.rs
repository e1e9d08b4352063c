//! A search as the page's form holds it. Fields that the chosen kind does not use are kept.

use serde::{Deserialize, Serialize};

use crate::cube::finder::case::{Case, CaseError, CaseQuery, Given, Resources};
use crate::cube::finder::{Goal, Mask, MoveSet, Preset, Query};
use crate::cube::notation::{self, ParseError};
use crate::cube::{Cube, Size};

/// What a search may take in the browser, over all of its workers.
pub const MOST_MEMORY: u64 = 1_000_000_000;
/// What one worker's filters may take in the search for a case.
const MOST_FILTER_MEMORY: u64 = 450_000_000;
/// What the page can hold, sort and save without stalling.
pub const MOST_RESULTS: u32 = 50_000;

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
    SolveCase,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub kind: Kind,
    pub size: Size,
    /// For the first two kinds. A case has its own, since it is searched far deeper.
    pub scope: Scope,
    pub keep_going: bool,
    pub max_pieces: u8,
    pub keep_face: bool,
    /// In the text form of [`Mask`].
    pub mask: String,
    /// Whether results that keep the mask are listed once for all turns of the top around them.
    pub folds_top: bool,
    pub case: CaseSettings,
}

/// With which moves to search, and how far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scope {
    pub moves: Moves,
    pub generators: String,
    pub max_moves: u8,
    pub max_results: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CaseSettings {
    pub given: Given,
    /// The setup or the algorithm.
    pub sequence: String,
    pub cycle: String,
    pub facelets: String,
    pub counts: Counts,
    pub auf: bool,
    pub scope: Scope,
}

/// The stickers of a case that must be solved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Counts {
    Everything,
    Preset(Preset),
    /// In the text form of [`Mask`].
    Painted(String),
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            kind: Kind::FewPieces,
            size: Size::THREE,
            scope: Scope {
                moves: Moves::AllLayers,
                generators: "R U".into(),
                max_moves: 8,
                max_results: 100,
            },
            keep_going: false,
            max_pieces: 4,
            keep_face: true,
            mask: Mask::preset(Size::THREE, Preset::FirstTwoLayers).to_string(),
            folds_top: true,
            case: CaseSettings::default(),
        }
    }
}

/// The T permutation.
impl Default for CaseSettings {
    fn default() -> Self {
        Self {
            given: Given::Algorithm,
            sequence: "R U R' U' R' F R2 U' R' U' R U R' F'".into(),
            cycle: "UFR UBL RDF".into(),
            facelets: Cube::solved(Size::THREE).to_string(),
            counts: Counts::Everything,
            auf: true,
            scope: Scope {
                moves: Moves::Typed,
                generators: "R U F".into(),
                max_moves: 16,
                max_results: 5_000,
            },
        }
    }
}

impl Settings {
    /// The opening example, on another cube.
    pub fn of_size(size: Size) -> Self {
        let mask = Mask::preset(size, Preset::FirstTwoLayers).to_string();
        let case = CaseSettings { facelets: Cube::solved(size).to_string(), ..Default::default() };
        Self { size, mask, case, ..Self::default() }
    }

    /// The scope of the chosen kind.
    pub fn scope(&self) -> &Scope {
        if self.kind == Kind::SolveCase { &self.case.scope } else { &self.scope }
    }

    pub fn scope_mut(&mut self) -> &mut Scope {
        if self.kind == Kind::SolveCase { &mut self.case.scope } else { &mut self.scope }
    }

    pub fn mask(&self) -> Mask {
        read_mask(&self.mask, self.size)
    }

    /// The most results that the search keeps.
    pub fn wanted(&self) -> usize {
        match self.kind {
            Kind::FewPieces => MOST_RESULTS as usize,
            _ => self.scope().max_results.clamp(1, MOST_RESULTS) as usize,
        }
    }

    pub fn move_set(&self) -> Result<MoveSet, ParseError> {
        Ok(match self.scope().moves {
            Moves::AllLayers => MoveSet::AllLayers,
            Moves::OuterFaces => MoveSet::OuterFaces,
            Moves::RowsAndColumns => MoveSet::RowsAndColumns,
            Moves::Typed => {
                let generators = notation::parse_generators(&self.scope().generators, self.size)?;
                MoveSet::Generators(generators.moves().to_vec())
            }
        })
    }

    /// For the first two kinds.
    pub fn query(&self, seed: u64) -> Result<Query, ParseError> {
        let goal = match self.kind {
            Kind::KeepStickers => Goal::Mask(self.mask()),
            _ => Goal::FewPieces { max_pieces: self.max_pieces, keep_face: self.keep_face },
        };
        let mut query = Query::new(self.size, self.scope.max_moves, goal);
        query.move_set = self.move_set()?;
        query.max_results = self.wanted();
        query.keep_going = self.keep_going.then_some(seed);
        query.max_memory = MOST_MEMORY;
        query.folds_top = self.folds_top;
        Ok(query)
    }

    pub fn case_query(&self, mut case: Case, move_set: MoveSet) -> CaseQuery {
        // The page says so when it comes to that.
        case.any_hold = true;
        CaseQuery {
            mask: self.case.counts.mask(case.size()),
            auf: self.case.auf,
            max_results: self.wanted(),
            ..CaseQuery::new(case, move_set, self.case.scope.max_moves)
        }
    }
}

impl CaseSettings {
    pub fn text(&self) -> &str {
        match self.given {
            Given::Setup | Given::Algorithm => &self.sequence,
            Given::Cycle => &self.cycle,
            Given::Facelets => &self.facelets,
        }
    }

    pub fn text_mut(&mut self) -> &mut String {
        match self.given {
            Given::Setup | Given::Algorithm => &mut self.sequence,
            Given::Cycle => &mut self.cycle,
            Given::Facelets => &mut self.facelets,
        }
    }

    pub fn read(&self, size: Size) -> Result<Case, CaseError> {
        Case::read(self.given, self.text(), size)
    }
}

impl Counts {
    pub fn mask(&self, size: Size) -> Option<Mask> {
        match self {
            Self::Everything => None,
            Self::Preset(preset) => Some(Mask::preset(size, *preset)),
            Self::Painted(text) => Some(read_mask(text, size)),
        }
    }
}

/// What one of `parts` workers may use to search for a case.
pub fn resources(part: usize, parts: usize) -> Resources {
    Resources { threads: 1, part, parts, bytes: MOST_FILTER_MEMORY.min(MOST_MEMORY / parts as u64) }
}

fn read_mask(text: &str, size: Size) -> Mask {
    Mask::new(size, |sticker| text.as_bytes().get(sticker).is_some_and(|&mark| mark != b'.'))
}
