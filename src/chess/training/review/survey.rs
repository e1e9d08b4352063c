//! What the searches have found of each position of a game, and the review that follows from it.
//!
//! Every position has one score. A move is judged by the scores on either side of it, so a mark
//! and the graph cannot disagree.

use super::{ENGINE_VERSION, Finding, LINE_PLIES, Phase, Review, Side, Verdict, WON, only_move};
use crate::chess::engine::Line;
use crate::chess::explorer::main_line;
use crate::chess::game::{Game, Score};
use crate::chess::judgement::{
    INACCURACY, MISTAKE, accuracy, before_move, loss, score_of, seen_by, winning_chance,
};
use crate::chess::openings::Opening;
use crate::chess::training::write_line;
use crate::chess::{Color, Move, Position};

/// A little over a mistake's least loss, so that a stronger engine seldom disagrees.
const EXERCISE_LOSS: i32 = 120;
/// With the best move below this, the game was lost anyway.
const LOST: i32 = 250;
/// A deep search may move a chance by so much, and make an exercise of what seemed to be none.
const MARGIN: i32 = EXERCISE_LOSS - MISTAKE;
/// No deep search is needed to believe the punishment of a move that loses so much.
const PLAIN_LOSS: i32 = 250;
const DRAW: Score = Score::Centipawns(0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    Quick,
    Closer,
    Deep,
}

/// A search that is needed before a move can be judged.
pub struct Doubt {
    pub ply: usize,
    pub depth: Depth,
    /// What the move seems to lose.
    pub loss: i32,
}

/// Its scores are for the side to move.
#[derive(Clone)]
struct Look {
    /// `None` until the position has been searched.
    depth: Option<Depth>,
    score: Score,
    line: Vec<Move>,
    /// What the game's own move has turned out to be worth, where that corrects the search.
    hindsight: Option<Score>,
}

pub struct Survey {
    positions: Vec<Position>,
    keys: Vec<u64>,
    /// The move that was played in each position but the last.
    moves: Vec<Move>,
    looks: Vec<Look>,
}

impl Survey {
    pub fn new(game: &Game) -> Self {
        let (positions, moves): (Vec<_>, Vec<_>) = main_line(game).unzip();
        let unseen = Look { depth: None, score: DRAW, line: Vec::new(), hindsight: None };
        Self {
            keys: positions.iter().map(Position::key).collect(),
            moves: moves.into_iter().flatten().collect(),
            looks: vec![unseen; positions.len()],
            positions,
        }
    }

    /// The ply of the final position.
    pub fn last(&self) -> usize {
        self.moves.len()
    }

    /// A position, and the keys of those before it that could still come again.
    pub fn position_with_history(&self, ply: usize) -> (Position, &[u64]) {
        let position = self.positions[ply];
        // After a hundred such plies the engine sees a draw anyway.
        let reversible = position.halfmoves().min(100) as usize;
        (position, &self.keys[ply.saturating_sub(reversible)..ply])
    }

    fn earlier_occurrences(&self, ply: usize) -> usize {
        self.position_with_history(ply).1.iter().filter(|&&key| key == self.keys[ply]).count()
    }

    /// Whether a position has occurred twice, so that a draw by repetition is in reach.
    pub fn has_repeated(&self, ply: usize) -> bool {
        let first = ply - self.position_with_history(ply).1.len();
        (first..=ply).any(|ply| self.earlier_occurrences(ply) > 0)
    }

    pub fn has_looked_closer(&self, ply: usize) -> bool {
        self.looks[ply].depth >= Some(Depth::Closer)
    }

    pub fn alternatives(&self, ply: usize) -> Vec<Move> {
        let legal = self.positions[ply].legal_moves();
        legal.iter().copied().filter(|&it| it != self.moves[ply]).collect()
    }

