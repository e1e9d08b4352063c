//! The page as a whole, with its workers and its storage.

use crate::app::cube::find::wording::{headline, standing};
use crate::app::cube::find::*;
use crate::app::model::JobEvent;
use crate::app::model::harness::Harness;
use crate::app::saved::Shelf;
use crate::app::undo::Direction::{Redo, Undo};
use crate::app::words::{Worded, use_language};
use crate::cube::Size;
use crate::cube::notation::Notation;
use crate::jobs::cube::find::{Refusal, Reply};

const SHORT: &str = "#/cube/find?max-moves=6&max-pieces=4";
const ENDLESS: &str = "#/cube/find?max-moves=4&max-pieces=3&keep-going=1";

fn finished(link: &str) -> Harness<Find> {
    let mut page = Harness::open(link);
    page.finish_jobs();
    page
}

fn shown(page: &Harness<Find>) -> Vec<String> {
    let cards = page.model.listing(Notation::Standard).unwrap().cards();
    cards.into_iter().map(|card| card.to_string()).collect()
}

fn run_until(page: &mut Harness<Find>, results: usize) {
    while shown(page).len() < results {
        page.advance("search");
    }
}

#[test]
fn a_links_results_filter_and_order_survive_leaving_and_a_reload_unlisted() {
    let mut page = finished(SHORT);
    page.send(Action::Filter("edges".into()));
    page.send(Action::Sort(Order::Newest));
    let (before, view, entry) = (shown(&page), page.model.view().clone(), page.history_entry());
    assert_eq!(page.announcements.len(), 1);

    let elsewhere: Harness<Find> = page.go("#/cube/find?max-moves=4");
    let page: Harness<Find> = elsewhere.go_back(entry);
    assert_eq!((shown(&page), page.model.view()), (before.clone(), &view));
    let page = page.reload();
    assert_eq!((shown(&page), page.model.view()), (before, &view));
    assert_eq!((page.running(), page.titles(Shelf::Recent)), (vec![], vec![]));
}

#[test]
fn a_search_that_is_left_keeps_its_random_results_or_begins_again() {
    let mut page: Harness<Find> = Harness::open(ENDLESS);
    run_until(&mut page, 3);
    let before = shown(&page);
    let page = page.reload();
    assert_eq!((shown(&page), page.running()), (before, vec![]));

    let mut page = Harness::<Find>::open(SHORT).reload();
    page.finish_jobs();
    assert_eq!(shown(&page), shown(&finished(SHORT)));
}

#[test]
fn a_running_search_is_saved_in_case_the_tab_dies() {
    let mut page: Harness<Find> = Harness::open(ENDLESS);
    page.send(Action::Search);
    run_until(&mut page, 3);
    page.wait(500);
    assert_eq!(shown(&Harness::open_in(&page.profile(), "#/cube/find")), shown(&page));
}

#[test]
fn a_quick_search_is_not_overwritten_by_the_next_unless_that_repeats_it() {
    let mut page = finished(SHORT);
    let search = |page: &mut Harness<Find>| {
        page.send(Action::Search);
        page.finish_jobs();
        shown(page)
    };
    search(&mut page);
    let (first, entry) = (search(&mut page), page.history_entry());
    assert_eq!(page.titles(Shelf::Recent).len(), 1);

    let mut page = page.reload();
    page.send(Action::Edit(Edit::MaxPieces(3)));
    assert_ne!(search(&mut page), first);
    assert_eq!(page.titles(Shelf::Recent).len(), 2);
    assert_eq!(shown(&page.go_back(entry)), first);
}

#[test]
fn costly_results_keep_their_document_when_another_search_starts() {
    let mut page: Harness<Find> = Harness::open(ENDLESS);
    page.wait(5000);
    run_until(&mut page, 3);
    let before = shown(&page);
    page.send(Action::Edit(Edit::MaxMoves(5)));
    page.send(Action::Search);
    let titles = [5, 4].map(|most| format!("3×3, 3 pieces, up to {most} moves, and longer"));
    assert_eq!(page.titles(Shelf::Recent), titles);

    page.press("Back to them");
    let link = page.followed.take().unwrap().to_string();
    let page: Harness<Find> = page.go(&link);
    assert_eq!((shown(&page), page.model.form().settings().scope.max_moves), (before, 4));
}

