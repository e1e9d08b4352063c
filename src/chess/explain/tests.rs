use super::{Motif, Tactic, tactics, tactics_from, themes};
use crate::chess::{Move, Position};

fn read(fen: &str, moves: &str) -> (Position, Vec<Move>) {
    let start = Position::from_fen(fen).expect(fen);
    let mut position = start;
    let play = |text| {
        let played = position.parse_uci(text).unwrap_or_else(|_| panic!("{text} in {fen}"));
        position = position.after(played);
        played
    };
    (start, moves.split_whitespace().map(play).collect())
}

/// Each tactic as its theme, its ply and its squares.
fn written(tactics: &[Tactic]) -> String {
    let write = |Tactic { motif, ply, by, targets, .. }: &Tactic| {
        format!("{} {ply} {by} {targets:?}", motif.theme())
    };
    tactics.iter().map(write).collect::<Vec<_>>().join("; ")
}

#[track_caller]
fn assert_line(fen: &str, line: &str, expected: &str) {
    let (start, moves) = read(fen, line);
    assert_eq!(written(&tactics_from(&start, &moves)), expected);
}

/// The first of `moves` is the mistake.
#[track_caller]
fn assert_punishment(fen: &str, moves: &str, expected: &str) {
    let (before, moves) = read(fen, moves);
    assert_eq!(written(&tactics(&before, moves[0], &moves[1..])), expected);
}

fn themes_of(fen: &str, moves: &str) -> Vec<&'static str> {
    let (before, moves) = read(fen, moves);
    themes(&before, moves[0], &moves[1..])
}

#[test]
fn a_piece_hangs_if_nothing_guards_it() {
    assert_punishment("4k3/8/5n2/8/8/8/8/3RK3 b", "f6d5 d1d5", "hangingPiece 0 d1 [d5]");
    // This knight is guarded, and lost to a second attacker.
    assert_punishment("3rk3/8/5n2/8/8/8/3R4/3RK3 b", "f6d5 d2d5 d8d5 d1d5", "");
    assert_punishment("4k3/3p4/8/8/8/8/8/3RK3 b", "d7d5 d1d5", "");
}

#[test]
fn a_guard_does_not_help_a_queen_that_is_left_to_a_bishop() {
    assert_punishment("3qk3/7p/8/6B1/8/8/8/4K3 b", "h7h6 g5d8", "hangingPiece 0 g5 [d8]");
}

#[test]
fn a_recapture_is_no_hanging_piece_but_a_rash_capture_is() {
    assert_punishment("4k3/8/8/8/1b6/2N5/1P6/6K1 b", "b4c3 b2c3", "");
    assert_punishment("4k3/8/8/8/1q6/2P5/1P6/6K1 b", "b4c3 b2c3", "hangingPiece 0 b2 [c3]");
    // Each side takes a knight.
    assert_punishment("4k3/8/8/7n/1b6/2N5/8/6KR b", "b4c3 h1h5", "");
    // The new queen was only a pawn.
    assert_punishment("4k3/8/8/8/8/8/p6K/7R b", "a2a1q h1a1", "");
}

#[test]
fn a_fork_names_the_greater_target_first_and_comes_before_the_exchange() {
    let expected = "fork 0 c7 [e8, a8]";
    assert_line("r3k3/8/8/3N4/8/8/8/4K3 w", "d5c7 e8d7 c7a8", expected);
    let expected = "fork 0 c7 [e8, a8]; winsExchange 2 c7 [a8]";
    assert_line("r3k3/1b6/8/3N4/8/8/8/4K3 w", "d5c7 e8d7 c7a8", expected);
}

#[test]
fn a_fork_must_be_cashed_in() {
    assert_line("r3k3/8/8/3N4/8/8/8/4K3 w", "d5c7 e8d7 c7b5", "");
    // The forking knight is simply taken.
    assert_line("r2bk3/8/8/3N4/8/8/8/4K3 w", "d5c7 d8c7 e1e2", "");
    // The queen has to give itself for the knight.
    assert_line("3q2k1/3r4/8/8/4N3/8/8/5RK1 w", "e4f6 d8f6 f1f6", "fork 0 f6 [g8, d7]");
}

#[test]
fn a_pawn_is_a_prong_only_where_nothing_more_is_won() {
    assert_line("6k1/8/8/p7/8/8/8/3Q2K1 w", "d1d8 g8g7 d8a5", "fork 0 d8 [g8, a5]");
    assert_line("6k1/8/8/p6r/8/8/8/3Q2K1 w", "d1d8 g8g7 d8a5 g7g8 a5h5", "");
}

#[test]
fn a_pinned_piece_cannot_run() {
    assert_line("4k3/8/8/4q3/8/8/5K2/R7 w", "a1e1 e5e1 f2e1", "pin 0 e1 [e5, e8]");
    let knight = "4k3/8/3p4/4n3/8/8/5P2/4R1K1 w";
    assert_line(knight, "f2f4 e8d7 f4e5", "pin 0 e1 [e5, e8]");
    // The king steps aside and the knight gets away.
    assert_line(knight, "g1g2 e8d7 f2f4 e5c6 g2g3", "");
    // The knight runs, and the queen behind it falls.
    assert_line("3q2k1/8/5n2/8/8/8/5B2/6K1 w", "f2h4 f6d5 h4d8", "pin 0 h4 [f6, d8]");
}

