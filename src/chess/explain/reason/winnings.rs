//! What one side wins in a line, and by which tactic: mate, material or a saved game.

use super::variation::Variation;
use super::{Cause, Gain, Man, Point, Reason, Voice};
use crate::chess::explain::captures::{gain_on, worth};
use crate::chess::explain::{Motif, Tactic, tactics, tactics_from};
use crate::chess::{Color, Move, Position, Role};

/// A longer mate is only called forced. Another engine often counts it differently.
const LONGEST_COUNTED_MATE: usize = 5;
/// A tactic is named if it comes within so many plies of the winner's first move.
const FURTHEST_BLOW: usize = 4;

/// A line as the side that profits from it sees it.
pub struct Winnings<'a> {
    line: &'a Variation,
    voice: Voice,
    /// The move before the winner's first, and the position in which it was made.
    opening: Option<(Position, Move)>,
}

impl<'a> Winnings<'a> {
    /// The opponent's, after the line's first move. The line must not be empty.
    pub fn allowed(line: &'a Variation) -> Self {
        Self { line, voice: Voice::Allows, opening: Some((*line.start(), line.moves[0])) }
    }

    /// The mover's own.
    pub fn achieved(line: &'a Variation, previous: Option<(Position, Move)>) -> Self {
        Self { line, voice: Voice::Achieves, opening: previous }
    }

    fn winner(&self) -> Color {
        self.line.after(self.voice.first_ply()).turn()
    }

    fn reason(&self, cause: Cause, point: Point, plies: usize) -> Reason {
        Reason::new(cause, self.voice, point, &self.line.moves[..plies])
    }

    fn tactics(&self, plies: usize) -> Vec<Tactic> {
        let first = self.voice.first_ply();
        let moves = &self.line.moves[first..plies];
        match &self.opening {
            Some((before, mistake)) => tactics(before, *mistake, moves),
            None => tactics_from(self.line.after(first), moves),
        }
    }

    pub fn mate(&self) -> Option<Reason> {
        let plies = self.line.moves.len();
        let moves = self.line.mate_by(self.winner()).filter(|_| plies > self.voice.first_ply())?;
        let tactics = self.tactics(plies);
        let counted = Some(moves).filter(|&moves| moves <= LONGEST_COUNTED_MATE);
        let (motif, point) = match counted {
            Some(moves) if tactics.iter().any(|it| it.motif == Motif::BackRankMate) => {
                (Motif::BackRankMate, Point::BackRankMate(moves))
            }
            _ => (Motif::Mate, Point::Mate(counted)),
        };
        let mut reason = self.reason(Cause::Tactic(motif), point, plies);
        add_motifs(&mut reason, &tactics);
        let end = self.line.end();
        if end.is_checkmate() {
            let king = end.king(end.turn());
            reason.marks.extend(end.checkers().into_iter().map(|by| (plies, by, king)));
        }
        Some(reason)
    }

    /// The winner, who stood worse, escapes with a draw.
    pub fn draw(&self) -> Option<Reason> {
        const CHECKS: usize = 3;
        let (line, first) = (self.line, self.voice.first_ply());
        if line.end().is_stalemate() {
            let (plies, king) = (line.moves.len(), line.end().king(line.end().turn()));
            return Some(
                self.reason(Cause::Stalemate, Point::Stalemate, plies).circling(plies, king),
            );
        }
        let turns = || line.positions.iter().skip(first + 1).step_by(2);
        let is_perpetual = line.centipawns()?.abs() <= 10
            && turns().count() >= CHECKS
            && turns().all(Position::is_check)
            && !line.moves.iter().skip(first + 3).any(|it| it.is_capture());
        let plies = line.moves.len();
        is_perpetual.then(|| self.reason(Cause::PerpetualCheck, Point::PerpetualCheck, plies))
    }

    /// Counted from the position after `from` plies.
    pub fn material(&self, from: usize) -> Option<Reason> {
        let first = self.voice.first_ply();
        let (gain, plies) = self.line.gain(self.winner(), from).filter(|it| it.1 > first)?;
        let tactics = self.tactics(plies);
        let named = tactics.iter().find_map(|tactic| self.named(tactic, gain, plies));
        let found = self
            .recapture(gain, plies)
            .or(named)
            .or_else(|| self.by_captures(gain, plies))
            .or_else(|| self.unnamed(&tactics, gain, plies));
        // With a new queen on the board, the count would read as if a queen had been taken.
        let mut reason = match found {
            Some(found) if found.point == Point::Promotion => found,
            _ if self.promotes(plies) => {
                self.reason(Cause::Tactic(Motif::Promotion), Point::Promotion, plies)
            }
            _ => found?,
        };
        // A piece that is simply taken leaves the loser no choice of what to give.
        let is_taken = matches!(
            reason.point,
            Point::Hanging(_) | Point::PutInReach(_) | Point::Unguarded(_) | Point::Miscount(_)
        );
        reason.gain = Some(Gain { is_exact: gain.is_exact || is_taken, ..gain });
        add_motifs(&mut reason, &tactics);
        Some(reason)
    }

    /// Whether the winner promotes a pawn that is not taken at once.
    fn promotes(&self, plies: usize) -> bool {
        let moves = &self.line.moves[..plies];
        (self.voice.first_ply()..plies).step_by(2).any(|ply| {
            let is_taken = moves[ply + 1..].iter().any(|it| it.to() == moves[ply].to());
            moves[ply].promotion().is_some() && !is_taken
        })
    }

