use super::*;
use crate::app::chess::letters::Lettering;
use crate::app::words::use_language;
use crate::chess::Square;
use crate::chess::explain::reason::tests::{Case, cases};
use crate::chess::explain::reason::{Man, Point};

fn example(start: &str) -> (Reason, Position) {
    let Case { reason, before, .. } = cases().find(|it| it.expected.starts_with(start)).unwrap();
    (reason.unwrap(), before)
}

#[test]
fn the_page_says_what_the_command_says() {
    for Case { reason, before, .. } in cases() {
        if let Some(reason) = reason {
            assert_eq!(sentence(&reason, &before), reason.in_english(&before).to_string());
        }
    }
}

#[test]
fn it_does_so_for_each_point_in_each_voice_that_it_has() {
    use {Point::*, Voice::*};
    let (fork, before) = example("Rc1 allows Ne2+");
    let square = Square::C6;
    let [king, queen, knight] =
        [Role::King, Role::Queen, Role::Knight].map(|role| Man { role, square });
    let threats = [
        Mate(Some(1)),
        BackRankMate(1),
        Hanging(knight),
        Fork(king, knight),
        Skewer(queen, knight),
        Discovery(king),
        Discovery(queen),
        Trapped(knight),
    ];
    let others = [
        Mate(Some(3)),
        Mate(None),
        BackRankMate(2),
        Pin(knight, king),
        UsesPin(knight, queen),
        Promotion,
        Material,
        Attacks(knight),
        Stalemate,
        PerpetualCheck,
        ThreatensMate,
        KingAttack,
        Shelter,
        CastlingLost,
        NewPassedPawn(square),
        PassedPawnRuns(square),
        PawnEnding,
        DoubledPawns(square),
        Outpost(square),
        SeventhRank,
        QueenTrade,
    ];
    let all: [(&[Point], &[Voice]); 5] = [
        (&threats, &[Allows, Ignores, Misses, Achieves]),
        (&others, &[Allows, Misses, Achieves]),
        (&[PutInReach(knight), Unguarded(knight), Miscount(square)], &[Allows]),
        (&[Recapture(square), Castles, Saves(knight)], &[Misses, Achieves]),
        (&[StopsMate], &[Achieves]),
    ];
    for (points, voices) in all {
        for (&point, &voice) in
            points.iter().flat_map(|it| voices.iter().map(move |voice| (it, voice)))
        {
            let mut reason = fork.clone();
            (reason.point, reason.voice) = (point, voice);
            assert_eq!(sentence(&reason, &before), reason.in_english(&before).to_string());
        }
    }
}

#[test]
fn moves_are_in_the_users_letters_except_in_a_stored_comment() {
    let (reason, before) = example("Rc1 allows Ne2+");
    use_language("it");
    let rest =
        "che attacca con una forchetta il re e la torre in c1. Così si perde materiale: una torre.";
    assert_eq!(sentence(&reason, &before), format!("Tc1 permette Ce2+, {rest}"));
    assert_eq!(stored_sentence(&reason, &before), format!("Rc1 permette Ne2+, {rest}"));
    use_language("ko");
    Lettering::Figurines.adopt();
    assert_eq!(
        sentence(&reason, &before),
        "♖c1 수는 킹 및 c1의 룩에 포크를 거는 ♘e2+ 수를 허용합니다. 결국 룩 1개 손해를 봅니다."
    );
}
