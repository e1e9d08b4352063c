//! The form's part for a case: its edits, what its search will cost, and a scope that suits it.

use crate::cube::finder::case::{Case, CaseQuery, Given};
use crate::cube::finder::{Mask, Preset, Query};
use crate::cube::notation::{self, Notation};
use crate::cube::{Cube, Face, Move, Size, invert};
use crate::jobs::cube::find::{CaseSettings, Counts, Moves, Settings, resources};

/// About what a worker hashes in a second on a 3×3. Larger cubes are slower by their edge.
const CUBES_PER_SECOND: f64 = 60e6;
/// A search that is chosen for the user takes no longer than this.
const BRIEF_SECONDS: f64 = 3.0;
/// One more worker builds every table again, so it has to save at least this share of the time.
const LEAST_SAVING: f64 = 0.08;
/// A search that is chosen for an algorithm goes no more than this past the algorithm's length.
const FURTHER_MOVES: usize = 4;
/// A longer setup would make every result's link huge.
const LONGEST_SETUP: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CaseEdit {
    Given(Given),
    Text(String),
    /// Gives a sticker of the painted cube a colour.
    Colour(usize, Face),
    /// Back to no text, or to a solved cube.
    Clear,
    Counts(Counts),
    Auf(bool),
}

pub(super) fn edit(case: &mut CaseSettings, size: Size, edit: CaseEdit) {
    match edit {
        CaseEdit::Given(given) => {
            // Painting goes on from the cube on show, unless there is a painting already.
            let is_blank = case.facelets == Cube::solved(size).to_string();
            if let Some(shown) =
                case.read(size).ok().filter(|_| given == Given::Facelets && is_blank)
            {
                case.facelets = shown.cube().to_string();
            }
            case.given = given;
        }
        CaseEdit::Text(text) => *case.text_mut() = text,
        CaseEdit::Colour(sticker, colour) => {
            let letter = |(at, old)| if at == sticker { colour.letter() } else { old };
            case.facelets = case.facelets.chars().enumerate().map(letter).collect();
        }
        CaseEdit::Clear if case.given == Given::Facelets => {
            case.facelets = Cube::solved(size).to_string();
        }
        CaseEdit::Clear => case.text_mut().clear(),
        CaseEdit::Counts(counts) => case.counts = counts,
        CaseEdit::Auf(on) => case.auf = on,
    }
}

/// Paintings do not carry over to another size.
pub(super) fn resize(case: &mut CaseSettings, size: Size) {
    case.facelets = Cube::solved(size).to_string();
    if !matches!(case.counts, Counts::Preset(preset) if is_stage(preset, size)) {
        case.counts = Counts::Everything;
    }
}

/// What may count, the present choice included. Painting starts from that one.
pub fn choices(counts: &Counts, size: Size) -> Vec<Counts> {
    let others = Preset::ALL.into_iter().filter(|preset| !Preset::STAGES.contains(preset));
    let presets = Preset::STAGES.into_iter().chain(others);
    let offered = presets.filter(|&one| is_stage(one, size) || *counts == Counts::Preset(one));
    let mask = counts.mask(size).unwrap_or_else(|| Mask::new(size, |_| true));
    let ends = ([Counts::Everything], [Counts::Painted(mask.to_string())]);
    ends.0.into_iter().chain(offered.map(Counts::Preset)).chain(ends.1).collect()
}

fn is_stage(preset: Preset, size: Size) -> bool {
    use Preset::{Centres, FirstFace, FirstLayer, LastLayerOriented};
    match size.layers() {
        2 => matches!(preset, FirstFace | FirstLayer | LastLayerOriented),
        3 => preset != Centres,
        _ => true,
    }
}

/// Whether the text is still the example's, which typing replaces.
pub fn is_example(case: &CaseSettings) -> bool {
    case.text() == CaseSettings { given: case.given, ..CaseSettings::default() }.text()
}

/// What a full search is expected to take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub workers: usize,
    /// For each worker.
    pub bytes: u64,
    pub seconds: f64,
}

