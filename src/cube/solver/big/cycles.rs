//! Placing wings and centres by three-cycles, each time the one that gains most for its length.

use super::commutators::{COMMUTATOR_LENGTH, Commutators, Cycle};
use crate::cube::layout::PieceKind;
use crate::cube::{Face, Move, Size, simplify};

/// How many cycles, and sequences for each, are tried for moves that cancel with those before.
const CYCLES_TRIED: usize = 40;
const SEQUENCES_TRIED: usize = 24;
/// A multiple of every possible gain, so that moves per piece are whole numbers.
const SCALE: usize = 6;

struct Candidate {
    table: &'static Commutators,
    cycle: Cycle,
    /// How many more pieces are home after it.
    gain: usize,
}

/// Puts the pieces of one kind where `goal` has them. Wings must be an even arrangement from there.
pub fn solve(size: Size, kind: PieceKind, mut colours: Vec<Face>, goal: &[Face]) -> Vec<Move> {
    let mut moves: Vec<Move> = Vec::new();
    loop {
        let tables = Commutators::all(size).iter().filter(|table| table.orbit.kind == kind);
        let mut candidates: Vec<_> =
            tables.flat_map(|table| candidates(table, &colours, goal)).collect();
        candidates
            .sort_by_key(|c| SCALE * (COMMUTATOR_LENGTH + 2 * c.table.set_ups(c.cycle)) / c.gain);
        let tail = &moves[moves.len().saturating_sub(4)..];
        let options = candidates.iter().take(CYCLES_TRIED).flat_map(|candidate| {
            candidate.table.sequences(candidate.cycle).take(SEQUENCES_TRIED).map(|sequence| {
                let added = simplify(&[tail, &sequence].concat()).len().saturating_sub(tail.len());
                (SCALE * added / candidate.gain, sequence)
            })
        });
        let Some((_, sequence)) = options.min_by_key(|(cost, _)| *cost) else { return moves };
        sequence.iter().for_each(|turn| turn.permute(&mut colours));
        moves = simplify(&[moves, sequence].concat());
    }
}

/// The cycles that bring a misplaced piece home and leave more pieces home than before.
fn candidates(table: &'static Commutators, colours: &[Face], goal: &[Face]) -> Vec<Candidate> {
    let orbit = table.orbit;
    let homes = |colours| orbit.pieces(colours).iter().map(|piece| piece.home).collect::<Vec<_>>();
    let (present, wanted) = (homes(colours), homes(goal));
    let fits = |piece: usize, slot: usize| usize::from(present[piece] == wanted[slot]);
    let slots = || 0..present.len();
    let mut candidates = Vec::new();
    for a in slots().filter(|&a| fits(a, a) == 0) {
        for b in slots().filter(|&b| fits(a, b) == 1 && fits(b, b) == 0) {
            for c in slots().filter(|&c| c != a && c != b) {
                let gain = 1 + fits(b, c) + fits(c, a) - fits(c, c);
                // A cycle that solves all three would be listed from each of them.
                if gain > 0 && (gain < 3 || a < b.min(c)) {
                    candidates.push(Candidate { table, cycle: [a, b, c].map(|s| s as u8), gain });
                }
            }
        }
    }
    candidates
}
