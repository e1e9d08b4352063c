//! Which stickers of a scan deserve a look.

use super::light::Measurements;
use super::reading::{Reading, counterparts, margin};
use super::repair::Misplacement;
use super::rules;
use crate::cube::Cube;
use crate::cube::solver::check;

/// A colour is sure if every other costs this much more, which is odds of 55 to 1.
pub const SURE_MARGIN: f32 = 4.0;
/// Wings and centres may lie in any order, so a misreading of them obeys the rules more often.
const SURE_MARGIN_OF_BIG_CUBES: f32 = 6.0;
/// A sticker this far from its colour, in squared deviations, is spoilt by glare or a finger.
const FAR: f32 = 60.0;
/// The rules have overruled a sticker's look if another colour fits it better by this much.
const OVERRULED: f32 = 2.0;

/// The stickers whose look alone leaves their colour open.
pub fn by_eye(seen: &Measurements, best: &Reading, rivals: &[Reading]) -> Vec<usize> {
    let disputed = disputed(best, rivals);
    let is_doubtful = |&sticker: &usize| {
        best.margin(sticker) < SURE_MARGIN
            || best.lighting.distance(seen, sticker, best.colours[sticker]) > FAR
            || disputed[sticker]
    };
    (0..best.colours.len()).filter(is_doubtful).collect()
}

/// The stickers that have another colour in some solvable cube that fits nearly as well. `None` if
/// the reading cannot be solved once `slip` is undone, since the rules then settle nothing.
pub fn by_rules(
    seen: &Measurements,
    best: &Reading,
    rivals: &[Reading],
    slip: &Misplacement,
) -> Option<Vec<usize>> {
    let size = seen.size;
    check(&Cube::from_stickers(slip.undone(size, &best.colours))?).ok()?;
    let least = slip.made(size, &rules::least_costs(size, &slip.undone(size, &best.costs)));
    let (disputed, stickers) = (disputed(best, rivals), 0..best.colours.len());
    // No cube is one sticker away from a real one, so that is glare. More may be a corner that is
    // really twisted, or a face of something else.
    let is_overruled = |sticker: &usize| best.margin(*sticker) < -OVERRULED;
    let is_forced = stickers.clone().filter(is_overruled).count() > 1;
    let sure = if size.layers() > 3 { SURE_MARGIN_OF_BIG_CUBES } else { SURE_MARGIN };
    let is_doubtful = |&sticker: &usize| {
        margin(least[sticker], best.colours[sticker]) < sure
            || disputed[sticker]
            || (is_forced && is_overruled(&sticker))
    };
    Some(stickers.filter(is_doubtful).collect())
}

/// For each sticker, whether a nearly as good reading in another light differs there.
fn disputed(best: &Reading, rivals: &[Reading]) -> Vec<bool> {
    let mut disputed = vec![false; best.colours.len()];
    for rival in rivals.iter().filter(|rival| rival.cost() < best.cost() + 2.0 * SURE_MARGIN) {
        let names = counterparts(&rival.colours, &best.colours);
        for (sticker, disputed) in disputed.iter_mut().enumerate() {
            *disputed |= names[rival.colours[sticker] as usize] != best.colours[sticker];
        }
    }
    disputed
}
