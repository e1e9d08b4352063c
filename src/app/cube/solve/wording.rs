//! Turns, repairs and the worker's messages in words.

use super::Painting;
use super::guide::{Fault, Guide, Sight, Source};
use super::reading::sentence;
use crate::cube::scan::Slip;
use crate::cube::solver::Activity;
use crate::cube::{Cube, Face, Move};
use crate::jobs::cube::solve::Refusal;

/// What each of a cube's colours is called.
pub type Names = [&'static str; 6];

pub fn side(face: Face) -> &'static str {
    match face {
        Face::U => "top",
        Face::R => "right",
        Face::F => "front",
        Face::D => "bottom",
        Face::L => "left",
        Face::B => "back",
    }
}

/// `left, orange`, or `left` where there is no centre to give the colour.
fn side_with_colour(face: Face, painting: &Painting, names: &Names) -> String {
    match painting.centre(face) {
        Some(colour) => format!("{}, {}", side(face), names[colour as usize]),
        None => side(face).into(),
    }
}

/// How to make a turn on `cube`, for someone who knows no notation.
pub fn turn(turn: Move, cube: &Cube, names: &Names) -> String {
    let (face, n) = (turn.named_face(), cube.size().layers());
    // Seen from its own face, with the layers counted from there.
    let own = turn.seen_from(face);
    let (first, last) = (own.layers().start() + 1, own.layers().end() + 1);
    let named = side_with_colour(face, &Painting::of(cube), names);
    let count =
        |layers: u8| ["one", "two", "three", "four", "five", "six"][usize::from(layers - 1)];
    let what = match first {
        _ if turn.is_rotation() => "the whole cube".into(),
        1 if last == 1 => format!("the {named} side"),
        1 => format!("{} layers on the {named} side", count(last)),
        2 if n == 3 => {
            format!("the middle layer, between {} and {},", side(face), side(face.opposite()))
        }
        _ if first == last => format!("only layer {first} from the {named} side"),
        _ => format!("only layers {first} to {last} from the {named} side"),
    };
    // The face from which the turn looks clockwise.
    let pole =
        if turn.quarters() == 1 { turn.axis().face() } else { turn.axis().face().opposite() };
    let is_half_rotation = turn.is_rotation() && turn.quarters() == 2;
    let how = match pole {
        Face::L if is_half_rotation => "upside down, so that the back comes to the front",
        Face::D if is_half_rotation => "round, keeping the same side on top",
        Face::B if is_half_rotation => "upside down, keeping the same side in front",
        _ if turn.quarters() == 2 => "twice",
        Face::R => "up, away from you",
        Face::L => "down, towards you",
        Face::U => "to the left",
        Face::D => "to the right",
        Face::F if face == Face::B => "so that its top goes right",
        Face::B if face == Face::B => "so that its top goes left",
        Face::F => "clockwise",
        Face::B => "anticlockwise",
    };
    format!("Turn {what} {how}")
}

/// How to hold `cube`, to be read after the words for `turn`. Where the turn changes the hold, it
/// says which of the two is meant.
pub fn hold(turn: Move, cube: &Cube, names: &Names) -> String {
    let (before, after) = (held(cube, names), held(&cube.clone().after(&[turn]), names));
    if turn.is_rotation() {
        format!("Then hold {after}.")
    } else if before != after {
        format!("First hold {before}.")
    } else {
        format!("Hold {before}.")
    }
}

/// An even cube has no fixed centres, so a corner tells.
fn held(cube: &Cube, names: &Names) -> String {
    let n = usize::from(cube.size().layers());
    let name =
        |face: Face, cell: usize| names[cube.stickers()[face as usize * n * n + cell] as usize];
    if n % 2 == 1 {
        let [top, front] = [Face::U, Face::F].map(|face| name(face, n * n / 2));
        return format!("{top} on top and {front} facing you");
    }
    let (top, front) = (name(Face::U, n * n - 1), name(Face::F, n - 1));
    format!("it so that the top front right corner has {top} on top and {front} facing you")
}

/// How to bring the guide's face to the front.
pub fn next_face(guide: &Guide, painting: &Painting, names: &Names) -> String {
    let centre = |face| painting.centre(face).map(|colour| names[colour as usize]);
    let viewer = if guide.source == Source::Taps { "you" } else { "the camera" };
    let how = match (guide.face(), centre(Face::U).zip(centre(Face::F))) {
        (Face::F, Some((top, front))) => {
            return format!("Hold the cube with {top} on top and {front} facing {viewer}.");
        }
        (Face::F, None) => {
            format!("Hold the cube with any side facing {viewer}. That is its front.")
        }
        (Face::U, _) => {
            format!("Turn it left once more, back to the start, then tip the top towards {viewer}.")
        }
        (Face::D, _) => format!("Tip it back up, and on again, so that the bottom faces {viewer}."),
        _ => "Turn the whole cube to the left, so that its right side comes to the front.".into(),
    };
    centre(guide.face()).map_or(how.clone(), |colour| format!("{how} The centre is {colour}."))
}

