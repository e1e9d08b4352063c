//! A cube's *pattern*: how it looks if opposite faces have one colour.
//!
//! Half turns keep the solved pattern, and so do all 48 symmetries. A pattern and its images are
//! equally far from solved, so they share one hash. The corners choose the image that is hashed.

use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32, u64x2};

use super::cubies::{CORNERS, EDGES, FLIP};
use crate::cube::solver::orbit::Orbit;
use crate::cube::symmetry::Symmetry;

/// For each corner slot, the tetrad of its piece plus twice its twist.
type CornerPattern = [u8; 8];

/// The last corner follows from the others.
const CORNER_PATTERNS: usize = 6usize.pow(7);

/// What a symmetry does to the edges.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct EdgeImage {
    /// The four spare bytes copy the first, so that they need no care.
    sources: [u8; 16],
    /// For each piece, the slice of its image.
    slices: [u8; 16],
}

/// The number of a class of corner patterns, and below it the symmetry that leads to the first.
#[derive(Clone, Copy, PartialEq)]
struct Class(u32);

impl Class {
    const UNKNOWN: Self = Self(u32::MAX);
    const SYMMETRIES: usize = 64;

    fn number(self) -> usize {
        self.0 as usize / Self::SYMMETRIES
    }

    fn symmetry(self) -> usize {
        self.0 as usize % Self::SYMMETRIES
    }
}

struct Patterns {
    classes: Vec<Class>,
    images: [EdgeImage; Class::SYMMETRIES],
    /// By class, a bit for each symmetry but the identity that keeps its first corner pattern.
    own_symmetries: Vec<u64>,
}

static PATTERNS: LazyLock<Patterns> = LazyLock::new(Patterns::new);

/// For each slot, the slot that `symmetry` sends it to, and where its first sticker lands there.
fn slot_images(orbit: &Orbit, symmetry: Symmetry) -> Vec<(usize, u8)> {
    let image = |slot: usize| {
        let sticker = symmetry.sticker(orbit.size, orbit.slots[slot][0].into());
        let place = |to: usize| Some((to, orbit.stickers(to).position(|it| it == sticker)? as u8));
        (0..orbit.slots.len()).find_map(place)
    };
    (0..orbit.slots.len()).filter_map(image).collect()
}

fn edge_image(symmetry: Symmetry) -> EdgeImage {
    let mut image = EdgeImage { sources: [0; 16], slices: [0; 16] };
    for (from, (to, _)) in slot_images(&EDGES, symmetry).into_iter().enumerate() {
        image.sources[to] = from as u8;
        image.slices[from] = to as u8 / 4;
    }
    let first = image.sources[0];
    image.sources[12..].fill(first);
    image
}

fn corner_image(pattern: CornerPattern, slots: &[(usize, u8)], is_mirror: bool) -> CornerPattern {
    let mut image = [0; 8];
    for (digit, &(to, slot_shift)) in pattern.into_iter().zip(slots) {
        let (piece, piece_shift) = slots[4 * usize::from(digit % 2)];
        let twist = if is_mirror { 3 - digit / 2 } else { digit / 2 };
        image[to] = piece as u8 / 4 + 2 * ((twist + slot_shift + 3 - piece_shift) % 3);
    }
    image
}

/// The pattern with this index, if a cube can have it.
fn corner_pattern(index: usize) -> Option<CornerPattern> {
    let mut pattern = std::array::from_fn(|slot| (index / 6usize.pow(slot as u32) % 6) as u8);
    let in_second_tetrad: u8 = pattern.iter().map(|digit| digit % 2).sum();
    let twists: u8 = pattern.iter().map(|digit| digit / 2).sum();
    let tetrad = 4u8.checked_sub(in_second_tetrad).filter(|&tetrad| tetrad < 2)?;
    pattern[7] = tetrad + 2 * ((3 - twists % 3) % 3);
    Some(pattern)
}

/// Reads the low seven bytes as digits of base six, joining neighbours in three multiplications.
#[inline(always)]
fn corner_index(digits: u64) -> usize {
    let digits = digits & 0x0007_0707_0707_0707;
    let pairs = digits.wrapping_mul(6 + (1 << 8)) >> 8 & 0x00ff_00ff_00ff_00ff;
    let fours = pairs.wrapping_mul(36 + (1 << 16)) >> 16 & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(1296 + (1 << 32)) >> 32) as usize
}

impl Patterns {
    fn new() -> Self {
        let symmetries = Symmetry::all();
        let moved: Vec<_> = symmetries.iter().map(|&it| slot_images(&CORNERS, it)).collect();
        let inverse = |it: &Symmetry| symmetries.iter().position(|&other| other == it.inverse());
        let inverses: Vec<usize> = symmetries.iter().filter_map(inverse).collect();
        let mut classes = vec![Class::UNKNOWN; CORNER_PATTERNS];
        let mut own_symmetries = Vec::new();
        for index in 0..CORNER_PATTERNS {
            let is_new = classes[index] == Class::UNKNOWN;
            let Some(first) = is_new.then(|| corner_pattern(index)).flatten() else { continue };
            let mut own = 0;
            for (number, symmetry) in symmetries.iter().enumerate() {
                let image = corner_image(first, &moved[number], symmetry.is_reflection());
                let class = &mut classes[corner_index(u64::from_le_bytes(image))];
                if *class == Class::UNKNOWN {
                    *class =
                        Class((own_symmetries.len() * Class::SYMMETRIES + inverses[number]) as u32);
                } else if image == first {
                    own |= 1 << number;
                }
            }
            own_symmetries.push(own);
        }
        let images = std::array::from_fn(|it| edge_image(symmetries[it % symmetries.len()]));
        Self { classes, images, own_symmetries }
    }

