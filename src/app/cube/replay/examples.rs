//! Well-known sequences and patterns to start from.

use super::Source;
use crate::cube::Size;

/// Name, layers and moves. The first is what Replay opens on.
const ALGORITHMS: [(&str, u8, &str); 11] = [
    ("T permutation", 3, "(R U R' U') R' F R2 U' R' U'\nR U R' F' // T permutation"),
    ("U permutation", 3, "R U' R U R U R U' R' U' R2"),
    ("Sune", 3, "R U R' U R U2 R'"),
    ("Corner commutator", 3, "[R U R', D]"),
    ("Superflip", 3, "((M' U)4 x y')3"),
    ("Chequerboard", 3, "M2 E2 S2"),
    ("Cube in a cube", 3, "F L F U' R U F2 L2 U' L' B D' B' L2 U"),
    ("2×2 corner swap", 2, "R U R' U' R' F R2 U' R' U' R U R' F'"),
    ("4×4 edge flip (OLL parity)", 4, "2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2"),
    ("4×4 edge swap (PLL parity)", 4, "2R2 U2 2R2 Uw2 2R2 Uw2 U2"),
    ("7×7 chequerboard", 7, "2R2 4R2 2L2 2U2 4U2 2D2 2F2 4F2 2B2"),
];

const SCRAMBLE: &str = "B L2 U B' D2 B D R' D2 L2 F L2 F R2 F' B2 L2 B L2 R";
const SOLVE: &str = "z2 D R' F D2 L B2
U R U' R'
y R U R'
U' R' U R
U L U' L'
U R U R' U R U2 R'
M2 U M U2 M' U M2 U'";

pub fn first() -> Source {
    Source::new(Size::THREE, "", ALGORITHMS[0].2)
}

/// Each example and its name.
pub fn all() -> impl Iterator<Item = (Source, &'static str)> {
    let algorithm = |(name, layers, moves)| {
        (Source::new(Size::new(layers).unwrap_or(Size::THREE), "", moves), name)
    };
    let solve = (Source::new(Size::THREE, SCRAMBLE, SOLVE), "A CFOP solve");
    ALGORITHMS.into_iter().map(algorithm).chain([solve])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::cube::replay::Playback;
    use crate::cube::Cube;

    /// Which stickers of each face have the colour of its centre, as rows of `x` and `.`.
    fn patterns(cube: &Cube) -> Vec<String> {
        let pattern = |face: &[_]| {
            face.iter()
                .map(|colour| if *colour == face[face.len() / 2] { 'x' } else { '.' })
                .collect()
        };
        cube.stickers().chunks(cube.size().stickers_per_face()).map(pattern).collect()
    }

    #[test]
    fn each_example_has_the_effect_it_is_named_for() {
        for (source, name) in all() {
            let playback = Playback::of(&source).unwrap();
            let (summary, order) = (playback.effect.summary(), playback.effect.order);
            let faces = patterns(&playback.cube_at(playback.moves().len()));
            let as_named = match name {
                "T permutation" => summary == "swaps two corners and swaps two edges",
                "U permutation" => summary == "cycles three edges",
                "Sune" => order == 6 && playback.effect.pieces_off() == 7,
                "Corner commutator" => summary == "cycles three corners",
                "Superflip" => order == 2 && faces.iter().all(|face| face == "x.x.x.x.x"),
                "Chequerboard" | "7×7 chequerboard" => {
                    faces.iter().all(|face| !face.contains("xx") && !face.contains(".."))
                }
                "Cube in a cube" => faces.iter().all(|face| {
                    ["xx.xx....", ".xx.xx...", "...xx.xx.", "....xx.xx"].contains(&face.as_str())
                }),
                "2×2 corner swap" => summary == "swaps two corners",
                "4×4 edge flip (OLL parity)" => order == 2 && playback.effect.pieces_off() == 2,
                "4×4 edge swap (PLL parity)" => order == 2 && playback.effect.pieces_off() == 4,
                "A CFOP solve" => playback.reconstruction.is_some(),
                _ => false,
            };
            assert!(as_named, "{name}: {summary}, order {order}, {faces:?}");
        }
    }
}