    pub fn record(&mut self, ply: usize, depth: Depth, line: Option<&Line>) {
        let position = &self.positions[ply];
        // A draw that nobody claimed does not end the game.
        let ends_in_draw = ply == self.last()
            && (self.earlier_occurrences(ply) >= 2
                || position.halfmoves() >= 100
                || position.is_insufficient_material());
        let (depth, score, line) = match line {
            Some(line) if !ends_in_draw => (depth, score_of(line), line.moves().to_vec()),
            None if position.is_checkmate() => (Depth::Deep, Score::Mate(0), Vec::new()),
            _ => (Depth::Deep, DRAW, Vec::new()),
        };
        self.looks[ply] = Look { depth: Some(depth), score, line, hindsight: None };
    }

    /// Carries back what a later position shows and the search of an earlier one missed: that the
    /// game's move was better than the engine's, or that the engine's own was not so good.
    pub fn settle(&mut self) {
        for ply in (0..self.last()).rev() {
            let (look, played) = (&self.looks[ply], self.played_score(ply));
            let is_trusted = self.looks[ply + 1].depth >= look.depth;
            let was_underrated = is_trusted && loss(played, look.score) >= INACCURACY;
            let was_overrated = look.line.first() == Some(&self.moves[ply])
                && self.has_looked_closer(ply)
                && self.has_looked_closer(ply + 1)
                && loss(look.score, played) >= INACCURACY;
            let is_corrected = (was_underrated || was_overrated) && !self.moves[ply].is_null();
            self.looks[ply].hindsight = is_corrected.then_some(played);
        }
    }

    /// For the side to move, with best play.
    pub fn score(&self, ply: usize) -> Score {
        self.looks[ply].hindsight.unwrap_or(self.looks[ply].score)
    }

    /// For the side to move, after the move of the game.
    fn played_score(&self, ply: usize) -> Score {
        before_move(self.score(ply + 1))
    }

    /// White's, as far as they are known. A final checkmate has none.
    pub fn scores(&self) -> impl Iterator<Item = Option<Score>> {
        let plies = (0..=self.last()).filter(|&ply| self.score(ply) != Score::Mate(0));
        plies.map(|ply| {
            self.looks[ply].depth.map(|_| seen_by(self.positions[ply].turn(), self.score(ply)))
        })
    }

    fn is_best(&self, ply: usize) -> bool {
        let look = &self.looks[ply];
        look.hindsight.is_some() || look.line.first() == Some(&self.moves[ply])
    }

    fn is_blameless(&self, ply: usize) -> bool {
        self.is_best(ply) || self.moves[ply].is_null() || self.looks[ply].line.is_empty()
    }

    fn loss(&self, ply: usize) -> i32 {
        if self.is_blameless(ply) { 0 } else { loss(self.score(ply), self.played_score(ply)) }
    }

    fn would_make_exercise(&self, ply: usize, margin: i32) -> bool {
        self.loss(ply) >= EXERCISE_LOSS - margin
            && winning_chance(self.score(ply)) >= LOST - margin
            && winning_chance(self.played_score(ply)) <= WON + margin
    }

    /// The position after the move comes first, since that alone often clears it.
    pub fn doubt(&self, ply: usize) -> Option<Doubt> {
        let (best, played) = (self.score(ply), self.played_score(ply));
        Verdict::of_scores(best, played).filter(|_| !self.moves[ply].is_null())?;
        let loss = loss(best, played);
        let before =
            if self.would_make_exercise(ply, MARGIN) { Depth::Deep } else { Depth::Closer };
        let after = if loss >= PLAIN_LOSS { Depth::Closer } else { before };
        let is_lacking = |&(ply, depth): &(usize, Depth)| self.looks[ply].depth < Some(depth);
        let (ply, depth) = [(ply + 1, after), (ply, before)].into_iter().find(is_lacking)?;
        Some(Doubt { ply, depth, loss })
    }

    pub fn may_be_only_move(&self, ply: usize) -> bool {
        let (played, previous) = (self.moves[ply], self.previous(ply).map(|(_, it)| it));
        self.is_best(ply)
            && !played.is_null()
            && self.earlier_occurrences(ply + 1) == 0
            && only_move::holds(self.score(ply))
            && only_move::holds(self.played_score(ply))
            && !only_move::is_obvious(&self.positions[ply], previous, played)
    }

