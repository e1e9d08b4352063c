//! How often a scan's warnings are false, and how often they are missing.
//!
//! The limits in `doubt` and `repeat` were chosen on the corpus and on seeds below [`HELD_OUT`].
//! `cargo test --lib deep_trial -- --ignored --nocapture` prints the manual's figures.

use super::*;

const HELD_OUT: u64 = 400_000;

type Case = (Cube, Vec<Rgb>);

#[derive(Debug, Default)]
struct Tally {
    refused: usize,
    impossible: usize,
    right: usize,
    right_but_marked: usize,
    marks_on_right: usize,
    /// Read as another cube that can be solved.
    wrong: usize,
    wrong_with_a_mark: usize,
    wrong_with_all_marked: usize,
    taken_for_repeats: usize,
}

impl Tally {
    /// A sticker under a finger can look just like another colour, so not every one can be found.
    fn finds_most_misreadings(&self) -> bool {
        10 * self.wrong_with_a_mark >= 9 * self.wrong
    }
}

fn tally(name: &str, cases: impl Iterator<Item = Case>) -> Tally {
    let mut tally = Tally::default();
    for (truth, rgb) in cases {
        let scan = match decide(&rgb) {
            Ok(scan) => scan,
            Err(error) => {
                tally.refused += 1;
                tally.taken_for_repeats += usize::from(error != ScanError::Indistinct);
                continue;
            }
        };
        let wrong = misread(&scan, &truth);
        let marked = wrong.iter().filter(|sticker| scan.doubtful.contains(sticker)).count();
        if check(&scan.cube).is_err() {
            tally.impossible += 1;
        } else if wrong.is_empty() {
            tally.right += 1;
            tally.right_but_marked += usize::from(!scan.doubtful.is_empty());
            tally.marks_on_right += scan.doubtful.len();
        } else {
            tally.wrong += 1;
            tally.wrong_with_a_mark += usize::from(marked > 0);
            tally.wrong_with_all_marked += usize::from(marked == wrong.len());
        }
    }
    println!("{name}: {tally:?}");
    tally
}

/// Mostly small cubes, which are the commonest and have the fewest stickers to learn the light from.
fn made_up(seed: u64) -> (Case, Generator) {
    let mut generator = seeded(seed);
    let cube = scrambled(Size::ALL[[0, 1, 0, 1, 2, 1, 3][seed as usize % 7]], &mut generator);
    let rgb = measure(&cube, [STICKERED, BRIGHT, UNUSUAL][seed as usize % 3], &mut generator);
    ((cube, rgb), generator)
}

/// Dimmer and grainier, with up to three stickers partly under glare or a finger.
fn spoilt((cube, mut rgb): Case, generator: &mut Generator) -> Case {
    for _ in 0..generator.random_range(0..4) {
        let cover = [[255.0; 3], [205.0, 140.0, 110.0]][generator.random_range(0..2)];
        let (sticker, share) =
            (generator.random_range(0..rgb.len()), generator.random_range(0.3..1.0));
        let own = Vec3::from(rgb[sticker].map(f32::from));
        rgb[sticker] = own.lerp(cover.into(), share).to_array().map(|level| level as u8);
    }
    let light = generator.random_range(0.3..0.9);
    for level in rgb.as_flattened_mut() {
        *level = (f32::from(*level) * light + generator.random_range(-9.0..9.0)) as u8;
    }
    (cube, rgb)
}

/// With faces turned or exchanged. The right reading is what was shown.
fn slipped((cube, rgb): Case, generator: &mut Generator) -> Case {
    let slips = Misplacement::usual();
    let slip = slips[generator.random_range(0..slips.len())];
    (with_stickers(slip.made(cube.size(), cube.stickers())), slip.made(cube.size(), &rgb))
}

/// With one face, turned any way and in `light` of its own, in the place of another.
fn repeating((cube, mut rgb): Case, light: f32, generator: &mut Generator) -> Case {
    let (per_face, from) = (cube.size().stickers_per_face(), generator.random_range(0..6));
    let to = (from + generator.random_range(1..6)) % 6;
    rgb.copy_within(from * per_face..(from + 1) * per_face, to * per_face);
    for level in rgb[to * per_face..][..per_face].as_flattened_mut() {
        *level = (f32::from(*level) * light + generator.random_range(-1.0..2.0)) as u8;
    }
    let mut slip = Misplacement::NONE;
    slip.turns[to] = generator.random_range(0..4);
    let rgb = slip.made(cube.size(), &rgb);
    (cube, rgb)
}

fn made_up_cases(
    count: u64,
    change: fn(Case, &mut Generator) -> Case,
) -> impl Iterator<Item = Case> {
    (HELD_OUT..HELD_OUT + count).map(move |seed| {
        let (case, mut generator) = made_up(seed);
        change(case, &mut generator)
    })
}

