mod guiding;
mod incoming;
mod languages;
mod leaving;
mod mirroring;
mod scanning;
mod shortening;

use super::guide::Guide;
use super::painting::Painting;
use super::*;
use crate::app::cube::drawing::look::Look;
use crate::app::model::Model;
use crate::app::model::harness::Harness;
use crate::app::route::Route;
use crate::app::saved::Shelf;
use crate::app::timeline::Control;
use crate::app::undo::Direction;
use crate::cube::method::{Aim, Method, Stage};
use crate::cube::solver::Reason;
use crate::cube::{Cube, Face, Size, notation};
use crate::jobs::cube::solve;

type Page = Harness<Solve>;

const SCRAMBLE: &str = "R U F' D2 L B";

fn after(size: Size, text: &str) -> Cube {
    Cube::solved(size).after(notation::parse(text, size).unwrap().moves())
}

fn example() -> Page {
    Harness::open("#/cube/solve")
}

fn typed(text: &str) -> Page {
    let mut page = example();
    page.send(Action::Type(text.into()));
    page
}

/// A solution that has been followed for three turns.
fn under_way() -> Page {
    let mut page = typed(SCRAMBLE);
    page.finish_jobs();
    page.send(Action::seek(3));
    page
}

fn paint(page: &mut Page, colour: Face, stickers: &[usize]) {
    page.send(Action::Pick(Some(Brush::Colour(colour))));
    for (index, &sticker) in stickers.iter().enumerate() {
        page.send(Action::Paint { sticker, starts_stroke: index == 0 });
    }
}

fn choose(page: &mut Page, method: Method) {
    page.send(Action::Choose(Way { method: Some(method), first: Face::F }));
    page.finish_jobs();
}

#[test]
fn looking_at_the_example_or_a_link_lists_nothing_and_keeps_the_place() {
    let link = Route::solve(&after(Size::THREE, SCRAMBLE)).to_string();
    for link in ["#/cube/solve?method=beginner", &link] {
        let mut page = Page::open(link);
        page.finish_jobs();
        page.send(Action::seek(4));
        let in_hand = page.model.solver.cube_in_hand();
        let mut page = page.reload();
        page.finish_jobs();
        assert_eq!((page.model.solver.step, page.model.solver.cube_in_hand()), (4, in_hand));
        page.send(Action::seek(usize::MAX));
        assert_eq!(page.model.picture().pieces_off, Some(0));
        assert_eq!(page.announcements.last().unwrap(), "Solved");
        assert_eq!(page.titles(Shelf::Recent), [""; 0]);
    }
}

#[test]
fn picking_a_colour_keeps_the_place() {
    let mut page = under_way();
    let in_hand = page.model.picture();
    page.send(Action::Pick(Some(Brush::Eraser)));
    assert_eq!(page.model.picture().colours, page.model.editor.entry.painting.colours);
    assert_eq!(page.reload().model.picture(), in_hand);
}

#[test]
fn a_stray_sticker_is_taken_back_with_the_place_even_after_a_reload() {
    let ways: [fn(Page) -> Page; 3] = [
        |mut page| {
            page.send(Action::Step(Direction::Undo));
            page
        },
        |mut page| {
            paint(&mut page, Face::U, &[4]);
            page.send(Action::Pick(None));
            page
        },
        |page| {
            let mut page = page.reload();
            assert_eq!(page.model.solver.bookmarked_step(), Some(3));
            page.send(Action::Return);
            page
        },
    ];
    for take_back in ways {
        let mut page = under_way();
        let in_hand = page.model.picture();
        paint(&mut page, Face::R, &[4]);
        assert!(matches!(page.model.solver.answer, Answer::Impossible(..)));
        let page = take_back(page);
        assert_eq!((page.model.solver.step, page.model.picture()), (3, in_hand));
    }
}

#[test]
fn replacing_a_cube_leaves_it_in_the_library() {
    let replacements = [
        || Action::Clear,
        || Action::Shuffle,
        || Action::Resize(Size::ALL[0]),
        || Action::Type("https://alg.cubing.net/?alg=U".into()),
        || Action::Type(String::new()),
        || Action::Enter(Source::Camera),
    ];
    for replacement in replacements {
        let mut page = typed(SCRAMBLE);
        let (entry, before) = (page.model.editor.entry.clone(), page.history_entry());
        page.send(replacement());
        page.finish_jobs();
        assert_ne!(page.model.editor.entry, entry);
        assert!(page.titles(Shelf::Recent).contains(&format!("3×3 to solve: {SCRAMBLE}")));
        assert_eq!(page.go_back::<Solve>(before).model.editor.entry, entry);
    }
}

