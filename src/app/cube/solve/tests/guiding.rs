use super::*;
use crate::app::cube::solve::guide::{Action as Do, FACES, Problem, Sight};
use crate::cube::scan::{Hue, Rgb, Sample};

pub const USUAL: [Rgb; 6] =
    [[220, 222, 228], [170, 25, 35], [30, 150, 80], [215, 205, 50], [235, 105, 35], [20, 70, 180]];

pub fn guide(page: &Page) -> &Guide {
    let Screen::Guide(guide) = &page.model.screen else { panic!("{:?}", page.model.screen) };
    guide
}

pub fn entering(size: Size, source: Source) -> Page {
    let mut page = example();
    page.send(Action::Enter(source));
    page.send(Action::Resize(size));
    page
}

pub fn face_of(cube: &Cube, face: Face) -> Vec<Face> {
    cube.stickers()[guide::stickers(face, cube.size())].to_vec()
}

/// Holds a face before the camera for a time.
pub fn show(page: &mut Page, face: &[Face], paints: [Rgb; 6], milliseconds: u64) {
    let colours: Vec<Rgb> = face.iter().map(|&colour| paints[colour as usize]).collect();
    for _ in 0..milliseconds / 100 {
        page.send(Action::Guide(Do::See(Sample {
            colours: colours.clone(),
            is_like_a_face: true,
        })));
        page.wait(100);
    }
}

pub fn scan(page: &mut Page, cube: &Cube, paints: [Rgb; 6]) {
    FACES.into_iter().for_each(|face| show(page, &face_of(cube, face), paints, 2500));
    page.finish_jobs();
}

fn tap_in(page: &mut Page, face: &[Face]) {
    let is_given = |cell: &usize| 2 * cell + 1 == face.len();
    for cell in (0..face.len()).filter(|cell| !is_given(cell)) {
        page.send(Action::Guide(Do::Fill(face[cell])));
    }
    page.send(Action::Guide(Do::Next));
    page.wait(3000);
}

#[test]
fn the_model_cube_turns_each_face_to_the_front_upright() {
    let cube = after(Size::ALL[2], "Rw U F' Dw2 L B");
    let mut page = Page::open(&Route::solve(&cube).to_string());
    page.send(Action::Inspect);
    for face in FACES {
        let picture = guide(&page).picture(&page.model.editor.entry);
        let front = picture.colours[guide::stickers(Face::F, cube.size())].iter().flatten();
        assert_eq!(front.copied().collect::<Vec<_>>(), face_of(&cube, face));
        page.send(Action::Guide(Do::Next));
        page.wait(3000);
    }
    assert_eq!(page.model.screen, Screen::Overview);
}

#[test]
fn a_face_tapped_in_upside_down_is_repaired_and_a_reload_loses_nothing() {
    let (cube, mut page) = (after(Size::THREE, SCRAMBLE), entering(Size::THREE, Source::Taps));
    for face in FACES {
        let mut colours = face_of(&cube, face);
        if face == Face::D {
            colours.reverse();
        }
        tap_in(&mut page, &colours);
        page = page.reload();
    }
    let Answer::Impossible(_, repairs) = &page.model.solver.answer else { panic!() };
    let names = page.model.names(&Look::default());
    assert_eq!(
        wording::slip(&repairs[0].slip, &page.model.editor.entry.painting, &names),
        "The bottom, yellow face seems to have been entered upside down."
    );
    page.send(Action::Repair(0));
    assert_eq!(page.model.editor.entry.painting.cube(), Some(cube));
    assert_eq!(page.titles(Shelf::Recent).len(), 1);
}

#[test]
fn a_steady_face_is_taken_once() {
    let (cube, mut page) = (after(Size::THREE, SCRAMBLE), entering(Size::THREE, Source::Camera));
    for face in [Face::R, Face::U, Face::F] {
        show(&mut page, &face_of(&cube, face), USUAL, 800);
    }
    assert_eq!(guide(&page).index, 0);
    show(&mut page, &face_of(&cube, Face::F), USUAL, 5000);
    let sight = guide(&page).sight(&page.model.editor.entry);
    assert_eq!((guide(&page).index, sight), (1, Sight::Taken(Face::F)));
}

#[test]
fn a_scan_reads_the_cube_however_it_is_held() {
    for (size, scramble) in [(Size::THREE, "R U F' D2 L B x y"), (Size::ALL[0], "R U F' U2 R2 F U")]
    {
        let (cube, mut page) = (after(size, scramble), entering(size, Source::Camera));
        scan(&mut page, &cube, USUAL);
        assert_eq!(page.model.editor.entry, Entry::painted(Painting::of(&cube)));
        assert_eq!((&page.model.screen, page.model.editor.brush), (&Screen::Overview, None));
        assert!(!page.model.solver.solution().is_empty());
    }
}