fn real_cases() -> Vec<Case> {
    #[derive(serde::Deserialize)]
    struct Line {
        facelets: Cube,
        rgb: Vec<[f32; 3]>,
    }
    let root = std::env::var("CUBEMATE_CORPUS").unwrap_or("../shared/corpus".into());
    let text = std::fs::read_to_string(format!("{root}/cube/scan/colours.jsonl")).unwrap();
    let case = |line| {
        let Line { facelets, rgb } = serde_json::from_str(line).unwrap();
        (facelets, rgb.iter().map(|rgb| rgb.map(|level| level.round() as u8)).collect())
    };
    text.lines().map(case).collect()
}

/// An even cube after a few half turns, which often give two faces the same colours.
fn patterned(_: Case, generator: &mut Generator) -> Case {
    let size = [Size::ALL[0], Size::ALL[2]][generator.random_range(0..2)];
    let turns: Vec<Move> = Move::single_layers(size).filter(|it| it.quarters() == 2).collect();
    let moves = [(); 3].map(|()| turns[generator.random_range(0..turns.len())]);
    let cube = Cube::solved(size).after(&moves);
    let rgb = measure(&cube, STICKERED, generator);
    (cube, rgb)
}

/// Whether the page would refuse a face as it is taken.
fn has_same_faces((cube, rgb): &Case) -> bool {
    let faces: Vec<&[Rgb]> = rgb.chunks(cube.size().stickers_per_face()).collect();
    (0..6).any(|a| (0..a).any(|b| likeness(faces[a], faces[b]) == Likeness::Same))
}

#[test]
fn right_readings_in_fair_light_are_hardly_ever_marked() {
    let tally = tally("made up", made_up_cases(200, |case, _| case));
    assert!(tally.right >= 198 && tally.right_but_marked <= 6);
    assert_eq!(tally.wrong_with_a_mark, tally.wrong);
}

#[test]
fn in_poor_light_the_marks_find_the_misreadings() {
    let tally = tally("made up, spoilt", made_up_cases(600, spoilt));
    assert!(tally.wrong > 5 && tally.finds_most_misreadings());
    assert!(3 * tally.right_but_marked < tally.right && tally.refused <= 6);
}

#[test]
fn a_slip_is_never_read_as_another_cube_without_a_mark() {
    let tally = tally("made up, slipped", made_up_cases(60, slipped));
    assert_eq!(tally.wrong_with_a_mark, tally.wrong);
}

#[test]
fn one_side_in_two_places_is_refused() {
    let same_photo = || made_up_cases(50, |case, it| repeating(case, 1.0, it));
    let same_side = || made_up_cases(50, |case, it| repeating(case, 0.8, it));
    let at_once =
        [same_photo().filter(has_same_faces).count(), same_side().filter(has_same_faces).count()];
    println!("refused as they are taken: {at_once:?}");
    let tallies = [tally("one photo twice", same_photo()), tally("one side twice", same_side())];
    assert!(tallies.iter().all(|tally| tally.wrong == 0 && tally.taken_for_repeats >= 48));
    assert!(at_once[0] >= 35 && at_once[1] >= 25);
}

#[test]
fn sides_with_the_same_colours_are_not_refused() {
    assert_eq!(made_up_cases(100, patterned).filter(has_same_faces).count(), 0);
    assert_eq!(tally("patterned", made_up_cases(100, patterned)).taken_for_repeats, 0);
}

#[test]
#[ignore = "needs the corpus"]
fn the_corpus_scans_are_marked_where_they_are_misread() {
    let (cases, generator) = (real_cases(), &mut seeded(HELD_OUT));
    let often = |times: usize| cases.iter().cycle().take(times * cases.len()).cloned();
    let plain = tally("real", often(1));
    let poor = tally("real, spoilt", often(5).map(|case| spoilt(case, generator)));
    let twice = tally("real, one photo twice", often(2).map(|it| repeating(it, 1.0, generator)));
    assert!(!cases.iter().any(has_same_faces));
    assert_eq!((plain.right, twice.taken_for_repeats), (cases.len(), 2 * cases.len()));
    assert!(plain.right_but_marked <= 2);
    assert!(poor.finds_most_misreadings());
}

#[test]
#[ignore = "slow"]
fn deep_trial_of_the_marks() {
    assert!(tally("fair light", made_up_cases(3000, |case, _| case)).finds_most_misreadings());
    assert!(tally("spoilt", made_up_cases(3000, spoilt)).finds_most_misreadings());
    let twice = tally("one photo twice", made_up_cases(1000, |case, it| repeating(case, 1.0, it)));
    assert!(twice.finds_most_misreadings());
}