pub fn sight(sight: Sight, source: Source) -> String {
    match (sight, source) {
        (Sight::Taken(face), Source::Camera) => {
            format!("This is the {} face, which is done. Turn the cube.", side(face))
        }
        (Sight::Taken(face), _) => {
            format!(
                "This is the {} face, which is done. Choose the next photo, or move the grid.",
                side(face)
            )
        }
        (Sight::Like(face), Source::Camera) => {
            format!("This looks like the {} face. If it is another, press Capture.", side(face))
        }
        (Sight::Like(face), _) => {
            format!("This looks like the {} face. Use it only if it is another.", side(face))
        }
        (Sight::NoFace, Source::Camera) => "Fill the grid with one face.".into(),
        (Sight::Face, Source::Camera) => "Hold still…".into(),
        _ => "Drag the grid onto the face, and size it to fit.".into(),
    }
}

pub fn fault(fault: Fault) -> String {
    let words = match fault {
        Fault::Repeated(first, second) => {
            let (first, second) = (side(first), side(second));
            return format!(
                "The same side was taken for the {first} and the {second}. Take the {second} again, or go back if the {first} was the wrong one."
            );
        }
        Fault::NoCamera => "No camera was found. You can tap the colours in, or use photos.",
        Fault::Insecure => {
            "The browser gives no camera to this site, as it is not served over HTTPS. You can tap the colours in, or use photos."
        }
        Fault::Refused => {
            "Permission to use the camera was refused. Allow it in the browser’s settings for this site, or tap the colours in."
        }
        Fault::Busy => {
            "The camera has stopped, or another app is using it. Try again, or tap the colours in."
        }
        Fault::NotAPhoto => {
            "This browser cannot read that file as a picture. JPEG and PNG always work."
        }
        Fault::Indistinct => {
            "Six different colours could not be told apart. Start again in brighter, even light, or tap the colours in."
        }
        Fault::Undecided => "The colours could not be worked out. Press Finish to try again.",
    };
    words.into()
}

/// What seems to have gone wrong in entering `painting`.
pub fn slip(slip: &Slip, painting: &Painting, names: &Names) -> String {
    let clauses: Vec<String> = match slip {
        Slip::Faces(faces) => {
            let exchanged = faces.exchanged.map(|(a, b)| {
                format!("the {} and {} faces seem to have changed places", side(a), side(b))
            });
            let turned = faces.turned().map(|(face, quarters)| {
                let how = if quarters == 2 { "upside down" } else { "on its side" };
                let face = match faces.exchanged {
                    Some(_) => side(face).into(),
                    None => side_with_colour(face, painting, names),
                };
                format!("the {face} face seems to have been entered {how}")
            });
            exchanged.into_iter().chain(turned).collect()
        }
        Slip::Stickers(stickers) => {
            let clause = |&(sticker, colour): &(usize, Face)| {
                let (row, column) = painting.size.row_and_column(sticker);
                let face = side(painting.size.face_of(sticker));
                let was = painting.colours[sticker].map_or("blank", |was| names[was as usize]);
                let (row, column, is) = (row + 1, column + 1, names[colour as usize]);
                format!(
                    "the {was} sticker in row {row}, column {column} of the {face} face may be {is}"
                )
            };
            stickers.iter().map(clause).collect()
        }
        Slip::Scheme(homes) => {
            let on =
                |face| homes.iter().position(|&home| home == face).map_or("", |old| names[old]);
            let pair = |face: Face| format!("{} opposite {}", on(face), on(face.opposite()));
            let [a, b, c] = [Face::U, Face::F, Face::R].map(pair);
            vec![format!("its colours may be arranged another way round, with {a}, {b} and {c}")]
        }
    };
    sentence(&clauses.join(", and "))
}

/// A heading, without its closing dots.
pub fn activity(activity: Activity) -> &'static str {
    match activity {
        Activity::Searching => "Searching",
        Activity::TryingShortcut => "Looking for a short way",
        Activity::BuildingTables => "Building tables",
        Activity::Reducing => "Solving the centres and pairing the edges",
        Activity::FinishingAsThree => "Finishing as a 3×3",
        Activity::GatheringCentres => "Gathering the centres",
        Activity::SolvingCorners => "Solving the corners",
        Activity::PlacingLastPieces => "Placing the edges and the last centres",
        Activity::Checking => "Checking",
    }
}

/// A whole sentence.
pub fn refusal(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::Impossible => "No moves can solve this cube.",
        Refusal::Unverified => "The solver’s answer failed its check. Please report this cube.",
    }
}
