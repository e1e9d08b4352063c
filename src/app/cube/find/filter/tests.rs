use super::*;
use crate::app::words::{Worded, t, use_language};
use crate::cube::effect::Effect;
use crate::jobs::cube::find::Detail;

fn finding(size: Size, text: &str) -> Finding {
    let turns = notation::parse(text, size).unwrap().moves().to_vec();
    Finding { detail: Detail::Effect(Effect::of(size, &turns).outline()), turns, class: 0, rank: 0 }
}

fn read(text: &str, size: Size, shown: Notation) -> Filter {
    Filter::new(read_terms(text, &[]), size, shown)
}

/// What each term means, apart from how it was typed.
fn meaning(text: &str) -> Vec<(bool, Subject)> {
    read_terms(text, &[]).into_iter().map(|term| (term.excludes, term.subject)).collect()
}

fn check_translations(language: &str, pairs: &[(&str, &str)]) {
    let in_english = Vec::from_iter(pairs.iter().map(|(_, english)| meaning(english)));
    use_language(language);
    for ((own, english), wanted) in pairs.iter().zip(in_english) {
        assert_eq!(meaning(own), wanted, "{own}");
        assert_eq!(meaning(english), wanted, "{english} is still read");
    }
}

fn check(layers: u8, sequence: &str, fitting: &[&str], others: &[&str]) {
    let size = Size::new(layers).unwrap();
    let finding = finding(size, sequence);
    for &term in fitting.iter().chain(others) {
        for (text, fits) in [(term.into(), true), (format!("No {term}"), false)] {
            let filter = read(&text, size, Notation::Standard);
            assert_eq!(filter.unreadable, [""; 0]);
            assert_eq!(filter.allows(&finding), fitting.contains(&term) == fits, "{text}");
        }
    }
}

#[test]
fn whole_moves_are_matched() {
    let fitting = ["2U2", "2U", "3D2", "R", "R'", "2U2 R'", "2U2R’"];
    check(4, "2U2 R' 2U2 R", &fitting, &["U2", "U", "Uw", "R2", "2U'", "R' R", "2R"]);
}

#[test]
fn moves_are_matched_in_any_notation() {
    let fitting = ["2L", "D:1", "D:1 L:1", "49 17", "L:0 L:0", "R:0 R:0", "GR"];
    check(3, "M E' U2 F", &fitting, &["U:1", "L:1 D:1", "17 49", "GU"]);
}

#[test]
fn a_number_is_a_code_only_while_codes_are_shown() {
    let allows =
        |text, shown| read(text, Size::THREE, shown).allows(&finding(Size::THREE, "E' M2 E M2"));
    assert!(allows("17", Notation::Codes) && !allows("17", Notation::Standard));
    assert!(allows("4", Notation::Codes) && allows("4 moves", Notation::Standard));
}

#[test]
fn effects_are_matched_however_they_are_spelled() {
    let fitting = ["3 corners", "Three Corners", "corner 3-cycle", "cycles", "cor", "3 pieces"];
    check(3, "[R U R', D]", &fitting, &["4 corners", "3 edges", "twisted", "centers"]);
    let fitting = ["centers", "centres", "4 centers", "two pairs", "swaps 2 pairs of centres"];
    check(3, "M2 E' M2 E", &fitting, &["3 centers", "3 pairs", "edges", "cycles"]);
    check(3, "(M' U)4", &["flips", "4 flipped edges"], &["twists", "1 edge", "4 sets"]);
}

#[test]
fn a_cards_own_words_find_it() {
    let on_a_three = ["R U", "[M, E]", "(R U R' U')3", "(M' U)4", "[(R' D' R D)2, U]"];
    let others = [(4, "U"), (5, "R Uw 3F"), (2, "R2 U2")];
    for language in ["en", "ko", "it"] {
        use_language(language);
        for (layers, text) in on_a_three.map(|text| (3, text)).into_iter().chain(others) {
            let size = Size::new(layers).unwrap();
            let finding = finding(size, text);
            let words = finding.outline().unwrap().words();
            let filter = read(&words, size, Notation::Standard);
            assert!(filter.unreadable.is_empty() && filter.allows(&finding), "{words}");
        }
    }
}

#[test]
fn a_term_that_means_nothing_is_named() {
    let filter = read("edges, no pretty, no, 4R, é", Size::THREE, Notation::Standard);
    assert_eq!(filter.unreadable, ["no pretty", "4R", "é"]);
}

#[test]
fn italian_is_read_beside_english() {
    check_translations(
        "it",
        &[
            ("8 mosse, senza S, 3 angoli", "8 moves, no S, 3 corners"),
            (
                "Scambia due coppie di spigoli e ruota un angolo",
                "swaps 2 pairs of edges and twists 1 corner",
            ),
            ("4 pezzi fuori posto, spig, non sette", "4 pieces off, edg, not seven"),
            // These moves are also Italian words, and "set" is also the start of a number.
            ("senza E, E2, Di, 2 gruppi", "no E, E2, Di, 2 set"),
        ],
    );
}

#[test]
fn korean_is_read_in_its_own_order_and_without_spaces() {
    check_translations(
        "ko",
        &[
            ("8회전, S 없이, 코너 3개", "8 moves, no S, 3 corners"),
            ("회전 수 8，R2 E제외、코너3개", "8 moves, no R2 E, 3 corners"),
            ("엣지 두 쌍 교환과 코너를 2개 비틀기", "swaps 2 pairs of edges and twists 2 corners"),
            ("센터 3개씩 2묶음 순환", "cycles two sets of three centres"),
            ("조각 4개, 4조각, 윙 없음, 없이", "4 pieces, 4 pieces, no wings, no"),
        ],
    );
}

#[test]
fn the_examples_of_every_language_mean_the_same() {
    let examples = || [t!("find-filter-example"), t!("find-filter-case-example")].map(meaning);
    let in_english = examples();
    for language in ["ko", "it"] {
        use_language(language);
        assert_eq!(examples(), in_english, "{language}");
    }
}

#[test]
fn no_mixture_of_scripts_causes_a_panic() {
    use_language("ko");
    let parts = ["", "없이", "no", "é", "코", "너", "3", "99999999999999999999", " ", "İ", "-"];
    for first in parts {
        for second in parts {
            for third in parts {
                let text = [first, second, third].concat();
                let filter = read(&text, Size::THREE, Notation::Codes);
                assert!(filter.tests.len() + filter.unreadable.len() <= 1, "{text}");
            }
        }
    }
}
