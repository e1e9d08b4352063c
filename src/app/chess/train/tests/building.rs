//! Building a repertoire on the board, and comparing it with games.

use super::*;
use crate::app::chess::page::{self, ChessPage, repertoire};
use crate::app::chess::study;
use crate::app::chess::train::repertoires::RepertoiresAction;
use crate::app::chess::train::repertoires::comparison::ComparisonAction;
use crate::app::saved::Kind;
use crate::chess::game::NodeId;
use crate::chess::notation::{read_game, read_move, san_line};
use crate::chess::training::meeting::Spot;

type Board = Harness<ChessPage>;

const TAB: &str = "#/chess/train?tab=repertoire";

fn play_and_add(board: &mut Board, moves: &str) {
    for text in moves.split(' ') {
        let played = read_move(&board.model.study().state.position(), text).unwrap();
        board.send(page::Action::Study(study::Action::Play(vec![played])));
    }
    let id = board.model.repertoire.in_hand().unwrap().0;
    board.send(page::Action::Repertoire(repertoire::Action::AddTo(id)));
}

fn link(page: &Page, moves: &str) -> String {
    page.model.repertoires.chosen().unwrap().link_to_board(&read_game(moves).game).to_string()
}

fn lines(page: &Page) -> Vec<String> {
    let lines = &page.model.repertoires.chosen().unwrap().lines;
    lines.iter().map(|(_, it)| san_line(it, it.line_end(NodeId::ROOT))).collect()
}

fn started(color: Color) -> Page {
    let mut page = settled(Harness::open(TAB));
    page.send(Action::Repertoires(RepertoiresAction::Start(color)));
    page
}

/// The gaps, and what is covered.
fn spots(page: &Page) -> [Vec<String>; 2] {
    let meeting = &page.model.comparison.compared.as_ref().unwrap().meeting;
    let written = |spot: &Spot| {
        let game = spot.game();
        format!("{}× {}", spot.tally.games, san_line(&game, game.line_end(NodeId::ROOT)))
    };
    [&meeting.gaps, &meeting.covered].map(|spots| spots.iter().map(written).collect())
}

#[test]
fn lines_from_two_tabs_both_stay_and_a_longer_line_replaces_its_beginning() {
    let mut page = started(Color::White);
    page.send(Action::Repertoires(RepertoiresAction::Start(Color::White)));
    assert_eq!(page.model.repertoires.entries.len(), 1);
    let [mut one, mut other] = [(); 2].map(|()| Board::open_in(&page.profile(), &link(&page, "")));
    play_and_add(&mut one, "e4");
    play_and_add(&mut other, "d4 d5 c4");
    play_and_add(&mut one.reload(), "e5 Nf3");

    let page = settled(page.reload());
    assert_eq!(lines(&page), ["1. d4 d5 2. c4", "1. e4 e5 2. Nf3"]);
    let entry = page.model.repertoires.chosen().unwrap();
    assert_eq!(entry.positions(), 3);
    assert!(entry.lines_as_pgn().contains("1. d4 (1. e4 e5 2. Nf3) 1... d5 2. c4 *"));
}

#[test]
fn the_board_starts_a_repertoire_once_and_a_removed_line_can_be_put_back() {
    let mut board = Board::open("#/chess?moves=e4+c5");
    board.send(page::Action::Repertoire(repertoire::Action::Choose));
    for _ in 0..2 {
        board.send(page::Action::Repertoire(repertoire::Action::AddToNew(Color::Black)));
    }
    let mut page: Page = settled(board.go(TAB));
    let [entry] = &page.model.repertoires.entries[..] else { panic!("one repertoire") };
    assert_eq!((entry.stored.title(), entry.positions()), ("Black repertoire", 1));

    page.send(Action::Repertoires(RepertoiresAction::RemoveLine(
        entry.id,
        entry.lines[0].0.clone(),
    )));
    assert_eq!(page.model.repertoires.chosen().unwrap().positions(), 0);
    page.press("Undo");
    assert_eq!(lines(&settled(page.reload())), ["1. e4 c5"]);
}

#[test]
fn added_lines_join_a_files_moves_and_outlive_a_newer_file() {
    let mut page = open();
    give(&mut page, Wanted::Repertoire(Color::White), "1. e4 e5 2. Nf3");
    let link = link(&page, "1. e4 c5");
    let mut board: Board = page.go(&link);
    play_and_add(&mut board, "c3");
    let mut page: Page = settled(board.go(TAB));
    assert_eq!(page.model.repertoires.chosen().unwrap().positions(), 3);
    give(&mut page, Wanted::Repertoire(Color::White), "1. e4 e6 2. d4 d5 3. e5");
    assert_eq!(settled(page.reload()).model.repertoires.chosen().unwrap().positions(), 4);
}

fn games(games: &[(&str, &str, &str)]) -> String {
    let game = |(white, black, moves): &(_, _, _)| {
        format!("[White \"{white}\"] [Black \"{black}\"] {moves} 1-0\n\n")
    };
    games.iter().map(game).collect()
}

#[test]
fn the_gaps_come_from_the_users_games_with_that_colour_and_close_when_answered() {
    let mut page = open();
    let own = [
        ("Me", "A", "e4 c5"),
        ("Me", "B", "e4 c5 Nf3"),
        ("Me", "C", "e4 e6"),
        ("D", "Me", "e4 d5"),
    ];
    give(&mut page, Wanted::Games, &games(&own));
    give(&mut page, Wanted::Repertoire(Color::White), "1. e4 e5 2. Nf3");
    assert_eq!(spots(&page)[0], ["2× 1. e4 c5", "1× 1. e4 e6"]);
    play_and_add(&mut Board::open_in(&page.profile(), &link(&page, "1. e4 c5")), "c3");
    assert_eq!(spots(&settled(page.reload()))[0], ["1× 1. e4 e6"]);
}

#[test]
fn a_collection_of_one_players_games_is_taken_for_an_opponents() {
    let theirs = [("A", "Rival", "e4 e5 f4"), ("B", "Rival", "e4 c6"), ("Rival", "C", "e4 d5")];
    let mut board = Board::open("#/chess");
    let file = Upload::of_bytes("rival.pgn", games(&theirs));
    board.send(page::Action::Importer(page::importer::Action::OpenFiles(vec![file])));
    board.finish_jobs();
    let mut page: Page = settled(board.go(TAB));
    let id = page.model.stored(&[Kind::Collection]).next().unwrap().id.clone();
    give(&mut page, Wanted::Repertoire(Color::White), "1. e4 e5 2. Nf3");
    page.send(Action::Comparison(ComparisonAction::Against(Some(id))));
    let mut page = settled(settled(page).reload());
    assert_eq!(page.model.comparison.opponent.as_deref(), Some("Rival"));
    assert_eq!(spots(&page), [["1× 1. e4 c6"], ["1× 1. e4 e5"]]);
    page.send(Action::Comparison(ComparisonAction::SetOpponent(None)));
    assert_eq!(spots(&page)[0].len(), 2);
}
