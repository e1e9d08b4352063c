//! What is pasted, dropped or shared.

use super::guiding::{USUAL, face_of, guide, show};
use super::*;
use crate::app::cube::solve::guide::{Action as Do, FACES};
use crate::app::incoming::{Contents, Incoming, Matter};
use crate::app::upload::Upload;

fn text(matter: Matter, text: &str) -> Incoming {
    Incoming { matter, contents: Contents::Text(text.into()) }
}

fn files(matter: Matter, names: &[&str]) -> Incoming {
    let files = names.iter().map(|name| Upload::of_bytes(name, [0])).collect();
    Incoming { matter, contents: Contents::Files(files) }
}

#[test]
fn facelets_or_a_scramble_replace_the_cube_on_every_screen_and_can_be_undone() {
    let cube = after(Size::THREE, "F2 D");
    for incoming in [text(Matter::Facelets, &cube.to_string()), text(Matter::Moves, "F2 D")] {
        for screen in [Action::Close, Action::Follow, Action::Inspect] {
            let mut page = under_way();
            page.send(screen);
            let (in_hand, screen) = (page.model.solver.cube_in_hand(), page.model.screen.clone());
            page.take_in(incoming.clone());
            page.finish_jobs();
            assert_eq!(page.model.screen, Screen::Overview);
            assert_eq!(page.model.solver.cube_in_hand().as_ref(), Some(&cube));
            assert_eq!(page.titles(Shelf::Recent).len(), 2);
            page.send(Action::Step(Direction::Undo));
            assert_eq!((page.model.solver.cube_in_hand(), page.model.screen), (in_hand, screen));
        }
    }
}

#[test]
fn unknown_text_is_reported_with_its_place_and_does_not_end_follow() {
    let mut page = under_way();
    let in_hand = page.model.solver.cube_in_hand();
    page.send(Action::Follow);
    page.take_in(text(Matter::Unknown, "R U Q"));
    assert!(page.notices.last().unwrap().starts_with("Line 1, column 5"));
    assert_eq!((&page.model.screen, &*page.model.entry().text), (&Screen::Follow, SCRAMBLE));
    page.send(Action::Close);
    page.take_in(text(Matter::Unknown, "R U Q"));
    assert!(page.model.entry().has_error());
    assert_eq!(page.model.solver.cube_in_hand(), in_hand);
}

#[test]
fn another_kind_of_file_is_refused() {
    let mut page = typed(SCRAMBLE);
    page.take_in(files(Matter::Unknown, &["song.mp3"]));
    assert!(page.notices.last().unwrap().contains("cannot read this file"));
    assert_eq!((&page.model.screen, &*page.model.entry().text), (&Screen::Overview, SCRAMBLE));
}

#[test]
fn photos_go_to_the_scanner_a_face_each_and_the_last_stays() {
    let (cube, mut page) = (after(Size::ALL[0], "R U F' U2 R2 F U"), example());
    page.take_in(files(Matter::Photos, &["front.jpg", "the rest.jpg"]));
    page.send(Action::Resize(cube.size()));
    assert_eq!(guide(&page).source, Source::Photo);
    for (index, face) in FACES.into_iter().enumerate() {
        let name = if index == 0 { "front.jpg" } else { "the rest.jpg" };
        assert_eq!(guide(&page).live.photos[0].name, name);
        show(&mut page, &face_of(&cube, face), USUAL, 100);
        page.send(Action::Guide(Do::Capture));
    }
    page.finish_jobs();
    assert_eq!(page.model.entry().painting.cube(), Some(cube));
}

#[test]
fn a_photo_joins_the_scan_that_is_under_way() {
    let (cube, mut page) = (after(Size::THREE, SCRAMBLE), example());
    page.send(Action::Enter(Source::Camera));
    show(&mut page, &face_of(&cube, Face::F), USUAL, 1500);
    for close in [false, true] {
        if close {
            page.send(Action::Close);
        }
        page.take_in(files(Matter::Photos, &["right.jpg"]));
        let guide = guide(&page);
        assert_eq!(
            (guide.source, guide.face(), guide.live.photos.len()),
            (Source::Photo, Face::R, 1)
        );
    }
}