    /// Each byte of the result is a slice and a flip.
    #[inline(always)]
    fn image<S: Simd>(&self, simd: S, edges: [u8; 16], symmetry: usize) -> [u8; 16] {
        let EdgeImage { sources, slices } = &self.images[symmetry];
        let moved = u8x16::simd_from(simd, edges).swizzle_dyn_within_blocks(*sources);
        let slices = u8x16::simd_from(simd, *slices).swizzle_dyn_within_blocks(moved & (FLIP - 1));
        (slices | moved & FLIP).into()
    }
}

/// Cubes that are hashed together. Each step is a loop of its own, since a processor overlaps many
/// short chains of work far better than a few long ones.
pub struct Batch {
    edges: Vec<[u8; 16]>,
    /// First the corners, then their class, and then the hash.
    words: Vec<u64>,
    /// The further hashes of cubes with symmetric corners.
    others: Vec<u64>,
}

impl Batch {
    pub fn new(capacity: usize) -> Self {
        Self { edges: vec![[0; 16]; capacity], words: vec![0; capacity], others: Vec::new() }
    }

    #[inline(always)]
    pub fn set<S: Simd>(&mut self, index: usize, cube: u8x32<S>) {
        let (edges, corners) = cube.split();
        self.edges[index] = edges.into();
        self.words[index] = corners.bitcast::<u64x2<S>>()[0];
    }

    /// The hashes of the first `count` cubes. `on_hash` hears of each as soon as it is known.
    #[inline(always)]
    pub fn hashes<S: Simd>(&mut self, simd: S, count: usize, on_hash: impl Fn(u64)) -> &[u64] {
        let patterns = &*PATTERNS;
        self.find_classes(count);
        for (word, &edges) in self.words[..count].iter_mut().zip(&self.edges) {
            let class = Class(*word as u32);
            *word = hash_of(class, patterns.image(simd, edges, class.symmetry()));
            on_hash(*word);
        }
        &self.words[..count]
    }

    /// One of the last hashes.
    #[inline(always)]
    pub fn hash(&self, index: usize) -> u64 {
        self.words[index]
    }

    /// The hashes of the first `count` cubes, and every other that an image of them can have:
    /// symmetric corners leave a choice of images.
    #[inline(always)]
    pub fn all_hashes<S: Simd>(&mut self, simd: S, count: usize) -> [&[u64]; 2] {
        let patterns = &*PATTERNS;
        self.find_images(simd, count);
        self.others.clear();
        for (&class, &image) in self.words[..count].iter().zip(&self.edges) {
            let class = Class(class as u32);
            let mut symmetries = patterns.own_symmetries[class.number()];
            while symmetries != 0 {
                // Any piece of a slice stands for it.
                let image = u8x16::simd_from(simd, image);
                let pieces = ((image & 3) << 2 | image & FLIP).into();
                let other = patterns.image(simd, pieces, symmetries.trailing_zeros() as usize);
                self.others.push(hash_of(class, other));
                symmetries &= symmetries - 1;
            }
        }
        self.hash_images(count);
        [&self.words[..count], &self.others]
    }

    #[inline(always)]
    fn find_images<S: Simd>(&mut self, simd: S, count: usize) {
        self.find_classes(count);
        let (patterns, words) = (&*PATTERNS, &mut self.words[..count]);
        for (edges, &class) in self.edges.iter_mut().zip(&*words) {
            *edges = patterns.image(simd, *edges, Class(class as u32).symmetry());
        }
    }

    #[inline(always)]
    fn find_classes(&mut self, count: usize) {
        let (patterns, words) = (&*PATTERNS, &mut self.words[..count]);
        for word in &mut *words {
            *word = corner_index(*word >> 2) as u64;
        }
        for word in &mut *words {
            *word = patterns.classes[*word as usize].0.into();
        }
    }

    #[inline(always)]
    fn hash_images(&mut self, count: usize) {
        for (word, &image) in self.words[..count].iter_mut().zip(&self.edges) {
            *word = hash_of(Class(*word as u32), image);
        }
    }
}

#[inline(always)]
fn hash_of(class: Class, edges: [u8; 16]) -> u64 {
    let edges = u128::from_le_bytes(edges);
    mix(edges as u64 | ((edges >> 64) as u64) << 2, class.number() as u64)
}

/// A hash of two words, of which the high bits are the best.
#[inline(always)]
pub fn mix(first: u64, second: u64) -> u64 {
    let sum = first
        .wrapping_mul(0x9e37_79b9_7f4a_7c15)
        .wrapping_add(second.wrapping_mul(0xd1b5_4a32_d192_ed03));
    (sum ^ sum >> 32).wrapping_mul(0xaef1_7502_108e_f2d9)
}