#[test]
fn edits_of_the_form_are_undone_and_redone_a_stroke_at_a_time() {
    let mut page = finished(SHORT);
    let paint = |sticker, starts_stroke| Edit::Paint { sticker, starts_stroke };
    let typed = |text: &str| Edit::Generators(text.into());
    let steps = [
        vec![Edit::MaxMoves(5), Edit::MaxMoves(5)],
        vec![paint(0, true), paint(1, false), paint(2, false)],
        vec![paint(3, true), paint(4, false)],
        vec![typed("R"), typed("R F")],
        vec![Edit::Size(Size::ALL[0])],
    ];
    let mut states = vec![page.model.form().settings().clone()];
    for edits in steps {
        edits.into_iter().for_each(|edit| page.send(Action::Edit(edit)));
        states.push(page.model.form().settings().clone());
    }
    for state in states.iter().rev().skip(1) {
        page.send(Action::Step(Undo));
        assert_eq!(page.model.form().settings(), state);
    }
    assert!(!page.model.can(Undo));
    (0..2).for_each(|_| page.send(Action::Step(Redo)));
    assert_eq!(page.reload().model.form().settings(), &states[2]);
}

#[test]
fn a_result_kept_twice_is_kept_once() {
    let mut page = finished(SHORT);
    let first = page.model.listing(Notation::Standard).unwrap().findings[0].clone();
    page.send(Action::Keep(first.clone()));
    page.send(Action::Keep(first));
    assert_eq!(page.titles(Shelf::Saved), ["R2 E R2 E': cycles three edges"]);
}

#[test]
fn a_worker_that_refuses_or_dies_stops_the_search() {
    let mut page: Harness<Find> = Harness::open(SHORT);
    let refusal = Some(Refusal::OutOfMemory { bytes: 9_000_000 });
    page.reply("search", &Reply { refusal, ..Reply::default() });
    let words = page.model.run().unwrap().refusal.map(|it| it.words());
    assert_eq!(words.unwrap(), "This device cannot spare the 9 MB that the search needs.");
    assert_eq!(page.running(), []);

    page.send(Action::Search);
    page.end_job("search", JobEvent::Failed);
    assert_eq!(page.model.run().unwrap().status, Status::Stopped);
}

#[test]
fn results_of_format_1_open_whole() {
    let page: Harness<Find> = Harness::open_in_version_1("#/cube/find");
    let run = page.model.run().unwrap();
    assert_eq!(headline(run), "5 results on the 3×3");
    assert_eq!(standing(run), "Finished at once. Complete up to 5 moves.");
    assert_eq!(shown(&page), shown(&finished("#/cube/find?max-moves=5")));
    assert_eq!(page.model.form().settings(), &run.settings);
}

#[test]
fn a_stored_filter_means_the_same_in_another_language() {
    let mut page = finished(SHORT);
    let mut filtered = |text: &str| {
        page.send(Action::Filter(text.into()));
        shown(&page)
    };
    let (wanted, narrower) = (filtered("edges, no S"), filtered("edges, no S, 4 moves"));
    assert!(!narrower.is_empty() && narrower.len() < wanted.len());
    assert!(wanted.len() < filtered("").len());
    use_language("ko");
    assert_eq!(filtered("엣지, S 없이"), wanted);

    use_language("it");
    let mut page = page.reload();
    assert_eq!((page.model.view().filter(), shown(&page)), ("엣지, S 없이", wanted));
    page.send(Action::Filter("엣지, S 없이, 4 mosse".into()));
    use_language("en");
    assert_eq!(shown(&page.reload()), narrower);
}
