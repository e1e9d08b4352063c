//! The phases that sort the centres to their axes, and that join a larger cube's into blocks.

use super::aspect::{Aspect, Value};
use super::key::Key;
use super::phase::{Draft, LazyPhase, PLAIN};
use super::rules::{self, Rule};
use super::slots::{Mask, MaskTurns, Slots};
use super::{FIVE, FOUR, SEVEN, SIX, wings};
use crate::cube::Face::{self, D, F, L, R, U};
use crate::cube::solver::search::Coordinate;
use crate::cube::{Cube, Size};

/// A centre's row and column on U.
type Place = (usize, usize);

/// The orbit of a 4×4's centres, and of those at the corners of a 5×5's.
pub const DIAGONAL: Place = (1, 1);
const STRAIGHT: Place = (1, 2);

pub static FIRST_AXIS_4: LazyPhase = LazyPhase::new(|| first_axis(FOUR));
pub static FIRST_AXIS_5: LazyPhase = LazyPhase::new(|| first_axis(FIVE));
pub static SECOND_AXIS_4: LazyPhase = LazyPhase::new(|| second_axis(FOUR));
pub static SECOND_AXIS_5: LazyPhase = LazyPhase::new(|| second_axis(FIVE));
pub static FIRST_BARS_6: LazyPhase = LazyPhase::new(|| bars(SIX, rules::keeping_inner_sides, R));
pub static FIRST_BARS_7: LazyPhase = LazyPhase::new(|| bars(SEVEN, rules::keeping_inner_sides, R));
pub static SECOND_BARS_6: LazyPhase = LazyPhase::new(|| bars(SIX, rules::keeping_inner_axes, U));
pub static SECOND_BARS_7: LazyPhase = LazyPhase::new(|| bars(SEVEN, rules::keeping_inner_axes, U));
pub static BLOCKS_6: LazyPhase = LazyPhase::new(|| blocks(SIX, rules::keeping_axes, &[R, U, F]));
pub static FIRST_BLOCKS_7: LazyPhase = LazyPhase::new(|| blocks(SEVEN, rules::keeping_axes, &[R]));
pub static LAST_BLOCKS_7: LazyPhase =
    LazyPhase::new(|| blocks(SEVEN, rules::keeping_side_blocks, &[U, F]));

/// The orbits of a 4×4's or 5×5's centres.
fn orbits(size: Size) -> &'static [Place] {
    if size == FOUR { &[DIAGONAL] } else { &[DIAGONAL, STRAIGHT] }
}

/// What moves do to an orbit, and a reader of the slots that show one of the colours `wanted`.
fn showing(
    draft: &Draft,
    place: Place,
    wanted: &[Face],
) -> (MaskTurns, impl Fn(&[Face]) -> Vec<Value> + use<>) {
    let slots = Slots::centres(draft.size(), place);
    let wanted = wanted.to_vec();
    (MaskTurns::new(&slots, draft.moves()), move |colours: &[Face]| {
        vec![slots.mask(colours, |[colour, _]| wanted.contains(&colour)).into()]
    })
}

/// Tracks the centres of an orbit that have the colours `wanted`. The moves must keep them on four
/// faces at most.
pub fn track(draft: &mut Draft, place: Place, wanted: &[Face]) -> usize {
    let (turns, read) = showing(draft, place, wanted);
    let solved = read(Cube::solved(draft.size()).stickers());
    let after = |mask, turn| turns.after(mask as Mask, turn).into();
    draft.track(Aspect::listed(Coordinate::explore(&solved, draft.moves().len(), after), read))
}

/// Tracks one colour in each orbit of a 4×4 or 5×5 whose centres are on their axes.
pub fn track_colour(draft: &mut Draft, colour: Face) -> Vec<usize> {
    orbits(draft.size()).iter().map(|&place| track(draft, place, &[colour])).collect()
}

/// The R and L centres to those two faces.
fn first_axis(size: Size) -> Draft {
    let mut draft = Draft::new(size, rules::any, rules::keeping_sides);
    for &place in orbits(size) {
        let (turns, read) = showing(&draft, place, &[R, L]);
        let sides = draft.track(Aspect::subsets(turns, 8, read));
        draft.add_table(Key::Product(vec![sides]), PLAIN);
    }
    draft
}

/// The other centres to their axes. No later move changes the wings' parity, so it is made even.
fn second_axis(size: Size) -> Draft {
    let mut draft = Draft::new(size, rules::keeping_sides, rules::keeping_axes);
    let parity = draft.track(Aspect::parity(draft.moves(), wings::parity_reader(size)));
    for &place in orbits(size) {
        let poles = track(&mut draft, place, &[U, D]);
        draft.add_table(Key::Product(vec![poles, parity]), PLAIN);
    }
    draft
}

/// The outer centres of `colour` and its opposite into bars, anywhere on the cube. A bar is the
/// two or three centres along one side of the inner ones, and then moves like one of a 5×5's.
fn bars(size: Size, rule: Rule, colour: Face) -> Draft {
    let mut draft = Draft::new(size, rule, rule);
    let mut masks = Vec::new();
    for column in 2..usize::from(size.layers()) - 2 {
        let (turns, read) = showing(&draft, (1, column), &[colour, colour.opposite()]);
        masks.push(draft.track(Aspect::masks(turns, read)));
    }
    draft.match_up([masks[0], masks[1], masks[masks.len() - 1]]);
    draft
}

/// On the axes of `colours`, each centre of a bar beside an inner centre of its own colour. Solving
/// the inner centres by turns of three layers then solves the bars too.
fn blocks(size: Size, rule: Rule, colours: &[Face]) -> Draft {
    let mut draft = Draft::new(size, rule, rules::keeping_blocks);
    let (corner, side): (&[Place], &[Place]) = (&[(2, 2), (1, 2), (2, 1)], &[(2, 3), (1, 3)]);
    let blocks = if size == SIX { vec![corner] } else { vec![corner, side] };
    for &colour in colours {
        for block in &blocks {
            let digits = block.iter().map(|&place| track(&mut draft, place, &[colour])).collect();
            draft.add_table(Key::Product(digits), PLAIN);
        }
    }
    draft
}
