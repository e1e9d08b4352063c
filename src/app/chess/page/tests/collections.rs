use rand::RngExt;

use super::*;
use crate::app::chess::analysis::report::Report;
use crate::app::upload::Upload;

const GAMES: &str = "[White \"Ana\"] f3 e5 g4 *\n[White \"Bo\"] d4 d5 *\n";

impl Browser {
    pub(super) fn with_file() -> Self {
        let mut browser = open("");
        let file = Upload::of_bytes("club.pgn", GAMES);
        browser.send(Action::Importer(importer::Action::OpenFiles(vec![file])));
        browser.settled()
    }

    fn settled(mut self) -> Self {
        for _ in 0..3 {
            self.wait(0);
            self.finish_jobs();
        }
        self
    }

    fn open_game(&mut self, key: Key) {
        self.send(Action::List(list::Action::OpenGame(key)));
    }

    /// Closes the tab, and opens the bare page in another.
    fn next_day(self) -> Self {
        let profile = self.profile();
        drop(self);
        Self::open_in(&profile, "#/chess").settled()
    }
}

#[test]
fn a_new_tab_opens_on_the_last_collection_and_the_game_last_changed_in_it() {
    let mut browser = Browser::with_file().next_day();
    assert_eq!(browser.game_count(), 2);
    browser.open_game(1);
    browser.comment("Mine");
    let browser = browser.next_day();
    assert_eq!((browser.moves(), browser.game_count()), ("{Mine} 1. d4 d5".into(), 2));
    assert_eq!((browser.recent(), browser.titles(Shelf::Saved)), (vec![], vec!["club.pgn".into()]));
}

#[test]
fn a_review_ends_in_its_own_game_of_the_collection_while_another_is_on_the_board() {
    let mut browser = Browser::with_file();
    browser.send(Action::Review(review::Action::Start));
    browser.open_game(1);
    browser.finish_reviews();
    assert_eq!(browser.moves(), "1. d4 d5");

    let mut browser = browser.reload().settled();
    browser.open_game(0);
    assert_eq!(Report::of(&browser.state().game).sides[0].marks[2], 1, "2. g4 is a blunder");
}

#[test]
fn undo_retraces_visits_and_changes_in_their_order() {
    let mut browser = Browser::with_file();
    [1, 0].into_iter().for_each(|key| browser.open_game(key));
    browser.comment("Mine");
    browser.open_game(1);
    browser.open_game(0);
    browser.comment("Mine, and more");
    let mut seen = Vec::new();
    while browser.model.desk.can_step(Direction::Undo) {
        browser.send(Action::History(Direction::Undo));
        seen.push(browser.moves());
    }
    let (mine, plain, other) = ("{Mine} 1. f3 e5 2. g4", "1. f3 e5 2. g4", "1. d4 d5");
    assert_eq!(seen, [mine, other, mine, plain, other, plain, ""]);
}

#[test]
fn after_any_run_of_actions_a_reload_shows_what_was_on_the_board() {
    for seed in 0..25 {
        let (mut random, mut browser) = (crate::random::seeded(seed), Browser::with_file());
        let mut done = Vec::new();
        for step in 0..60 {
            let moves = browser.state().position().legal_moves();
            let mv = moves.get(random.random_range(0..moves.len().max(1))).copied();
            let edit = |edit| Action::Study(study::Action::Edit(edit));
            let action = match random.random_range(0..24) {
                0..4 => Action::Study(study::Action::Play(mv.into_iter().collect())),
                4 | 5 => edit(study::Edit::Comment(0, format!("Note {step}"))),
                6 => edit(study::Edit::Delete),
                7 => Action::Study(study::Action::Step(random.random_range(0..4))),
                8..11 => Action::History(Direction::Undo),
                11 => Action::History(Direction::Redo),
                12 | 13 => Action::List(list::Action::OpenGame(random.random_range(0..4))),
                14 => Action::Dialog(dialog::Action::AddGameOnBoard),
                15 => Action::List(list::Action::Edit(list::Edit::Delete)),
                16 => Action::List(list::Action::Edit(list::Edit::Duplicate)),
                17 => Action::Importer(importer::Action::Paste(GAMES.into())),
                18 => Action::Importer(importer::Action::Close),
                19 => Action::Desk(desk::Action::Save),
                20 => Action::Command("start".into()),
                21 => mv.map_or(Action::Desk(desk::Action::LeaveTrial), Action::TryMove),
                22 => Action::Desk(desk::Action::KeepTrial),
                _ => Action::Study(study::Action::Flip),
            };
            done.push(action.clone());
            browser.send(action);
            browser = browser.settled();
            if let Some((home, key)) = browser.model.desk.home() {
                let stored = write_movetext(&home.games.open(key).unwrap().game);
                assert_eq!(stored, browser.moves(), "seed {seed}: {done:?}");
            }
            if step % 15 == 14 {
                let shown =
                    |browser: &Browser| (browser.model.study().link(), browser.game_count());
                let before = shown(&browser);
                browser = browser.reload().settled();
                assert_eq!(shown(&browser), before, "seed {seed}: {:?}", std::mem::take(&mut done));
            }
        }
    }
}
