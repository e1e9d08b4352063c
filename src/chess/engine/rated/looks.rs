//! The cues that a move shows without any search.

use super::{Cue, Cues};
use crate::chess::engine::endgame::distance;
use crate::chess::engine::exchange::{self, worth};
use crate::chess::engine::threats::Threats;
use crate::chess::{Bitboard, Move, Piece, Position, Role, Square, attacks};

const OPENING_MOVES: f32 = 14.0;
/// Knights, bishops, rooks and queens at the start.
const ALL_PIECES: f32 = 14.0;

/// A position as a player finds it.
pub struct Scene {
    pub position: Position,
    /// The opponent's last move.
    last: Option<Move>,
    /// The mover's own move before that.
    own_last: Option<Move>,
    threats: Threats,
}

impl Scene {
    /// `played` ends with the moves that led here, as far as they are known.
    pub fn new(position: Position, played: &[Move]) -> Self {
        let recent = |back| played.iter().rev().nth(back).copied().filter(|m| !m.is_null());
        Self { position, last: recent(0), own_last: recent(1), threats: Threats::of(&position) }
    }

    pub fn cues(&self, m: Move) -> Cues {
        let mut cues = Cues::new();
        let mut note = |cue, amount: f32| {
            if amount != 0.0 {
                cues.push((cue, amount));
            }
        };
        let role = self.position.role_on_occupied(m.from());
        if m.castling_side().is_some() {
            note(Cue::Castles, 1.0);
        } else {
            self.note_placement(m, role, &mut note);
            self.note_safety(m, role, &mut note);
        }
        if role == Role::Pawn {
            self.note_pawn_move(m, &mut note);
        }
        self.note_aggression(m, role, &mut note);
        cues
    }

    fn note_placement(&self, m: Move, role: Role, note: &mut impl FnMut(Cue, f32)) {
        let (position, from, to) = (&self.position, m.from(), m.to());
        let us = position.turn();
        let pieces = position.non_pawn_pieces().len() as f32;
        let is_full = pieces >= ALL_PIECES - 4.0;
        let earliness = (1.0 - position.fullmoves() as f32 / OPENING_MOVES).max(0.0);
        note(Cue::Moves(role), 1.0);
        note(Cue::MovesEarly(role), if is_full { earliness } else { 0.0 });
        note(Cue::MovesLate(role), (1.0 - pieces / ALL_PIECES).max(0.0));
        note(Cue::Centralises(role), from_centre(from) - from_centre(to));

        let ranks = (f32::from(to.rank()) - f32::from(from.rank())) * us.fold(1.0, -1.0);
        let from_king = |square| distance(square, position.king(!us)) as f32;
        note(Cue::Advances(role), ranks);
        note(Cue::Retreats, f32::from(ranks < 0.0));
        note(Cue::NearsKing, from_king(from) - from_king(to));

        let is_minor = matches!(role, Role::Knight | Role::Bishop);
        let castlers = position.castling_rooks(us);
        let forfeits = castlers.contains(from) || role == Role::King && castlers.any();
        note(Cue::Develops, f32::from(is_minor && from.rank() == us.back_rank()));
        note(Cue::ForfeitsCastling, f32::from(forfeits));
        if let Some(own) = self.own_last.filter(|own| own.to() == from) {
            note(Cue::MovesAgain, 1.0);
            note(Cue::Returns, f32::from(own.from() == to));
        }
        if let Some(last) = self.last {
            note(Cue::FarFromLastMove, distance(last.to(), to) as f32);
        }
    }

    fn note_pawn_move(&self, m: Move, note: &mut impl FnMut(Cue, f32)) {
        let (position, to) = (&self.position, m.to());
        let us = position.turn();
        let is_ahead = |it: Square| us.fold(it.rank() > to.rank(), it.rank() < to.rank());
        let blocks = |it: Square| it.file().abs_diff(to.file()) <= 1 && is_ahead(it);
        let is_passed = !position.pieces(!us, Role::Pawn).into_iter().any(blocks);
        let king = position.king(us);
        let is_shelter = distance(king, m.from()) == 1 && !(3..=4).contains(&king.file());
        note(Cue::PushesPassedPawn, f32::from(is_passed));
        note(Cue::LoosensKing, f32::from(is_shelter && position.pieces(!us, Role::Queen).any()));
        match m.promotion() {
            Some(Role::Queen) => note(Cue::Promotes, 1.0),
            Some(_) => note(Cue::Underpromotes, 1.0),
            None if m.is_capture() => {}
            None => note(Cue::PushesOnFile(to.file().min(7 - to.file())), 1.0),
        }
    }

    fn note_safety(&self, m: Move, role: Role, note: &mut impl FnMut(Cue, f32)) {
        let (position, from) = (&self.position, m.from());
        let (us, occupied) = (position.turn(), position.occupied());
        if !exchange::gains(position, m, 0) {
            let pawn_attacks = attacks::pawns(!us, position.pieces(!us, Role::Pawn));
            note(Cue::StepsIntoDanger(role), 1.0);
            note(Cue::StepsBeforePawn, f32::from(pawn_attacks.contains(m.to())));
            return;
        }
        let is_unguarded = role == Role::King || position.attackers(from, us, occupied).is_empty();
        if self.threats.to(role).contains(from) || self.threats.all.contains(from) && is_unguarded {
            let attackers = position.attackers(from, !us, occupied);
            note(Cue::Escapes(role), 1.0);
            note(Cue::AnswersLastMove, f32::from(self.has_last_mover(attackers)));
        }
    }

    fn note_aggression(&self, m: Move, role: Role, note: &mut impl FnMut(Cue, f32)) {
        let (position, to) = (&self.position, m.to());
        let (us, after) = (position.turn(), position.after(m));
        if let Some(victim) = position.captured(m) {
            let answered = self.last.filter(|last| last.to() == to);
            note(Cue::Takes(victim), 1.0);
            note(Cue::TakesLastMover, f32::from(answered.is_some()));
            note(Cue::Recaptures, f32::from(answered.is_some_and(Move::is_capture)));
            note(Cue::TakesFreely, f32::from(exchange::gains(position, m, 1)));
            note(Cue::TakesFromAfar, attacks::between(m.from(), to).len() as f32);
        }
        let reach = |square, occupied| attacks::of(Piece::new(us, role), square, occupied);
        let newly = reach(to, after.occupied()) & !reach(m.from(), position.occupied());
        let targets = newly & after.by_color(!us);
        let is_threatened = |&square: &Square| {
            worth(after.role_on_occupied(square)) > worth(role)
                || after.attackers(square, !us, after.occupied()).is_empty()
        };
        let others = targets & !after.by_role(Role::King);
        let threats = others.into_iter().filter(is_threatened).count();
        note(Cue::Threatens, f32::from(threats > 0));
        note(Cue::ThreatensTwo, f32::from(threats + usize::from(after.is_check()) > 1));
        note(Cue::AttacksLastMover, f32::from(self.has_last_mover(others)));
        note(Cue::Checks, f32::from(after.is_check()));
        note(Cue::Mates, f32::from(after.is_checkmate()));
    }

    fn has_last_mover(&self, squares: Bitboard) -> bool {
        self.last.is_some_and(|last| squares.contains(last.to()))
    }
}

/// In steps along files and ranks.
fn from_centre(square: Square) -> f32 {
    (f32::from(square.file()) - 3.5).abs() + (f32::from(square.rank()) - 3.5).abs()
}