#[test]
fn a_cube_of_other_colours_keeps_them_even_for_someone_who_is_lost() {
    let (mut paints, mut page) = (USUAL, entering(Size::THREE, Source::Camera));
    paints[0] = [22, 22, 25];
    scan(&mut page, &after(Size::THREE, SCRAMBLE), paints);
    let mut page = page.reload();
    assert_eq!(page.model.names(&Look::default())[0], "black");
    page.send(Action::Follow);
    page.send(Action::Enter(Source::Taps));
    assert_eq!(page.model.editor.entry.hues.unwrap()[0], Hue::Black);
}

#[test]
fn faces_that_were_read_alone_stay_doubtful_until_looked_at() {
    let (cube, mut page) = (after(Size::ALL[0], "R U F'"), entering(Size::ALL[0], Source::Camera));
    show(&mut page, &face_of(&cube, Face::F), USUAL, 1500);
    page.send(Action::Guide(Do::Fail(Problem::Busy)));
    page.send(Action::Guide(Do::Choose(Source::Taps)));
    FACES[1..].iter().for_each(|&face| tap_in(&mut page, &face_of(&cube, face)));
    assert_eq!(page.model.editor.entry.doubtful, [8, 9, 10, 11]);
    assert_eq!(page.model.picture().marked.iter().filter(|&&marked| marked).count(), 4);
    page.send(Action::Confirm);
    assert_eq!(page.model.editor.entry, Entry::painted(Painting::of(&cube)));
}

#[test]
fn going_through_the_faces_settles_the_doubts_of_each() {
    let (cube, mut page) = (after(Size::ALL[0], "R U F'"), entering(Size::ALL[0], Source::Camera));
    FACES[..2].iter().for_each(|&face| show(&mut page, &face_of(&cube, face), USUAL, 1500));
    page.send(Action::Guide(Do::Choose(Source::Taps)));
    FACES[2..].iter().for_each(|&face| tap_in(&mut page, &face_of(&cube, face)));
    page.send(Action::Inspect);
    page.send(Action::Guide(Do::Next));
    page.send(Action::Close);
    let mut page = page.reload();
    assert_eq!(page.model.editor.entry.doubtful, [4, 5, 6, 7]);
    page.send(Action::Inspect);
    FACES[1..].iter().for_each(|_| page.send(Action::Guide(Do::Next)));
    assert_eq!((&page.model.screen, page.model.editor.brush), (&Screen::Overview, None));
    assert_eq!(page.model.picture().marked, [false; 24]);
    assert_eq!(page.reload().model.editor.entry.doubtful, [0; 0]);
}

#[test]
fn a_scan_of_no_cube_is_refused_and_starts_again() {
    let mut page = entering(Size::THREE, Source::Photo);
    for grey in [170, 178, 186, 194, 202, 210] {
        show(&mut page, &[Face::U; 9], [[grey; 3]; 6], 100);
        page.send(Action::Guide(Do::Capture));
    }
    page.finish_jobs();
    assert_eq!((guide(&page).index, guide(&page).live.problem), (0, Some(Problem::Indistinct)));
}

#[test]
fn leaving_an_untouched_guide_goes_back_to_the_solution() {
    let mut page = under_way();
    let in_hand = page.model.solver.cube_in_hand();
    page.send(Action::Enter(Source::Camera));
    page.send(Action::Guide(Do::Choose(Source::Taps)));
    page.send(Action::Close);
    assert_eq!((page.model.solver.cube_in_hand(), page.model.editor.brush), (in_hand, None));
    page.send(Action::Clear);
    for opening in [Action::Inspect, Action::Enter(Source::Taps)] {
        page.send(opening);
        page.send(Action::Close);
        assert!(page.model.editor.entry.painting.is_blank());
    }
    assert_eq!(page.titles(Shelf::Recent).len(), 1);
}

#[test]
fn a_tap_during_a_scan_has_the_last_word_on_its_sticker_alone() {
    let (cube, mut page) = (after(Size::THREE, SCRAMBLE), entering(Size::THREE, Source::Camera));
    show(&mut page, &face_of(&cube, Face::F), USUAL, 1500);
    let (sticker, tapped) = (18, cube.stickers()[18].opposite());
    let correction = [Do::Show(0), Do::Choose(Source::Taps), Do::Fill(tapped), Do::Next];
    correction.into_iter().for_each(|action| page.send(Action::Guide(action)));
    page.send(Action::Guide(Do::Choose(Source::Camera)));
    scan(&mut page, &cube, USUAL);
    let whole = Entry::painted(Painting::of(&cube));
    assert_eq!(page.model.editor.entry, whole.with_stickers([(sticker, Some(tapped))]));
}
