//! Merging and cancelling moves.

use super::moves::Move;

/// Merges turns of the same layer across every run of moves on one axis, until nothing changes.
///
/// ```
/// use cubemate::cube::{Size, notation, simplify};
///
/// let sequence = notation::parse("R U U' L R'", Size::THREE)?;
/// assert_eq!(simplify(sequence.moves())[0].to_string(), "L");
/// # Ok::<(), notation::ParseError>(())
/// ```
pub fn simplify(moves: &[Move]) -> Vec<Move> {
    let mut merged: Vec<Move> = Vec::new();
    for &turn in moves {
        let start =
            merged.iter().rposition(|other| !shares_axis(*other, turn)).map_or(0, |i| i + 1);
        match merged[start..].iter_mut().find(|other| other.layers() == turn.layers()) {
            Some(twin) => *twin = twin.with_quarters((twin.quarters() + turn.quarters()).into()),
            None => merged.push(turn),
        }
        if let Some(spent) = merged[start..].iter().position(|other| other.quarters() == 0) {
            merged.remove(start + spent);
        }
        // A run that cancels as a whole, like `Rw R' M`, lets its neighbours meet.
        if layer_totals(&merged[start..]) == [0; 7] {
            merged.truncate(start);
        }
    }
    let mut simplified = Vec::with_capacity(merged.len());
    for run in merged.chunk_by(|a, b| shares_axis(*a, *b)) {
        simplified.extend_from_slice(shorter_blocks(run).as_deref().unwrap_or(run));
    }
    simplified
}

fn shares_axis(a: Move, b: Move) -> bool {
    a.axis() == b.axis() && a.size() == b.size()
}

fn layer_totals(run: &[Move]) -> [u8; 7] {
    let mut totals = [0; 7];
    for turn in run {
        for layer in turn.layers().map(usize::from) {
            totals[layer] = (totals[layer] + turn.quarters()) % 4;
        }
    }
    totals
}

/// Where moves overlap (`Rw R'`), the same turns as separate blocks, if that takes fewer moves.
/// Moves that share no layer (`R 2R`) stay as they were written.
fn shorter_blocks(run: &[Move]) -> Option<Vec<Move>> {
    let (size, axis) = (run[0].size(), run[0].axis());
    let turns_of = |layer| run.iter().filter(|turn| turn.layers().contains(&layer)).count();
    if run.len() < 2 || (0..size.layers()).all(|layer| turns_of(layer) < 2) {
        return None;
    }
    let mut blocks = Vec::new();
    let mut passed = 0;
    for block in layer_totals(run).chunk_by(|a, b| a == b) {
        let layers = passed + 1..=passed + block.len() as u8;
        passed = *layers.end();
        if block[0] != 0 {
            blocks.extend(Move::new(size, axis.face(), layers, block[0].into()));
        }
    }
    (blocks.len() < run.len()).then_some(blocks)
}
