mod cards;
mod mistakes;
mod puzzles;
mod repertoires;

use super::drill::{Drill, DrillAction, Step, Tone};
use super::picker::{PickerAction, Wanted};
use super::*;
use crate::app::chess::files::Input;
use crate::app::model::Upload;
use crate::app::model::harness::Harness;
use crate::app::saved::Shelf;

type Page = Harness<TrainPage>;

const DAY: u64 = 24 * 60 * 60 * 1000;

fn settled(mut page: Page) -> Page {
    settle(&mut page);
    page
}

fn open() -> Page {
    settled(Harness::open("#/chess/train"))
}

/// Lets loading, reading and the other side's moves come to an end.
fn settle(page: &mut Page) {
    for _ in 0..2 {
        page.finish_jobs();
        page.wait(10_000);
    }
}

fn give(page: &mut Page, wanted: Wanted, text: &str) {
    page.send(Action::Picker(PickerAction::Open(wanted)));
    page.send(Action::Picker(PickerAction::Use(Input::File(Upload::of_bytes("mine.txt", text)))));
    settle(page);
}

fn begin(page: &mut Page, plan: Plan) {
    page.send(Action::EndSession);
    page.send(Action::Start(plan));
    settle(page);
}

fn next(page: &mut Page) {
    page.send(Action::Next);
    settle(page);
}

fn drill(page: &Page) -> &Drill {
    page.model.session.as_ref().unwrap().drill.as_ref().unwrap()
}

fn is_over(page: &Page) -> bool {
    page.model.session.as_ref().unwrap().is_over
}

fn act(page: &mut Page, action: DrillAction) -> (Tone, String) {
    page.send(Action::Drill(action));
    settle(page);
    drill(page).status()
}

fn play(page: &mut Page, typed: &str) -> (Tone, String) {
    act(page, DrillAction::Type(typed.into()))
}

fn due(page: &Page) -> [usize; 3] {
    page.model.progress().areas.map(|counts| counts.due)
}

fn days_later(page: Page, days: u64) -> Page {
    let profile = page.profile();
    profile.now.set(profile.now.get() + days * DAY);
    settled(page.reload())
}

#[test]
fn a_reload_keeps_the_tab_and_nothing_is_fetched_before_it_is_needed() {
    let mut page = Page::open("#/chess/train");
    assert_eq!(page.running(), []);
    page.send(Action::ShowTab(Tab::Puzzles));
    assert_eq!(page.running().len(), 1);
    assert_eq!(page.reload().model.tab, Tab::Puzzles);
}

#[test]
fn text_without_moves_is_refused_with_its_place_and_kept() {
    let mut page = open();
    page.send(Action::Picker(PickerAction::Open(Wanted::Games)));
    page.send(Action::Picker(PickerAction::Type("\n1. e5".into())));
    page.send(Action::Picker(PickerAction::UseText));
    settle(&mut page);
    assert!(page.model.picker.error.as_ref().unwrap().starts_with("Line 2, column 4"));
    assert_eq!((&*page.model.picker.text, page.titles(Shelf::Saved).len()), ("\n1. e5", 0));
}

#[test]
fn pasted_text_outlives_a_reload_until_it_is_used() {
    let mut page = open();
    page.send(Action::Picker(PickerAction::Type("1. e4 e5".into())));
    let mut page = settled(page.reload().reload());
    assert_eq!(page.model.picker.text, "1. e4 e5");
    page.send(Action::Picker(PickerAction::Open(Wanted::Games)));
    page.send(Action::Picker(PickerAction::UseText));
    settle(&mut page);
    assert_eq!(page.reload().model.picker.text, "");
}