#[test]
fn a_line_may_stop_at_the_pin() {
    assert_line("4k3/8/8/4q3/8/8/5K2/R7 w", "a1e1", "pin 0 e1 [e5, e8]");
    assert_line("4k3/8/3p4/4n3/8/8/5K2/R7 w", "a1e1", "");
}

#[test]
fn a_pinned_piece_guards_nothing() {
    assert_line("6k1/6p1/5n2/8/8/8/8/K4RR1 w", "f1f6", "pin 0 g1 [g7, g8]");
    let expected = "mate 0 e8 [g8]; pin 0 c4 [f7, g8]";
    assert_line("6k1/5rpp/8/8/2B5/8/8/4R2K w", "e1e8", expected);
}

#[test]
fn a_pin_may_keep_a_piece_safe_while_another_strikes() {
    // The pawn on g7 cannot take the rook on f6, and would gain nothing from a guarded pawn.
    assert_line("6k1/p5p1/5R2/8/8/8/8/R5RK w", "a1a7", "pin 0 g1 [g7, g8]");
    assert_line("6k1/p5p1/5P2/4P3/8/8/8/R5RK w", "a1a7", "");
}

#[test]
fn a_pin_that_plays_no_part_is_not_named() {
    assert_line("4k3/3n4/8/1B5r/8/8/8/3QK3 w", "d1h5", "hangingPiece 0 d1 [h5]");
}

#[test]
fn a_skewer_takes_what_stands_behind() {
    let fen = "8/8/8/3k3r/8/8/8/R3K3 w";
    assert_line(fen, "a1a5 d5e4 a5h5", "skewer 0 a5 [d5, h5]");
    assert_line(fen, "a1a5 d5e4 a5a4", "");
    // The rook behind is guarded, so this is a trade.
    assert_line("8/8/6p1/3k3r/8/8/8/R3K3 w", "a1a5 d5e4 a5h5", "");
}

#[test]
fn a_discovered_attack_is_drawn_from_the_piece_that_is_uncovered() {
    let fen = "6k1/7p/8/3q4/8/3B4/8/3R2K1 w";
    assert_line(fen, "d3h7 g8h7 d1d5", "discoveredAttack 0 d1 [d5]");
    assert_line(fen, "d3f1 d5e6 f1e2", "");
    // The queen runs, and the knight takes the rook.
    let fen = "7k/1r6/8/3q4/8/3N4/2K5/3R4 w";
    assert_line(fen, "d3c5 d5g8 c5b7", "discoveredAttack 0 d1 [d5]");
}

#[test]
fn a_discovered_check_comes_first_and_castling_uncovers_nothing() {
    let fen = "4k3/1q6/8/8/4N3/8/8/4R1K1 w";
    let expected = "discoveredAttack 0 e1 [e8]; fork 0 d6 [e8, b7]";
    assert_line(fen, "e4d6 e8d7 d6b7", expected);
    assert_line("5k2/8/8/8/8/8/8/4K2R w K", "e1g1", "");
}

#[test]
fn a_piece_is_trapped_only_if_it_has_nowhere_to_go() {
    assert_line("6k1/8/8/8/8/6P1/5P1b/5K2 w", "f1g2 h2g3 f2g3", "trappedPiece 0 g2 [h2]");
    assert_line("6k1/8/8/8/8/8/5P1b/5K2 w", "f1g2 g8g7 g2h2", "");
}

#[test]
fn a_back_rank_mate_needs_a_wall_of_the_kings_own_men() {
    let expected = "backRankMate 2 d8 [g8]; mate 2 d8 [g8]";
    assert_line("2r3k1/5ppp/8/8/8/8/3R4/3R2K1 w", "d2d8 c8d8 d1d8", expected);
    assert_line("6k1/8/6K1/8/8/8/8/3R4 w", "d1d8", "mate 0 d8 [g8]");
    assert_line("6k1/5pp1/7p/8/8/8/8/3R2K1 w", "d1d8", "");
}

#[test]
fn mate_comes_before_the_means_to_it_and_an_idle_fork_is_not_named() {
    let expected = "backRankMate 0 d8 [g8]; mate 0 d8 [g8]; hangingPiece 0 d1 [d8]";
    assert_line("3r2k1/5ppp/8/8/8/8/8/3R2K1 w", "d1d8", expected);
    let expected = "backRankMate 2 f8 [h8]; mate 2 f8 [h8]";
    assert_line("n6k/6pp/3b4/8/8/8/8/1R4K1 w", "b1b8 d6f8 b8f8", expected);
}

#[test]
fn being_mated_is_no_tactic() {
    assert_line("3r2k1/8/8/8/8/8/P4PPP/6K1 w", "a2a3 d8d1", "");
}

