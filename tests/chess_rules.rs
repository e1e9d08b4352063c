//! The move generator against published counts, the corpus and an independent library.

mod common;

use std::collections::{HashMap, HashSet};

use cubemate::chess::{Bitboard, Color, Move, MoveKind, Position, Role, Square, UciError, Variant};
use rand::{SeedableRng, seq::IndexedRandom};

fn position(fen: &str) -> Position {
    fen.parse().expect(fen)
}

#[test]
fn perft_matches_published_counts() {
    for (fen, depth, nodes) in [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", 4, 197_281),
        ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 4, 4_085_603),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 5, 674_624),
        ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 4, 422_333),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -", 4, 2_103_487),
        ("bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf -", 4, 326_672),
        ("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -", 1, 218),
    ] {
        assert_eq!(position(fen).perft(depth), nodes, "{fen}");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn perft_matches_the_corpus() {
    for case in common::corpus_cases("chess/perft.jsonl") {
        let variant = if case["chess960"] == true { Variant::Chess960 } else { Variant::Standard };
        let fen = case["fen"].as_str().unwrap();
        let start = Position::from_fen_as(fen, variant).expect(fen);
        assert_eq!(case["nodes"], start.perft(case["depth"].as_u64().unwrap() as u32), "{case}");
    }
}

#[test]
fn random_games_agree_with_cozy_chess_at_every_ply() {
    let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(2);
    let mut kinds = HashSet::new();
    let mut positions_by_key = HashMap::new();
    for game in 0..400 {
        let number = if game % 2 == 0 { 518 } else { game * 7 % 960 };
        let mut ours = Position::chess960(number).unwrap();
        let mut theirs = cozy_chess::Board::chess960_startpos(number.into());
        while ours.halfmoves() < 100 && ours.fullmoves() < 90 {
            let moves = ours.legal_moves();
            let mut found: Vec<_> =
                moves.iter().map(|m| m.uci(Variant::Chess960).to_string()).collect();
            let mut expected = Vec::new();
            theirs.generate_moves(|set| {
                expected.extend(set.into_iter().map(|m| m.to_string()));
                false
            });
            found.sort();
            expected.sort();
            assert_eq!(found, expected, "{ours:?}");
            assert_eq!(ours.perft(1), moves.len() as u64, "{ours:?}");
            assert_eq!(ours.checkers().0, theirs.checkers().0, "{ours:?}");
            assert_eq!(Position::from_fen_as(&ours.fen(), Variant::Chess960), Ok(ours));
            assert_eq!(Position::from_fen_as(&format!("{theirs:#}"), Variant::Chess960), Ok(ours));

            let without_counters = ours.fen().rsplitn(3, ' ').last().unwrap().to_owned();
            let known = positions_by_key.entry(ours.key()).or_insert(without_counters.clone());
            assert_eq!(*known, without_counters);

            let Some(&m) = moves.choose(&mut random) else { break };
            let text = m.uci(Variant::Chess960).to_string();
            assert_eq!(ours.parse_uci(&text), Ok(m));
            kinds.insert(m.kind());
            ours = ours.play(m).unwrap();
            theirs.play(text.parse().unwrap());
        }
    }
    assert_eq!(kinds.len(), 5, "the games must try every kind of move");
}

#[test]
fn the_960_starting_positions_have_their_usual_numbers() {
    for number in 0..960 {
        let expected = format!("{:#}", cozy_chess::Board::chess960_startpos(number.into()));
        assert_eq!(Position::chess960(number).unwrap().shredder_fen(), expected);
    }
    assert_eq!(Position::chess960(960), None);
    assert_eq!(Position::chess960(518).unwrap().with_variant(Variant::Standard), Position::start());
}

#[test]
fn castling_is_written_by_variant_and_read_either_way() {
    let start = position("r3k2r/8/8/8/8/8/8/R3K2R w KQkq -");
    let m = start.parse_uci("e1g1").unwrap();
    assert_eq!(start.parse_uci("e1h1"), Ok(m));
    assert_eq!(
        (m.kind(), m.to(), m.castling_rook()),
        (MoveKind::Castling, Square::G1, Some(Square::H1))
    );
    assert_eq!(m.uci(Variant::Standard).to_string(), "e1g1");
    assert_eq!(m.uci(Variant::Chess960).to_string(), "e1h1");
}

#[test]
fn a_king_step_onto_its_castling_square_is_not_castling() {
    let start = position("4k3/8/8/8/8/8/8/5K1R w H -");
    assert_eq!(start.parse_uci("f1g1").unwrap().kind(), MoveKind::Ordinary);
    assert_eq!(start.parse_uci("f1h1").unwrap().kind(), MoveKind::Castling);
}

#[test]
fn a_rook_that_shields_its_king_cannot_castle() {
    assert_eq!(position("4k3/8/8/8/8/8/8/qRK5 w B -").parse_uci("c1b1"), Err(UciError::Illegal));
}

#[test]
fn uci_moves_are_read_strictly() {
    let start = position("4k3/P7/8/8/8/8/8/4K3 w - -");
    assert_eq!(start.parse_uci("a7a8n").unwrap().promotion(), Some(Role::Knight));
    for text in ["a7a8", "e1e2q", "e1e3"] {
        assert_eq!(start.parse_uci(text), Err(UciError::Illegal), "{text}");
    }
    for text in ["", "a7a8k", "E1E2", "e1e9", "e1-e2", "é1e"] {
        assert_eq!(start.parse_uci(text), Err(UciError::Malformed), "{text}");
    }
}

#[test]
fn play_refuses_a_move_of_another_position_and_a_null_move_in_check() {
    let in_check = position("4k3/8/8/8/8/8/3P4/r3K3 w - -");
    assert!(in_check.play(Position::start().parse_uci("d2d4").unwrap()).is_err());
    assert!(in_check.play(Move::NULL).is_err());
    assert_eq!(Position::start().play(Move::NULL).unwrap().turn(), Color::Black);
}

#[test]
fn en_passant_counts_for_repetition_only_when_legal() {
    let differs = |board: &str| {
        position(&format!("{board} w - d6")).key() != position(&format!("{board} w - -")).key()
    };
    assert!(differs("4k3/8/8/3pP3/8/8/8/4K3"));
    assert!(!differs("4k3/8/8/K2pP2r/8/8/8/8"));
}

#[test]
fn only_a_lone_shield_is_pinned() {
    let start = position("4r1k1/8/8/b7/4N3/4B3/3P4/4K3 w - -");
    assert_eq!(start.pinned(), Bitboard::from(Square::D2));
}

#[test]
fn mating_material_is_judged_for_each_side() {
    for (board, white, black) in [
        ("k7/8/8/8/8/8/8/K7", false, false),
        ("k7/8/8/8/8/8/8/KN6", false, false),
        ("k7/8/8/8/8/8/8/KNN5", true, false),
        ("kn6/8/8/8/8/8/8/KN6", true, true),
        ("k1b5/8/8/8/8/8/8/KB6", false, false),
        ("kb6/8/8/8/8/8/8/KB6", true, true),
        ("k1r5/8/8/8/8/8/8/KB6", false, true),
        ("k1r5/8/8/8/8/8/8/KN6", true, true),
        ("k7/p7/8/8/8/8/8/K7", false, true),
    ] {
        let start = position(board);
        assert_eq!(Color::ALL.map(|color| start.can_mate(color)), [white, black], "{board}");
        assert_eq!(start.is_insufficient_material(), !white && !black, "{board}");
    }
}

#[test]
fn the_perft_command_counts_and_reports_a_bad_fen() {
    let perft = |more: &[&str]| {
        common::cubemate(&[&["chess", "perft", "--json", "--depth", "2"], more].concat(), "")
    };
    assert_eq!(perft(&[]).json()[0]["nodes"], 400);
    let fen = "7k/8/8/8/8/8/8/RK6 w Q - 0 1";
    let nodes = |more: &[&str]| perft(more).json()[0]["nodes"].as_u64().unwrap();
    assert_eq!(nodes(&["--fen", fen, "--chess960"]), nodes(&["--fen", fen]) + 3);
    let bad = perft(&["--fen", "7k/8/8/8/8/8/8/RK6 x"]);
    assert_eq!((bad.status, &bad.json()[0]["column"]), (1, &20.into()));
}
