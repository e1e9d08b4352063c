//! The keyboard cube, with csTimer's keys. They go by their place, so any layout works.

use crate::cube::{Face, Move, Size};

/// The keys row by row as an American keyboard labels them.
const LABELS: &str = "1234567890QWERTYUIOPASDFGHJKL;ZXCVBNM,./";

/// The layers that a key turns, counted from its face.
#[derive(Clone, Copy)]
enum Layers {
    /// As deep as that side's depth: one layer unless it was changed.
    Outer,
    /// One more than that.
    Wide,
    /// Only that further layer.
    Slice,
    /// All but the two faces.
    Inner,
    All,
}

#[derive(Clone, Copy)]
enum Binding {
    Turn(Face, Layers, i32),
    Deepen(Face, i8),
}

fn binding(label: char) -> Option<Binding> {
    use Binding::{Deepen, Turn};
    use Face::{B, D, F, L, R, U};
    use Layers::{All, Inner, Outer, Slice, Wide};
    // Each clockwise key, and the key that undoes it.
    let pairs = [
        ("JF", U, Outer),
        ("IK", R, Outer),
        ("HG", F, Outer),
        ("SL", D, Outer),
        ("DE", L, Outer),
        ("WO", B, Outer),
        (",C", U, Wide),
        ("UM", R, Wide),
        ("Z/", D, Wide),
        ("VR", L, Wide),
        ("5X", L, Slice),
        (".6", R, Slice),
        ("01", F, Inner),
        ("29", D, Inner),
        ("YN", R, All),
        ("BT", L, All),
        (";A", U, All),
        ("PQ", F, All),
    ];
    match label {
        '3' => Some(Deepen(L, -1)),
        '4' => Some(Deepen(L, 1)),
        '7' => Some(Deepen(R, 1)),
        '8' => Some(Deepen(R, -1)),
        _ => pairs.into_iter().find_map(|(keys, face, layers)| {
            Some(Turn(face, layers, if keys.find(label)? == 0 { 1 } else { -1 }))
        }),
    }
}

/// How many layers the L and R keys turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Depths {
    pub left: u8,
    pub right: u8,
}

impl Default for Depths {
    fn default() -> Self {
        Self { left: 1, right: 1 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Turn(Move),
    Depths(Depths),
}

/// What the key at `code`, a `KeyboardEvent.code`, does.
pub fn press(code: &str, size: Size, depths: Depths) -> Option<Press> {
    let label = match code {
        "Space" => return Some(Press::Depths(Depths::default())),
        "Semicolon" => ';',
        "Comma" => ',',
        "Period" => '.',
        "Slash" => '/',
        _ => code.strip_prefix("Key").or(code.strip_prefix("Digit"))?.parse().ok()?,
    };
    resolve(binding(label)?, size, depths)
}

fn resolve(binding: Binding, size: Size, Depths { left, right }: Depths) -> Option<Press> {
    let last = size.layers();
    let within = |depth: u8| depth.clamp(1, last - 1);
    let (left, right) = (within(left), within(right));
    match binding {
        Binding::Deepen(side, by) => {
            let changed = |depth: u8| within(depth.saturating_add_signed(by));
            Some(Press::Depths(match side {
                Face::L => Depths { left: changed(left), right },
                _ => Depths { left, right: changed(right) },
            }))
        }
        Binding::Turn(face, layers, quarters) => {
            let depth = match face {
                Face::L => left,
                Face::R => right,
                _ => 1,
            };
            let layers = match layers {
                Layers::Outer => 1..=depth,
                Layers::Wide => 1..=depth + 1,
                Layers::Slice if last == 2 => return None,
                Layers::Slice => depth + 1..=depth + 1,
                Layers::Inner => 2..=last - 1,
                Layers::All => 1..=last,
            };
            Move::new(size, face, layers, quarters).map(Press::Turn)
        }
    }
}

/// Each key's label and what it does on this cube, in rows of ten.
pub fn chart(size: Size) -> impl Iterator<Item = (char, String)> {
    LABELS.chars().map(move |label| {
        let pressed = binding(label).map(|bound| (bound, resolve(bound, size, Depths::default())));
        let meaning = match pressed {
            Some((Binding::Deepen(side, by), _)) => {
                format!("{side}{}", if by > 0 { '+' } else { '−' })
            }
            Some((_, Some(Press::Turn(turn)))) => turn.to_string(),
            _ => String::new(),
        };
        (label, meaning)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn moves(labels: &str, layers: u8) -> String {
        let size = Size::new(layers).unwrap();
        let meaning = |label| chart(size).find(|key| key.0 == label).unwrap().1;
        labels.chars().map(meaning).collect::<Vec<_>>().join(" ")
    }

    fn turn(code: &str, layers: u8, depths: Depths) -> Option<String> {
        match press(code, Size::new(layers).unwrap(), depths)? {
            Press::Turn(turn) => Some(turn.to_string()),
            Press::Depths(_) => None,
        }
    }

    #[test]
    fn keys_make_their_moves() {
        let expected = "R R' U U' F F' L L' D D' B B' Rw Rw' Lw Lw' Uw Uw' Dw Dw' M M M' M' E E' S S' x x x' x' y y' z z'";
        assert_eq!(moves("IKJFHGDESLWOUMVR,CZ/56X.2901TYBN;APQ", 3), expected);
    }

    #[test]
    fn slice_keys_are_cstimers_above_the_three() {
        assert_eq!(moves("5X6.1290", 4), "2L 2L' 2R' 2R 2-3Fw' 2-3Uw' 2-3Uw 2-3Fw");
        assert_eq!(moves("5X6.1290", 7), "2L 2L' 2R' 2R 2-6Fw' 2-6Uw' 2-6Uw 2-6Fw");
        assert_eq!(moves("5X6.1290", 2).trim(), "");
    }

    #[test]
    fn keys_are_known_by_their_place() {
        let made = ["KeyI", "Digit5", "Semicolon", "Comma", "Period", "Slash", "Numpad5", "Tab"]
            .map(|code| turn(code, 3, Depths::default()).unwrap_or_default());
        assert_eq!(made, ["R", "M", "y", "Uw", "M'", "Dw'", "", ""]);
    }

    #[test]
    fn depth_keys_widen_one_side_within_the_cube_and_space_resets_them() {
        let (size, deeper) = (Size::ALL[4], Depths { left: 1, right: 2 });
        assert_eq!(press("Digit7", size, Depths::default()), Some(Press::Depths(deeper)));
        assert_eq!(press("Digit3", size, deeper), Some(Press::Depths(deeper)));
        assert_eq!(press("Space", size, deeper), Some(Press::Depths(Depths::default())));
        let made = ["KeyU", "Period", "KeyV"].map(|code| turn(code, 6, deeper).unwrap());
        assert_eq!(made, ["3Rw", "3R", "Lw"]);
    }
}
