//! Reading, validating and writing positions.

mod common;

use cubemate::chess::fen::{self, FenNote};
use cubemate::chess::{Position, Variant};
use proptest::prelude::*;

#[test]
fn lenient_forms_load_and_say_what_was_assumed() {
    use FenNote::*;
    let board = "r3k3/8/8/8/8/8/8/4K2R";
    for (rest, expected, notes) in [
        ("", "w - - 0 1", &[WhiteToMoveAssumed][..]),
        ("/ B", "b - - 0 1", &[]),
        ("_w_Kq_-_3_9", "w Kq - 3 9", &[]),
        ("\u{a0}w  qK – 0 0\n", "w Kq - 0 1", &[]),
        (" w KQkq -", "w Kq - 0 1", &[CastlingDropped]),
        (" w Ha -", "w Kq - 0 1", &[Chess960Assumed]),
        (" w K - bm O-O; id \"one\";", "w K - 0 1", &[OperationsIgnored]),
        (" w K - hmvc 7; fmvn 31;", "w K - 7 31", &[]),
        (" w K - id \"x\"; fmvn 31;", "w K - 0 31", &[OperationsIgnored]),
        (" w K - 3 9;", "w K - 3 9", &[SemicolonIgnored]),
        (" w  - 3 9", "w - - 3 9", &[FieldMissing]),
        (" w K  3 9", "w K - 3 9", &[FieldMissing]),
        (" w  e6 3 9", "w - - 3 9", &[FieldMissing, EnPassantDropped]),
        (" w K d6", "w K - 0 1", &[EnPassantDropped]),
    ] {
        let read = fen::read(&format!("{board}{rest}"), Variant::Standard).expect(rest);
        assert_eq!(read.setup.validate().unwrap().fen(), format!("{board} {expected}"));
        assert_eq!(read.notes, notes, "{rest}");
    }
}

#[test]
fn chess960_rights_survive_in_both_forms() {
    let inner_rook = Position::from_fen("rk2r3/8/8/8/8/8/8/1K2R2R w Eea - 0 1").unwrap();
    assert!(inner_rook.fen().ends_with(" w Ekq - 0 1"));
    assert_eq!(inner_rook.portable_fen().parse(), Ok(inner_rook));
    let start = Position::chess960(0).unwrap();
    assert_eq!(start.fen().parse(), Ok(start));
    let moved_king = Position::from_fen("r3k2r/8/8/8/8/8/8/R2K3R w KQkq -").unwrap();
    assert!(moved_king.fen().ends_with(" w kq - 0 1"));
}

#[test]
fn a_malformed_fen_names_the_place_and_the_fault() {
    for (text, offset, words) in [
        (" ", 0, "empty"),
        ("k7/8/8/8/8/8/K7 w", 0, "has 7"),
        ("k7/8/9/8/8/8/8/K7 w", 5, "rank 6"),
        ("k7/8/8/8/8/8/8/K6♔ w", 17, "neither a piece"),
        ("k7/8/8/8/8/8/8/K7 white", 18, "w or b"),
        ("k7/8/8/8/8/8/8/K7 w KX", 21, "castling"),
        ("k7/8/8/8/8/8/8/K7 w - e9", 22, "en passant"),
        ("k7/8/8/8/8/8/8/K7 w - - -1 1", 24, "counter"),
        ("k7/8/8/8/8/8/8/K7 w - - 0 1 e4", 28, "six fields"),
    ] {
        let error = Position::from_fen(text).unwrap_err();
        assert_eq!((error.cause(), error.offset()), ("malformed-fen", offset), "{text}");
        assert!(error.to_string().contains(words), "{text}: {error}");
    }
}

#[test]
fn an_impossible_position_is_explained() {
    for (text, words) in [
        ("8/8/8/8/8/8/8/K7 w", "Black has no king"),
        ("k7/8/8/8/8/8/8/K6K w", "more than one king"),
        ("k6P/8/8/8/8/8/8/K7 w", "pawn on h8"),
        ("k7/8/8/8/8/P7/PPPPPPPP/K7 w", "eight pawns"),
        ("k7/8/8/8/8/NNNNNNNN/PPPPPPPP/K7 w", "sixteen pieces"),
        ("8/8/8/8/8/8/k7/K7 w", "next to each other"),
        ("k6R/8/8/8/8/8/8/K7 w", "Black is in check, but it is White's move"),
        ("k7/8/8/8/8/8/8/r3K2r w", "no single move"),
        ("k7/8/8/8/8/3n1n2/8/4K3 w", "no single move"),
    ] {
        let error = Position::from_fen(text).unwrap_err();
        assert_eq!(error.cause(), "impossible-position", "{text}");
        assert!(error.to_string().contains(words), "{text}: {error}");
    }
}

#[test]
fn a_setup_with_an_impossible_en_passant_square_does_not_validate() {
    let mut setup = Position::start().to_setup();
    setup.en_passant = Some(cubemate::chess::Square::D6);
    assert!(setup.validate().unwrap_err().to_string().contains("en passant on d6"));
}

#[test]
fn unexplained_promotions_load_with_a_warning() {
    let warning = |text| Position::from_fen(text).unwrap().to_setup().material_warning();
    assert!(warning("k7/8/8/8/8/8/PPPPPPPP/KQQ5 w").is_some());
    assert!(warning("k7/8/8/8/8/8/PPPPPPP1/KQQ5 w").is_none());
}

proptest! {
    #![proptest_config(common::seeded(2000))]

    #[test]
    fn a_damaged_fen_is_refused_or_playable(at in 0..70usize, cut in 0..3usize, put in "[1-9a-hkKqQrRpP/ ♔-]{0,3}") {
        let mut text = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/Pp2P3/2N2Q1p/1PPBBPPP/R3K2R b KQkq a3 4294967295 1".to_owned();
        text.replace_range(at..at + cut, &put);
        match Position::from_fen(&text) {
            Ok(position) => {
                prop_assert!(position.perft(2) > 0);
                prop_assert_eq!(Position::from_fen_as(&position.fen(), position.variant()), Ok(position));
            }
            Err(error) => prop_assert!(text.is_char_boundary(error.offset())),
        }
    }
}
