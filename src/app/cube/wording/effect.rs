//! What a sequence does to the pieces, in words.

use crate::app::words::{self, Worded, t};
use crate::cube::effect::{Change, Cycle, Effect, Outline};
use crate::cube::layout::PieceKind;

impl Worded for Effect {
    fn words(&self) -> String {
        self.outline().words()
    }
}

/// `swaps two edges and twists two corners`.
impl Worded for Outline {
    fn words(&self) -> String {
        match self.clauses() {
            Some(changes) if changes.is_empty() => t!("cube-effect-nothing").into(),
            Some(changes) => words::list(&Vec::from_iter(changes.iter().map(action))),
            None => t!("cube-effect-moves", pieces = totals(self)),
        }
    }
}

/// The cube that is left: `two swapped edges and two twisted corners`.
pub fn as_state(outline: &Outline) -> String {
    match outline.clauses() {
        Some(changes) => words::list(&Vec::from_iter(changes.iter().map(state))),
        None => totals(outline),
    }
}

/// `UFR → UBL → UBR`, `UFR twisted clockwise`.
impl Worded for Cycle {
    fn words(&self) -> String {
        let (places, count) = (self.places(), self.stickers.len());
        match (self.twist, self.kind) {
            (0, _) => places,
            (1, PieceKind::Corner) => t!("cube-cycle-clockwise", places, count),
            (_, PieceKind::Corner) => t!("cube-cycle-anticlockwise", places, count),
            _ => t!("cube-cycle-flipped", places, count),
        }
    }
}

fn action(&Change { kind, length, count }: &Change) -> String {
    let number = t!("cube-number", count);
    let pieces = amount(if length == 1 { count } else { length }.into(), kind);
    match (length, count) {
        (1, _) if kind == PieceKind::Corner => t!("cube-effect-twists", pieces),
        (1, _) => t!("cube-effect-flips", pieces),
        (2, 1) => t!("cube-effect-swaps", pieces),
        (2, _) => t!("cube-effect-swaps-pairs", number, kind = key(kind)),
        (_, 1) => t!("cube-effect-cycles", pieces),
        _ => t!("cube-effect-cycles-sets", number, pieces),
    }
}

fn state(&Change { kind, length, count }: &Change) -> String {
    let number = t!("cube-number", count);
    let pieces = amount(length.into(), kind);
    match (length, count) {
        (1, _) if kind == PieceKind::Corner => t!("cube-state-twisted", count, number),
        (1, _) => t!("cube-state-flipped", count, number),
        (2, 1) => t!("cube-state-swapped", kind = key(kind)),
        (2, _) => t!("cube-state-swapped-pairs", number, kind = key(kind)),
        (_, 1) => t!("cube-state-cycle", pieces),
        _ => t!("cube-state-cycles", number, pieces),
    }
}

fn totals(outline: &Outline) -> String {
    words::list(&Vec::from_iter(outline.totals().map(|(count, kind)| amount(count, kind))))
}

/// `three corners`.
fn amount(count: usize, kind: PieceKind) -> String {
    let number = t!("cube-number", count);
    t!("cube-pieces", count, number, kind = key(kind))
}

fn key(kind: PieceKind) -> &'static str {
    match kind {
        PieceKind::Corner => "corner",
        PieceKind::Edge => "edge",
        PieceKind::Wing => "wing",
        PieceKind::Centre => "centre",
    }
}
