use rand::seq::IndexedRandom;

use super::*;
use crate::chess::training::read_line;

pub struct Case {
    pub before: Position,
    pub reason: Option<Reason>,
    pub expected: &'static str,
}

/// Reads the records of tests/data/reasons.txt, which says how they are written.
pub fn cases() -> impl Iterator<Item = Case> {
    include_str!("../../../../tests/data/reasons.txt").split("\n\n").skip(1).map(|record| {
        let field =
            |name| record.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "));
        let start = Position::from_fen(field("fen").unwrap()).unwrap();
        let previous = field("after").map(|it| (start, start.parse_uci(it).unwrap()));
        let before = previous.map_or(start, |(_, played)| start.after(played));
        let [(played_score, played), (best_score, best)] =
            ["played", "best"].map(|name| scored_line(&before, field(name).unwrap_or("? ")));
        let reason = if played.is_empty() {
            Reason::of_good_move(&before, previous, &best, best_score)
        } else {
            let (before, played, best) = (&before, &played[..], &best[..]);
            Reason::of_mistake(&Evidence {
                before,
                previous,
                played,
                best,
                played_score,
                best_score,
            })
        };
        Case { before, reason, expected: field("says").unwrap() }
    })
}

fn scored_line(before: &Position, text: &str) -> (Option<Score>, Vec<Move>) {
    let (score, moves) = text.split_once(' ').unwrap();
    let score = match score.strip_prefix('#') {
        Some(moves) => moves.parse().ok().map(Score::Mate),
        None => score.parse().ok().map(Score::Centipawns),
    };
    let line = read_line(before, moves);
    assert_eq!(line.len(), moves.split_whitespace().count(), "{moves}");
    (score, line)
}

#[test]
fn each_example_gets_its_main_reason() {
    for Case { before, reason, expected } in cases() {
        let said = reason.map(|it| it.in_english(&before).to_string());
        assert_eq!(said.as_deref().unwrap_or("nothing"), expected, "{before}");
    }
}

#[test]
fn a_fork_is_drawn_as_soon_as_it_is_allowed_and_the_line_ends_with_its_prize() {
    let reason = cases().find(|it| it.expected.starts_with("Rc1 allows")).unwrap().reason.unwrap();
    let drawn = |plies| {
        let shapes = reason.shapes(plies).into_iter();
        shapes.map(|it| format!("{:?} {}{}", it.brush, it.from, it.to)).collect::<Vec<_>>()
    };
    assert_eq!((reason.cause, reason.line.len()), (Cause::Tactic(Motif::Fork), 4));
    assert_eq!(drawn(0), ["Blue e1c1"]);
    assert_eq!(drawn(1), ["Red d4e2", "Yellow e2g1", "Yellow e2c1"]);
    assert_eq!(drawn(3), ["Red e2c1"]);
    assert!(drawn(4).is_empty() && drawn(99).is_empty());
}

#[test]
fn any_lines_and_scores_give_a_playable_reason_or_none() {
    let mut random = crate::random::seeded(1);
    let mut line_from = |start: Position, plies: usize| -> Vec<(Position, Move)> {
        let next = |position: &mut Position, _| {
            let step = (*position, *position.legal_moves().choose(&mut random)?);
            *position = position.after(step.1);
            Some(step)
        };
        (0..plies).scan(start, next).collect()
    };
    let scores = [
        Score::Mate(i32::MIN),
        Score::Mate(2),
        Score::Mate(0),
        Score::Centipawns(i32::MAX),
        Score::Centipawns(0),
    ];
    let mut found = 0;
    for (index, previous) in line_from(Position::start(), 300).into_iter().enumerate() {
        let before = &previous.0.after(previous.1);
        let [played, best] = &[index % 7, index % 5 * 3]
            .map(|plies| Vec::from_iter(line_from(*before, plies).into_iter().map(|it| it.1)));
        let [played_score, best_score] = [index % 6, index % 11].map(|it| scores.get(it).copied());
        let previous = Some(previous);
        let bad = Reason::of_mistake(&Evidence {
            before,
            previous,
            played,
            best,
            played_score,
            best_score,
        });
        for reason in
            [bad, Reason::of_good_move(before, previous, best, best_score)].iter().flatten()
        {
            let source = if reason.voice.first_ply() == 1 { played } else { best };
            assert!(!reason.line.is_empty() && source.starts_with(&reason.line));
            assert!(reason.in_english(before).to_string().ends_with('.'));
            found += 1;
        }
    }
    assert!(found > 20, "{found}");
}
