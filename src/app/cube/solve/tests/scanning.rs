//! Scans that are interrupted, and faces that are shown twice.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::guiding::{USUAL, entering, face_of, guide, show};
use super::*;
use crate::app::cube::solve::guide::{Action as Do, FACES, Problem, Sight};
use crate::app::model::Effect;
use crate::app::saved;
use crate::cube::scan::{self, Hue, Rgb, Sample};

/// By itself this orange looks red, so only a scan of the whole cube reads it.
const DEEP_ORANGE: [Rgb; 6] =
    [USUAL[0], [150, 15, 40], USUAL[2], USUAL[3], [235, 62, 35], USUAL[5]];

fn colours(cube: &Cube, face: Face, paints: [Rgb; 6]) -> Vec<Rgb> {
    face_of(cube, face).into_iter().map(|colour| paints[colour as usize]).collect()
}

fn take(page: &mut Page, colours: Vec<Rgb>) {
    page.send(Action::Guide(Do::See(Sample { colours, is_like_a_face: true })));
    page.send(Action::Guide(Do::Capture));
}

fn take_faces(page: &mut Page, cube: &Cube, faces: &[Face]) {
    faces.iter().for_each(|&face| take(page, colours(cube, face, DEEP_ORANGE)));
}

fn sight(page: &Page) -> Sight {
    guide(page).sight(&page.model.editor.entry)
}

fn leave_and_come_back(page: Page) -> Page {
    let entry = page.history_entry();
    page.go::<Solve>("#/cube/solve?facelets=UUUURRRRFFFFDDDDLLLLBBBB").go_back(entry)
}

#[test]
fn a_scan_that_is_closed_halfway_goes_on_with_its_measurements() {
    assert_eq!(scan::glance(DEEP_ORANGE[Face::L as usize], Hue::USUAL), Face::R);
    let cube = after(Size::THREE, SCRAMBLE);
    let pauses: [fn(Page) -> Page; 3] = [|page| page, Page::reload, leave_and_come_back];
    let openings = [|| Action::Enter(Source::Photo), || Action::Inspect];
    for (pause, opening) in pauses.into_iter().flat_map(|it| openings.map(|open| (it, open))) {
        let mut page = entering(Size::THREE, Source::Photo);
        take_faces(&mut page, &cube, &FACES[..3]);
        page.send(Action::Close);
        let mut page = pause(page);
        assert_eq!(page.model.unfinished_scan(), Some(Source::Photo));
        page.send(opening());
        page.send(Action::Guide(Do::Choose(Source::Photo)));
        assert_eq!(guide(&page).face(), FACES[3]);
        take_faces(&mut page, &cube, &FACES[3..]);
        page.advance(guide::SCANNER);
        assert_eq!(page.model.editor.entry, Entry::painted(Painting::of(&cube)));
    }
}

#[test]
fn a_scan_that_is_closed_after_its_last_face_is_still_decided() {
    let cube = after(Size::THREE, SCRAMBLE);
    let pauses: [fn(Page) -> Page; 2] = [|page| page, Page::reload];
    for pause in pauses {
        let mut page = entering(Size::THREE, Source::Photo);
        take_faces(&mut page, &cube, &FACES);
        page.send(Action::Close);
        let mut page = pause(page);
        assert_eq!(page.model.solver.answer, Answer::STARTING);
        page.finish_jobs();
        assert_eq!(page.model.editor.entry, Entry::painted(Painting::of(&cube)));
        assert_eq!((page.model.solver.solution().len(), page.model.editor.brush), (6, None));
    }
}

#[test]
fn a_sticker_painted_while_the_scan_is_closed_overrules_it() {
    let (cube, mut page) = (after(Size::THREE, SCRAMBLE), entering(Size::THREE, Source::Photo));
    take_faces(&mut page, &cube, &FACES[..1]);
    page.send(Action::Close);
    let (sticker, painted) = (22, Face::D);
    paint(&mut page, painted, &[sticker]);
    page.send(Action::Enter(Source::Photo));
    take_faces(&mut page, &cube, &FACES[1..]);
    page.finish_jobs();
    let whole = Entry::painted(Painting::of(&cube));
    assert_eq!(page.model.editor.entry, whole.with_stickers([(sticker, Some(painted))]));
}

