//! Turns, faces, impossible cubes and the worker's messages in words.
//!
//! A face goes into a message as a key, so that each language can make its name agree.

use super::guide::{Guide, Problem, Sight};
use super::measured::Source;
use super::painting::Painting;
use crate::app::words::{self, t};
use crate::cube::scan::{Misplacement, Slip};
use crate::cube::solver::{Activity, Flaw, Impossible};
use crate::cube::{Cube, Face, Move};
use crate::jobs::cube::solve::Refusal;

/// What each of a cube's colours is called.
pub type Names = [&'static str; 6];

/// Stands for the colour of a centre that is not there.
const NO_COLOUR: &str = "none";

/// A face as the key that messages choose by.
fn side(face: Face) -> &'static str {
    match face {
        Face::U => "top",
        Face::R => "right",
        Face::F => "front",
        Face::D => "bottom",
        Face::L => "left",
        Face::B => "back",
    }
}

fn centre(face: Face, painting: &Painting, names: &Names) -> Option<&'static str> {
    painting.centre(face).map(|colour| names[colour as usize])
}

/// `white-red-green`.
pub fn piece(colours: &[Face], names: &Names) -> String {
    Vec::from_iter(colours.iter().map(|&colour| names[colour as usize])).join("-")
}

/// Where two or three faces meet. They come in the order U D F B R L.
pub(super) fn place(faces: &[Face]) -> String {
    t!("solve-place", place = String::from_iter(faces.iter().map(|face| face.letter())))
}

/// How to make a turn on `cube`, for someone who knows no notation.
pub fn turn(turn: Move, cube: &Cube, names: &Names) -> String {
    let (named, how) = (turn.named_face(), direction(turn));
    // Seen from its own face, with the layers counted from there.
    let own = turn.seen_from(named);
    let (first, last) = (own.layers().start() + 1, own.layers().end() + 1);
    let (face, colour) =
        (side(named), centre(named, &Painting::of(cube), names).unwrap_or(NO_COLOUR));
    match first {
        _ if turn.is_rotation() => t!("solve-turn-cube", how),
        1 if last == 1 => t!("solve-turn-face", face, colour, how),
        1 => t!("solve-turn-wide", count = last, face, colour, how),
        2 if cube.size().layers() == 3 => {
            t!("solve-turn-middle", face, other = side(named.opposite()), how)
        }
        _ if first == last => t!("solve-turn-layer", first, face, colour, how),
        _ => t!("solve-turn-layers", first, last, face, colour, how),
    }
}

/// The key of the way that a turn goes, as seen from the front.
fn direction(turn: Move) -> &'static str {
    // The face from which the turn looks clockwise.
    let pole =
        if turn.quarters() == 1 { turn.axis().face() } else { turn.axis().face().opposite() };
    let is_half_rotation = turn.is_rotation() && turn.quarters() == 2;
    let is_at_the_back = turn.named_face() == Face::B;
    match pole {
        Face::L if is_half_rotation => "x2",
        Face::D if is_half_rotation => "y2",
        Face::B if is_half_rotation => "z2",
        _ if turn.quarters() == 2 => "twice",
        Face::R => "up",
        Face::L => "down",
        Face::U => "left",
        Face::D => "right",
        Face::F if is_at_the_back => "top-goes-right",
        Face::B if is_at_the_back => "top-goes-left",
        Face::F => "clockwise",
        Face::B => "anticlockwise",
    }
}

/// How to hold `cube`, to be read after the words for `turn`. Where the turn changes the hold, it
/// says which of the two is meant.
pub fn hold(turn: Move, cube: &Cube, names: &Names) -> String {
    let (before, after) = (held(cube), held(&cube.clone().after(&[turn])));
    let (when, colours) = if turn.is_rotation() {
        ("after", after)
    } else if before != after {
        ("before", before)
    } else {
        ("throughout", before)
    };
    let [top, front] = colours.map(|colour| names[colour as usize]);
    if cube.size().layers() % 2 == 1 {
        t!("solve-hold-centres", when, top, front)
    } else {
        t!("solve-hold-corner", when, top, front)
    }
}

/// The colours on top and in front. An even cube has no fixed centres, so a corner tells.
fn held(cube: &Cube) -> [Face; 2] {
    let n = usize::from(cube.size().layers());
    let (top, front) = if n % 2 == 1 { (n * n / 2, n * n / 2) } else { (n * n - 1, n - 1) };
    [(Face::U, top), (Face::F, front)]
        .map(|(face, cell)| cube.stickers()[face as usize * n * n + cell])
}

pub fn face_heading(guide: &Guide) -> String {
    t!("solve-face-heading", number = guide.index + 1, face = side(guide.face()))
}

/// How to bring the guide's face to the front.
pub fn next_face(guide: &Guide, painting: &Painting, names: &Names) -> String {
    let centre = |face| centre(face, painting, names);
    let viewer = if guide.source == Source::Taps { "you" } else { "camera" };
    let how = match (guide.face(), centre(Face::U).zip(centre(Face::F))) {
        (Face::F, Some((top, front))) => return t!("solve-show-front", top, front, viewer),
        (Face::F, None) => t!("solve-show-any-side", viewer),
        (Face::U, _) => t!("solve-show-top", viewer),
        (Face::D, _) => t!("solve-show-bottom", viewer),
        _ => t!("solve-show-next-side").into(),
    };
    words::sentences([Some(how), centre(guide.face()).map(|colour| t!("solve-centre-is", colour))])
}

