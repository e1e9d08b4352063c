//! Seeded cubes in made-up light. The camera here is unlike the model in `light`: it works in
//! linear light, mixes its channels and rolls off softly.

mod doubts;
mod trials;

use glam::{Mat2, Vec2, Vec3};
use rand::RngExt;

use super::repair::Misplacement;
use super::*;
use crate::cube::method::rotations;
use crate::cube::solver::{Reason, check};
use crate::cube::{Cube, Face, Move, Size};
use crate::random::{Generator, seeded};

type Palette = [[f32; 3]; 6];

const STICKERED: Palette = [
    [235., 235., 232.],
    [185., 25., 40.],
    [20., 150., 75.],
    [240., 210., 30.],
    [245., 110., 25.],
    [15., 70., 175.],
];
const BRIGHT: Palette = [
    [240., 240., 240.],
    [235., 45., 55.],
    [70., 215., 70.],
    [235., 240., 60.],
    [250., 135., 40.],
    [30., 140., 235.],
];
/// Black for white, and blue opposite it.
const UNUSUAL: Palette = [
    [28., 28., 30.],
    [200., 30., 40.],
    [30., 170., 80.],
    [20., 80., 200.],
    [245., 130., 25.],
    [240., 220., 40.],
];

fn scrambled(size: Size, generator: &mut Generator) -> Cube {
    let turns: Vec<Move> = Move::single_layers(size).collect();
    let moves: Vec<Move> =
        (0..200).map(|_| turns[generator.random_range(0..turns.len())]).collect();
    Cube::solved(size).after(&moves)
}

struct Camera {
    lamp: Vec3,
    slope: Vec2,
    glare: (Vec2, f32),
}

impl Camera {
    /// Six views under one lamp, from dim to overexposed and from candle to shade.
    fn six(generator: &mut Generator) -> [Self; 6] {
        let warmth = generator.random_range(-0.35..0.35f32);
        let room =
            Vec3::new(warmth, 0.0, -warmth).exp() * generator.random_range(-1.2..0.5f32).exp();
        [(); 6].map(|()| {
            let mut within = |limit: f32| generator.random_range(-limit..limit);
            Self {
                lamp: room * (Vec3::new(within(0.12), 0.0, within(0.12)) + within(0.55)).exp(),
                slope: Vec2::new(within(0.4), within(0.4)),
                glare: (Vec2::new(within(0.5), within(0.5)), within(0.35).max(0.0)),
            }
        })
    }

    /// `at` runs from -0.5 to 0.5 across the face.
    fn sees(&self, paint: [f32; 3], at: Vec2, generator: &mut Generator) -> Rgb {
        let reflected = (Vec3::from(paint) / 255.0).powf(2.2);
        let mixed = reflected * 0.94 + reflected.element_sum() * 0.02;
        let glare = self.glare.1 * (-at.distance_squared(self.glare.0) / 0.02).exp();
        let light = (mixed + glare) * self.lamp * self.slope.dot(at).exp();
        light.to_array().map(|light| {
            let level = 255.0 * (1.15 * light).tanh().powf(1.0 / 2.2);
            (level + generator.random_range(-5.0..5.0)) as u8
        })
    }
}

fn measure(cube: &Cube, palette: Palette, generator: &mut Generator) -> Vec<Rgb> {
    let (size, cameras) = (cube.size(), Camera::six(generator));
    let measured = |(sticker, &colour): (usize, &Face)| {
        let (row, column) = size.row_and_column(sticker);
        let at = (Vec2::new(column as f32, row as f32) + 0.5) / f32::from(size.layers()) - 0.5;
        cameras[size.face_of(sticker) as usize].sees(palette[colour as usize], at, generator)
    };
    cube.stickers().iter().enumerate().map(measured).collect()
}

const SIDE: usize = 160;

fn guide() -> Grid {
    Grid::square(Vec2::splat(SIDE as f32 / 2.0), 0.8 * SIDE as f32)
}

/// A face held off centre, rolled and leaning, before a cluttered room.
fn photograph(
    (colours, size): (&[Face], Size),
    (palette, border): (Palette, f32),
    camera: &Camera,
    generator: &mut Generator,
) -> Vec<u8> {
    let n = f32::from(size.layers());
    let mut within = |limit: f32| generator.random_range(-limit..limit);
    let centre = Vec2::new(within(0.03), within(0.03));
    let to_face = Mat2::from_angle(within(0.07)) / (0.78 + within(0.04));
    let lean = Vec2::new(within(0.12), within(0.12));
    let pixel = |i: usize| {
        let point = Vec2::new((i % SIDE) as f32, (i / SIDE) as f32) / SIDE as f32 - 0.5;
        let flat = to_face * (point - centre);
        let at = flat / (1.0 + lean.dot(flat));
        let cell = (at + 0.5) * n;
        let paint = if at.abs().max_element() >= 0.5 {
            [
                90.0 + (i % SIDE / 9 % 3) as f32 * 40.0,
                80.0,
                60.0 + (i / SIDE / 13 % 2) as f32 * 70.0,
            ]
        } else if (cell.fract() - 0.5).abs().max_element() > 0.5 - border {
            [15.0; 3]
        } else {
            palette[colours[cell.y as usize * n as usize + cell.x as usize] as usize]
        };
        let [r, g, b] = camera.sees(paint, at, generator);
        [r, g, b, 255]
    };
    (0..SIDE * SIDE).flat_map(pixel).collect()
}