    /// The line does no more than take back what the opponent has just taken, perhaps after a check.
    fn recapture(&self, gain: Gain, plies: usize) -> Option<Reason> {
        let (before, previous) = self.opening.filter(|_| self.voice == Voice::Achieves)?;
        let (owed, square) = (worth(before.captured(previous)?), previous.to());
        let takes_back = |&ply: &usize| ply < plies && self.line.moves[ply].to() == square;
        let key = [0, 2].into_iter().find(takes_back)?;
        let reason =
            Reason { key, ..self.reason(Cause::Material, Point::Recapture(square), plies) };
        (gain.from == 0 && gain.pawns() <= owed).then_some(reason)
    }

    /// Quotes the line as far as the capture that wins the most of the gain, if that is near.
    fn unnamed(&self, tactics: &[Tactic], gain: Gain, plies: usize) -> Option<Reason> {
        let is_exchange = tactics.iter().any(|it| it.motif == Motif::Exchange);
        let cause = if is_exchange { Cause::Tactic(Motif::Exchange) } else { Cause::Material };
        let first = self.voice.first_ply();
        let is_blow = |&ply: &usize| {
            let mut later = (ply..plies).step_by(2);
            later.all(|it| {
                2 * self.line.won(self.winner(), gain.from, (it + 2).min(plies)) > gain.pawns()
            })
        };
        let key =
            (first..plies).step_by(2).find(is_blow).filter(|&it| it <= first + FURTHEST_BLOW)?;
        Some(Reason { key, ..self.reason(cause, Point::Material, plies) })
    }

    fn named(&self, tactic: &Tactic, gain: Gain, plies: usize) -> Option<Reason> {
        let first = self.voice.first_ply();
        let (key, seen) = (first + tactic.ply, first + tactic.seen_after);
        let target = |index: usize| Man::on(self.line.after(seen), *tactic.targets.get(index)?);
        let point = match tactic.motif {
            _ if tactic.ply > FURTHEST_BLOW => return None,
            Motif::HangingPiece => return self.by_captures(gain, plies),
            Motif::Fork => Point::Fork(target(0)?, target(1)?),
            Motif::Pin if tactic.by != self.line.moves[key].to() => {
                Point::UsesPin(target(0)?, target(1)?)
            }
            Motif::Pin => Point::Pin(target(0)?, target(1)?),
            Motif::Skewer => Point::Skewer(target(0)?, target(1)?),
            Motif::DiscoveredAttack => Point::Discovery(target(0)?),
            Motif::TrappedPiece => Point::Trapped(target(0)?),
            Motif::Promotion => Point::Promotion,
            Motif::Mate | Motif::BackRankMate | Motif::Exchange => return None,
        };
        let mut reason = self.reason(Cause::Tactic(tactic.motif), point, plies.max(key + 1));
        reason.key = key;
        // The picture is also drawn a move early, so that one look at the board tells the story.
        for shown in key..=seen {
            reason.marks.extend(tactic.targets.iter().map(|&target| (shown, tactic.by, target)));
        }
        Some(reason)
    }

    /// The winner's first move takes the prize, and nothing more is needed.
    fn by_captures(&self, gain: Gain, plies: usize) -> Option<Reason> {
        let (line, first) = (self.line, self.voice.first_ply());
        let (position, square) = (line.after(first), line.moves[first].to());
        let victim = Man::on(position, square).filter(|_| line.moves[first].is_capture())?;
        let netted = gain_on(position, square);
        let is_moved = first == 1 && line.moves[0].to() == square;
        let took = line.start().captured(line.moves[0]).filter(|_| is_moved && gain.from == 0);
        let netted = netted - took.map_or(0, worth);
        if netted <= 0 || 2 * netted < gain.pawns() {
            return None;
        }
        let was_safe = || line.start().play(Move::NULL).is_ok_and(|it| gain_on(&it, square) == 0);
        // A piece that is guarded, only not well enough, was miscounted rather than hung.
        let is_narrow = netted == 1 && victim.role != Role::Pawn;
        let (motif, point) = if is_narrow && first == 0 {
            return None;
        } else if is_narrow || took.is_some() {
            let is_hung = netted > worth(Role::Knight);
            (if is_hung { Motif::HangingPiece } else { Motif::Exchange }, Point::Miscount(square))
        } else if is_moved {
            (Motif::HangingPiece, Point::PutInReach(victim))
        } else if first == 1 && was_safe() {
            (Motif::HangingPiece, Point::Unguarded(victim))
        } else {
            (Motif::HangingPiece, Point::Hanging(victim))
        };
        let cause = match victim.role {
            Role::Pawn if motif == Motif::HangingPiece => Cause::Material,
            Role::Rook if netted == 2 => Cause::Tactic(Motif::Exchange),
            _ => Cause::Tactic(motif),
        };
        Some(self.reason(cause, point, plies).circling(first, square))
    }
}

fn add_motifs(reason: &mut Reason, tactics: &[Tactic]) {
    for tactic in tactics {
        if !reason.motifs.contains(&tactic.motif) {
            reason.motifs.push(tactic.motif);
        }
    }
}
