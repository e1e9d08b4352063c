use std::fmt::Display;

use super::*;
use crate::app::words::use_language;
use crate::chess::game::{EditError, Limit, Status};
use crate::chess::notation::{Note, ReadError, read_game, read_move, unread_comment, why_illegal};
use crate::chess::{FenError, Position, Square};

const FAULTY: [&str; 34] = [
    "https://lichess.org/abcdefgh",
    "[Event \"One] 1. e4",
    "[Variant \"Atomic\"] 1. e4",
    "1. e4 {open",
    "1. e4 (1. d4",
    "1. e4 )",
    "(1. d4) 1. e4",
    "1. e4 hello",
    "1. e4 е5",
    "1. e4 e5 2. Ke3",
    "1. e4 2. d4",
    "1. d4 d5 2. Nf3 Nf6 3. Nd2",
    "1. f3 e5 2. g4 Qh4 3. a3",
    "1. e4=Q",
    "1. e4 f5 2. Qh5 --",
    "1. O-O",
    "[FEN \"8/P7/8/8/8/8/8/k1K5 w\"] 1. a8",
    "[FEN \"8/P7/8/8/8/8/8/k1K5 w\"] 1. a8=K",
    "[FEN \"8/P7/8/8/8/8/8/k1K5 w\"] 1. Nf3",
    "[FEN \"8/8 w\"]",
    "[FEN \"8/8/8/8/8/8/8/7X w\"]",
    "[FEN \"8/8/8/8/8/8/8/7 w\"]",
    "[FEN \"8/8/8/8/8/8/8/8 x\"]",
    "[FEN \"8/8/8/8/8/8/8/8 w X\"]",
    "[FEN \"8/8/8/8/8/8/8/8 w - z9\"]",
    "[FEN \"8/8/8/8/8/8/8/8 w - - 0 x\"]",
    "[FEN \"8/8/8/8/8/8/8/8 w - - 0 1 2\"]",
    "[FEN \"8/8/8/8/8/8/8/K7 w\"]",
    "[FEN \"8/8/8/8/8/8/8/Kk6 w\"]",
    "[FEN \"k7/8/8/8/8/8/8/K6K w\"]",
    "[FEN \"k6P/8/8/8/8/8/8/K7 w\"]",
    "[FEN \"k6R/8/8/8/8/8/8/K7 w\"]",
    "[FEN \"k7/8/8/8/8/P7/PPPPPPPP/K7 w\"]",
    "[FEN \"k7/2N5/1N6/8/8/8/8/K7 b\"]",
];

const REMARKABLE: [&str; 12] = [
    "1. e4 *\n\n1. d4 *",
    "Round one\n\n[Event \"Club\"]\n\n1. e4 *",
    "1. e4 1-0 on time",
    "1. e4; e5",
    "1. e4 e5 3. Nf3",
    "[Result \"1-0\"] 1. e4 0-1",
    "1. e4 (1. e5) e5",
    "1. e4 (1... c5) e5",
    "1. Sf3",
    "[FEN \"k7/8/8/8/8/8/8/K7\"]",
    "[FEN \"k7/8/8/8/8/8/8/K7 w K e6\"]",
    "[FEN \"k7/8/8/8/8/8/PPPPPPPP/KQQ5 w\"]",
];

fn errors() -> Vec<ReadError> {
    FAULTY.iter().map(|text| read_game(text).error.expect(text)).collect()
}

fn notes() -> Vec<Note> {
    let notes = REMARKABLE.map(|text| read_game(text).notes);
    assert_eq!(notes.iter().position(Vec::is_empty), None);
    notes.concat()
}

/// The command's English, and the page's words.
fn both(it: impl Display + Worded) -> (String, String) {
    (it.to_string(), it.words())
}

fn everything() -> Vec<(String, String)> {
    let mut all: Vec<_> = errors().into_iter().map(both).collect();
    all.extend(notes().into_iter().map(both));
    for fen in [
        "r3k2r/8/5n2/b2pP3/4r3/8/3NB1p1/R3K2R w KQkq",
        "r3k2r/8/8/8/8/8/4q3/R3K2R w KQ",
        "r3k2r/p7/8/8/8/8/7Q/4K2R b k",
    ] {
        let position = Position::from_fen(fen).unwrap();
        for from in Square::all() {
            all.extend(Square::all().filter_map(|to| why_illegal(&position, from, to)).map(both));
        }
        all.extend(
            ["O-O", "O-O-O", "?"].iter().filter_map(|it| read_move(&position, it).err()).map(both),
        );
    }
    use {EditError::*, Limit::*, Status::*};
    all.extend([FileBytes, GameBytes, Plies, Nodes, Depth, Tags].map(TooLarge).map(both));
    all.extend([IllegalMove, NoSuchNode, TagName, DerivedTag].map(both));
    all.extend([Checkmate, Stalemate, InsufficientMaterial, SeventyFiveMoves].map(both));
    all.extend([Fivefold, FiftyMoves, Threefold, Ongoing].map(both));
    all.extend((0..=255).map(Nag).filter_map(|nag| Some((nag.meaning()?.into(), nag.words()))));
    all
}

#[test]
fn in_english_the_page_says_what_the_command_says() {
    for (display, words) in everything() {
        assert_eq!(words, display);
    }
}

#[test]
fn no_english_is_left_in_other_languages() {
    for language in ["ko", "it"] {
        use_language(language);
        for (display, words) in everything() {
            let is_english =
                [" the ", " is ", " has ", "White"].iter().any(|it| words.contains(it));
            assert!(words != display && !is_english, "{words}");
        }
    }
}

#[test]
fn italian_agrees_with_the_piece() {
    use_language("it");
    let pinned = |piece: char| {
        let position = Position::from_fen(&format!("k7/8/8/b7/8/8/3{piece}4/4K3 w")).unwrap();
        read_move(&position, &format!("{piece}{}", if piece == 'R' { "d4" } else { "e3" }))
    };
    assert_eq!(pinned('R').unwrap_err().words(), "la torre è inchiodata sul re");
    assert_eq!(pinned('B').unwrap_err().words(), "l’alfiere è inchiodato sul re");
}

#[test]
fn errors_and_notes_come_back_from_a_worker_whole() {
    let fens = ["8/8", "8/8/8/8/8/8/8/Kk6"].map(|fen| Position::from_fen(fen).unwrap_err());
    let sent = (errors(), notes(), fens);
    let json = serde_json::to_string(&sent).unwrap();
    let received: (Vec<ReadError>, Vec<Note>, [FenError; 2]) = serde_json::from_str(&json).unwrap();
    assert_eq!(received, sent);
    assert!(serde_json::from_str::<Square>("\"i9\"").is_err());
}

#[test]
fn the_stored_marker_of_unread_text_is_shown_in_the_present_language() {
    use_language("it");
    assert_eq!(unread_comment("2. Ke3"), "Could not be read: 2. Ke3");
    assert_eq!(comment(unread_comment("2. Ke3")), "Non leggibile: 2. Ke3");
    assert_eq!(comment("Nf3 is mine".into()), "Nf3 is mine");
}