#[test]
fn typing_on_stays_in_one_document() {
    let mut page = typed("R");
    (2..=SCRAMBLE.len()).for_each(|end| page.send(Action::Type(SCRAMBLE[..end].into())));
    assert_eq!(page.titles(Shelf::Recent), [format!("3×3 to solve: {SCRAMBLE}")]);
}

#[test]
fn format_1_opens_at_its_step() {
    let page = Page::open_in_version_1("#/cube/solve");
    assert_eq!((page.model.editor.entry.text.as_str(), page.model.solver.step), ("R U F2", 1));
    assert_eq!(page.reload().model.solver.cube_in_hand(), Some(after(Size::THREE, "R U")));
}

#[test]
fn painting_counts_colours_and_marks_the_stickers_at_fault() {
    let mut page = typed("R R'");
    paint(&mut page, Face::F, &[7]);
    let painting = &page.model.editor.entry.painting;
    assert_eq!((painting.left(Face::U), painting.left(Face::F)), (1, -1));
    paint(&mut page, Face::U, &[19]);
    let Answer::Impossible(fault, _) = &page.model.solver.answer else { panic!() };
    assert_eq!(fault.reason(), Reason::FlippedEdge);
    let marked = page.model.picture().marked;
    assert_eq!((0..54).filter(|&sticker| marked[sticker]).collect::<Vec<_>>(), [7, 19]);
}

#[test]
fn a_stroke_or_a_spell_of_typing_is_undone_at_once_and_stored() {
    let mut page = example();
    let mut entries = vec![page.model.editor.entry.clone()];
    for texts in [&["R"][..], &["R ", "R U"]] {
        texts.iter().for_each(|&text| page.send(Action::Type(text.into())));
        entries.push(page.model.editor.entry.clone());
    }
    page.send(Action::Clear);
    entries.push(page.model.editor.entry.clone());
    // The stroke starts on a sticker that has its colour already.
    paint(&mut page, Face::U, &[4, 5, 2]);
    entries.push(page.model.editor.entry.clone());
    paint(&mut page, Face::U, &[4, 3]);
    for entry in entries.iter().rev() {
        page.send(Action::Step(Direction::Undo));
        assert_eq!(&page.model.editor.entry, entry);
    }
    assert!(!page.model.editor.can(Direction::Undo));
    (1..entries.len()).for_each(|_| page.send(Action::Step(Direction::Redo)));
    assert_eq!(Some(&page.reload().model.editor.entry), entries.last());
}

#[test]
fn unreadable_text_keeps_the_last_good_cube() {
    let mut page = typed("R U");
    let painting = page.model.editor.entry.painting.clone();
    page.send(Action::Type("R U Q".into()));
    let entry = page.reload().model.editor.entry;
    assert_eq!(entry.painting, painting);
    assert!(entry.reading.unwrap().unwrap_err().starts_with("Line 1, column 5: “Q” is not a move"));
}

#[test]
fn another_size_keeps_a_scramble_but_not_facelets() {
    let mut page = typed("R 4Uw");
    page.send(Action::Resize(Size::ALL[5]));
    assert_eq!(page.model.solver.cube_in_hand(), Some(after(Size::ALL[5], "R 4Uw")));
    page.send(Action::Type("UUUUBBRRRRFFDDDDFFLLLLBB".into()));
    page.send(Action::Resize(Size::THREE));
    assert_eq!(page.model.editor.entry, Entry::painted(Painting::blank(Size::THREE)));
}

#[test]
fn a_wrong_answer_is_never_shown_and_a_stopped_search_can_be_taken_up() {
    let mut page = typed("U");
    page.reply(solver::SOLVER, &solve::Reply::Sequence("R'".into()));
    assert!(matches!(page.model.solver.answer, Answer::Stopped(Some(_))));
    page.send(Action::Solve);
    page.send(Action::Stop);
    assert_eq!((page.running(), &page.model.solver.answer), (vec![], &Answer::Stopped(None)));
    page.send(Action::Solve);
    page.finish_jobs();
    assert_eq!(page.model.solver.solution().len(), 1);
}

#[test]
fn autoplay_keeps_its_pace_and_stops_at_a_touch_or_the_end() {
    let mut page = under_way();
    page.send(Action::control(Control::Toggle));
    page.wait(2999);
    assert_eq!(page.model.solver.step, 3);
    page.wait(1);
    assert_eq!(page.model.solver.step, 4);
    page.send(Action::seek(2));
    page.wait(9000);
    assert_eq!(page.model.solver.step, 2);
    page.send(Action::control(Control::Toggle));
    page.wait(60_000);
    assert_eq!((page.model.solver.next(), page.model.solver.is_playing()), (None, false));
}

