//! An ending that is being played out: when it is over, and what the other side plays.

use serde::{Deserialize, Serialize};

use super::named::Ending;
use super::verdict::{FIFTY_MOVES, has_capture};
use super::{Outcome, Tables, Verdict, is_covered};
use crate::chess::engine::{Limits, Line, Search};
use crate::chess::training::{read_line, write_line};
use crate::chess::{Color, Move, Position, Role};

/// A draw that has been kept for so many moves is held.
pub const MOVES_TO_HOLD: usize = 15;
/// The engine's lead in the won endings here is about 1000, and in the drawn ones under 200.
const WINNING_LEAD: i32 = 300;
/// About a third of a second in a browser.
const ENGINE_NODES: u64 = 500_000;
/// A basic mate that is no further away than this is still played.
const SHORT_MATE: u32 = 3;
/// What a pawn's step is worth to the side that presses, in percent of replies that would lose.
const PAWN_STEP_BONUS: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Win,
    Hold,
}

impl Goal {
    pub fn is_met_by(self, outcome: Outcome) -> bool {
        outcome >= if self == Self::Win { Outcome::Win } else { Outcome::Draw }
    }
}

/// Why the play stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    Checkmate,
    Stalemate,
    /// The side that was playing for a win has nothing left to mate with.
    NoMaterial,
    FiftyMoves,
    Repetition,
    /// Only the mate of a bare king with a queen or a rook remains.
    BasicMate,
    /// The defender has drawn level, in a drawn position without pawns.
    Level,
    /// The draw has been kept for [`MOVES_TO_HOLD`].
    Held,
    /// These three are the result of best play from here.
    Drawn,
    TooSlow,
    Lost,
}

/// How the ending stands in its last position. Lines are in UCI notation.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub end: Option<End>,
    /// It has ended without the goal.
    pub is_spoilt: bool,
    /// The tables have judged it.
    pub is_exact: bool,
    /// The engine expects the goal to be missed, which proves nothing.
    pub is_doubtful: bool,
    /// The winner's moves until mate, where the tables know them.
    pub mate: Option<u32>,
    /// The play from here: the other side's reply, or the best for the solver.
    pub line: String,
    /// If the solver's last move is proved to have spoilt it, a line that would have kept the goal.
    pub better: String,
}

pub struct Playout {
    goal: Goal,
    /// The first, in which the solver moves, and one after each move.
    positions: Vec<Position>,
    /// The next move of the main line, if the play has kept to that.
    textbook_move: Option<Move>,
}

impl Playout {
    /// The moves are legal.
    pub fn new(ending: &Ending, moves: &[Move]) -> Self {
        let start = ending.start();
        let main_line = read_line(&start, ending.main_line);
        let textbook_move = main_line.strip_prefix(moves).and_then(|rest| rest.first().copied());
        let mut playout = Self { goal: ending.goal, positions: vec![start], textbook_move };
        moves.iter().for_each(|&played| playout.positions.push(playout.position().after(played)));
        playout
    }

    pub fn position(&self) -> &Position {
        &self.positions[self.positions.len() - 1]
    }

    /// The positions before the last.
    fn earlier(&self) -> &[Position] {
        &self.positions[..self.positions.len() - 1]
    }

    /// Those whose tables a report reads.
    pub fn judged_positions(&self) -> &[Position] {
        &self.positions[self.positions.len().saturating_sub(2)..]
    }

    /// The search whose best line a report takes, if neither the rules nor the tables can tell.
    pub fn search(&self) -> Option<Search> {
        let earlier: Vec<_> = self.earlier().iter().map(Position::key).collect();
        (!is_covered(self.position()) && self.end_by_rule().is_none())
            .then(|| Search::new(*self.position(), &earlier, Limits::nodes(ENGINE_NODES)))
    }

    /// `None` if it lacks the tables or the engine's line.
    pub fn report(&self, tables: &Tables, by_engine: Option<&Line>) -> Option<Report> {
        let mut report = match (self.end_by_rule(), by_engine) {
            (Some((end, outcome)), _) => {
                let is_spoilt = !self.goal.is_met_by(outcome);
                Report { end: Some(end), is_spoilt, ..Report::default() }
            }
            (None, Some(line)) => self.report_by_engine(line),
            (None, None) => self.report_by_tables(tables)?,
        };
        if report.is_spoilt && !self.is_solvers_turn() {
            report.better = self.better_line(tables).unwrap_or_default();
        }
        Some(report)
    }

    fn solver(&self) -> Color {
        self.positions[0].turn()
    }

    fn is_solvers_turn(&self) -> bool {
        self.position().turn() == self.solver()
    }

    /// Turns the outcome for the side to move into the solver's.
    fn for_solver(&self, outcome: Outcome) -> Outcome {
        if self.is_solvers_turn() { outcome } else { outcome.opposite() }
    }

    fn times_seen(&self, position: &Position) -> usize {
        self.positions.iter().filter(|it| it.key() == position.key()).count()
    }

    fn has_held_long_enough(&self) -> bool {
        self.goal == Goal::Hold && self.positions.len() / 2 >= MOVES_TO_HOLD
    }

    /// A solver who is to win may repeat, since the way back to the win often leads through a
    /// position that has been seen. The fifty moves still run.
    fn end_by_rule(&self) -> Option<(End, Outcome)> {
        let position = self.position();
        let attacker = if self.goal == Goal::Win { self.solver() } else { !self.solver() };
        let end = if position.is_checkmate() {
            return Some((End::Checkmate, self.for_solver(Outcome::Loss)));
        } else if position.is_stalemate() {
            End::Stalemate
        } else if !position.can_mate(attacker) {
            End::NoMaterial
        } else if position.halfmoves() >= FIFTY_MOVES {
            End::FiftyMoves
        } else if self.goal == Goal::Hold && self.times_seen(position) >= 3 {
            End::Repetition
        } else {
            return None;
        };
        Some((end, Outcome::Draw))
    }