/// The stickers that are wrong, whatever the colours are called.
fn misread(scan: &Scan, truth: &Cube) -> Vec<usize> {
    let wrong = |names: [usize; 6]| -> Vec<usize> {
        let pairs = scan.cube.stickers().iter().zip(truth.stickers()).enumerate();
        pairs.filter(|(_, (a, b))| names[**a as usize] != **b as usize).map(|(s, _)| s).collect()
    };
    assignment::orders_of_six().map(wrong).min_by_key(Vec::len).unwrap()
}

/// How many are read exactly, once it has been seen that no misreading passes unremarked.
fn read_exactly(cases: impl Iterator<Item = (Cube, Vec<Rgb>)>) -> usize {
    let is_exact = |(truth, rgb): &(Cube, Vec<Rgb>)| {
        let Ok(scan) = decide(rgb) else { return false };
        let wrong = misread(&scan, truth);
        let is_flagged = wrong.iter().all(|sticker| scan.doubtful.contains(sticker));
        assert!(is_flagged || check(&scan.cube).is_err(), "{truth}: {wrong:?} in {scan:?}");
        wrong.is_empty()
    };
    cases.filter(is_exact).count()
}

#[test]
fn cubes_of_every_size_and_scheme_are_read_in_uneven_light() {
    let cases = (0..54).map(|seed| {
        let generator = &mut seeded(seed);
        let cube = scrambled(Size::ALL[seed as usize % 6], generator);
        let rgb = measure(&cube, [STICKERED, BRIGHT, UNUSUAL][seed as usize / 6 % 3], generator);
        (cube, rgb)
    });
    let exact = read_exactly(cases);
    assert!(exact >= 52, "{exact} of 54");
}

#[test]
fn tilted_photographs_are_read_with_and_without_borders() {
    let cases = (0..12).map(|seed| {
        let generator = &mut seeded(1000 + seed);
        let cube = scrambled(Size::ALL[seed as usize % 6], generator);
        let make = [(STICKERED, 0.08), (BRIGHT, 0.0)][seed as usize / 6 % 2];
        let faces = cube.stickers().chunks(cube.size().stickers_per_face());
        let rgb = faces.zip(Camera::six(generator)).flat_map(|(face, camera)| {
            let bytes = photograph((face, cube.size()), make, &camera, generator);
            let sample = sample(Pixels::new(SIDE, &bytes).unwrap(), cube.size(), guide());
            assert!(sample.is_like_a_face, "seed {seed}");
            sample.colours
        });
        (cube.clone(), rgb.collect())
    });
    let exact = read_exactly(cases);
    assert_eq!(exact, 12);
}

#[test]
fn a_wall_a_ball_or_a_mess_is_not_taken_for_a_face() {
    let generator = &mut seeded(1);
    let wall: Vec<u8> =
        (0..SIDE * SIDE).flat_map(|i| [150 + (i / 800) as u8, 140, 130, 255]).collect();
    let mess: Vec<u8> = (0..4 * SIDE * SIDE).map(|_| generator.random()).collect();
    let is_on_ball =
        |i: usize| (i % SIDE).abs_diff(80).pow(2) + (i / SIDE).abs_diff(80).pow(2) < 1000;
    let ball = (0..SIDE * SIDE).flat_map(|i| [if is_on_ball(i) { 230 } else { 40 }, 120, 90, 255]);
    for bytes in [wall, mess, ball.collect()] {
        assert!(!sample(Pixels::new(SIDE, &bytes).unwrap(), Size::THREE, guide()).is_like_a_face);
    }
    assert!(Pixels::new(0, &[]).is_none());
}

#[test]
fn colours_get_their_names() {
    let generator = &mut seeded(5);
    let cube = Cube::solved(Size::THREE).after(
        &[Face::R, Face::U, Face::F, Face::L, Face::D].map(|face| Move::face(Size::THREE, face, 1)),
    );
    let scan = decide(&measure(&cube, STICKERED, generator)).unwrap();
    assert_eq!((scan.cube, scan.hues), (cube.clone(), Hue::USUAL));
    let hues = decide(&measure(&cube, UNUSUAL, generator)).unwrap().hues;
    assert_eq!(hues, [Hue::Black, Hue::Red, Hue::Green, Hue::Blue, Hue::Orange, Hue::Yellow]);
}