impl Estimate {
    /// With as many of `cores` as are worth their memory.
    pub(super) fn of(query: &CaseQuery, cores: usize) -> Self {
        let slowness = f64::from(query.case.size().layers().max(3) - 2);
        let with = |workers| {
            let needs = query.needs(resources(0, workers));
            Self { workers, bytes: needs.bytes, seconds: needs.work * slowness / CUBES_PER_SECOND }
        };
        (2..=cores).map(with).fold(with(1), |best, more| {
            let saving = best.seconds - more.seconds;
            if saving > (LEAST_SAVING * best.seconds).max(0.05) { more } else { best }
        })
    }
}

/// The longest search, up to `most` moves, that is over in a few seconds on any device.
pub(super) fn brief_length(query: &CaseQuery, most: u8) -> u8 {
    let is_brief = |&max_moves: &u8| {
        Estimate::of(&CaseQuery { max_moves, ..query.clone() }, 1).seconds <= BRIEF_SECONDS
    };
    (1..=most).take_while(is_brief).last().unwrap_or(1)
}

/// Chooses the moves for a case that came without any: those of its own sequence, where that has
/// few kinds, else the faces, or every layer if more than the faces may be needed.
pub(super) fn suit_moves(settings: &mut Settings) {
    let (size, sequence) = (settings.size, sequence_of(settings));
    let top = settings.case.auf.then(|| Move::face(size, Face::U, 1));
    let mut kinds: Vec<Move> = Vec::new();
    for turn in sequence.iter().copied().chain(top) {
        let clockwise = turn.with_quarters(if turn.named_face().is_positive() { 1 } else { 3 });
        if !kinds.contains(&clockwise) {
            kinds.push(clockwise);
        }
    }
    let has_few = (2..=4).contains(&kinds.len()) && !kinds.iter().any(|turn| turn.is_rotation());
    let scope = &mut settings.case.scope;
    scope.moves = match size.layers() {
        2 => Moves::Typed,
        _ if has_few => Moves::Typed,
        3 => Moves::OuterFaces,
        _ => Moves::AllLayers,
    };
    if has_few {
        scope.generators = notation::write(&kinds, Notation::Standard);
    }
}

/// Chooses the length for a case that came without one.
pub(super) fn suit_length(settings: &mut Settings) {
    let most = match sequence_of(settings).len() {
        0 => Query::MOST_MOVES,
        length => (length + FURTHER_MOVES).min(Query::MOST_MOVES.into()) as u8,
    };
    if let (Ok(case), Ok(move_set)) = (settings.case.read(settings.size), settings.move_set()) {
        settings.case.scope.max_moves = brief_length(&settings.case_query(case, move_set), most);
    }
}

/// Empty unless the case is given as moves that can be read.
fn sequence_of(settings: &Settings) -> Vec<Move> {
    let is_moves = matches!(settings.case.given, Given::Setup | Given::Algorithm);
    let sequence = is_moves.then(|| notation::parse(&settings.case.sequence, settings.size).ok());
    sequence.flatten().map_or_else(Vec::new, |sequence| sequence.moves().to_vec())
}

/// A case as it is drawn, and as Replay sets it up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShownCase {
    pub size: Size,
    /// `None` where the sticker does not count.
    pub colours: Vec<Option<Face>>,
    pub is_in_last_layer: bool,
    setup: Vec<Move>,
}

impl ShownCase {
    pub(super) fn new(settings: &Settings, case: &Case) -> Self {
        let sequence = Some(sequence_of(settings)).filter(|moves| moves.len() <= LONGEST_SETUP);
        let (size, sequence) = (case.size(), sequence.unwrap_or_default());
        Self {
            size,
            colours: case.colours(settings.case.counts.mask(size).as_ref()),
            is_in_last_layer: case.is_in_last_layer(),
            setup: if settings.case.given == Given::Setup { sequence } else { invert(&sequence) },
        }
    }

    /// The colours once the top has been turned by `quarters`.
    pub fn turned(&self, quarters: u8) -> Vec<Option<Face>> {
        let mut colours = self.colours.clone();
        Move::face(self.size, Face::U, quarters.into()).permute(&mut colours);
        colours
    }

    /// Moves that lead to the case. One that was not given as moves is `solution` undone.
    pub fn setup(&self, solution: &str) -> String {
        let undone = || notation::parse(solution, self.size).map(|read| invert(read.moves()));
        match self.setup.is_empty() {
            true => notation::write(&undone().unwrap_or_default(), Notation::Standard),
            false => notation::write(&self.setup, Notation::Standard),
        }
    }
}
