use super::*;
use crate::app::words::{Worded, use_language};
use crate::cube::effect::Effect;
use crate::cube::notation::{self, ParseError};
use crate::cube::{Cube, Size};

const T_PERMUTATION: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";

fn effect(layers: u8, text: &str) -> Effect {
    let size = Size::new(layers).unwrap();
    Effect::of(size, notation::parse(text, size).unwrap().moves())
}

fn error(text: &str) -> ParseError {
    notation::parse(text, Size::THREE).unwrap_err()
}

#[test]
fn english_errors_are_the_commands_and_cross_from_a_worker() {
    let texts = "K|R hello|В|Β|R++|(R|R)|(R]|[R,U,F]|R /* U|'|R''|0R|5R|2M|R U (9f)|R R:1|R 49|R:0 F|\
                 49 R:1|R:0 49|R:|U:|R:9|U:9|200|(R)1000001|R 99999999999";
    for error in texts.split('|').map(error) {
        assert_eq!(error.words(), error.to_string());
        let sent = serde_json::to_string(&error).unwrap();
        assert_eq!(serde_json::from_str::<ParseError>(&sent).unwrap(), error);
    }
    for error in ["UUK", "wwk", "UUU"].map(|text| text.parse::<Cube>().unwrap_err()) {
        assert_eq!(error.words(), error.to_string());
    }
}

#[test]
fn english_notes_are_the_commands() {
    let texts = "r|M|4Rw|X|[r]|[R U]|[R: U, F]|R, U|1. R|R U (2f)|(R U)x3|R U (x3)|[R/U]|(Rr)|Rs|\
                 ['R', 'U']|Scramble: R|Cross: R";
    for text in texts.split('|') {
        let sequence = notation::parse(text, Size::ALL[2]).unwrap();
        assert!(!sequence.notes().is_empty(), "{text}");
        for note in sequence.notes() {
            assert_eq!(note.words(), note.to_string());
        }
    }
}

#[test]
fn english_effects_are_the_commands() {
    for (layers, text) in [
        (3, ""),
        (3, T_PERMUTATION),
        (3, "M2 U M2 U2 M2 U M2"),
        (3, "[(R' D' R D)2, U]"),
        (3, "(M' U)4"),
        (3, "[M, E]"),
        (3, "R U"),
        (4, "U"),
        (7, "R Uw 3Fw D2 3L"),
    ] {
        let effect = effect(layers, text);
        assert_eq!(effect.words(), effect.summary());
    }
}

#[test]
fn the_cube_that_is_left_is_put_into_words() {
    for (text, words) in [
        (T_PERMUTATION, "two swapped corners and two swapped edges"),
        ("M2 U M2 U2 M2 U M2", "two swapped pairs of edges"),
        ("(M' U)4", "four flipped edges"),
        ("[M, E]", "two cycles of three centres"),
    ] {
        assert_eq!(as_state(&effect(3, text).outline()), words);
    }
}

#[test]
fn other_languages_have_their_own_order_and_agreement() {
    let wings = effect(4, "2R2 U2 2R2 Uw2 2R2 2U2");
    use_language("it");
    assert_eq!(as_state(&wings.outline()), "due coppie di ali scambiate");
    assert_eq!(error("K").words(), "«K» non è una mossa");
    use_language("ko");
    assert_eq!(wings.words(), "윙 엣지 2쌍 교환");
    assert_eq!(effect(3, "[R U R', D]").words(), "코너 3개 순환");
    use_language("en");
}
