use super::engine::against_computer;
use super::*;
use crate::app::chess::files::growing::{Own, StoredGame};
use crate::app::chess::my_games::Target;
use crate::app::chess::study::ComputerMove;
use crate::app::saved::Rows;
use crate::app::saved::memory::finish;
use crate::chess::notation::read_game;

impl Browser {
    /// Each game's moves and result, with the user's side.
    pub(super) fn my_games(&self) -> Vec<(String, Option<Own>)> {
        let read = Effect::read_rows(Target::Mine.table(), |rows: Rows<StoredGame>| rows.rows);
        let Effect::Read(read) = read else { unreachable!() };
        let describe = |(_, row): (u64, StoredGame)| {
            let game = read_game(&row.texts.concat()).game;
            let result = game.outcome().map_or("*", |outcome| outcome.as_str());
            (format!("{} {result}", write_movetext(&game)), row.own)
        };
        finish(self.store.read(read)).into_iter().flatten().map(describe).collect()
    }

    pub(super) fn answer(&mut self, text: &str) {
        let (node, position) = (self.state().tip(), self.state().position());
        let mv = read_move(&position, text).unwrap();
        self.study(study::Action::ComputerMove(ComputerMove { node, position, mv }));
    }
}

#[test]
fn a_game_against_the_computer_joins_my_games_once_however_often_it_is_reopened() {
    let mut browser = against_computer("", []);
    browser.play("f3");
    browser.answer("e5");
    assert_eq!(browser.my_games(), []);
    browser.study(study::Action::Resign);
    assert_eq!(browser.my_games(), [("1. f3 e5 0-1".into(), Some(Own::White))]);

    let mut browser = browser.reload();
    browser.study(study::Action::TakeBack);
    browser.play("g4");
    browser.answer("Qh4");
    browser.send(Action::History(Direction::Undo));
    browser.send(Action::History(Direction::Redo));
    assert_eq!(browser.my_games(), [("1. f3 e5 2. g4 Qh4# 0-1".into(), Some(Own::White))]);

    browser.send(Action::Rematch);
    browser.answer("e4");
    browser.play("e5");
    browser.study(study::Action::Resign);
    let games = browser.my_games();
    assert!(games.len() == 2 && games.contains(&("1. e4 e5 1-0".into(), Some(Own::Black))));
}

#[test]
fn a_loss_on_time_while_the_tab_was_closed_joins_too() {
    let mut browser = against_computer("", [clock(1.0)]);
    browser.play("e4");
    browser.answer("e5");
    browser.profile().now.update(|now| now + 120_000);
    let mut browser = browser.reload();
    browser.wait(1);
    assert!(browser.my_games()[0].0.ends_with("0-1"));
}

#[test]
fn a_game_between_friends_one_broken_off_and_one_never_begun_stay_out() {
    let mut browser = against_computer("", []);
    browser.study(study::Action::Resign);
    browser.study(study::Action::TakeBack);
    browser.play("e4");
    browser.answer("e5");
    browser.study(study::Action::Stop);
    browser.new_game([Choice::Computer(false)]);
    browser.play("Nf3 Nc6");
    browser.study(study::Action::Resign);
    assert_eq!(browser.my_games(), []);
}