    fn previous(&self, ply: usize) -> Option<(Position, Move)> {
        let earlier = ply.checked_sub(1).filter(|&it| !self.moves[it].is_null())?;
        Some((self.positions[earlier], self.moves[earlier]))
    }

    /// The game's move and the best play after it.
    fn played_line(&self, ply: usize) -> Vec<Move> {
        let searched = (ply + 1..self.last()).find(|&it| self.looks[it].hindsight.is_none());
        let searched = searched.unwrap_or(self.last());
        self.moves[ply..searched].iter().chain(&self.looks[searched].line).copied().collect()
    }

    fn verdict(&self, ply: usize) -> Option<Verdict> {
        let verdict = Verdict::of_scores(self.score(ply), self.played_score(ply))?;
        // Once the budget of a very long game is spent, a quick look must do for the worse moves.
        let is_sure = verdict > Verdict::Inaccuracy || self.doubt(ply).is_none();
        (is_sure && !self.is_blameless(ply)).then_some(verdict)
    }

    /// The solver sees only the position, so the answer must not depend on how it arose.
    fn is_exercise(&self, ply: usize) -> bool {
        let is_fair = || self.doubt(ply).is_none() && !self.has_repeated(ply + 1);
        self.score(ply) == Score::Mate(1) || self.would_make_exercise(ply, 0) && is_fair()
    }

    fn finding(&self, ply: usize, verdict: Verdict) -> Finding {
        let position = &self.positions[ply];
        let write = |line: &[Move]| write_line(position, &line[..line.len().min(LINE_PLIES)]);
        let played = write(&self.played_line(ply));
        let is_praise = verdict == Verdict::OnlyMove;
        let best_score = if is_praise { self.played_score(ply) } else { self.score(ply) };
        let previous = self.previous(ply).map(|(earlier, played)| {
            format!("{} {}", write_line(&earlier, &[played]), earlier.portable_fen())
        });
        let mut finding = Finding {
            ply: ply + 1,
            mover: position.turn(),
            fen: position.portable_fen(),
            best: if is_praise { played.clone() } else { write(&self.looks[ply].line) },
            played,
            chance: winning_chance(best_score),
            engine: ENGINE_VERSION,
            verdict,
            is_exercise: !is_praise && self.is_exercise(ply),
            played_score: Some(self.played_score(ply)),
            best_score: Some(best_score),
            cause: None,
            is_missed: false,
            previous: previous.unwrap_or_default(),
        };
        if let Some(reason) = finding.reason() {
            finding.cause = Some(reason.cause);
            finding.is_missed = reason.is_missed;
        }
        finding
    }

    pub fn review(&self, opening: Option<Opening>, only_moves: &[usize]) -> Review {
        let finding = |ply| {
            let praise = only_moves.contains(&ply).then_some(Verdict::OnlyMove);
            Some(self.finding(ply, self.verdict(ply).or(praise)?))
        };
        Review {
            engine: ENGINE_VERSION,
            sides: Color::ALL.map(|color| self.side(color)),
            opening,
            scores: self.scores().flatten().collect(),
            findings: (0..self.last()).filter_map(finding).collect(),
        }
    }

    fn side(&self, color: Color) -> Side {
        let (mut side, mut losses) = (Side::default(), Vec::new());
        for ply in (0..self.last()).filter(|&ply| self.positions[ply].turn() == color) {
            let (phase, verdict) = (Phase::of(&self.positions[ply]) as usize, self.verdict(ply));
            side.moves[phase] += 1;
            side.mistakes[phase] += u32::from(verdict >= Some(Verdict::Mistake));
            side.blunders += u32::from(verdict == Some(Verdict::Blunder));
            losses.push(self.loss(ply));
        }
        Side { accuracy: accuracy(&losses), ..side }
    }
}
