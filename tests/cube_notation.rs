//! Reading and writing cube sequences: rulings, refusals, limits and laws.

mod common;

use cubemate::cube::notation::{self, Notation};
use cubemate::cube::{Cube, Face, Move, Size, invert, simplify};
use proptest::prelude::*;

fn size(layers: u8) -> Size {
    Size::new(layers).unwrap()
}

fn plain(layers: u8, text: &str) -> String {
    let sequence =
        notation::parse(text, size(layers)).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    notation::write(sequence.moves(), Notation::Standard)
}

#[test]
fn texts_are_read_as_ruled() {
    let rulings = [
        (3, "[R, U]", "R U R' U'"),
        (3, "[F: R U]2'", "F U' R' F' F U' R' F'"),
        (3, "[D: R, U]", "D R U R' U' D'"),
        (3, "[R:2U]", "R E' R'"),
        (3, "[R U] [r'] (R U)*2 (F) × 2", "R U x' R U R U F F"),
        (3, "R'2 U2' Fi B² D⁻¹ L^-1 R3 R4", "R2 U2 F' B2 D' L' R' R4"),
        (3, "𝑅𝑈′ ＦＷ２", "R U' Fw2"),
        (3, "1. R 2. U\n- F\n• D\n#7 B\n12\tL", "R U F D B L"),
        (3, "\"R U\",\"F'\";D", "R U F' D"),
        (3, "R U2 (2f)\nF M2 (3f*, 5q)\nD [5 moves]", "R U2 F M2 D"),
        (3, "```text\nR U`\n``` ```F```", "R U' F"),
        (3, "R (2f)", "R Fw"),
        (3, "3Rw X", "x x"),
        (2, "r", "x"),
        (4, "r M y3Rw U2-3Rw", "Rw 2-3Rw' y' Rw U 2-3Rw"),
        (5, "M m 4R", "3R' 2-4Rw' 2L'"),
        (3, "R:0 U:0 GR GU", "U' L' y' x"),
        (3, "(r:0, gd)2", "U' x' U' x'"),
        (3, "[49, 17, 33, 33]", "M E' M' M'"),
        (3, "49\t17 // R U", "M E'"),
        (3, "(()999999999)999999999 ((R)999999999)0", ""),
    ];
    for (layers, text, expected) in rulings {
        assert_eq!(plain(layers, text), expected, "{text:?}");
    }
}

#[test]
fn a_refusal_names_its_place_and_cause() {
    let refusals = [
        (3, "R’\u{200b} Kw2 U", "Kw2", "not a move"),
        (3, "R Remarks", "Remarks", "not a move"),
        (3, "R В", "В", "Cyrillic"),
        (3, "R++ D--", "R++", "another puzzle"),
        (3, "R (U [F, B]", "(", "never closed"),
        (3, "R U]", "]", "closes nothing"),
        (3, "(R]", "]", "does not match"),
        (3, "[R, U: F]", ":", "third"),
        (3, "R '", "'", "prime"),
        (3, "R''", "''", "two primes"),
        (3, "R\" U", "\"", "two primes"),
        (3, "R 2' U", "2'", "number"),
        (3, "R U: F", ":", "square brackets"),
        (3, "R U:1", "U:1", "grid command"),
        (3, "R U (20f)", "(20f)", "says 20 moves, but the sequence has 2"),
        (3, "R /* U", "/*", "never closed"),
        (4, "U 5Rw'", "5Rw", "no layer 5"),
        (4, "3-2Rw", "3-2Rw", "range"),
        (4, "2M", "2M", "layer number"),
        (2, "R S", "S", "no middle"),
        (3, "R:0 U", "U", "not a grid command"),
        (3, "GR D:3", "D:3", "no column 3"),
        (3, "17 65", "65", "not a move code"),
        (3, "R99999999999", "99999999999", "too large"),
    ];
    for (layers, text, place, cause) in refusals {
        let error = notation::parse(text, size(layers)).expect_err(text);
        assert_eq!(&text[error.span()], place, "{text:?}");
        assert!(error.to_string().contains(cause), "{text:?}: {error}");
    }
}

#[test]
fn each_limit_admits_its_bound_and_refuses_more() {
    let nested = |depth| format!("{}R{}", "(".repeat(depth), ")".repeat(depth));
    let limits = [
        ("R ".repeat(500_000), "R ".repeat(500_001), "1 MB"),
        (nested(100), nested(101), "limit of 100"),
        (format!("[{}U]", "R:".repeat(100)), format!("[{}U]", "R:".repeat(101)), "limit of 100"),
        ("(R U)500000".into(), "(R U)500000 F".into(), "1,000,000 moves"),
        (
            "((R)1000)1000".into(),
            format!("{}R{}", "(".repeat(90), ")999999999".repeat(90)),
            "1,000,000 moves",
        ),
    ];
    for (within, past, name) in limits {
        assert!(notation::parse(&within, Size::THREE).is_ok(), "{name}");
        assert!(
            notation::parse(&past, Size::THREE).unwrap_err().to_string().contains(name),
            "{name}"
        );
    }
}

