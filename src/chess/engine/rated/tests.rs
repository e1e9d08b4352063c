use std::collections::BTreeSet;

use super::*;
use crate::chess::engine::{Engine, Search};
use crate::chess::notation::read_game;
use crate::chess::{Color, Variant};

const TRIES: usize = 60;

fn choice(engine: &mut Engine, search: Search, points: u16, played: &[Move], seed: usize) -> Move {
    let mut search = search.at_rating(Rating::new(points).unwrap(), played, seed as u64);
    engine.finish(&mut search);
    search.lines()[0].moves()[0]
}

/// The moves that it chooses at the end of a game or in a FEN, in UCI notation, with each of some seeds.
fn choices(text: &str, points: u16) -> Vec<String> {
    let (game, mut engine) = (read_game(text).into_result().unwrap(), Engine::new(1));
    let played = Vec::from_iter(game.main_line().map(|node| game.played(node)));
    let position = played.iter().fold(*game.start(), |position, &m| position.after(m));
    let choose = |seed| {
        let search = Search::new(position, &[], Limits::default());
        choice(&mut engine, search, points, &played, seed).uci(Variant::Standard).to_string()
    };
    (0..TRIES).map(choose).collect()
}

fn times_chosen(text: &str, points: u16, wanted: &[&str]) -> usize {
    choices(text, points).iter().filter(|m| wanted.contains(&m.as_str())).count()
}

/// The side that is mated within so many plies, if one is. The ratings are White's and Black's.
fn loser(mut position: Position, ratings: [u16; 2], plies: usize, seed: usize) -> Option<Color> {
    let (mut engine, mut keys, mut played) = (Engine::new(1), Vec::new(), Vec::new());
    while position.has_legal_moves() && played.len() < plies {
        let search = Search::new(position, &keys, Limits::default());
        let points = ratings[position.turn().index()];
        let m = choice(&mut engine, search, points, &played, seed * plies + played.len());
        keys.push(position.key());
        played.push(m);
        position = position.play(m).unwrap();
    }
    position.is_checkmate().then(|| position.turn())
}

#[test]
fn every_rating_opens_as_people_do_and_not_always_alike() {
    for points in [400, 1300, 2200] {
        let start = Position::start().fen();
        assert!(times_chosen(&start, points, &["e2e4", "d2d4"]) > TRIES * 2 / 3, "{points}");
        assert!(BTreeSet::from_iter(choices(&start, points)).len() >= 3, "{points}");
    }
}

#[test]
fn a_queen_left_in_reach_is_taken_more_often_as_the_rating_rises() {
    let game = "1. e4 d5 2. a4 a6 3. h3 h6 4. Qg4";
    let [low, middle, high] = [400, 900, 1900].map(|points| times_chosen(game, points, &["c8g4"]));
    assert!(low < TRIES * 2 / 3 && low < middle && high >= TRIES - 2, "{low} {middle} {high}");
}

#[test]
fn a_tempting_capture_that_allows_mate_draws_in_the_weaker_player() {
    let fen = "4r1k1/5ppp/8/3n4/8/8/5PPP/3R2K1 w - - 0 30";
    let [low, high] = [1000, 2200].map(|points| times_chosen(fen, points, &["d1d5"]));
    assert!(low > 2 * high + TRIES / 10, "{low} {high}");
}

#[test]
fn the_stronger_ratings_mate_with_a_rook_well_within_fifty_moves() {
    let position = Position::from_fen("8/8/8/4k3/8/8/8/R3K3 w - - 0 60").unwrap();
    for points in [1300, 2200] {
        assert_eq!(loser(position, [points, 1500], 70, 1), Some(Color::Black), "{points}");
    }
}

#[test]
fn a_much_higher_rating_wins() {
    for (seed, ratings) in [[1300, 400], [2200, 1100]].into_iter().enumerate() {
        assert_eq!(loser(Position::start(), ratings, 200, seed), Some(Color::Black), "{ratings:?}");
    }
}

#[test]
fn it_keeps_to_the_moves_on_offer_whatever_the_limits() {
    let crowded = "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1".parse().unwrap();
    let mut engine = Engine::new(1);
    for position in [Position::start(), Position::chess960(7).unwrap(), crowded] {
        let offered = position.legal_moves()[3..5].to_vec();
        for limits in
            [Limits::default(), Limits::nodes(0), Limits { depth: Some(0), ..Limits::default() }]
        {
            let search = Search::new(position, &[], Limits { moves: offered.clone(), ..limits });
            assert!(offered.contains(&choice(&mut engine, search, 1500, &[Move::NULL], 1)));
        }
    }
    let mated = Position::from_fen("7k/6Q1/6K1/8/8/8/8/8 b").unwrap();
    let mut search = Search::new(mated, &[], Limits::default()).at_rating(Rating(400), &[], 1);
    engine.finish(&mut search);
    assert_eq!(search.best_move(), None);
}

#[test]
fn slices_give_the_move_that_one_run_gives() {
    let position = Position::chess960(100).unwrap();
    let [whole, sliced] = [u64::MAX, 1].map(|nodes| {
        let mut search =
            Search::new(position, &[], Limits::default()).at_rating(Rating(1500), &[], 9);
        let mut engine = Engine::new(1);
        while engine.advance(&mut search, nodes).is_continue() {}
        (search.lines().to_vec(), search.nodes())
    });
    assert_eq!(whole, sliced);
}
