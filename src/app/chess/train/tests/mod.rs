mod building;
mod cards;
mod endings;
mod incoming;
mod mistakes;
mod puzzle_part;
mod puzzles;
mod rating;
mod repertoires;
mod sessions;
mod showing;
mod weaknesses;

use std::cell::Cell;
use std::rc::Rc;

use super::drill::{Drill, DrillAction, Step, Task, Tone};
use super::picker::{PickerAction, Wanted};
use super::*;
use crate::app::chess::files::Input;
use crate::app::chess::reviewing;
use crate::app::model::harness::Harness;
use crate::app::saved::Shelf;
use crate::app::upload::Upload;
use crate::app::words::use_language;
use crate::chess::Color;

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
        finish_all_but_reviews(page);
        page.finish_reviews();
        page.wait(10_000);
    }
}

fn finish_all_but_reviews(page: &mut Page) {
    page.wait(0);
    while let Some(slot) = page.running().into_iter().find(|it| it.0 != reviewing::SLOT) {
        page.advance(slot);
    }
}

fn give_unreviewed(page: &mut Page, games: &str) {
    page.send(Action::Picker(PickerAction::Open(Wanted::Games)));
    page.send(Action::Picker(PickerAction::Use(Input::File(Upload::of_bytes("mine.pgn", games)))));
    finish_all_but_reviews(page);
}

fn give(page: &mut Page, wanted: Wanted, text: &str) {
    page.send(Action::Picker(PickerAction::Open(wanted)));
    page.send(Action::Picker(PickerAction::Use(Input::File(Upload::of_bytes("mine.txt", text)))));
    settle(page);
}

fn start(page: &mut Page, plan: Plan) {
    page.send(Action::EndSession);
    page.send(Action::Start(plan));
    settle(page);
}

/// New lines are asked without being shown.
fn begin(page: &mut Page, plan: Plan) {
    start(page, plan);
    page.send(Action::Drill(DrillAction::AskAtOnce));
    settle(page);
}

fn session(page: &Page) -> &Session {
    page.model.session.as_ref().unwrap()
}

/// How many cards were right at once, and of how many.
fn score(page: &Page) -> (usize, usize) {
    let tally = &session(page).state.tally;
    (tally.right(), tally.answers())
}

/// Leaves the session, and comes back in a new page.
fn reopened(mut page: Page) -> Page {
    page.send(Action::EndSession);
    settled(page.reload())
}

/// Plays the line of the puzzle in hand.
fn solve(page: &mut Page) {
    let Task::Puzzle(puzzle, _) = drill(page).task.clone() else { panic!("not a puzzle") };
    puzzle.line.split(' ').step_by(2).for_each(|uci| _ = play(page, uci));
    assert_eq!(drill(page).step, Step::Done);
}

fn give_up(page: &mut Page) {
    while drill(page).step != Step::Done {
        act(page, DrillAction::Reveal);
    }
}

fn next(page: &mut Page) {
    page.send(Action::Next);
    settle(page);
}

fn drill(page: &Page) -> &Drill {
    session(page).drill.as_ref().unwrap()
}

fn is_over(page: &Page) -> bool {
    session(page).state.is_over
}

fn act(page: &mut Page, action: DrillAction) -> (Tone, String) {
    page.send(Action::Drill(action));
    settle(page);
    drill(page).status()
}

fn play(page: &mut Page, typed: &str) -> (Tone, String) {
    act(page, DrillAction::Type(typed.into()))
}

/// Of mistakes, repertoires and puzzles.
fn due(page: &Page) -> [usize; 3] {
    std::array::from_fn(|area| page.model.progress().areas[area].due)
}

/// What the start page would be told now.
fn due_from_outside(page: &mut Page) -> usize {
    let (profile, count) = (page.profile(), Rc::new(Cell::new(usize::MAX)));
    let context = Context::new(profile.now.get(), 0, move |name| {
        profile.settings.borrow().get(name).cloned()
    });
    let told = count.clone();
    page.run(vec![due::count_due(&context, move |due| {
        told.set(due);
        Action::LookAtClock
    })]);
    count.get()
}

fn days_later(page: Page, days: u64) -> Page {
    let profile = page.profile();
    profile.now.set(profile.now.get() + days * DAY);
    reopened(page)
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

#[test]
fn another_page_counts_the_due_cards_without_those_of_a_removed_repertoire() {
    let mut page = open();
    give(&mut page, Wanted::Repertoire(Color::White), "1. d4 d5 2. c4");
    begin(&mut page, Plan::Branch);
    play(&mut page, "d4");
    play(&mut page, "e4");
    begin(&mut page, Plan::NewPuzzles);
    act(&mut page, DrillAction::Hint);
    assert_eq!((due(&page), due_from_outside(&mut page)), ([0, 1, 1], 2));
    let mut page = days_later(page, 4);
    assert_eq!((due(&page), due_from_outside(&mut page)), ([0, 2, 1], 3));

    let id = page.model.repertoires.chosen().unwrap().id;
    page.send(Action::Repertoires(RepertoiresAction::Remove(id)));
    assert_eq!(due_from_outside(&mut page), 1);
    page.restore_bin();
    assert_eq!(due_from_outside(&mut settled(page)), 3);
}

#[test]
fn a_link_and_the_example_are_the_same_in_every_language() {
    use_language("ko");
    let mut page = settled(Harness::open("#/chess/train?tab=mistakes"));
    assert_eq!((page.model.tab, page.model.tab.name()), (Tab::Mistakes, "실수"));
    assert_eq!(page.history_entry().0.get("tab"), Some("mistakes"));
    page.send(Action::Picker(PickerAction::UseExample));
    settle(&mut page);
    begin(&mut page, Plan::Branch);
    assert_eq!(play(&mut page, "e4").1, "e4, 정답입니다. 계속 두세요.");
    assert!(drill(&page).comments[0].1.starts_with("중앙을"));

    use_language("it");
    assert!(settled(page.reload()).model.repertoires.chosen().unwrap().is_example());
}