#[test]
fn a_scan_that_version_2_stored_halfway_keeps_its_measurements() {
    let cube = after(Size::THREE, SCRAMBLE);
    let front = colours(&cube, Face::F, DEEP_ORANGE);
    let facelets = format!("{}{}{}", "-".repeat(18), &cube.to_string()[18..27], "-".repeat(27));
    let content = json!({"facelets": facelets, "text": "", "hues": null, "doubtful": [18]});
    let guide = json!({
        "source": "photo",
        "index": 1,
        "measured": [null, null, front, null, null, null],
        "corrected": [[22, "green"]],
    });
    let place = json!({
        "progress": {"way": {"method": null, "first": "U"}, "solution": "", "step": 0},
        "screen": {"Guide": guide},
        "bookmark": null,
    });
    let mut page = entering(Size::THREE, Source::Photo);
    let id = page.model.editor.id.clone();

    #[derive(Serialize, Deserialize)]
    struct Earlier(serde_json::Value);
    impl saved::Content for Earlier {
        const KIND: saved::Kind = saved::Kind::Cube;
        const VERSION: u32 = 2;
    }
    let draft = saved::Draft::new("Half a scan", Earlier(content));
    page.run(vec![Effect::edit(&id, draft), Effect::store_place(&id, place)]);

    let mut page = page.reload();
    assert_eq!(page.model.editor.entry.measured.face(Face::F), Some(&front[..]));
    assert_eq!(page.model.editor.entry.measured.corrected, [22]);
    page.send(Action::Close);
    let mut page = page.reload();
    page.send(Action::Enter(Source::Photo));
    take_faces(&mut page, &cube, &FACES[1..]);
    page.advance(guide::SCANNER);
    assert_eq!(page.model.editor.entry, Entry::painted(Painting::of(&cube)));
}

#[test]
fn a_face_that_is_taken_already_is_refused_however_it_is_turned() {
    let scrambles =
        [(3, SCRAMBLE), (4, "Rw U F' Dw2 L B Uw R2 Fw D' Lw B2 U Rw' F"), (2, "R U F'")];
    for (layers, scramble) in scrambles {
        let size = Size::new(layers).unwrap();
        let mut photo = colours(&after(size, scramble), Face::F, USUAL);
        // The light falls off towards the bottom right.
        for (cell, rgb) in photo.iter_mut().enumerate() {
            let light = 1.0 - 0.3 * cell as f32 / size.stickers_per_face() as f32;
            *rgb = rgb.map(|level| (f32::from(level) * light) as u8);
        }
        let mut page = entering(size, Source::Photo);
        take(&mut page, photo.clone());
        let mut page = page.reload();
        let (entry, n) = (page.model.editor.entry.clone(), usize::from(layers));
        for _ in 0..4 {
            take(&mut page, photo.clone());
            assert_eq!(
                (sight(&page), &page.model.editor.entry),
                (Sight::Taken(Face::F), &entry),
                "{size}"
            );
            photo = (0..n * n).map(|cell| photo[cell % n * n + n - 1 - cell / n]).collect();
        }
    }
}

#[test]
fn two_faces_with_the_same_colours_are_both_taken() {
    for (size, scramble) in [(Size::ALL[0], "R2"), (Size::ALL[2], "Rw2 Uw2")] {
        let (cube, mut page) = (after(size, scramble), entering(size, Source::Camera));
        show(&mut page, &face_of(&cube, Face::F), USUAL, 1500);
        show(&mut page, &face_of(&cube, Face::R), USUAL, 1500);
        show(&mut page, &face_of(&cube, Face::B), USUAL, 3000);
        assert_eq!((guide(&page).face(), sight(&page)), (Face::B, Sight::Like(Face::F)));
        FACES[2..].iter().for_each(|&face| take(&mut page, colours(&cube, face, USUAL)));
        page.advance(guide::SCANNER);
        assert_eq!(page.model.editor.entry, Entry::painted(Painting::of(&cube)));
    }
}

#[test]
fn one_spot_of_a_drawing_is_not_two_faces() {
    let (cube, mut page) = (after(Size::ALL[0], "R2"), entering(Size::ALL[0], Source::Photo));
    let frame = Frame::new(Vec2::new(900.0, 300.0), Face::F);
    let lay = |page: &mut Page, across| {
        let frame = frame.moved_to(Vec2::new(across, 150.0));
        page.send(Action::Guide(Do::Lay(Spot { file: ("net.png".into(), 999), frame })));
        take(page, colours(&cube, Face::F, USUAL));
        guide(page).index
    };
    assert_eq!([150.0, 160.0, 450.0].map(|across| lay(&mut page, across)), [1, 1, 2]);
}

#[test]
fn a_repeat_that_only_the_whole_cube_shows_is_asked_for_again() {
    let cube = after(Size::ALL[0], "R U F' U2 R2 F U");
    let mut page = entering(Size::ALL[0], Source::Photo);
    take_faces(&mut page, &cube, &[Face::F, Face::R, Face::B, Face::L, Face::R, Face::D]);
    page.finish_jobs();
    let problem = Some(Problem::Repeated(Face::R, Face::U));
    assert_eq!((guide(&page).face(), guide(&page).live.problem), (Face::U, problem));
    assert_eq!(page.model.solver.answer, Answer::Unfinished);
    take_faces(&mut page, &cube, &[Face::U]);
    page.advance(guide::SCANNER);
    assert_eq!(page.model.editor.entry, Entry::painted(Painting::of(&cube)));
}
