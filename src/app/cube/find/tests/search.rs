//! The form, the search and its listing, apart from the page.

use std::ops::ControlFlow;

use crate::app::cube::find::link::{route_of, settings_of};
use crate::app::cube::find::listing::View;
use crate::app::cube::find::wording::{headline, standing};
use crate::app::cube::find::*;
use crate::app::route::Route;
use crate::app::words::{Worded, use_language};
use crate::cube::finder::{self, Card, Preset};
use crate::cube::notation::Notation;
use crate::cube::{Cube, Face, Size};
use crate::jobs::Job;
use crate::jobs::cube::find::{FindJob, Kind, Moves, Settings};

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
            match job.advance(&mut |reply| run.receive(*part, reply, 1250)) {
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
    let mut view = View::default();
    view.set_filter(filter.into());
    view.order = order;
    Listing::new(run, &view, Notation::Standard).cards()
}

#[test]
fn the_opening_example_merges_its_workers_results() {
    let run = finished("", 3);
    assert_eq!(headline(&run), "83 results on the 3×3");
    assert_eq!(standing(&run), "Finished in 1.2 s. Complete up to 8 moves.");
    // The command line words each result straight from the engine.
    let found = finder::find(&run.settings.query(0).unwrap()).unwrap();
    let cards: Vec<Card> = found.iter().map(|found| Card::new(Size::THREE, found)).collect();
    assert_eq!(listed(&run, Order::Shortest, ""), cards);
}

#[test]
fn stopping_keeps_what_was_found_and_says_what_is_complete() {
    let mut run = run_while("max-moves=5&keep-going=1", 2, |run| run.findings().len() < 12);
    assert_eq!(standing(&run), "Trying longer sequences at random. Complete up to 5 moves.");
    run.stop();
    assert_eq!(standing(&run), "Stopped after 1.2 s. Complete up to 5 moves.");
    let listing = Listing::new(&run, &View::default(), Notation::Standard);
    assert!(run.proves_shortest(listing.findings[0]) && !run.proves_shortest(listing.findings[11]));
}

#[test]
fn a_mask_search_ends_with_the_number_of_results_asked_for() {
    let run = finished("mask=cross&max-moves=10&max-results=25", 4);
    assert_eq!(run.findings().len(), 25);
    let longest = listed(&run, Order::Shortest, "")[24].moves;
    let expected = format!("Reached the limit on results. Complete up to {} moves.", longest - 1);
    assert_eq!(standing(&run), expected);
}

#[test]
fn saved_results_come_back_the_same() {
    let run = finished("max-moves=7", 1);
    let json = serde_json::to_string(&run.saved()).unwrap();
    let restored = Run::restore(serde_json::from_str(&json).unwrap()).unwrap();
    assert_eq!(standing(&restored), standing(&run));
    for order in [Order::Shortest, Order::FewestPieces, Order::Newest] {
        assert_eq!(listed(&restored, order, ""), listed(&run, order, ""));
    }
    assert!(!json.contains("cycles"), "words are not saved");
}

#[test]
fn results_are_sorted_and_filtered() {
    let run = finished("max-pieces=4", 1);
    assert!(listed(&run, Order::Shortest, "").is_sorted_by_key(|card| card.moves));
    assert!(listed(&run, Order::FewestPieces, "").is_sorted_by_key(|c| (c.pieces_off, c.moves)));
    assert_eq!(
        listed(&run, Order::Newest, "")[0],
        run.findings()[115].card(Notation::Standard).unwrap()
    );

    let count = |filter| listed(&run, Order::Shortest, filter).len();
    assert_eq!((count("4 moves"), count("5"), count("Cycles three")), (4, 2, 43));
    assert_eq!(count("corners") + count("no corners"), 116);
    assert_eq!(count("three edges, 4"), 1);
    assert!(listed(&run, Order::Shortest, "R").iter().all(|card| card.sequence.contains('R')));
}

