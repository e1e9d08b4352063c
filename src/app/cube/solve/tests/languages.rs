//! Messages that choose their words by a key, which only running them can check.

use std::collections::BTreeSet;

use super::*;
use crate::app::words::{language, use_language};
use crate::cube::layout::{Layout, Piece};
use crate::cube::solver::check;

const LANGUAGES: [&str; 3] = ["en", "ko", "it"];

fn names() -> wording::Names {
    match language() {
        "ko" => ["흰색", "빨간색", "초록색", "노란색", "주황색", "파란색"],
        "it" => ["bianco", "rosso", "verde", "giallo", "arancione", "blu"],
        _ => ["white", "red", "green", "yellow", "orange", "blue"],
    }
}

/// A key that a language lacks falls to the default variant, and so repeats another's words.
#[test]
fn no_two_turns_have_the_same_words() {
    for language in LANGUAGES {
        use_language(language);
        let names = names();
        for (layers, bases) in [(3, "R L U D F B M E S x y z"), (6, "R Rw 3Rw 4Rw 5Rw 2R 3R 2-3Rw")]
        {
            let size = Size::new(layers).unwrap();
            let text: Vec<_> = bases.split(' ').map(|it| format!("{it} {it}' {it}2")).collect();
            let turns = notation::parse(&text.join(" "), size).unwrap();
            let words = |&turn: &_| wording::turn(turn, &Cube::solved(size), &names);
            let all = BTreeSet::from_iter(turns.moves().iter().map(words));
            assert_eq!(all.len(), turns.moves().len(), "{all:#?}");
        }
    }
}

#[test]
fn each_place_of_a_corner_or_an_edge_has_its_own_words() {
    let place = |piece: &Piece| {
        let is_on = |face: &Face| piece.stickers().any(|it| Size::THREE.face_of(it) == *face);
        let faces =
            [Face::U, Face::D, Face::F, Face::B, Face::R, Face::L].into_iter().filter(is_on);
        Some(Vec::from_iter(faces)).filter(|faces| faces.len() > 1).map(|it| wording::place(&it))
    };
    for language in LANGUAGES {
        use_language(language);
        let all = BTreeSet::from_iter(Layout::of(Size::THREE).pieces.iter().filter_map(place));
        assert_eq!(all.len(), 20, "{all:#?}");
    }
}

#[test]
fn a_turn_names_its_face_and_colour_as_the_language_does() {
    let turn = notation::parse("L", Size::THREE).unwrap().moves()[0];
    for (language, words) in [
        ("it", "Gira la faccia sinistra (centro arancione) in giù, verso di te"),
        ("ko", "왼쪽 면(주황색)을 몸 쪽으로 내리세요"),
    ] {
        use_language(language);
        assert_eq!(wording::turn(turn, &Cube::solved(Size::THREE), &names()), words);
    }
}

#[test]
fn an_impossible_cube_is_explained_by_its_colours_and_places() {
    let mirrored = check(&"UUUUFRRRFRFFDDDDLLLLBBBB".parse().unwrap()).unwrap_err();
    assert_eq!(mirrored.to_string(), "the U-F-R corner at UFR has its colours in mirror order");
    for (language, words) in [
        (
            "en",
            "The white-green-red corner at the top front right has its colours in mirror order.",
        ),
        (
            "it",
            "L’angolo bianco-verde-rosso in alto davanti a destra ha i colori in ordine speculare.",
        ),
    ] {
        use_language(language);
        assert_eq!(wording::impossible(&mirrored, &names()), words);
    }
}