#[test]
fn expanded_moves_know_where_they_were_written() {
    let text = "[R2, Ｕ’]";
    let sequence = notation::parse(text, Size::THREE).unwrap();
    let sources: Vec<&str> = (0..4).map(|i| &text[sequence.source_of(i).unwrap()]).collect();
    assert_eq!(sources, ["R2", "Ｕ’", "R2", "Ｕ’"]);
}

#[test]
fn simplifying_merges_across_an_axis() {
    let cases = [
        (3, "R L R'", "L"),
        (3, "F R U U' R' F", "F2"),
        (3, "U Rw R' M U", "U2"),
        (4, "Rw R'", "2R"),
        (4, "R 2R", "R 2R"),
    ];
    for (layers, text, expected) in cases {
        let moves = simplify(notation::parse(text, size(layers)).unwrap().moves());
        assert_eq!(notation::write(&moves, Notation::Standard), expected, "{text}");
    }
}

fn sequences() -> impl Strategy<Value = (Size, Vec<Move>)> {
    (2u8..=7).prop_flat_map(|layers| {
        let turn =
            (0..6usize, 1..=layers, 1..=layers, 0..4).prop_map(move |(face, a, b, amount)| {
                Move::new(size(layers), Face::ALL[face], a.min(b)..=a.max(b), amount).unwrap()
            });
        (Just(size(layers)), prop::collection::vec(turn, 0..30))
    })
}

/// Rewrites clean moves as they come out of documents, taking each choice from `dice`.
fn damage(moves: &[Move], dice: &[usize]) -> String {
    let mut dice = dice.iter().cycle();
    let mut pick = |options: &[&'static str]| options[dice.next().unwrap() % options.len()];
    let mut text = pick(&["", "\u{feff}", "1. ", "4) ", "\t"]).to_owned();
    for turn in moves {
        let clean = turn.to_string();
        let glued = !clean.starts_with(|c: char| c.is_ascii_digit());
        text += pick(&[
            " ",
            "\u{a0}",
            "\u{3000}",
            ", ",
            "\r\n",
            "\t",
            " . ",
            " /* R */ ",
            if glued { "" } else { " " },
        ]);
        let (name, amount) = clean.split_at(clean.trim_end_matches(['2', '\'']).len());
        let full_width = pick(&["", "", "yes"]) == "yes";
        for c in name.chars() {
            text.push(if full_width { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c });
            text += pick(&["", "", "", "\u{200b}", "\u{ad}"]);
        }
        text += match amount {
            "'" => pick(&["'", "’", "‘", "′", "`", "´", "ʼ", "＇", "i", "3"]),
            "2" => pick(&["2", "²", "'2", "2'", "２"]),
            _ => "",
        };
    }
    if !moves.is_empty() && pick(&["", "note"]) == "note" {
        text += &format!(" ({}f)", moves.len());
    }
    text
}

proptest! {
    #![proptest_config(common::seeded(400))]

    #[test]
    fn a_sequence_then_its_inverse_is_solved((size, moves) in sequences()) {
        prop_assert_eq!(Cube::solved(size).after(&moves).after(&invert(&moves)), Cube::solved(size));
    }

    #[test]
    fn printing_then_parsing_is_the_identity((size, moves) in sequences()) {
        let parsed = notation::parse(&notation::write(&moves, Notation::Standard), size).unwrap();
        prop_assert_eq!(parsed.moves(), moves);
    }

    #[test]
    fn converting_keeps_the_state((size, moves) in sequences()) {
        for target in [Notation::Grid, Notation::Codes] {
            let parsed = notation::parse(&notation::write(&moves, target), size).unwrap();
            prop_assert_eq!(Cube::solved(size).after(parsed.moves()), Cube::solved(size).after(&moves));
        }
    }

    #[test]
    fn simplifying_keeps_the_state_and_is_final((size, moves) in sequences()) {
        let simplified = simplify(&moves);
        prop_assert_eq!(Cube::solved(size).after(&simplified), Cube::solved(size).after(&moves));
        prop_assert!(simplified.len() <= moves.len());
        prop_assert_eq!(simplify(&simplified), simplified);
        prop_assert_eq!(simplify(&[moves.clone(), invert(&moves)].concat()), []);
    }

    #[test]
    fn paste_damage_changes_nothing((size, moves) in sequences(), dice in prop::collection::vec(0..2520usize, 97)) {
        let text = damage(&moves, &dice);
        prop_assert_eq!(notation::parse(&text, size).map(|read| read.moves().to_vec()), Ok(moves), "{:?}", text);
    }
}

proptest! {
    #![proptest_config(common::seeded(5000))]

    #[test]
    fn any_text_is_read_or_refused_at_a_real_place(
        text in "\\PC{0,12}|[\\[\\]()RUrfwMxGi0-9:,'\"^*/. #\n\t\u{200b}²’⁻-]{0,14}",
        layers in 2u8..=7,
    ) {
        match notation::parse(&text, size(layers)) {
            Ok(read) => prop_assert!((0..read.moves().len().min(50)).all(|i| text.get(read.source_of(i).unwrap()).is_some())),
            Err(error) => prop_assert!(text.get(error.span()).is_some_and(|place| !place.is_empty())),
        }
    }
}
