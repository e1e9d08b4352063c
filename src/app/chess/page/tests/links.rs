use super::*;
use crate::app::chess::sites::TOKEN_SETTING;
use crate::app::chess::sites::stand_in::{Fault, Game, Sites};
use crate::app::incoming::{Step, route_text};
use crate::app::model::FetchError;

const GAME: &str = "lichess.org/6955b900";
const STUDY: &str = "https://lichess.org/study/AbCd1234";

fn lichess(fault: Option<Fault>) -> Sites {
    let faults = fault.map(|fault| ("lichess", fault)).into_iter().collect();
    Sites { lichess: vec![Game::at(0)], faults, ..Sites::default() }
}

/// As if it was pasted on a page of the cube.
fn paste(browser: &mut Browser, text: &str, sites: &mut Sites) {
    let Some(Step::Deliver(Page::Chess, incoming)) = route_text(text.into(), Page::Replay) else {
        panic!("{text}")
    };
    browser.take_in(incoming);
    sites.serve(browser);
    browser.finish_jobs();
}

#[test]
fn a_link_opens_its_game_from_its_side_at_its_move_and_without_the_token() {
    let (mut browser, mut sites) = (open("d4"), lichess(None));
    browser.run(vec![Effect::set_setting(TOKEN_SETTING, &"lip_secret")]);
    paste(&mut browser, &format!("{GAME}wXyZ/black#1"), &mut sites);
    assert_eq!(browser.state().game.tag("Black"), Some("Ann"));
    assert_eq!((browser.model.study().step(), browser.model.study().flipped), (1, true));
    assert!(sites.authorized.is_empty() && !sites.asked[0].contains("wXyZ"));
    assert!(browser.model.importer.field.text.is_empty());
}

#[test]
fn a_study_becomes_a_collection_and_one_that_is_cut_keeps_its_whole_chapters() {
    let mut browser = open("");
    paste(&mut browser, STUDY, &mut lichess(Some(Fault::Cut(80))));
    assert_eq!(browser.game_count(), 2);
    assert!(browser.notices[0].starts_with("Only the study’s first 2 chapters have arrived."));
    let mut browser = open("");
    paste(&mut browser, STUDY, &mut lichess(None));
    assert_eq!((browser.game_count(), browser.collection().name.as_str()), (3, "Gambits"));
}

#[test]
fn a_link_that_fails_says_why_and_stays_in_the_field_to_be_tried_again() {
    let atomic = Fault::Body("[Variant \"Atomic\"]\n\n1. e4 1-0\n");
    for (link, fault, words) in [
        ("https://lichess.org/abcdefgh", None, "lichess has no game at this link."),
        ("https://lichess.org/study/abcdefgh", None, "lichess has no public study"),
        ("https://www.chess.com/game/live/1", None, "chess.com does not let other sites"),
        (GAME, Some(Fault::Cut(95)), "The connection to lichess was cut."),
        (GAME, Some(Fault::Silent(50)), "lichess has stopped answering."),
        (GAME, Some(Fault::Error(FetchError::Offline)), "You are offline"),
        (GAME, Some(Fault::Error(FetchError::Status(429))), "lichess has had too many requests."),
        (GAME, Some(atomic), "This is a game of Atomic."),
    ] {
        let mut browser = open("d4");
        paste(&mut browser, link, &mut lichess(fault));
        browser.wait(30_000);
        let field = &browser.model.importer.field;
        assert!(field.report.error.as_ref().unwrap().starts_with(words), "{:?}", field.report);
        assert_eq!((&*field.text, browser.moves().as_str()), (link, "1. d4"));
        assert!(browser.fetches.is_empty() && browser.model.tab() == Some(Tab::Import));
    }
}

#[test]
fn nothing_is_fetched_until_the_user_asks_and_stop_ends_it() {
    let mut browser = open(&format!("https://{GAME}"));
    browser.send(Action::Importer(importer::Action::Type(GAME.into())));
    assert!(browser.fetches.is_empty() && browser.model.importer.field.report.error.is_none());
    let mut browser = browser.reload();
    assert!(browser.fetches.is_empty());
    browser.send(Action::Importer(importer::Action::Load));
    assert!(browser.fetches.len() == 1 && browser.model.importer.work().is_some());
    browser.send(Action::Importer(importer::Action::Stop));
    assert!(browser.fetches.is_empty() && browser.model.importer.work().is_none());
}