#[test]
fn a_promotion_counts_unless_the_pawn_is_merely_lost() {
    assert_line("8/P7/8/8/8/8/7k/4K3 w", "a7a8q", "promotion 0 a7 [a8]");
    assert_line("7r/P7/8/8/8/8/7k/4K3 w", "a7a8q", "");
}

#[test]
fn the_exchange_is_a_rook_for_a_minor_piece_whoever_takes_first() {
    assert_punishment("6k1/8/4p3/3r4/8/8/6B1/6K1 b", "g8g7 g2d5", "winsExchange 0 g2 [d5]");
    assert_punishment("2r3k1/8/8/8/8/2N5/1P6/6K1 b", "c8c3 b2c3", "winsExchange 0 b2 [c3]");
    assert_punishment("2r3k1/8/8/8/8/2R5/1P6/6K1 b", "c8c3 b2c3", "");
}

#[test]
fn a_sacrifice_gives_material_away() {
    let found = themes_of("2r3k1/p4ppp/8/8/8/8/3Q4/3R2K1 b", "a7a6 d2d8 c8d8 d1d8");
    assert_eq!(found, ["backRankMate", "mate", "mateIn2", "sacrifice", "endgame"]);
}

#[test]
fn a_trade_is_no_sacrifice_and_nor_is_winning_a_queen_for_a_rook() {
    let trade = themes_of("2r3k1/p4ppp/8/8/8/8/3R4/3R2K1 b", "a7a6 d2d8 c8d8 d1d8");
    assert_eq!(trade, ["backRankMate", "mate", "mateIn2", "endgame", "rookEndgame"]);
    let trap = themes_of("5r1k/2p3pp/1pq5/8/8/8/Q4PPP/6K1 w", "a2a7 f8a8 a7a8 c6a8");
    assert_eq!(trap, ["trappedPiece", "endgame"]);
}

#[test]
fn the_other_themes_describe_the_moves_and_the_material() {
    let found = themes_of("6rk/p5pp/8/6N1/8/8/8/6K1 b", "a7a6 g5f7");
    assert_eq!(found, ["mate", "mateIn1", "smotheredMate", "endgame"]);
    let found = themes_of("4k3/pq6/8/8/4N3/8/8/4R1K1 b", "a7a6 e4d6 e8d7 d6b7");
    assert_eq!(found, ["discoveredAttack", "fork", "discoveredCheck", "doubleCheck", "endgame"]);
    let found = themes_of("7k/p7/6K1/8/8/8/8/1R6 b", "a7a6 b1c1 a6a5 c1c8");
    assert_eq!(found, ["mate", "mateIn2", "quietMove", "endgame", "rookEndgame"]);
    let found = themes_of("7k/1p6/8/P7/8/8/8/6K1 b", "b7b5 a5b6 h8g8 b6b7 g8g7 b7b8r");
    assert_eq!(found, ["promotion", "enPassant", "underPromotion", "endgame", "pawnEndgame"]);
}

#[test]
fn a_line_is_read_as_far_as_it_is_legal() {
    let (start, moves) = read("4k3/8/8/3n4/8/8/8/3RK3 w", "d1d5");
    let found = tactics_from(&start, &[moves[0], moves[0], Move::NULL]);
    assert_eq!(written(&found), "hangingPiece 0 d1 [d5]");
    assert_eq!(tactics(&Position::start(), moves[0], &moves), []);
    assert_eq!(tactics_from(&start, &[]), []);
}

#[test]
fn a_theme_leads_back_to_its_motif() {
    assert!(Motif::ALL.into_iter().all(|motif| Motif::from_theme(motif.theme()) == Some(motif)));
    assert_eq!(Motif::from_theme("endgame"), None);
}

/// Games that take whatever they can are full of tactics, in odd positions.
#[test]
fn every_arrow_leads_from_the_punisher_to_the_defender() {
    let mut seen = Vec::new();
    for number in (0..960).step_by(40) {
        let (mut positions, mut moves) = (vec![Position::chess960(number).unwrap()], Vec::new());
        for ply in 0..120 {
            let position = positions[ply];
            let choices = position.legal_moves();
            let luck =
                |it: &&Move| position.after(**it).key() % if it.is_capture() { 400 } else { 100 };
            let Some(&played) = choices.iter().max_by_key(luck) else { break };
            moves.push(played);
            positions.push(position.after(played));
        }
        for (start, line) in moves.windows(5).enumerate() {
            let us = positions[start].turn();
            for tactic in tactics_from(&positions[start], line) {
                let shown = positions[start + tactic.seen_after];
                assert!(tactic.ply % 2 == 0 && shown.by_color(us).contains(tactic.by));
                let is_enemy = |&target: &_| shown.by_color(!us).contains(target);
                assert!(tactic.motif == Motif::Promotion || tactic.targets.iter().all(is_enemy));
                seen.push(tactic.motif);
            }
        }
    }
    let common = [Motif::HangingPiece, Motif::Fork, Motif::Pin, Motif::DiscoveredAttack];
    assert!(common.iter().all(|motif| seen.contains(motif)));
}