#[test]
fn measurements_of_no_cube_are_refused() {
    assert_eq!(decide(&[[9, 9, 9]; 53]), Err(ScanError::WrongLength(53)));
    for grey in [0, 128, 255] {
        assert_eq!(decide(&[[grey; 3]; 54]), Err(ScanError::Indistinct));
    }
    let generator = &mut seeded(2);
    for size in [Size::ALL[0], Size::THREE, Size::ALL[2]] {
        let noise: Vec<Rgb> = (0..size.stickers()).map(|_| generator.random()).collect();
        let is_trusted = |scan: Scan| scan.doubtful.is_empty() && check(&scan.cube).is_ok();
        assert!(!decide(&noise).is_ok_and(is_trusted));
    }
}

fn with_stickers(stickers: Vec<Face>) -> Cube {
    Cube::from_stickers(stickers).unwrap()
}

/// Whether the true cube is among the repairs, held one way or another.
fn offers(entered: &Cube, truth: &Cube) -> bool {
    let ways: Vec<Cube> = rotations(truth.size()).map(|way| truth.clone().after(&way)).collect();
    repairs(entered, Hue::USUAL).iter().any(|repair| ways.contains(&repair.cube))
}

#[test]
fn misplaced_faces_are_put_right() {
    let generator = &mut seeded(3);
    let three_turned = Misplacement { turns: [1, 0, 2, 0, 0, 3], exchanged: None };
    for size in [Size::THREE, Size::ALL[2], Size::ALL[5]] {
        for slip in Misplacement::usual().into_iter().step_by(3).chain([three_turned]) {
            let truth = scrambled(size, generator);
            let entered = with_stickers(slip.made(size, truth.stickers()));
            assert!(offers(&entered, &truth), "{slip:?} on {truth}");
        }
    }
}

#[test]
fn a_face_shown_upside_down_is_scanned_as_it_was_shown() {
    for seed in 0..6 {
        let generator = &mut seeded(seed);
        let truth = scrambled(Size::ALL[1 + seed as usize % 3], generator);
        let mut slip = Misplacement::NONE;
        slip.turns[seed as usize % 6] = 2;
        let shown = with_stickers(slip.made(truth.size(), truth.stickers()));
        let scan = decide(&measure(&shown, STICKERED, generator)).unwrap();
        assert_eq!(misread(&scan, &shown), [0; 0], "seed {seed}");
        assert_eq!(repairs(&scan.cube, scan.hues)[0].slip, Slip::Faces(slip), "seed {seed}");
    }
}

#[test]
fn a_corner_that_is_really_twisted_is_not_scanned_away() {
    let generator = &mut seeded(8);
    let mut stickers = scrambled(Size::THREE, generator).stickers().to_vec();
    (stickers[8], stickers[9], stickers[20]) = (stickers[9], stickers[20], stickers[8]);
    let scan = decide(&measure(&with_stickers(stickers), STICKERED, generator)).unwrap();
    assert_eq!(check(&scan.cube).unwrap_err().reason(), Reason::TwistedCorner);
}

#[test]
fn one_wrong_sticker_or_red_and_orange_exchanged_are_put_right() {
    let generator = &mut seeded(4);
    for _ in 0..20 {
        let truth = scrambled(Size::THREE, generator);
        let mut stickers = truth.stickers().to_vec();
        let one = generator.random_range(0..54);
        stickers[one] = Face::ALL[(stickers[one] as usize + generator.random_range(1..6)) % 6];
        assert!(offers(&with_stickers(stickers), &truth), "{one} on {truth}");

        let mut stickers = truth.stickers().to_vec();
        let on_corner =
            |colour| (0..54).find(|&s| stickers[s] == colour && s % 9 % 2 == 0 && s % 9 != 4);
        let (red, orange) = (on_corner(Face::R).unwrap(), on_corner(Face::L).unwrap());
        stickers.swap(red, orange);
        assert!(offers(&with_stickers(stickers), &truth), "{red} and {orange} on {truth}");
    }
}

#[test]
fn another_colour_scheme_is_recognised() {
    let truth = scrambled(Size::THREE, &mut seeded(6));
    let japanese = [Face::U, Face::R, Face::F, Face::B, Face::L, Face::D];
    let found = repairs(&repair::renamed(&truth, japanese), Hue::USUAL);
    assert_eq!(found[0], Repair { slip: Slip::Scheme(japanese), cube: truth.clone() });
    assert_eq!(repairs(&truth, Hue::USUAL), []);
}
