//! Pins and skewers: a bishop, rook or queen aims through one piece at another.

use super::Motif;
use super::captures::{gain_on, reach, threatens, worth_at};
use super::line::{Line, Win};
use crate::chess::{Color, Move, Position, Role, Square, attacks};

#[derive(Clone, Copy, PartialEq)]
struct Alignment {
    by: Square,
    front: Square,
    back: Square,
}

impl Alignment {
    fn all(position: &Position, us: Color) -> Vec<Self> {
        let (enemies, mut all) = (position.by_color(!us), Vec::new());
        for by in position.by_color(us) {
            let Some(piece) = position.piece_at(by) else { continue };
            let seen = reach(position, by);
            for front in seen & enemies {
                let beyond = attacks::of(piece, by, position.occupied() ^ front) & !seen;
                all.extend((beyond & enemies).first().map(|back| Self { by, front, back }));
            }
        }
        all
    }

    /// A pawn in front of anything but the king is so common that nobody calls it pinned.
    fn is_pin(self, position: &Position) -> bool {
        let (front, back) = (worth_at(position, self.front), worth_at(position, self.back));
        self.is_absolute(position)
            || 1 < front && front < back && worth_at(position, self.by) < back
    }

    fn is_absolute(self, position: &Position) -> bool {
        position.role_at(self.back) == Some(Role::King)
    }

    fn is_along(self, square: Square) -> bool {
        attacks::line(self.by, self.back).contains(square)
    }

    /// The worth of the piece behind, if the one in front steps aside and it is taken.
    fn back_falls(self, line: &Line, ply: usize) -> Option<i32> {
        let capture = line.next_capture_by(self.by, ply + 1)?;
        let steps_aside = line.moves[line.next_event(self.front, ply + 1)?].from() == self.front;
        let stays = line.next_event(self.back, ply + 1) == Some(capture);
        (steps_aside && stays).then(|| line.taken_at(capture))
    }

    fn win(self, motif: Motif, ply: usize, prize: i32) -> Win {
        Win::after(ply, motif, self.by, vec![self.front, self.back], prize)
    }
}

/// The move attacks a piece that has to step aside, and one behind it, worth no more, is taken.
pub fn skewer(line: &Line, ply: usize) -> Option<Win> {
    let after = &line.positions[ply + 1];
    Alignment::all(after, line.us).into_iter().find_map(|it| {
        let is_skewer =
            it.by == line.moves[ply].to() && worth_at(after, it.front) >= worth_at(after, it.back);
        let prize = it
            .back_falls(line, ply)
            .filter(|&prize| is_skewer && line.is_point(prize) && line.wins_material_from(ply))?;
        Some(it.win(Motif::Skewer, ply, prize))
    })
}

/// A piece shields a greater one, and so it cannot run, cannot answer the move, or cannot take
/// what it attacks.
pub fn pin(line: &Line, ply: usize) -> Option<Win> {
    let after = &line.positions[ply + 1];
    let pins = Alignment::all(after, line.us).into_iter().filter(|it| it.is_pin(after));
    let wins = pins.filter_map(|pin| {
        let prize = cannot_run(line, ply, pin)
            .or_else(|| cannot_answer(line, ply, pin))
            .or_else(|| cannot_take(line, ply, pin))?;
        Some(pin.win(Motif::Pin, ply, prize))
    });
    wins.max_by_key(|win| win.prize)
}

/// The move pins a piece or attacks a pinned one, and it or the piece behind it is won.
fn cannot_run(line: &Line, ply: usize, pin: Alignment) -> Option<i32> {
    let after = &line.positions[ply + 1];
    let is_new = !Alignment::all(&line.positions[ply], line.us).contains(&pin);
    let attacks_it = is_new || reach(after, line.moves[ply].to()).contains(pin.front);
    // After a check the piece could not have run anyway.
    if !attacks_it || after.is_check() {
        return None;
    }
    falls(line, ply, pin).or_else(|| still_to_fall(line, pin))
}

/// The worth of the pinned piece or the one behind it, if the line shows its loss.
fn falls(line: &Line, ply: usize, pin: Alignment) -> Option<i32> {
    let next = line.next_event(pin.front, ply + 1)?;
    let played = line.moves[next];
    let prize = if played.to() == pin.front {
        let still_holds = Alignment::all(&line.positions[next - 1], line.us)
            .iter()
            .any(|it| it.front == pin.front);
        still_holds.then(|| line.taken_at(next))?
    } else if played.is_capture() && pin.is_along(played.to()) {
        let capture = line.capture_of(pin.front, ply + 1)?;
        Some(line.taken_at(capture)).filter(|&paid| paid > line.taken_at(next))?
    } else {
        pin.back_falls(line, ply)?
    };
    (line.is_point(prize) && line.pays_from(ply)).then_some(prize)
}

/// A puzzle may stop before the capture, once the piece is pinned to its king and cannot be held.
fn still_to_fall(line: &Line, pin: Alignment) -> Option<i32> {
    let end = line.end();
    let has_cashed_in = line.is_mate() || line.moves.last()?.is_capture() && line.profit() > 0;
    if has_cashed_in || end.turn() == line.us || !end.pinned().contains(pin.front) {
        return None;
    }
    Some(gain_on(&end.play(Move::NULL).ok()?, pin.front)).filter(|&prize| prize > 1)
}

/// But for the pin to its king, the piece would win one that the move leaves where it is.
fn cannot_take(line: &Line, ply: usize, pin: Alignment) -> Option<i32> {
    let after = &line.positions[ply + 1];
    let mut victims = (reach(after, pin.front) & after.by_color(line.us)).into_iter();
    let is_spared = |victim| !pin.is_along(victim) && threatens(after, pin.front, victim);
    (pin.is_absolute(after) && !after.is_check() && victims.any(is_spared)).then_some(0)
}

/// But for the pin, the piece would take the one that has moved, or block its mate.
fn cannot_answer(line: &Line, ply: usize, pin: Alignment) -> Option<i32> {
    let (after, to) = (&line.positions[ply + 1], line.moves[ply].to());
    if after.checkers().has_several() {
        return None;
    }
    let (at_risk, pinned) = (worth_at(after, to), worth_at(after, pin.front));
    let is_held = pin.is_absolute(after) || {
        let dares = line.moves.get(ply + 1).is_some_and(|reply| reply.from() == pin.front);
        let stake = worth_at(after, pin.back) - worth_at(after, pin.by);
        line.wins_material_from(ply)
            && stake >= at_risk
            && (!dares || pin.back_falls(line, ply).is_some())
    };
    let is_guarded = after.attackers(to, line.us, after.occupied() ^ pin.front).any();
    let would_take = reach(after, pin.front).contains(to)
        && !pin.is_along(to)
        && (!is_guarded || pinned <= at_risk || after.is_checkmate());
    let would_block = after.is_checkmate()
        && pinned > 1
        && (reach(after, pin.front) & attacks::between(to, pin.back)).any();
    (is_held && (would_take || would_block)).then(|| line.taken_at(ply))
}
