//! A case written as cycles of stickers, in piece names (`UFR UBL RDF`) or Speffz letters.

use std::ops::Range;

use super::given::Case;
use crate::cube::effect::sticker_name;
use crate::cube::layout::{Layout, PieceKind};
use crate::cube::symmetry::Symmetry;
use crate::cube::{Face, Size};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{kind}")]
pub(crate) struct CycleError {
    pub at: Range<usize>,
    pub kind: CycleErrorKind,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum CycleErrorKind {
    #[error("a cycle needs at least two pieces, such as UFR UBL RDF or C A P")]
    TooShort,
    #[error("a {1} cube has no piece “{0}”")]
    NoSuchPiece(String, Size),
    #[error("“{0}” is another kind of piece than the one before it")]
    OtherKind(String),
    #[error("the piece “{0}” comes twice")]
    Repeated(String),
}

/// A word, with the byte at which it starts.
type Word<'a> = (usize, &'a str);

impl Case {
    /// The case that is solved by sending each sticker named to the next, and the last to the
    /// first. Commas or semicolons part several cycles.
    ///
    /// Capital Speffz letters are corners and small ones are edges, unless the cycle opens with
    /// `corners`, `edges`, `wings` or `centres`.
    pub fn from_cycles(size: Size, text: &str) -> Result<Self, CycleError> {
        let mut cycles = cycles_of(text);
        if cycles.iter().all(|cycle| cycle.len() == 1) && cycles.len() > 1 {
            cycles = vec![cycles.concat()];
        }
        if cycles.is_empty() {
            return Err(CycleError { at: 0..text.len(), kind: CycleErrorKind::TooShort });
        }
        let mut homes: Vec<u16> = (0..size.stickers() as u16).collect();
        for words in cycles {
            let stickers = read_cycle(size, &words)?;
            for (index, &(word, from)) in stickers.iter().enumerate() {
                let (next_word, to) = stickers[(index + 1) % stickers.len()];
                let rotation = rotation_between(size, from, to)
                    .ok_or_else(|| error(next_word, CycleErrorKind::OtherKind))?;
                for sticker in Layout::of(size).piece_with(from).stickers() {
                    let home = rotation.sticker(size, sticker) as u16;
                    if usize::from(std::mem::replace(&mut homes[sticker], home)) != sticker {
                        return Err(error(word, CycleErrorKind::Repeated));
                    }
                }
                if Layout::of(size).piece_of[from] == Layout::of(size).piece_of[to] {
                    return Err(error(next_word, CycleErrorKind::Repeated));
                }
            }
        }
        Ok(Self::with_homes(size, homes))
    }
}

fn error((at, word): Word, kind: impl FnOnce(String) -> CycleErrorKind) -> CycleError {
    CycleError { at: at..at + word.len(), kind: kind(word.into()) }
}

fn cycles_of(text: &str) -> Vec<Vec<Word<'_>>> {
    let mut cycles = vec![Vec::new()];
    let mut at = 0;
    for piece in text.split_inclusive(|c: char| c.is_whitespace() || ",;()[]:>-–→↔".contains(c))
    {
        let word =
            piece.trim_end_matches(|c: char| c.is_whitespace() || ",;()[]:>-–→↔".contains(c));
        if let Some(cycle) = cycles.last_mut().filter(|_| !word.is_empty()) {
            cycle.push((at, word));
        }
        if piece.ends_with([',', ';', ')', '\n']) {
            cycles.push(Vec::new());
        }
        at += piece.len();
    }
    cycles.retain(|cycle| !cycle.is_empty());
    cycles
}

fn read_cycle<'a>(size: Size, words: &[Word<'a>]) -> Result<Vec<(Word<'a>, usize)>, CycleError> {
    let kind = kind_named(words[0].1);
    let mut names = words[usize::from(kind.is_some())..].to_vec();
    // One piece is no cycle, so a lone word is letters run together.
    if let [(at, word)] = names[..] {
        names = word.char_indices().map(|(i, c)| (at + i, &word[i..i + c.len_utf8()])).collect();
    }
    if names.len() < 2 {
        return Err(error(words[0], |_| CycleErrorKind::TooShort));
    }
    let read = |word: Word<'a>| {
        let sticker = match word.1.as_bytes() {
            &[letter] => lettered(size, letter, kind),
            _ => named(size, word.1).or_else(|| named(size, &word.1.to_uppercase())),
        };
        Ok((
            word,
            sticker.ok_or_else(|| error(word, |name| CycleErrorKind::NoSuchPiece(name, size)))?,
        ))
    };
    names.into_iter().map(read).collect()
}

