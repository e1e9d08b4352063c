use std::ops::ControlFlow;

use super::*;
use crate::app::route::Route;
use crate::cube::Size;
use crate::cube::finder::{Card, Preset};
use crate::cube::notation::Notation;
use crate::jobs::Job;
use crate::jobs::cube::find::{FindJob, Moves, Settings};

fn linked(parameters: &str) -> Result<Settings, &'static str> {
    settings_of(&format!("#/cube/find?{parameters}").parse::<Route>().unwrap())
}

/// Runs the workers' jobs in turns, as long as `goes_on`.
fn run_while(parameters: &str, cores: usize, goes_on: fn(&Run) -> bool) -> Run {
    let form = Form::new(linked(parameters).unwrap());
    let requests = form.requests(cores, 1);
    let mut run = Run::start(form.settings().clone(), requests.len(), 0);
    let mut jobs: Vec<(usize, FindJob)> = Vec::new();
    for request in requests {
        jobs.push((request.part, FindJob::default()));
        jobs.last_mut().unwrap().1.start(request);
    }
    while run.status == Status::Running && goes_on(&run) {
        jobs.retain_mut(|(part, job)| {
            match job.advance(&mut |reply| run.hear(*part, reply, 1250)) {
                ControlFlow::Continue(()) => true,
                ControlFlow::Break(()) => {
                    run.part_done();
                    false
                }
            }
        });
    }
    run
}

fn finished(parameters: &str, cores: usize) -> Run {
    run_while(parameters, cores, |_| true)
}

fn listed(run: &Run, order: Order, filter: &str) -> Vec<Card> {
    let view = View { order, filter: filter.into(), page: 0 };
    Listing::new(run.hits(), &view).cards(run.settings.size, Notation::Standard)
}

#[test]
fn the_opening_example_merges_its_workers_results() {
    let run = finished("", 3);
    assert_eq!(run.headline(), "83 results on the 3×3");
    assert_eq!(run.standing(), "Finished in 1.2 s. Complete up to 8 moves.");
    assert_eq!(run.saved(), finished("", 1).saved());
}

#[test]
fn stopping_keeps_what_was_found_and_says_what_is_complete() {
    let mut run = run_while("max-moves=5&keep-going=1", 2, |run| run.hits().len() < 12);
    assert_eq!(run.standing(), "Trying longer sequences at random. Complete up to 5 moves.");
    run.stop();
    assert_eq!(run.standing(), "Stopped after 1.2 s. Complete up to 5 moves.");
    let cards = listed(&run, Order::Shortest, "");
    assert!(run.proves_shortest(&cards[0]) && !run.proves_shortest(&cards[11]));
}

#[test]
fn a_mask_search_ends_with_the_number_of_results_asked_for() {
    let run = finished("mask=cross&max-moves=10&max-results=25", 4);
    assert_eq!(run.hits().len(), 25);
    let longest = listed(&run, Order::Shortest, "")[24].moves;
    let standing = format!("Reached the limit on results. Complete up to {} moves.", longest - 1);
    assert_eq!(run.standing(), standing);
}

#[test]
fn saved_results_come_back_the_same() {
    let run = finished("max-moves=7", 1);
    let json = serde_json::to_string(&run.saved()).unwrap();
    let restored = Run::restore(serde_json::from_str(&json).unwrap());
    assert_eq!(restored.standing(), run.standing());
    assert_eq!(listed(&restored, Order::FewestPieces, ""), listed(&run, Order::FewestPieces, ""));
}

#[test]
fn results_are_sorted_filtered_and_paged() {
    let run = finished("max-pieces=4", 1);
    assert!(listed(&run, Order::Shortest, "").is_sorted_by_key(|card| card.moves));
    assert!(listed(&run, Order::FewestPieces, "").is_sorted_by_key(|c| (c.pieces_off, c.moves)));
    assert_eq!(listed(&run, Order::Newest, "")[0], run.hits()[115].card);

    let count = |filter| listed(&run, Order::Shortest, filter).len();
    assert_eq!((count("4 moves"), count("5"), count("Cycles three")), (4, 2, 43));
    assert_eq!(count("corners") + count("no corners"), 116);
    assert_eq!(count("three edges, 4"), 1);
    assert!(listed(&run, Order::Shortest, "R").iter().all(|card| card.sequence.contains('R')));

    let last = Listing::new(run.hits(), &View { page: 9, ..View::default() });
    assert_eq!((last.page, last.pages, last.on_page().len()), (3, 4, 8));
}

#[test]
fn exports_hold_every_card() {
    let cards = listed(&finished("max-moves=5", 1), Order::Shortest, "");
    assert_eq!(serde_json::from_str::<Vec<Card>>(&as_json(&cards)).unwrap(), cards);
    assert!(as_text(&cards).lines().zip(&cards).all(|(line, c)| line.starts_with(&c.sequence)));
    assert_eq!(as_text(&cards).lines().count(), 5);
}

#[test]
fn workers_are_as_many_as_cores_and_memory_allow() {
    let workers = |parameters| Form::new(linked(parameters).unwrap()).requests(8, 1).len();
    assert_eq!(workers("max-moves=10"), 8);
    assert_eq!(workers("size=4&max-moves=12"), 1);
    assert_eq!(workers("max-moves=20"), 0);
}

#[test]
fn a_refusal_names_its_cause() {
    let refusal = |parameters| Form::new(linked(parameters).unwrap()).memory().unwrap_err().clone();
    assert!(refusal("generators=R+Q").reason.starts_with("Generators, column 3: "));
    assert_eq!(refusal("max-moves=20").longest_that_fits, Some(12));
}

#[test]
fn a_stroke_paints_or_clears_by_its_first_sticker() {
    let mut form = Form::new(Settings::default());
    let mut stroke = |stickers: [usize; 3]| {
        for (index, sticker) in stickers.into_iter().enumerate() {
            form.edit(Edit::Paint { sticker, starts_stroke: index == 0 });
        }
        form.settings().mask[..5].to_owned()
    };
    assert_eq!(stroke([0, 1, 2]), "UUU..");
    assert_eq!(stroke([2, 3, 1]), "U....");
}

#[test]
fn a_new_size_keeps_a_preset_and_offers_back_a_painting() {
    let mut form = Form::new(Settings::default());
    assert_eq!(form.edit(Edit::Preset(Preset::Corners)), None);
    assert_eq!(form.edit(Edit::Size(Size::ALL[3])), None);
    assert_eq!(form.preset(), Some(Preset::Corners));
    form.edit(Edit::Paint { sticker: 1, starts_stroke: true });
    let painted = form.settings().clone();
    assert_eq!(form.edit(Edit::Size(Size::THREE)), Some(painted));
}

#[test]
fn typed_generators_free_the_top_face() {
    let mut form = Form::new(Settings::default());
    form.edit(Edit::Moves(Moves::Typed));
    assert!(!form.settings().keep_face);
}

#[test]
fn every_example_survives_its_link_and_finds_something() {
    for (title, parameters) in EXAMPLES {
        let settings = linked(parameters).unwrap();
        assert_eq!(settings_of(&route_of(&settings)).as_ref(), Ok(&settings), "{title}");
        let run = run_while(parameters, 1, |run| run.hits().is_empty());
        assert!(!run.hits().is_empty(), "{title}");
    }
}

#[test]
fn a_link_that_cannot_be_read_names_the_parameter() {
    for name in ["size", "max-moves", "max-pieces", "keep-face", "mask", "move-set"] {
        assert_eq!(linked(&format!("{name}=é")), Err(name));
    }
    assert_eq!(linked("size=9"), Err("size"));
}
