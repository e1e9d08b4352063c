//! The keyboard cube, with the keys that csTimer uses.

use crate::cube::{Move, Size, notation};

/// The keys row by row, as on the keyboard, each with its move.
pub const ROWS: [&str; 4] = [
    "1=S' 2=E 3=L− 4=L+ 5=M 6=M 7=R+ 8=R− 9=E' 0=S",
    "q=z' w=B e=L' r=l' t=x y=x u=r i=R o=B' p=z",
    "a=y' s=D d=L f=U' g=F' h=F j=U k=R' l=D' ;=y",
    "z=d x=M' c=u' v=l b=x' n=x' m=r' ,=u .=M' /=d'",
];

pub fn bindings(row: &str) -> impl Iterator<Item = (&str, &str)> {
    row.split(' ').filter_map(|binding| binding.split_once('='))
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

#[derive(Debug, PartialEq, Eq)]
pub enum Press {
    Turn(Move),
    Depths(Depths),
}

pub fn press(key: &str, size: Size, depths: Depths) -> Option<Press> {
    let (_, name) =
        ROWS.into_iter().flat_map(bindings).find(|(bound, _)| bound.eq_ignore_ascii_case(key))?;
    let within = |depth: u8| depth.clamp(1, size.layers() - 1);
    let (left, right) = (within(depths.left), within(depths.right));
    let text = match name.split_at(1) {
        ("L", "−") => return Some(Press::Depths(Depths { left: within(left - 1), right })),
        ("L", "+") => return Some(Press::Depths(Depths { left: within(left + 1), right })),
        ("R", "−") => return Some(Press::Depths(Depths { left, right: within(right - 1) })),
        ("R", "+") => return Some(Press::Depths(Depths { left, right: within(right + 1) })),
        ("L", prime) => format!("{left}Lw{prime}"),
        ("l", prime) => format!("{}Lw{prime}", left + 1),
        ("R", prime) => format!("{right}Rw{prime}"),
        ("r", prime) => format!("{}Rw{prime}", right + 1),
        _ => name.into(),
    };
    named_move(&text, size).map(Press::Turn)
}

/// `None` where the cube has no such layer.
pub fn named_move(name: &str, size: Size) -> Option<Move> {
    notation::parse(name, size).ok()?.moves().first().copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_make_their_moves() {
        let turn = |key: char| match press(&key.to_string(), Size::THREE, Depths::default()) {
            Some(Press::Turn(turn)) => turn.to_string(),
            other => panic!("{key}: {other:?}"),
        };
        let made: Vec<String> = "IKJFHGDESLWOumvr,cz/56x.2901tybn;apq".chars().map(turn).collect();
        let expected = "R R' U U' F F' L L' D D' B B' Rw Rw' Lw Lw' Uw Uw' Dw Dw' M M M' M' E E' S S' x x x' x' y y' z z'";
        assert_eq!(made.join(" "), expected);
    }

    #[test]
    fn depth_keys_widen_one_hand_within_the_cube() {
        let (size, deeper) = (Size::ALL[4], Depths { left: 1, right: 2 });
        assert_eq!(press("7", size, Depths::default()), Some(Press::Depths(deeper)));
        assert_eq!(press("3", size, deeper), Some(Press::Depths(deeper)));
        assert_eq!(press("u", size, deeper), named_move("3Rw", size).map(Press::Turn));
        assert_eq!(press("5", Size::ALL[0], deeper), None);
    }
}