fn kind_named(word: &str) -> Option<PieceKind> {
    match word.to_lowercase().trim_end_matches('s') {
        "corner" => Some(PieceKind::Corner),
        "edge" | "midge" => Some(PieceKind::Edge),
        "wing" => Some(PieceKind::Wing),
        "centre" | "center" => Some(PieceKind::Centre),
        _ => None,
    }
}

/// The sticker's own face comes first, and the rest in any order.
fn named(size: Size, name: &str) -> Option<usize> {
    let parts = |name: &str| {
        let mut parts: Vec<String> =
            name.split_inclusive(char::is_alphabetic).map(Into::into).collect();
        parts[1..].sort_unstable();
        parts
    };
    let wanted = parts(name);
    (0..size.stickers()).find(|&sticker| parts(&sticker_name(size, sticker)) == wanted)
}

/// Speffz goes over the faces U L F R B D, clockwise on each from its top left.
fn lettered(size: Size, letter: u8, kind: Option<PieceKind>) -> Option<usize> {
    let index = usize::from(letter.to_ascii_uppercase().checked_sub(b'A')?);
    let face = [Face::U, Face::L, Face::F, Face::R, Face::B, Face::D].get(index / 4)?;
    let n = usize::from(size.layers());
    let kind = kind.unwrap_or(match (letter.is_ascii_uppercase(), n % 2) {
        (true, _) => PieceKind::Corner,
        (false, 1) => PieceKind::Edge,
        (false, _) => PieceKind::Wing,
    });
    let first = [(0, 0), (0, n / 2), (0, 1), (1, 1)][kind as usize];
    let (row, column) = (0..index % 4).fold(first, |(row, column), _| (column, n - 1 - row));
    let sticker = *face as usize * n * n + row * n + column;
    let is_loose = kind != PieceKind::Centre || n > 3;
    (is_loose && Layout::of(size).piece_with(sticker).kind == kind).then_some(sticker)
}

/// The rotation that carries the piece at `from` onto the one at `to`, sticker onto sticker.
/// A wing has only one way to go, whichever of its stickers is named.
fn rotation_between(size: Size, from: usize, to: usize) -> Option<Symmetry> {
    let mut targets = std::iter::once(to).chain(Layout::of(size).piece_with(to).stickers());
    let sending = |to| Symmetry::rotations().iter().find(|r| r.sticker(size, from) == to).copied();
    targets.find_map(sending)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::notation;

    fn cycles(layers: u8, text: &str) -> Result<Case, CycleError> {
        Case::from_cycles(Size::new(layers).unwrap(), text)
    }

    #[test]
    fn a_cycle_is_the_case_that_its_algorithm_solves() {
        for (layers, text, algorithm) in [
            (3, "UF UR UL", "M2 U M U2 M' U M2"),
            (3, "UFR ↔ UBR, UR ↔ UL", "R U R' U' R' F R2 U' R' U' R U R' F'"),
            (4, "(UFr UBl) (UFl UBr)", "2R2 U2 2R2 Uw2 2R2 2U2"),
        ] {
            let cube = cycles(layers, text).unwrap().cube().clone();
            let moves = notation::parse(algorithm, cube.size()).unwrap();
            assert!(!cube.is_solved() && cube.after(moves.moves()).is_solved(), "{text}");
        }
    }

    #[test]
    fn letters_and_every_spelling_of_names_agree() {
        for (layers, names, others) in [
            (
                3,
                "UFR UBL RDF",
                &["C A P", "CAP", "URF->ULB->RFD", "ufr, ubl, rdf", "corners: cap"][..],
            ),
            (3, "UF LU DB", &["c e w", "cew", "Edges C E W"]),
            (4, "UFr UBl DFl", &["wings CAU", "c a u", "UFr BUl FDl"]),
            (5, "Ufr Lub Dfl", &["centres C E U"]),
        ] {
            for other in others {
                assert_eq!(
                    cycles(layers, other).unwrap(),
                    cycles(layers, names).unwrap(),
                    "{other}"
                );
            }
        }
    }

    #[test]
    fn an_error_is_named_and_placed() {
        for (layers, text, at, words) in [
            (3, " ", 0..1, "at least two"),
            (3, "UFR UBL, C", 9..10, "at least two"),
            (3, "UFR UFB", 4..7, "no piece “UFB”"),
            (3, "C Z é", 2..3, "no piece “Z”"),
            (2, "a b", 0..1, "a 2×2 cube has no piece"),
            (3, "UFR UB UL", 4..6, "another kind"),
            (3, "UFR UBL RUF", 8..11, "comes twice"),
            (3, "UF UB, UL FU", 10..12, "comes twice"),
        ] {
            let error = cycles(layers, text).unwrap_err();
            assert!(error.to_string().contains(words), "{text}: {error}");
            assert_eq!(error.at, at, "{text}");
        }
    }
}
