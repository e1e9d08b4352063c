//! The page in a tab of its own, with storage in memory and the real engine.

mod coaching;
mod collections;
mod engine;
mod exact;
mod files;
mod keeping;
mod links;
mod moments;
mod opponents;
mod own_games;
mod reviewing;
mod versions;

use super::*;
use crate::app::chess::command::Answer;
use crate::app::chess::files::collection::{Collection, Key};
use crate::app::chess::study::new_game::{Choice, Side};
use crate::app::model::harness::Harness;
use crate::app::saved::{Shelf, Topic};
use crate::chess::notation::{read_move, write_movetext, write_pgn};

type Browser = Harness<ChessPage>;

fn open(moves: &str) -> Browser {
    Browser::open(&Route::to(Page::Chess).with("moves", &moves).to_string())
}

impl Browser {
    fn state(&self) -> &GameState {
        &self.model.study().state
    }

    fn study(&mut self, action: study::Action) {
        self.send(Action::Study(action));
    }

    fn play(&mut self, moves: &str) {
        for text in moves.split(' ') {
            let mv = read_move(&self.state().position(), text).unwrap();
            self.study(study::Action::Play(vec![mv]));
        }
    }

    fn comment(&mut self, text: &str) {
        self.study(study::Action::Edit(study::Edit::Comment(0, text.into())));
    }

    fn new_game(&mut self, choices: impl IntoIterator<Item = Choice>) {
        self.send(Action::Screens(screens::Action::OpenNewGame));
        choices
            .into_iter()
            .for_each(|choice| self.send(Action::Screens(screens::Action::Choose(choice))));
        self.send(Action::Screens(screens::Action::StartGame));
    }

    fn moves(&self) -> String {
        write_movetext(&self.state().game)
    }

    /// The open one.
    fn collection(&self) -> &Collection {
        &self.model.desk.collections().listed().unwrap().games
    }

    fn game_count(&self) -> usize {
        self.model.desk.collections().listed().map_or(0, |open| open.games.order.len())
    }

    fn recent(&self) -> Vec<String> {
        self.titles(Shelf::Recent)
    }
}

fn clock(minutes: f32) -> Choice {
    Choice::Clock(Some(study::clock::TimeControl { minutes, increment: 0 }))
}

#[test]
fn a_new_game_between_friends_is_the_right_way_up() {
    let mut browser = open("");
    browser.new_game([Choice::Computer(true), Choice::Side(Side::Black)]);
    assert!(browser.model.study().flipped);
    browser.new_game([Choice::Computer(false)]);
    assert!(!browser.model.study().flipped);
}

#[test]
fn a_typed_promotion_waits_for_its_piece_until_the_position_changes() {
    let mut browser = Browser::open("#/chess?fen=7k/P7/8/8/8/8/8/K7+w");
    browser.send(Action::Command("a7a8".into()));
    browser.send(Action::CommandLine(command_line::Action::Leave));
    browser.send(Action::Command("2".into()));
    assert_eq!(browser.moves(), "1. a8=R+");
    browser.send(Action::History(Direction::Undo));
    browser.send(Action::Command("a7a8".into()));
    browser.play("Kb1");
    assert_eq!(browser.model.command_line.answer, Answer::default());
}

#[test]
fn leaving_a_wrong_guess_does_not_give_the_hidden_move_away() {
    let mut browser = open("e4 e5 Nf3");
    browser.send(Action::Panels(panels::Action::HideComing(true)));
    browser.study(study::Action::Step(1));
    browser.play("c5 c3");
    browser.study(study::Action::BackToGame);
    assert_eq!((browser.model.study().step(), browser.model.study().is_in_variation()), (1, false));
}

#[test]
fn import_is_open_on_an_empty_board_and_otherwise_when_asked_for() {
    let mut browser = open("");
    assert_eq!(browser.model.tab(), Some(Tab::Import));
    browser.play("e4");
    assert_eq!(browser.model.tab(), None);
    browser.send(Action::Panels(panels::Action::Open(Some(Tab::Import))));
    browser.play("e5");
    assert_eq!(browser.model.tab(), Some(Tab::Import));
}

#[test]
fn low_time_sounds_once_the_flag_falls_by_itself_and_the_switch_is_remembered() {
    let mut browser = open("");
    browser.new_game([clock(1.0)]);
    browser.play("e4");
    let mut sounds_after = |milliseconds| {
        browser.wait(milliseconds);
        browser.sounds
    };
    assert_eq!([49_999, 1, 9_999, 1].map(&mut sounds_after), [1, 2, 2, 3]);
    assert_eq!(browser.state().situation(), "White wins on time");

    browser.send(Action::Mute(true));
    let mut browser = browser.reload();
    browser.send(Action::OpenExample);
    browser.study(study::Action::Step(1));
    assert_eq!(browser.sounds, 0);
}

#[test]
fn a_typed_r_is_the_king_after_italian_letters_and_the_rook_after_english_ones() {
    let type_in = |browser: &mut Browser, moves: &str| {
        moves.split(' ').for_each(|text| browser.send(Action::Command(text.into())));
    };
    // Both the king and a rook can go to f1, and to f8.
    let mut browser = open("e4 e5 Bc4 Bc5");
    type_in(&mut browser, "Cf3 Cf6");
    let mut browser = browser.reload();
    type_in(&mut browser, "Rg3");
    assert!(browser.model.command_line.answer.text.ends_with("and T the rook."));
    type_in(&mut browser, "Rf1 Nc6 d3 Rf8");
    assert_eq!(browser.moves(), "1. e4 e5 2. Bc4 Bc5 3. Nf3 Nf6 4. Kf1 Nc6 5. d3 Rf8");
}