pub fn sight(sight: Sight, source: Source) -> String {
    match (sight, source) {
        (Sight::Taken(face), Source::Camera) => t!("solve-camera-sees-taken", face = side(face)),
        (Sight::Taken(face), _) => t!("solve-photo-shows-taken", face = side(face)),
        (Sight::Like(face), Source::Camera) => t!("solve-camera-sees-like", face = side(face)),
        (Sight::Like(face), _) => t!("solve-photo-shows-like", face = side(face)),
        (Sight::NoFace, Source::Camera) => t!("solve-fill-grid").into(),
        (Sight::Face, Source::Camera) => t!("solve-hold-still").into(),
        _ => t!("solve-drag-grid").into(),
    }
}

pub fn problem(problem: Problem) -> String {
    let words = match problem {
        Problem::Repeated(first, second) => {
            return t!("solve-face-repeated", face = side(first), other = side(second));
        }
        Problem::NoCamera => t!("solve-camera-missing"),
        Problem::Insecure => t!("solve-camera-insecure"),
        Problem::Refused => t!("solve-camera-refused"),
        Problem::Busy => t!("solve-camera-busy"),
        Problem::NotAPhoto => t!("solve-not-a-photo"),
        Problem::Indistinct => t!("solve-colours-indistinct"),
        Problem::Undecided => t!("solve-colours-undecided"),
    };
    words.into()
}

/// Why no moves solve a cube, as a whole sentence.
pub fn impossible(why: &Impossible, names: &Names) -> String {
    let counts = |found: &[(Face, usize)]| {
        let has = |&(colour, count): &(Face, usize)| {
            t!("solve-colour-has", colour = names[colour as usize], count)
        };
        words::list(&Vec::from_iter(found.iter().map(has)))
    };
    let named = |colours: &[Face]| {
        (piece(colours, names), if colours.len() == 3 { "corner" } else { "edge" })
    };
    match &why.flaw {
        Flaw::StickerCounts { wanted, found } => {
            t!("solve-wrong-sticker-counts", wanted, counts = counts(found))
        }
        Flaw::CentreCounts(found) => t!("solve-wrong-centre-counts", counts = counts(found)),
        Flaw::Centres => {
            let [top, right, front, bottom, left, back] = *names;
            t!("solve-wrong-centres", top, right, front, bottom, left, back)
        }
        Flaw::NoSuchPiece { piece, place: at } => {
            let (piece, kind) = named(piece);
            t!("solve-no-such-piece", piece, kind, place = place(at))
        }
        Flaw::MirroredCorner { piece: colours, place: at } => {
            t!("solve-mirrored-corner", piece = piece(colours, names), place = place(at))
        }
        Flaw::DuplicatePiece { piece, places, is_wing } => {
            let (piece, kind) = named(piece);
            let (here, there) = (place(&places[0]), place(&places[1]));
            if *is_wing {
                t!("solve-duplicate-wing", piece, here, there)
            } else {
                t!("solve-duplicate-piece", piece, kind, here, there)
            }
        }
        Flaw::TwistedCorner => t!("solve-twisted-corner").into(),
        Flaw::FlippedEdge => t!("solve-flipped-edge").into(),
        Flaw::SwappedPair => t!("solve-swapped-pair").into(),
    }
}

/// What seems to have gone wrong in entering `painting`.
pub fn slip(slip: &Slip, painting: &Painting, names: &Names) -> String {
    match slip {
        Slip::Faces(faces) => misplacement(faces, painting, names),
        Slip::Stickers(stickers) => words::sentences(stickers.iter().map(|&(sticker, colour)| {
            let (row, column) = painting.size.row_and_column(sticker);
            let face = side(painting.size.face_of(sticker));
            let (was, is) = (names[painting.colours[sticker]? as usize], names[colour as usize]);
            Some(t!("solve-slip-sticker", was, row = row + 1, column = column + 1, face, is))
        })),
        Slip::Scheme(homes) => {
            let on =
                |face| homes.iter().position(|&home| home == face).map_or("", |old| names[old]);
            let [top, right, front, bottom, left, back] = Face::ALL.map(on);
            t!("solve-slip-scheme", top, right, front, bottom, left, back)
        }
    }
}

fn misplacement(faces: &Misplacement, painting: &Painting, names: &Names) -> String {
    let exchanged =
        faces.exchanged.map(|(a, b)| t!("solve-slip-exchanged", face = side(a), other = side(b)));
    let turned = faces.turned().map(|(face, quarters)| {
        // After an exchange, the centre on show belongs to the other face.
        let colour = centre(face, painting, names).filter(|_| faces.exchanged.is_none());
        let (face, colour) = (side(face), colour.unwrap_or(NO_COLOUR));
        Some(match quarters {
            2 => t!("solve-slip-upside-down", face, colour),
            _ => t!("solve-slip-on-its-side", face, colour),
        })
    });
    words::sentences([exchanged].into_iter().chain(turned))
}

/// A heading; `None` is a worker that has not started yet.
pub fn activity(activity: Option<Activity>) -> &'static str {
    match activity {
        None => t!("solve-starting"),
        Some(Activity::Searching) => t!("solve-searching"),
        Some(Activity::TryingShortcut) => t!("solve-trying-shortcut"),
        Some(Activity::BuildingTables) => t!("solve-building-tables"),
        Some(Activity::Reducing) => t!("solve-reducing"),
        Some(Activity::FinishingAsThree) => t!("solve-finishing-as-three"),
        Some(Activity::GatheringCentres) => t!("solve-gathering-centres"),
        Some(Activity::Checking) => t!("solve-checking"),
    }
}

/// A whole sentence.
pub fn refusal(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::Impossible => t!("solve-refused-impossible"),
        Refusal::Unverified => t!("solve-refused-unverified"),
    }
}
