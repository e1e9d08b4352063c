//! The search form, which always knows whether its search may start.

use crate::cube::Size;
use crate::cube::finder::{FindError, Mask, Preset};
use crate::cube::notation::ParseError;
use crate::jobs::cube::find::{Kind, MOST_MEMORY, Moves, Request, Settings};
use crate::text::line_and_column;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Kind(Kind),
    Size(Size),
    MaxMoves(u8),
    KeepGoing(bool),
    Moves(Moves),
    Generators(String),
    MaxPieces(u8),
    KeepFace(bool),
    Preset(Preset),
    ClearMask,
    /// A stroke does to every sticker what it did to its first.
    Paint {
        sticker: usize,
        starts_stroke: bool,
    },
    MaxResults(u32),
}

/// Why the search cannot start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Generators { column: usize, error: ParseError },
    Query(FindError),
}

impl Fault {
    /// For a search that is too large, the longest that is not.
    pub fn longest_that_fits(&self) -> Option<u8> {
        match self {
            Self::Query(FindError::TooLarge { longest_that_fits, .. }) => *longest_that_fits,
            _ => None,
        }
    }
}

pub struct Form {
    settings: Settings,
    /// The bytes that each worker needs.
    memory: Result<u64, Fault>,
    stroke_keeps: bool,
    /// The preset last chosen, which comes back after a visit to a size that lacks it.
    favoured: Preset,
}

impl Form {
    pub fn new(settings: Settings) -> Self {
        let favoured = preset_of(&settings).unwrap_or(Preset::FirstTwoLayers);
        Self { memory: memory(&settings), settings, stroke_keeps: true, favoured }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn memory(&self) -> Result<u64, &Fault> {
        self.memory.as_ref().copied()
    }

    pub fn edit(&mut self, edit: Edit) {
        let settings = &mut self.settings;
        match edit {
            Edit::Kind(kind) => settings.kind = kind,
            Edit::Size(size) if size == settings.size => {}
            Edit::Size(size) => {
                let fits = is_useful(self.favoured, size);
                let preset = if fits { self.favoured } else { Preset::FirstLayer };
                (settings.size, settings.mask) = (size, Mask::preset(size, preset).to_string());
            }
            Edit::MaxMoves(count) => settings.max_moves = count,
            Edit::KeepGoing(on) => settings.keep_going = on,
            Edit::Moves(moves) => {
                settings.moves = moves;
                // Generators mostly turn the top layer to work on it, as in `R U`.
                settings.keep_face &= moves != Moves::Typed;
            }
            Edit::Generators(text) => settings.generators = text,
            Edit::MaxPieces(count) => settings.max_pieces = count,
            Edit::KeepFace(on) => settings.keep_face = on,
            Edit::Preset(preset) => {
                self.favoured = preset;
                settings.mask = Mask::preset(settings.size, preset).to_string();
            }
            Edit::ClearMask => settings.mask = Mask::new(settings.size, |_| false).to_string(),
            Edit::Paint { sticker, starts_stroke } => {
                let mask = settings.mask();
                if starts_stroke {
                    self.stroke_keeps = mask.kept().get(sticker) == Some(&false);
                }
                let keeps = |at| if at == sticker { self.stroke_keeps } else { mask.kept()[at] };
                settings.mask = Mask::new(settings.size, keeps).to_string();
            }
            Edit::MaxResults(count) => settings.max_results = count,
        }
        self.memory = memory(settings);
    }

    /// One request for each worker: a worker a core, as far as memory allows. None if refused.
    pub fn requests(&self, cores: usize, seed: u64) -> Vec<Request> {
        let parts = self.memory().map_or(0, |each| cores.clamp(1, (MOST_MEMORY / each) as usize));
        let request = |part| Request { settings: self.settings.clone(), seed, part, parts };
        (0..parts).map(request).collect()
    }
}

/// The presets to offer.
pub fn presets(size: Size) -> impl Iterator<Item = Preset> {
    Preset::ALL.into_iter().filter(move |&preset| is_useful(preset, size))
}

/// A 2×2 is all corners, so the other presets would keep nothing, everything, or its first layer.
fn is_useful(preset: Preset, size: Size) -> bool {
    size.layers() > 2 || matches!(preset, Preset::FirstFace | Preset::FirstLayer)
}

/// The preset that the mask is, if it is one.
pub fn preset_of(settings: &Settings) -> Option<Preset> {
    let mask = settings.mask();
    presets(settings.size).find(|&preset| Mask::preset(settings.size, preset) == mask)
}

fn memory(settings: &Settings) -> Result<u64, Fault> {
    let query = settings.query(0).map_err(|error| {
        let (_, column) = line_and_column(&settings.generators, error.span().start);
        Fault::Generators { column, error }
    })?;
    query.memory().map_err(Fault::Query)
}
