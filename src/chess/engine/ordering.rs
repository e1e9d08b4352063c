//! Hands out moves best first: the stored move, sound captures, quiet moves, then losing captures.
//! Most nodes end early, so each kind is generated and sorted only as far as it is asked for.

use arrayvec::ArrayVec;

use super::history::{Context, Record};
use super::{Engine, exchange};
use crate::chess::{Bitboard, Move, MoveList, Position, Role, attacks};

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    First,
    ListForcing,
    Forcing,
    Quiet,
    Losing,
}

pub struct Picker {
    stage: Stage,
    first: Move,
    killer: Move,
    wants_quiets: bool,
    /// Each move under its rank, so that the greatest number is the best move.
    ranked: ArrayVec<i32, 320>,
    losing: MoveList,
    losing_given: usize,
}

impl Picker {
    /// `first` may be any move at all, since the table can confuse two positions.
    pub fn new(first: Move, killer: Move) -> Self {
        Self {
            stage: Stage::First,
            first,
            killer,
            wants_quiets: true,
            ranked: ArrayVec::new(),
            losing: MoveList::new(),
            losing_given: 0,
        }
    }

    /// Drops the quiet moves that have not been handed out.
    pub fn skip_quiets(&mut self) {
        self.wants_quiets = false;
    }

    /// Call it after a quiet move. A check may be mate however hopeless things look, so it stays.
    #[inline]
    pub fn skip_quiets_but_checks(&mut self, position: &Position) {
        let checks_from = checks_from(position);
        self.ranked.retain(|&mut ranked| {
            let m = Move::from_bits(ranked as u16);
            checks_from[position.role_on_occupied(m.from()).index()].contains(m.target())
        });
    }

    /// Whether the last move handed out, and all that are left, lose material.
    pub fn is_at_losing(&self) -> bool {
        self.stage == Stage::Losing
    }

    #[inline]
    pub fn next(
        &mut self,
        position: &Position,
        engine: &Engine,
        context: &Context,
    ) -> Option<Move> {
        if self.stage == Stage::First {
            self.stage = Stage::ListForcing;
            let is_wanted = !self.first.is_null() && (self.wants_quiets || !self.first.is_quiet());
            if is_wanted && position.is_legal(self.first) {
                return Some(self.first);
            }
        }
        if self.stage == Stage::ListForcing {
            self.stage = Stage::Forcing;
            self.list_forcing(position, engine);
        }
        if self.stage == Stage::Forcing {
            while let Some(m) = self.take_best() {
                if exchange::gains(position, m, 0) {
                    return Some(m);
                }
                self.losing.push(m);
            }
            self.stage = Stage::Quiet;
            if self.wants_quiets {
                self.list_quiets(position, engine, context);
            }
        }
        if self.wants_quiets
            && let Some(m) = self.take_best()
        {
            return Some(m);
        }
        self.stage = Stage::Losing;
        self.losing_given += 1;
        self.losing.get(self.losing_given - 1).copied()
    }

    fn list_forcing(&mut self, position: &Position, engine: &Engine) {
        let (us, enemies) = (position.turn(), position.by_color(!position.turn()));
        let mut moves = MoveList::new();
        position.append_moves(Bitboard::FULL, enemies, &mut moves);
        let pawns = position.pieces(us, Role::Pawn);
        let queening = pawns.forward(us) & Bitboard::BACK_RANKS & !enemies;
        let others = position.en_passant().map_or(queening, |square| queening | square);
        if others.any() {
            position.append_moves(pawns, others, &mut moves);
        }
        for &m in &moves {
            if m != self.first && !m.is_quiet() {
                let gain = position.captured(m).map_or(0, exchange::worth)
                    + m.promotion().map_or(0, exchange::worth);
                let taker = position.role_on_occupied(m.from()).index() as i32;
                self.add(m, 8 * gain - 16 * taker + engine.history.forcing(position, m) / 4);
            }
        }
    }

    fn list_quiets(&mut self, position: &Position, engine: &Engine, context: &Context) {
        let mut moves = MoveList::new();
        position.append_moves(Bitboard::FULL, !position.by_color(!position.turn()), &mut moves);
        let (margins, threats, checks_from) =
            (&engine.margins, &context.threats, checks_from(position));
        for &m in &moves {
            if m != self.first && m.is_quiet() {
                let role = position.role_on_occupied(m.from());
                let danger = |square| i32::from(threats.to(role).contains(square));
                let is_safe_check = (checks_from[role.index()] & !threats.all).contains(m.target());
                let rank = engine.history.quiet(Record::of_quiet(position, m, context)) / 4
                    + margins.danger_rank * (danger(m.from()) - danger(m.target()))
                    + margins.check_rank * i32::from(is_safe_check);
                self.add(m, if m == self.killer { i16::MAX.into() } else { rank });
            }
        }
    }

    /// The rank must fit in sixteen bits.
    fn add(&mut self, m: Move, rank: i32) {
        self.ranked.push(rank << 16 | i32::from(m.to_bits()));
    }

    fn take_best(&mut self) -> Option<Move> {
        // One pass of a bubble sort, which needs no branch.
        let mut best = self.ranked.pop()?;
        for other in self.ranked.iter_mut() {
            (best, *other) = (best.max(*other), best.min(*other));
        }
        Some(Move::from_bits(best as u16))
    }
}

/// For each of the mover's roles, the squares from which it would give check.
fn checks_from(position: &Position) -> [Bitboard; 6] {
    let them = !position.turn();
    attacks::checks(them, position.king(them), position.occupied())
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;

    use super::*;

    #[test]
    fn every_legal_move_comes_once_whatever_is_stored() {
        let (engine, mut random) = (Engine::new(1), crate::random::seeded(5));
        let context = Context { recent: Default::default(), threats: Default::default() };
        for number in 0..40 {
            let mut position = Position::chess960(number * 23).unwrap();
            let mut played = vec![Move::NULL; 2];
            for _ in 0..200 {
                let mut legal = position.legal_moves().to_vec();
                let Some(&m) = legal.choose(&mut random) else { break };
                legal.sort_by_key(|m| m.to_bits());
                for first in [m, played[played.len() - 2]] {
                    let mut picker = Picker::new(first, m);
                    let mut given: Vec<_> =
                        std::iter::from_fn(|| picker.next(&position, &engine, &context)).collect();
                    given.sort_by_key(|m| m.to_bits());
                    assert_eq!(given, legal, "{position}");
                }
                played.push(m);
                position = position.after(m);
            }
        }
    }
}
