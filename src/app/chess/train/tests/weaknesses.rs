//! Weaknesses, from reviews that are made up so that every figure is known.

use super::*;
use crate::app::chess::train::games::weaknesses::{Facet, Group, Rate, Trend};
use crate::chess::explain::Motif;
use crate::chess::explain::reason::Cause;
use crate::chess::explorer::main_line;
use crate::chess::game::Score;
use crate::chess::notation::read_game;
use crate::chess::training::review::{ENGINE_VERSION, Finding, Review, Side, Verdict};
use crate::chess::training::time_left::TimeLeft;

const FORK: Cause = Cause::Tactic(Motif::Fork);
const PIN: Cause = Cause::Tactic(Motif::Pin);

/// Ana has White and makes ten moves, of which the last three are in haste.
fn game(day: usize) -> String {
    let pawn = |file: usize, rank| format!("{}{rank}", char::from(b'a' + file as u8 % 8));
    let mut moves = vec![pawn(day, 3), pawn(day / 8, 6)];
    moves.extend(
        (0..8)
            .filter(|&it| it != day % 8)
            .map(|it| pawn(it, 3))
            .zip((0..8).filter(|&it| it != day / 8).map(|it| pawn(it, 6)))
            .flat_map(<[_; 2]>::from),
    );
    moves.extend(["a4", "h5", "b4", "g5"].map(String::from));
    let timed = |(ply, san): (usize, &String)| {
        format!("{san} {{[%clk 0:0{}:30]}} ", if ply % 2 == 0 && ply >= 14 { 0 } else { 4 })
    };
    let moves: String = moves.iter().enumerate().map(timed).collect();
    format!(
        "[White \"Ana\"] [Black \"P{day}\"] [Round \"{day}\"] [Date \"2026.01.{:02}\"] [WhiteElo \"{}\"] [TimeControl \"300\"] {moves}*\n",
        day + 1,
        1500 + day
    )
}

/// Each mistake is its ply, its cause, whether it was missed, and the centipawns that it lost.
type Made = (usize, Option<Cause>, bool, i32);

fn review(text: &str, mistakes: impl Fn(usize) -> Vec<Made>) -> Review {
    let game = read_game(text).into_result().unwrap();
    let line: Vec<_> = main_line(&game).collect();
    let finding = |(ply, cause, is_missed, lost): Made| {
        let (before, played) = line[ply - 1];
        let played = played.unwrap().uci(before.variant()).to_string();
        Finding {
            ply,
            mover: before.turn(),
            fen: before.portable_fen(),
            best: played.clone(),
            played,
            chance: 500,
            engine: ENGINE_VERSION,
            verdict: if lost < 100 { Verdict::Inaccuracy } else { Verdict::Mistake },
            is_exercise: lost >= 100,
            played_score: Some(Score::Centipawns(-lost)),
            best_score: Some(Score::Centipawns(0)),
            cause,
            is_missed,
            previous: String::new(),
        }
    };
    let findings = mistakes(game.tag("Round").unwrap().parse().unwrap()).into_iter().map(finding);
    let sides = [Side { moves: [10, 0, 0], ..Side::default() }; 2];
    Review { engine: ENGINE_VERSION, sides, findings: findings.collect(), ..Review::default() }
}

fn after(games: usize, mistakes: impl Fn(usize) -> Vec<Made>) -> Page {
    let mut page = open();
    give_unreviewed(&mut page, &(0..games).map(game).collect::<String>());
    while !page.in_review().is_empty() {
        page.finish_review(|text| review(text, &mistakes));
    }
    page
}

fn rates(page: &Page, facet: Facet) -> Vec<(Group, u32, u32)> {
    let groups = page.model.games.weaknesses().of_facet(facet);
    let rate = |group: &Group, Rate { mistakes, moves }| (group.clone(), mistakes, moves);
    groups.map(|it| rate(&it.group, it.periods.whole())).collect()
}

#[test]
fn only_the_users_mistakes_count_and_the_costliest_need_not_be_the_commonest() {
    let mut page = after(4, |day| {
        let mut made = vec![(5, Some(PIN), day == 0, 120), (6, Some(FORK), false, 900)];
        made.extend([(7, Some(FORK), false, 60), (9, None, false, 110)]);
        made.extend((day < 2).then_some((15, Some(FORK), true, 900)));
        made
    });
    let cause = Group::Cause;
    assert_eq!(
        rates(&page, Facet::Cause),
        [(cause(Some(PIN)), 4, 40), (cause(Some(FORK)), 2, 40), (cause(None), 4, 40)]
    );
    assert_eq!(
        rates(&page, Facet::Time),
        [(Group::Time(TimeLeft::OverHalf), 8, 28), (Group::Time(TimeLeft::Short), 2, 12)]
    );
    assert_eq!(rates(&page, Facet::Opening), [(Group::Opening(None, Color::White), 10, 40)]);
    let games = &page.model.games;
    let (costliest, weakness, share) = games.weaknesses().costliest().unwrap();
    assert_eq!((costliest, weakness.missed, share), (FORK, 2, 53));
    assert_eq!(
        (games.weakest_motifs(), games.own_rating()),
        (vec![Motif::Fork, Motif::Pin], Some(1503))
    );
    assert_eq!((games.weaknesses().all.trend(), games.weaknesses().haste()), (None, None));

    let focus = games.focus(&cause(Some(FORK)));
    assert!(focus.mistakes.iter().all(|it| it.exercise.ply == 15) && !focus.mistakes.is_empty());
    assert_eq!(focus.motif, Some(Motif::Fork));
    page.send(Action::TrainWeakness(Group::Time(TimeLeft::Short)));
    assert!(drill(&settled(page)).prompt().starts_with("The game went 8."));
}

#[test]
fn a_trend_is_claimed_only_for_a_clear_change_in_enough_games() {
    let improving = |games: usize| {
        move |day| {
            let mut made = vec![(3, Some(PIN), false, 200)];
            made.extend([15, 17, 19].map(|ply| (ply, Some(FORK), false, 200)));
            made.truncate(if day < games / 2 { 4 } else { 1 });
            made
        }
    };
    let trends = |page: &Page| {
        let found = page.model.games.weaknesses();
        let causes = found.of_facet(Facet::Cause).map(|it| it.periods.trend());
        (found.all.trend(), causes.collect::<Vec<_>>())
    };
    assert_eq!(trends(&after(18, improving(18))), (None, vec![None, None]));
    let page = after(20, improving(20));
    assert_eq!(trends(&page), (Some(Trend::Rarer), vec![Some(Trend::Rarer), None]));
    assert_eq!(
        page.model.games.weaknesses().haste().map(|times| (10.0 * times).round()),
        Some(35.0)
    );
}
