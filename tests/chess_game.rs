//! Editing a game's tree, and how games end.

mod common;

use cubemate::chess::game::{Brush, EditError, Game, Nag, NodeId, Outcome, Shape, Status};
use cubemate::chess::notation::{read_game, read_move, read_moves, write_movetext, write_pgn};
use cubemate::chess::{Color, Position, Square};

const TREE: &str = "1. e4 e5 (1... c5 2. Nf3 (2. c3 d5) 2... d6) (1... e6) 2. Nf3";

fn game(text: &str) -> Game {
    read_game(text).into_result().unwrap()
}

/// The node at the end of these moves, which are added if they are new.
fn play(game: &mut Game, moves: &str) -> NodeId {
    moves.split(' ').fold(NodeId::ROOT, |node, text| {
        game.play(node, read_move(&game.position(node), text).unwrap()).unwrap()
    })
}

fn edited(moves: &str, edit: fn(&mut Game, NodeId)) -> String {
    let mut game = game(TREE);
    let node = play(&mut game, moves);
    edit(&mut game, node);
    assert_eq!(read_game(&write_pgn(&game)).game, game);
    write_movetext(&game)
}

fn final_status(fen: &str, moves: &str) -> Status {
    let game = read_moves(Position::from_fen(fen).unwrap(), moves).into_result().unwrap();
    game.status(game.line_end(NodeId::ROOT))
}

#[test]
fn playing_follows_a_known_move_and_branches_on_a_new_one() {
    assert_eq!(edited("e4 c5 c3", |_, _| {}), TREE);
    assert_eq!(edited("e4 d5", |_, _| {}), TREE.replace("e6)", "e6) (1... d5)"));
}

#[test]
fn promoting_raises_the_innermost_variation_by_one_place() {
    let inner = "1. e4 e5 (1... c5 2. c3 (2. Nf3 d6) 2... d5) (1... e6) 2. Nf3";
    assert_eq!(edited("e4 c5 c3 d5", Game::promote), inner);
    let second = "1. e4 e5 (1... e6) (1... c5 2. Nf3 (2. c3 d5) 2... d6) 2. Nf3";
    assert_eq!(edited("e4 e6", Game::promote), second);
    assert_eq!(edited("e4 e5", Game::promote), TREE);
}

#[test]
fn any_line_can_become_the_main_line() {
    let expected = "1. e4 c5 (1... e5 2. Nf3) (1... e6) 2. c3 (2. Nf3 d6) 2... d5";
    assert_eq!(edited("e4 c5 c3 d5", Game::make_main_line), expected);
}

#[test]
fn deleting_takes_all_that_follows_and_lets_a_variation_step_up() {
    assert_eq!(edited("e4 c5", Game::delete), "1. e4 e5 (1... e6) 2. Nf3");
    assert_eq!(edited("e4 e5", Game::delete), "1. e4 c5 (1... e6) 2. Nf3 (2. c3 d5) 2... d6");
    assert_eq!(edited("e4", |game, _| game.delete(NodeId::ROOT)), "");
    assert_eq!(edited("e4", |game, _| game.delete_variations()), "1. e4 e5 2. Nf3");
}

#[test]
fn deleted_and_foreign_nodes_and_illegal_moves_are_refused() {
    let mut game = game(TREE);
    let (parent, child) = (play(&mut game, "e4 c5"), play(&mut game, "e4 c5 c3"));
    let reply = read_move(&game.position(child), "Nf6").unwrap();
    assert_eq!(game.play(NodeId::ROOT, reply), Err(EditError::IllegalMove));
    game.delete(parent);
    game.delete(child);
    assert_eq!((game.contains(child), game.move_count()), (false, 4));
    assert_eq!(game.play(child, reply), Err(EditError::NoSuchNode));
    assert_eq!(Game::default().position(child), Position::start());
}

#[test]
fn a_line_runs_through_its_node_and_an_address_survives_saving() {
    let mut game = game(TREE);
    let node = play(&mut game, "e4 d5 exd5");
    game.promote(node);
    let fork = game.parent(node).unwrap();
    let line: Vec<_> =
        game.line(fork).iter().map(|&id| game.san(id).unwrap().to_string()).collect();
    assert_eq!(line, ["e4", "d5", "exd5"]);
    assert_eq!((game.move_number(fork), game.is_main_line(node)), ((1, Color::Black), false));

    let saved = read_game(&write_pgn(&game)).game;
    assert_eq!(saved.position(saved.at_address(game.address(node)).unwrap()), game.position(node));
}