    fn report_by_tables(&self, tables: &Tables) -> Option<Report> {
        let position = self.position();
        let verdict = tables.verdict(position)?;
        let mate = verdict.mate().filter(|_| !verdict.is_hurried).map(i32::unsigned_abs);
        let outcome = self.for_solver(verdict.outcome());
        let is_spoilt = !self.goal.is_met_by(outcome);
        let is_new_basic_mate = self.is_basic_mate(position)
            && !self.is_basic_mate(&self.positions[0])
            && mate.is_none_or(|moves| moves > SHORT_MATE);
        let end = match outcome {
            Outcome::Loss => Some(End::Lost),
            Outcome::Draw if is_spoilt && verdict.is_hurried => Some(End::TooSlow),
            Outcome::Draw if is_spoilt => Some(End::Drawn),
            Outcome::Draw if self.has_drawn_level() => Some(End::Level),
            Outcome::Win if is_new_basic_mate => Some(End::BasicMate),
            _ => self.has_held_long_enough().then_some(End::Held),
        };
        let presses = end.is_none() && outcome == Outcome::Draw && !self.is_solvers_turn();
        let next = match self.textbook_move {
            Some(played) => played,
            None if presses => self.hardest_try(tables)?,
            None if let Some(played) = self.ladder_move(tables) => played,
            None => tables.ranked_moves(position)?.first()?.0,
        };
        let line = write_line(position, &tables.line(position, next)?);
        Some(Report { end, is_spoilt, is_exact: true, mate, line, ..Report::default() })
    }

    /// Only a mate that the engine has found is taken as proved.
    fn report_by_engine(&self, line: &Line) -> Report {
        let sign = if self.is_solvers_turn() { 1 } else { -1 };
        let is_spoilt = line.mate().is_some_and(|moves| sign * moves < 0);
        let least_lead = if self.goal == Goal::Win { WINNING_LEAD } else { -WINNING_LEAD };
        let is_doubtful = sign * line.centipawns() < least_lead;
        let is_held = self.has_held_long_enough() && !is_doubtful;
        let end = if is_spoilt { Some(End::Lost) } else { is_held.then_some(End::Held) };
        let moves = self.textbook_move.map_or_else(|| line.moves().to_vec(), |played| vec![played]);
        let line = write_line(self.position(), &moves);
        Report { end, is_spoilt, is_doubtful, line, ..Report::default() }
    }

    fn is_basic_mate(&self, position: &Position) -> bool {
        let heavy = position.by_role(Role::Queen) | position.by_role(Role::Rook);
        position.by_color(!self.solver()).len() == 1 && heavy.any()
    }

    fn has_drawn_level(&self) -> bool {
        let position = self.position();
        let strongest = |color| {
            let roles = Role::PROMOTIONS.into_iter();
            roles.filter(|&role| position.pieces(color, role).any()).map(Role::index).max()
        };
        position.by_role(Role::Pawn).is_empty()
            && strongest(self.solver()) >= strongest(!self.solver())
    }

    fn better_line(&self, tables: &Tables) -> Option<String> {
        let before = self.earlier().last()?;
        let &(best, verdict) = tables.ranked_moves(before)?.first()?;
        let line = tables.line(before, best).filter(|_| self.goal.is_met_by(verdict.outcome()))?;
        Some(write_line(before, &line))
    }

    /// The quickest mate with two rooks brings the king, but the ladder is taught without it.
    fn ladder_move(&self, tables: &Tables) -> Option<Move> {
        let position = self.position();
        let rooks = position.pieces(position.turn(), Role::Rook);
        let moves = tables.ranked_moves(position).filter(|_| rooks.has_several())?;
        let climbs = |&(played, verdict): &(Move, Verdict)| {
            rooks.contains(played.from())
                && verdict.outcome() == Outcome::Win
                && self.times_seen(&position.after(played)) == 0
        };
        moves.into_iter().find(climbs).map(|(played, _)| played)
    }

    /// All drawing moves are alike to the tables. This one keeps the game going, and leaves the
    /// solver the most ways to go wrong.
    fn hardest_try(&self, tables: &Tables) -> Option<Move> {
        let position = self.position();
        let difficulty = |played: Move| {
            let after = position.after(played);
            let (all, sound) = (after.legal_moves().len(), sound_moves(&after, tables));
            let is_pawn_step = position.role_at(played.from()) == Some(Role::Pawn);
            let danger = (100 * (all - sound.len())).checked_div(all).unwrap_or(0)
                + if is_pawn_step { PAWN_STEP_BONUS } else { 0 };
            let goes_on = all > 0 && played.promotion().is_none_or(|role| role == Role::Queen);
            let keeps_lead = !sound.iter().any(|&reply| gains_material(&after, reply));
            (goes_on, keeps_lead, self.times_seen(&after) == 0, danger)
        };
        sound_moves(position, tables).into_iter().rev().max_by_key(|&played| difficulty(played))
    }
}

/// Those that do not lose, the most natural first.
fn sound_moves(position: &Position, tables: &Tables) -> Vec<Move> {
    let moves = tables.ranked_moves(position).unwrap_or_default().into_iter();
    moves.filter(|(_, verdict)| verdict.outcome() != Outcome::Loss).map(|it| it.0).collect()
}

/// By a capture, a promotion, or a fork that no answer escapes.
fn gains_material(position: &Position, played: Move) -> bool {
    let after = position.after(played);
    let fails = |answer: &Move| !answer.is_capture() && has_capture(&after.after(*answer));
    played.is_capture() || played.promotion().is_some() || after.legal_moves().iter().all(fails)
}
