//! The search form, which always knows whether its search may start.

use crate::cube::Size;
use crate::cube::finder::{FindError, Mask, Preset};
use crate::jobs::cube::find::{MOST_MEMORY, Moves, Request, Settings};
use crate::text::{counted, line_and_column};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Size(Size),
    MaxMoves(u8),
    KeepGoing(bool),
    Moves(Moves),
    Generators(String),
    UsesMask(bool),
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
    Restore(Settings),
}

/// Why the search cannot start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub reason: String,
    /// For a search that is too large, the longest that is not.
    pub longest_that_fits: Option<u8>,
}

pub struct Form {
    settings: Settings,
    /// The bytes that each worker needs.
    memory: Result<u64, Refusal>,
    stroke_keeps: bool,
}

impl Form {
    pub fn new(settings: Settings) -> Self {
        Self { memory: memory(&settings), settings, stroke_keeps: true }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn memory(&self) -> Result<u64, &Refusal> {
        self.memory.as_ref().copied()
    }

    /// Names the search in the library.
    pub fn title(&self) -> String {
        let Settings { size, max_moves, max_pieces, uses_mask, .. } = self.settings;
        let goal =
            if uses_mask { "kept stickers".into() } else { counted(max_pieces.into(), "piece") };
        format!("{size}, {goal}, up to {}", counted(max_moves.into(), "move"))
    }

    /// The preset that the mask is, if it is one.
    pub fn preset(&self) -> Option<Preset> {
        let mask = self.settings.mask();
        Preset::ALL.into_iter().find(|&preset| Mask::preset(mask.size(), preset) == mask)
    }

    /// Makes the edit. If it overwrites a mask painted by hand, gives the settings as they were.
    pub fn edit(&mut self, edit: Edit) -> Option<Settings> {
        let preset = self.preset();
        let replaces_mask = matches!(edit, Edit::Preset(_) | Edit::ClearMask)
            || matches!(edit, Edit::Size(size) if size != self.settings.size);
        let has_painting = preset.is_none() && self.settings.mask().kept().contains(&true);
        let before = (replaces_mask && has_painting).then(|| self.settings.clone());

        let settings = &mut self.settings;
        match edit {
            Edit::Size(size) if size == settings.size => {}
            Edit::Size(size) => {
                settings.size = size;
                settings.mask =
                    Mask::preset(size, preset.unwrap_or(Preset::FirstTwoLayers)).to_string();
            }
            Edit::MaxMoves(count) => settings.max_moves = count,
            Edit::KeepGoing(on) => settings.keep_going = on,
            Edit::Moves(moves) => {
                settings.moves = moves;
                // Generators mostly turn the top layer to work on it, as in `R U`.
                settings.keep_face &= moves != Moves::Typed;
            }
            Edit::Generators(text) => settings.generators = text,
            Edit::UsesMask(on) => settings.uses_mask = on,
            Edit::MaxPieces(count) => settings.max_pieces = count,
            Edit::KeepFace(on) => settings.keep_face = on,
            Edit::Preset(preset) => settings.mask = Mask::preset(settings.size, preset).to_string(),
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
            Edit::Restore(earlier) => *settings = earlier,
        }
        self.memory = memory(settings);
        before
    }

    /// One request for each worker: a worker a core, as far as memory allows. None if refused.
    pub fn requests(&self, cores: usize, seed: u64) -> Vec<Request> {
        let parts = self.memory().map_or(0, |each| cores.clamp(1, (MOST_MEMORY / each) as usize));
        let request = |part| Request { settings: self.settings.clone(), seed, part, parts };
        (0..parts).map(request).collect()
    }
}

fn memory(settings: &Settings) -> Result<u64, Refusal> {
    let query = settings.query(0).map_err(|error| {
        let (_, column) = line_and_column(&settings.generators, error.span().start);
        Refusal {
            reason: format!("Generators, column {column}: {error}."),
            longest_that_fits: None,
        }
    })?;
    query.memory().map_err(|error| {
        let longest_that_fits = match error {
            FindError::TooLarge { longest_that_fits, .. } => longest_that_fits,
            _ => None,
        };
        Refusal { reason: as_sentence(&format!("{error}.")), longest_that_fits }
    })
}

/// `text` with a capital first letter.
pub fn as_sentence(text: &str) -> String {
    let mut sentence = text.to_owned();
    sentence.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    sentence
}
