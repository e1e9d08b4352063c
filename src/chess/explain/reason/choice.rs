//! Which of the things that the lines show is the main one.

use super::variation::Variation;
use super::winnings::Winnings;
use super::{Evidence, Point, Reason, Voice, strategy, threat};
use crate::chess::explain::captures::{net, taken, worth};
use crate::chess::game::Score;
use crate::chess::{Move, Position};

/// A mate in more moves is harder to see than the material that the same move loses or misses.
const PLAIN_MATE: usize = 3;
/// In centipawns. From this lead on, a draw is a loss.
const WINNING: i32 = 100;
/// If the scores differ by fewer centipawns for each pawn's worth, the material is paid for.
const LEAST_PAWN: i32 = 30;
/// If they differ by so many, they vouch for a gain that the rest of the lines blurs.
const FULL_PAWN: i32 = 100;

pub fn of_mistake(evidence: &Evidence) -> Option<Reason> {
    let played = Variation::new(evidence.before, evidence.played, evidence.played_score);
    let best = Variation::new(evidence.before, evidence.best, evidence.best_score);
    let first = *played.moves.first().filter(|&first| best.moves.first() != Some(first))?;
    let pair = Pair { played, best, first, previous: evidence.previous };
    let mut reason = pair.main_reason()?;
    if reason.voice == Voice::Allows && threat::was_threatened(evidence.before, &reason) {
        reason.voice = Voice::Ignores;
    }
    Some(reason)
}

pub fn of_good_move(
    before: &Position,
    previous: Option<(Position, Move)>,
    line: &[Move],
    score: Option<Score>,
) -> Option<Reason> {
    let line = Variation::new(before, line, score);
    line.moves.first()?;
    let winnings = Winnings::achieved(&line, previous);
    if let Some(mate) = winnings.mate() {
        return Some(mate);
    } else if line.mate_by(!line.mover()).is_some() {
        return None;
    }
    // Nobody gives up one piece in order to save another.
    let is_sacrifice = net(before, line.moves[0]) < 0;
    let defence = threat::parried(&line).filter(|it| !is_sacrifice || it.point == Point::StopsMate);
    let material = winnings.material(0);
    let clear = material.clone().filter(|it| pawns(it) > 1);
    winnings.draw().or(clear).or(defence).or(material).or_else(|| strategy::achieved(&line))
}

/// The played line, which starts with `first`, and the best one, which may be empty.
struct Pair {
    played: Variation,
    best: Variation,
    first: Move,
    previous: Option<(Position, Move)>,
}

impl Pair {
    fn main_reason(&self) -> Option<Reason> {
        let material = self.material();
        let piece = material.clone().filter(|it| pawns(it) > 1);
        if let Some(mate) = self.mate() {
            let is_long = match mate.point {
                Point::Mate(moves) => moves.is_none_or(|moves| moves > PLAIN_MATE),
                _ => false,
            };
            let hung = piece.filter(|piece| is_long && mate.is_missed && !piece.is_missed);
            return hung.or(Some(mate));
        }
        let strategy = || strategy::of_mistake(&self.played, &self.best, self.drop());
        // A pawn does not explain a great loss, nor does a distant gain say how it comes about.
        let is_weak = self.drop().is_some_and(|drop| drop > strategy::SLIGHT_LOSS);
        let found = match self.draw().or(piece) {
            None if is_weak => strategy().or(material),
            None => material.or_else(strategy),
            found => found,
        };
        found.or_else(|| self.threat())
    }

    /// Where the played line ends with less material than the best one, the threat that it starts with.
    fn threat(&self) -> Option<Reason> {
        let (played, best, mover) = (&self.played, &self.best, self.played.mover());
        if best.moves.is_empty() || best.outcome(mover) <= played.outcome(mover) {
            return None;
        }
        let taken = played.moves.get(1).filter(|it| it.is_capture()).map(|it| it.to());
        let is_carried_out =
            |it: &Reason| matches!(it.point, Point::Saves(man) if Some(man.square) == taken);
        if let Some(defence) = threat::parried(best).filter(is_carried_out) {
            Some(defence.instead_of(self.first))
        } else if played.outcome(!mover) >= best.outcome(mover) {
            threat::made(played, Voice::Allows)
        } else {
            Some(threat::made(best, Voice::Achieves)?.instead_of(self.first))
        }
    }