#[test]
fn links_carry_the_cube_as_it_is_held() {
    let mut page = typed("x y' R U M");
    choose(&mut page, Method::Cfop);
    let linked = Page::open(&page.model.address().unwrap().to_string()).model;
    assert_eq!(
        (&linked.entry().painting, linked.solver.way),
        (&page.model.editor.entry.painting, page.model.solver.way)
    );
    let replay = links::replay(&page.model.solver).unwrap();
    let [setup, moves] = ["setup", "moves"].map(|name| replay.get(name).unwrap());
    assert_eq!(Some(after(Size::THREE, setup)), page.model.editor.entry.painting.cube());
    assert!(after(Size::THREE, &format!("{setup} {moves}")).is_solved());
}

#[test]
fn a_lesson_marks_its_piece_and_dims_the_layers_to_come() {
    let mut page = example();
    choose(&mut page, Method::Beginner);
    let (lesson, names) =
        (page.model.solver.lesson().unwrap().clone(), page.model.names(&Look::default()));
    let corners = lesson.steps.iter().filter(|step| matches!(step.aim, Aim::Corner(_)));
    let last = corners.into_iter().next_back().unwrap();
    page.send(Action::seek(last.moves.start));
    let picture = page.model.picture();
    let marked: Vec<Face> =
        (0..54).filter(|&s| picture.marked[s]).filter_map(|s| picture.colours[s]).collect();
    assert_eq!((marked.len(), last.stage), (3, Stage::FirstLayer));
    let words = lesson.explain(last, &names);
    assert!(marked.iter().all(|&colour| words.contains(names[colour as usize])), "{words}");
    // The first layer and the other five centres.
    assert_eq!(picture.bright.unwrap().into_iter().filter(|&bright| bright).count(), 21 + 5);
}

#[test]
fn turns_are_put_in_words_with_the_colour_of_their_side() {
    let names = example().model.names(&Look::default());
    for (layers, name, words) in [
        (3, "L2", "Turn the left, orange side twice"),
        (3, "L", "Turn the left, orange side down, towards you"),
        (3, "D", "Turn the bottom, yellow side to the right"),
        (3, "B", "Turn the back, blue side so that its top goes left"),
        (3, "M'", "Turn the middle layer, between left and right, up, away from you"),
        (3, "y", "Turn the whole cube to the left"),
        (3, "z2", "Turn the whole cube upside down, keeping the same side in front"),
        (4, "Fw'", "Turn two layers on the front side anticlockwise"),
        (7, "3L2", "Turn only layer 3 from the left, orange side twice"),
    ] {
        let size = Size::new(layers).unwrap();
        let turn = notation::parse(name, size).unwrap().moves()[0];
        assert_eq!(wording::turn(turn, &Cube::solved(size), &names), words);
    }
}

#[test]
fn the_hold_under_a_turn_of_the_whole_cube_is_the_one_that_it_leads_to() {
    let names = example().model.names(&Look::default());
    let corner = "it so that the top front right corner has";
    for (layers, name, words) in [
        (3, "R", "Hold white on top and green facing you.".to_string()),
        (3, "x", "Then hold green on top and yellow facing you.".into()),
        (3, "z2", "Then hold yellow on top and green facing you.".into()),
        (3, "M", "First hold white on top and green facing you.".into()),
        (2, "y", format!("Then hold {corner} white on top and red facing you.")),
        (2, "R", format!("First hold {corner} white on top and green facing you.")),
        (4, "L", format!("Hold {corner} white on top and green facing you.")),
    ] {
        let size = Size::new(layers).unwrap();
        let turn = notation::parse(name, size).unwrap().moves()[0];
        assert_eq!(wording::hold(turn, &Cube::solved(size), &names), words);
    }
}

#[test]
fn a_lesson_asks_find_for_algorithms_with_the_top_free() {
    // With green first, the last layer is at the back until the cube has been turned.
    let mut page = typed("R B R' B R B2 R'");
    page.reply(solver::SOLVER, &solve::Reply::Sequence("R B2 R' B' R B' R'".into()));
    assert_eq!(links::find(&page.model.solver).unwrap().get("auf"), None);
    choose(&mut page, Method::Beginner);
    let at_start = links::find(&page.model.solver).unwrap();
    assert_eq!(at_start.get("auf"), Some("1"));
    assert_eq!(page.model.solver.lesson().unwrap().steps[0].aim, Aim::Hold);
    page.send(Action::seek(1));
    assert_eq!(
        at_start.get("facelets"),
        Some(&*page.model.solver.cube_in_hand().unwrap().to_string())
    );
    assert_eq!(links::find(&page.model.solver), Some(at_start));

    page.send(Action::Type("x' U".into()));
    page.finish_jobs();
    assert_eq!(page.model.solver.lesson().unwrap().steps[0].aim, Aim::AlignTop);
    assert_eq!(links::find(&page.model.solver).unwrap().get("auf"), None);
}