#[test]
fn every_position_of_a_long_game_matches_replaying_it() {
    let game = game(&"Nf3 Nf6 Ng1 Ng8 ".repeat(5000));
    let mut position = Position::start();
    for node in game.main_line() {
        position = position.play(game.move_at(node).unwrap()).unwrap();
        assert_eq!(game.position(node), position);
    }
    assert_eq!(game.repetitions(game.line_end(NodeId::ROOT)), 5001);
}

#[test]
fn a_glyph_or_shape_replaces_its_rival_and_toggles_itself() {
    let mut game = game("1. e4 $14 $2");
    let node = game.line_end(NodeId::ROOT);
    let snapshot = game.clone();
    let annotations = game.annotations_mut(node);
    annotations.toggle_nag(Nag::GOOD);
    annotations.toggle_nag(Nag(14));
    let arrow = |brush| Shape { brush, from: Square::G1, to: Square::F3 };
    annotations.toggle_shape(arrow(Brush::Green));
    annotations.toggle_shape(arrow(Brush::Red));
    assert_eq!(write_movetext(&game), "1. e4 $1 {[%cal Rg1f3]}");
    game.annotations_mut(node).toggle_shape(arrow(Brush::Red));
    assert_eq!(write_movetext(&game), "1. e4 $1");
    assert_eq!(write_movetext(&snapshot), "1. e4 $14 $2");
}

#[test]
fn tags_stay_writable() {
    let mut game = Game::default();
    assert_eq!(game.set_tag("Two words", "x"), Err(EditError::TagName));
    assert_eq!(game.set_tag("fen", "x"), Err(EditError::DerivedTag));
    game.set_tag("White", "A \"quoted\"] \\\nname").unwrap();
    game.set_outcome(Some(Outcome::Draw));
    let saved = read_game(&write_pgn(&game)).into_result().unwrap();
    assert_eq!(saved.tag("White"), Some("A \"quoted\"] \\ name"));
    assert_eq!(saved.outcome(), Some(Outcome::Draw));
}

#[test]
fn the_first_ending_that_applies_is_the_status() {
    let start = Position::start().fen();
    let shuffle = "Nf3 Nf6 Ng1 Ng8 ";
    for (fen, moves, status) in [
        (&*start, "f3 e5 g4 Qh4", Status::Checkmate),
        ("k7/8/1K6/8/8/8/8/6Q1 w - - 149 99", "Qg8", Status::Checkmate),
        ("k7/8/1K6/8/8/8/8/6Q1 w - - 149 99", "Qh2", Status::Stalemate),
        ("k7/8/8/8/8/8/1r6/K7 w - - 0 1", "Kxb2", Status::InsufficientMaterial),
        ("k7/8/1K6/8/8/8/8/7Q b - - 149 99", "Kb8", Status::SeventyFiveMoves),
        ("k7/8/1K6/8/8/8/8/7Q b - - 99 99", "Kb8", Status::FiftyMoves),
        ("k7/8/1K6/8/8/8/8/7Q b - - 98 99", "Kb8", Status::Ongoing),
        (&start, shuffle, Status::Ongoing),
        (&start, &shuffle.repeat(2), Status::Threefold),
        (&start, &shuffle.repeat(4), Status::Fivefold),
        // The first time round, the kings could still castle.
        (&start, "e4 e5 Ke2 Ke7 Ke1 Ke8 Ke2 Ke7 Ke1 Ke8", Status::Ongoing),
    ] {
        assert_eq!(final_status(fen, moves), status, "{fen} {moves}");
    }
    assert_eq!(Status::Checkmate.outcome(Color::White), Some(Outcome::BlackWins));
    assert_eq!(Status::Fivefold.outcome(Color::White), Some(Outcome::Draw));
    assert_eq!(Status::Threefold.outcome(Color::White), None);
}

#[test]
#[ignore = "needs the corpus"]
fn the_corpus_of_endings_is_judged() {
    for case in common::corpus_cases("chess/endings.jsonl") {
        let status = final_status(case["fen"].as_str().unwrap(), case["moves"].as_str().unwrap());
        assert_eq!(status.name(), case["status"], "{case}");
    }
}
