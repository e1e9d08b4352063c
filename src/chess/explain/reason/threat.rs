//! What one side would do if the other passed.

use super::variation::{Variation, mating_move, winning_capture};
use super::{Cause, Man, Point, Reason, Voice};
use crate::chess::explain::captures::{gain_on, net, reach};
use crate::chess::explain::{Motif, tactics_from};
use crate::chess::{Move, Position};

/// A threat counts if material is won about so many plies after it.
const PAYS_WITHIN: usize = 7;

/// Whether the punishment was threatened before the move, which had no part in it.
pub fn was_threatened(before: &Position, reason: &Reason) -> bool {
    let (Ok(passed), &[played, reply, ..]) = (before.play(Move::NULL), &reason.line[..]) else {
        return false;
    };
    let Ok(struck) = passed.play(reply) else { return false };
    match reason.point {
        Point::Mate(Some(1)) | Point::BackRankMate(1) => struck.is_checkmate(),
        Point::Hanging(man) => gain_on(&passed, man.square) > 0,
        Point::Fork(..) | Point::Skewer(..) | Point::Discovery(_) | Point::Trapped(_) => {
            let is_target = reason.marks.iter().any(|mark| mark.2 == played.to());
            let was_guard = reach(before, played.from()).contains(reply.to());
            let works = |it: &_| Some(it) == reason.cause.motif().as_ref();
            reason.key == 1
                && !is_target
                && !was_guard
                && net(&passed, reply) >= 0
                && tactics_from(&passed, &reason.line[1..]).iter().map(|it| &it.motif).any(works)
        }
        _ => false,
    }
}

/// The line's first move meets a threat of mate, or of taking a piece.
pub fn parried(line: &Variation) -> Option<Reason> {
    let passed = line.start().play(Move::NULL).ok()?;
    let opponent = passed.turn();
    // A check may only put the threat off.
    if line.mate_by(opponent).is_some() || line.after(1).is_check() {
        return None;
    }
    let (motif, point, threat) = if let Some(mate) = mating_move(&passed) {
        mating_move(line.after(1)).is_none().then_some((Motif::Mate, Point::StopsMate, mate))?
    } else {
        let (capture, pawns) = winning_capture(&passed).filter(|it| it.1 > 1)?;
        let man = Man::on(&passed, capture.to())?;
        let square =
            if line.moves[0].from() == man.square { line.moves[0].to() } else { man.square };
        let is_saved = gain_on(line.after(1), square) == 0 && 2 * line.outcome(opponent) < pawns;
        is_saved.then_some((Motif::HangingPiece, Point::Saves(man), capture))?
    };
    let mut reason = Reason::new(Cause::Tactic(motif), Voice::Achieves, point, &line.moves[..1]);
    reason.marks.push((0, threat.from(), threat.to()));
    Some(reason)
}

/// A threat with which the side that profits begins, or goes on after a check or a capture, and
/// which it carries out. It is told where the line wins material too slowly for that to be claimed.
pub fn made(line: &Variation, voice: Voice) -> Option<Reason> {
    let first = voice.first_ply();
    let side = line.after(first).turn();
    if line.outcome(side) < 1 || line.after(first).is_check() {
        return None;
    }
    let threat_at = |key: usize| {
        let (played, reply) = (*line.moves.get(key)?, *line.moves.get(key + 1)?);
        let passed = line.after(key + 1).play(Move::NULL).ok()?;
        let (capture, pawns) = winning_capture(&passed).filter(|it| it.0.is_capture())?;
        let man = Man::on(&passed, capture.to())?;
        let is_new = gain_on(line.after(key), man.square) < pawns && reply.to() != played.to();
        let pays = line.won(side, 0, line.rest_from(key + PAYS_WITHIN)) > 0;
        let point = Point::Attacks(man);
        let mut reason =
            Reason { key, ..Reason::new(Cause::Material, voice, point, &line.moves[..=key]) };
        reason.marks.push((key + 1, capture.from(), capture.to()));
        (is_new && pays).then_some(reason)
    };
    let is_forcing = line.moves.get(first)?.is_capture() || line.after(first + 1).is_check();
    threat_at(first).or_else(|| threat_at(first + 2).filter(|_| is_forcing))
}