#[test]
fn exports_hold_every_card() {
    let run = finished("max-moves=5", 1);
    let listing = Listing::new(&run, &View::default(), Notation::Standard);
    let cards = listing.cards();
    let [as_text, as_json] =
        [Export::Text, Export::Json].map(|format| listing.export(format).concat());
    assert_eq!(serde_json::from_str::<Vec<Card>>(&as_json).unwrap(), cards);
    assert!(as_text.lines().zip(&cards).all(|(line, c)| line.starts_with(&c.sequence)));
    assert_eq!(as_text.lines().count(), 5);

    use_language("it");
    assert_eq!(listing.export(Export::Json).concat(), as_json);
    assert!(listing.export(Export::Text)[0].starts_with("R2 E R2 E'  // 4 mosse; "));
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
    let refusal = |parameters| Form::new(linked(parameters).unwrap()).error().unwrap().clone();
    assert!(refusal("generators=R+Q").words().starts_with("Generators, column 3: "));
    assert_eq!(refusal("max-moves=20").longest_that_fits(), Some(12));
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
fn a_new_size_keeps_the_preset_or_takes_one_that_it_has() {
    let mut form = Form::new(Settings::default());
    form.edit(Edit::Preset(Preset::Cross));
    for (layers, preset) in [(5, Preset::Cross), (2, Preset::FirstLayer), (3, Preset::Cross)] {
        form.edit(Edit::Size(Size::new(layers).unwrap()));
        assert_eq!(preset_of(form.settings()), Some(preset));
    }
}

#[test]
fn every_preset_on_offer_can_be_searched_and_is_unlike_the_others() {
    for size in Size::ALL {
        let mut form = Form::new(linked("max-moves=2").unwrap());
        form.edit(Edit::Kind(Kind::KeepStickers));
        form.edit(Edit::Size(size));
        for preset in presets(size) {
            form.edit(Edit::Preset(preset));
            assert!(form.error().is_none(), "{preset:?} on the {size}");
            assert_eq!(preset_of(form.settings()), Some(preset));
        }
        assert_eq!(presets(size).count(), if size.layers() == 2 { 2 } else { 7 });
    }
}

#[test]
fn on_a_four_the_filter_tells_a_face_from_its_inner_layer() {
    let run = finished("size=4&max-moves=6&max-pieces=4", 1);
    let has = |card: &Card, names: &[&str]| card.sequence.split(' ').any(|m| names.contains(&m));
    let all = listed(&run, Order::Shortest, "");
    let only =
        |keep: &dyn Fn(&Card) -> bool| all.iter().filter(|c| keep(c)).cloned().collect::<Vec<_>>();
    let without = only(&|card| !has(card, &["U", "U'", "U2"]));
    assert!(without.iter().any(|card| has(card, &["2U2"])));
    assert_eq!(listed(&run, Order::Shortest, "no U"), without);
    assert_eq!(listed(&run, Order::Shortest, "U2"), only(&|card| has(card, &["U2"])));
}

#[test]
fn a_result_that_moves_the_kept_face_off_the_top_is_known() {
    let run = finished("", 1);
    let upright = ChangedHold { top_colour: Face::U, kept_face_at: Face::U };
    for finding in run.findings() {
        let cube = Cube::solved(Size::THREE).after(&finding.turns);
        let face = |face: Face| &cube.stickers()[9 * face as usize..][..9];
        let ChangedHold { top_colour, kept_face_at } = run.changed_hold(finding).unwrap_or(upright);
        assert_eq!(face(kept_face_at), [Face::U; 9]);
        assert!(face(Face::U).iter().filter(|&&colour| colour == top_colour).count() > 4);
    }
    assert!(run.findings().iter().any(|finding| run.changed_hold(finding).is_some()));
}

#[test]
fn typed_generators_free_the_top_face() {
    let mut form = Form::new(Settings::default());
    form.edit(Edit::Moves(Moves::Typed));
    assert!(!form.settings().keep_face);
}

#[test]
fn every_example_survives_its_link_and_finds_something() {
    for Example { title, parameters } in examples() {
        let settings = linked(parameters).unwrap();
        assert_eq!(settings_of(&route_of(&settings)).as_ref(), Ok(&settings), "{title}");
        let run = run_while(parameters, 1, |run| run.findings().is_empty());
        assert!(!run.findings().is_empty(), "{title}");
    }
}

#[test]
fn the_titles_of_searches_tell_them_apart() {
    let titles = examples().map(|example| wording::title(&linked(example.parameters).unwrap()));
    assert_eq!(titles[0], "3×3, 3 pieces below the top face, up to 9 moves");
    assert_eq!(titles[1], "3×3, 3 pieces, up to 11 moves of R U");
    assert_eq!(titles[3], "3×3, keeping first two layers, up to 9 moves of the outer faces");
}

#[test]
fn a_link_that_cannot_be_read_names_the_parameter() {
    for name in ["size", "max-moves", "max-pieces", "keep-face", "mask", "move-set"] {
        assert_eq!(linked(&format!("{name}=é")), Err(name));
    }
    assert_eq!(linked("size=9"), Err("size"));
}
