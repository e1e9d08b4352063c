//! The search form, which always knows whether its search may start.

use super::case::{self, CaseEdit, Estimate, ShownCase};
use crate::cube::Size;
use crate::cube::finder::case::{CaseError, CaseQuery};
use crate::cube::finder::{FindError, Mask, Preset};
use crate::cube::notation::ParseError;
use crate::jobs::cube::find::{Counts, Kind, MOST_MEMORY, Moves, Request, Settings};
use crate::text::line_and_column;

/// A search for a case that takes longer than this comes with the offer of a shorter one.
const LONG_SECONDS: f64 = 60.0;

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
    FoldTop(bool),
    /// Paints the mask of the chosen kind. A stroke does to every sticker what it did to its first.
    Paint {
        sticker: usize,
        starts_stroke: bool,
    },
    MaxResults(u32),
    Case {
        edit: CaseEdit,
        /// False while a drag goes on to further stickers.
        starts_stroke: bool,
    },
}

impl Edit {
    pub fn case(edit: CaseEdit) -> Self {
        Self::Case { edit, starts_stroke: true }
    }
}

/// Why the search cannot start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FormError {
    Generators {
        column: usize,
        error: ParseError,
    },
    Query(FindError),
    /// The text of the case is empty.
    NoCase,
    Case(CaseError),
}

impl FormError {
    /// For a search that is too large, the longest that is not.
    pub fn longest_that_fits(&self) -> Option<u8> {
        match self {
            Self::Query(FindError::TooLarge { longest_that_fits, .. }) => *longest_that_fits,
            _ => None,
        }
    }
}

/// A search that may start.
#[derive(Debug)]
enum Checked {
    Effects { bytes_each: u64 },
    Case(CaseQuery),
}

/// How a search would be shared out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cost {
    pub workers: usize,
    pub bytes_each: u64,
    /// Known for a case only.
    pub seconds: Option<f64>,
}

pub struct Form {
    settings: Settings,
    checked: Result<Checked, FormError>,
    /// While the chosen kind is a case that can be read.
    shown_case: Option<ShownCase>,
    stroke_keeps: bool,
    /// The preset last chosen, which comes back after a visit to a size that lacks it.
    favoured: Preset,
}

impl Form {
    pub fn new(settings: Settings) -> Self {
        let favoured = preset_of(&settings).unwrap_or(Preset::FirstTwoLayers);
        let (checked, shown_case) = check(&settings);
        Self { settings, checked, shown_case, stroke_keeps: true, favoured }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn shown_case(&self) -> Option<&ShownCase> {
        self.shown_case.as_ref()
    }

    pub fn error(&self) -> Option<&FormError> {
        self.checked.as_ref().err()
    }

    /// A worker a core, as far as memory allows. `None` if the search is refused.
    pub fn cost(&self, cores: usize) -> Option<Cost> {
        Some(match *self.checked.as_ref().ok()? {
            Checked::Effects { bytes_each } => {
                let workers = cores.clamp(1, (MOST_MEMORY / bytes_each) as usize);
                Cost { workers, bytes_each, seconds: None }
            }
            Checked::Case(ref query) => {
                let Estimate { workers, bytes, seconds } = Estimate::of(query, cores);
                Cost { workers, bytes_each: bytes, seconds: Some(seconds) }
            }
        })
    }

    /// A length to offer in place of one that needs too much memory or time.
    pub fn better_length(&self, cores: usize) -> Option<u8> {
        match &self.checked {
            Ok(Checked::Case(query)) if Estimate::of(query, cores).seconds > LONG_SECONDS => {
                Some(case::brief_length(query, query.max_moves))
            }
            Ok(_) => None,
            Err(error) => error.longest_that_fits(),
        }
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
                case::resize(&mut settings.case, size);
            }
            Edit::MaxMoves(count) => settings.scope_mut().max_moves = count,
            Edit::KeepGoing(on) => settings.keep_going = on,
            Edit::Moves(moves) => {
                settings.scope_mut().moves = moves;
                // Generators mostly turn the top layer to work on it, as in `R U`.
                settings.keep_face &=
                    settings.scope.moves != Moves::Typed || settings.kind == Kind::SolveCase;
            }
            Edit::Generators(text) => settings.scope_mut().generators = text,
            Edit::MaxPieces(count) => settings.max_pieces = count,
            Edit::KeepFace(on) => settings.keep_face = on,
            Edit::Preset(preset) => {
                self.favoured = preset;
                settings.mask = Mask::preset(settings.size, preset).to_string();
            }
            Edit::ClearMask => settings.mask = Mask::new(settings.size, |_| false).to_string(),
            Edit::FoldTop(on) => settings.folds_top = on,
            Edit::Paint { sticker, starts_stroke } => {
                let text = match (settings.kind, &mut settings.case.counts) {
                    (Kind::SolveCase, Counts::Painted(text)) => text,
                    _ => &mut settings.mask,
                };
                let is_kept = |at: usize| text.as_bytes().get(at).is_some_and(|&mark| mark != b'.');
                if starts_stroke {
                    self.stroke_keeps = !is_kept(sticker);
                }
                let keeps = |at| if at == sticker { self.stroke_keeps } else { is_kept(at) };
                *text = Mask::new(settings.size, keeps).to_string();
            }
            Edit::MaxResults(count) => settings.scope_mut().max_results = count,
            Edit::Case { edit, .. } => case::edit(&mut settings.case, settings.size, edit),
        }
        (self.checked, self.shown_case) = check(settings);
    }

    /// One request for each worker. None if the search is refused.
    pub fn requests(&self, cores: usize, seed: u64) -> Vec<Request> {
        let parts = self.cost(cores).map_or(0, |cost| cost.workers);
        let request = |part| Request { settings: self.settings.clone(), seed, part, parts };
        (0..parts).map(request).collect()
    }
}

/// The presets to offer for keeping.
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

fn check(settings: &Settings) -> (Result<Checked, FormError>, Option<ShownCase>) {
    let in_generators = |error: ParseError| {
        let (_, column) = line_and_column(&settings.scope().generators, error.span().start);
        FormError::Generators { column, error }
    };
    if settings.kind != Kind::SolveCase {
        let query = settings.query(0).map_err(in_generators);
        let bytes = query.and_then(|query| query.memory().map_err(FormError::Query));
        return (bytes.map(|bytes_each| Checked::Effects { bytes_each }), None);
    }
    let case = match settings.case.read(settings.size) {
        _ if settings.case.text().trim().is_empty() => return (Err(FormError::NoCase), None),
        Ok(case) if case.size() != settings.size => {
            return (Err(FormError::Query(FindError::OtherSize(settings.size))), None);
        }
        Ok(case) => case,
        Err(error) => return (Err(FormError::Case(error)), None),
    };
    let shown = ShownCase::new(settings, &case);
    let query =
        settings.move_set().map_err(in_generators).map(|set| settings.case_query(case, set));
    let checked = query.and_then(|query| query.check().map(|()| query).map_err(FormError::Query));
    (checked.map(Checked::Case), Some(shown))
}