    /// The centipawns that the move costs.
    fn drop(&self) -> Option<i32> {
        Some(self.best.centipawns()? - self.played.centipawns()?)
    }

    fn missed(&self) -> Winnings<'_> {
        Winnings::achieved(&self.best, self.previous)
    }

    /// The shorter of the mate that is allowed and the one that is missed.
    fn mate(&self) -> Option<Reason> {
        let (played, best, mover) = (&self.played, &self.best, self.played.mover());
        let allowed = played
            .mate_by(!mover)
            .filter(|&moves| best.mate_by(!mover).is_none_or(|anyway| anyway > moves + PLAIN_MATE));
        let missed = best.mate_by(mover).filter(|&moves| {
            played.mate_by(mover).is_none_or(|slower| moves < slower && moves <= PLAIN_MATE)
        });
        if missed.is_some_and(|missed| missed == 1 || allowed.is_none_or(|it| missed < it)) {
            Some(self.missed().mate()?.instead_of(self.first))
        } else {
            allowed.and_then(|_| Winnings::allowed(&self.played).mate())
        }
    }

    fn draw(&self) -> Option<Reason> {
        if self.best.centipawns().is_none_or(|best| best >= WINNING) {
            let draw = Winnings::allowed(&self.played).draw();
            if draw.is_some() && !self.best.end().is_stalemate() {
                return draw;
            }
        }
        let is_lost = self.played.centipawns().is_none_or(|played| played <= -WINNING);
        let draw = self.missed().draw().filter(|_| is_lost && !self.best.moves.is_empty());
        Some(draw?.instead_of(self.first))
    }

    /// The greater of what is lost and what is missed.
    fn material(&self) -> Option<Reason> {
        let allowed = Winnings::allowed(&self.played).material(usize::from(self.takes_its_due()));
        let missed = self.missed().material(usize::from(self.best_takes_too(0))).filter(|missed| {
            !self.best_takes_too(2) || pawns(missed) > taken(self.played.start(), self.first)
        });
        match (allowed.filter(|it| self.is_telling(it)), missed.filter(|it| self.is_telling(it))) {
            (Some(allowed), Some(missed)) if pawns(&allowed) >= pawns(&missed) => Some(allowed),
            (_, Some(missed)) => Some(missed.instead_of(self.first)),
            (allowed, None) => allowed,
        }
    }

    /// Whether a gain sets the two lines apart, in material and in their scores.
    fn is_telling(&self, reason: &Reason) -> bool {
        let (mover, pawns) = (self.played.mover(), pawns(reason));
        let difference = self.best.outcome(mover) - self.played.outcome(mover);
        match self.drop() {
            Some(drop) if drop < LEAST_PAWN * pawns => false,
            Some(drop) if drop >= FULL_PAWN * pawns => difference > 0,
            _ => 2 * difference >= pawns,
        }
    }

    /// Whether the best line, at this ply, takes what the played move takes.
    fn best_takes_too(&self, ply: usize) -> bool {
        let victim = self.played.start().captured(self.first);
        self.best.moves.get(ply).is_some_and(|&best| {
            let position = self.best.after(ply);
            let is_same = best.to() == self.first.to() && position.captured(best) == victim;
            let is_recapture = ply > 0 && self.best.moves[ply - 1].to() == best.to();
            victim.is_some() && is_same && !is_recapture && net(position, best) > 0
        })
    }

    /// Whether what the played move takes was the mover's anyway, and so is no credit to it.
    fn takes_its_due(&self) -> bool {
        let evens_trade = |(before, previous): (Position, Move)| {
            let owed = before.captured(previous).map(worth);
            previous.to() == self.first.to() && owed == Some(taken(self.played.start(), self.first))
        };
        self.best_takes_too(0) || self.best_takes_too(2) || self.previous.is_some_and(evens_trade)
    }
}

fn pawns(reason: &Reason) -> i32 {
    reason.gain.map_or(0, |gain| gain.pawns())
}
