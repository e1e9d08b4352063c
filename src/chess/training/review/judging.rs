//! Judging a player's try at a position, on the board and in training alike.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::{DEEP_NODES, ENGINE_VERSION, Finding, LINE_PLIES, SLICE_NODES, Verdict, WON};
use crate::chess::engine::{Engine, Limits, Search};
use crate::chess::explain::reason::{Evidence, Reason};
use crate::chess::game::Score;
use crate::chess::judgement::{score_of, winning_chance};
use crate::chess::training::{read_line, write_line};
use crate::chess::{Move, Position};

/// What the engine is asked. Moves are in UCI notation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub fen: String,
    pub played: String,
    /// The best move, if it is to be searched too.
    pub best: Option<String>,
}

impl Answer {
    pub fn new(before: &Position, played: Move, best: Option<Move>) -> Self {
        let write = |it| write_line(before, &[it]);
        Self { fen: before.portable_fen(), played: write(played), best: best.map(write) }
    }
}

/// The mover's score after a move, and in UCI notation the move with the play that follows.
pub type Scored = (Score, String);

/// What the engine says of an [`Answer`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    pub played: Scored,
    pub best: Option<Scored>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The best move, or any mate in one.
    Right,
    /// A review would not mark it.
    AsGood,
    /// Clearly worse than the best move, though it wins too.
    StillWinning,
    Wrong,
}

impl Outcome {
    pub fn is_right(self) -> bool {
        matches!(self, Self::Right | Self::AsGood)
    }
}

/// A try that has been judged. Both lines start in `before`, and the scores are the mover's.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub outcome: Outcome,
    /// Whether it repeats the mistake of the game.
    pub is_as_in_game: bool,
    pub before: Position,
    pub previous: Option<(Position, Move)>,
    /// The try and the best play after it. It is never empty.
    pub played: Vec<Move>,
    pub best: Vec<Move>,
    pub played_score: Option<Score>,
    pub best_score: Option<Score>,
}

impl Attempt {
    /// For an [`Answer`] that named the best move. `None` if the judgement is of another position.
    pub fn new(
        before: Position,
        previous: Option<(Position, Move)>,
        Judgement { played, best }: &Judgement,
    ) -> Option<Self> {
        let (&(played_score, ref played), &(best_score, ref best)) = (played, best.as_ref()?);
        let (played, best) = (read_line(&before, played), read_line(&before, best));
        let outcome = if played.first()? == best.first()? || played_score == Score::Mate(1) {
            Outcome::Right
        } else if Verdict::of_scores(best_score, played_score).is_none() {
            Outcome::AsGood
        } else if winning_chance(played_score) > WON {
            Outcome::StillWinning
        } else {
            Outcome::Wrong
        };
        let (played_score, best_score) = (Some(played_score), Some(best_score));
        let is_as_in_game = false;
        Some(Self {
            outcome,
            is_as_in_game,
            before,
            previous,
            played,
            best,
            played_score,
            best_score,
        })
    }

    pub fn evidence(&self) -> Evidence<'_> {
        let Self { ref before, previous, ref played, ref best, played_score, best_score, .. } =
            *self;
        Evidence { before, previous, played, best, played_score, best_score }
    }

    /// Why the try is good, if it is right, and otherwise what it allows or misses.
    pub fn reason(&self) -> Option<Reason> {
        if self.outcome.is_right() {
            Reason::of_good_move(&self.before, self.previous, &self.played, self.played_score)
        } else {
            Reason::of_mistake(&self.evidence())
        }
    }
}

impl Finding {
    /// Judges the best move, the move of the game or a mate. Any other try needs the engine: give
    /// it [`Self::answer`], and its reply to [`Self::judge`].
    pub fn judge_at_once(&self, tried: Move) -> Option<Attempt> {
        let before = self.before()?;
        let [in_game, best] = [&self.played, &self.best].map(|line| read_line(&before, line));
        let (outcome, played, played_score) = if best.first() == Some(&tried) {
            (Outcome::Right, best.clone(), self.best_score)
        } else if in_game.first() == Some(&tried) {
            (Outcome::Wrong, in_game, self.played_score)
        } else if before.play(tried).ok()?.is_checkmate() {
            (Outcome::Right, vec![tried], Some(Score::Mate(1)))
        } else {
            return None;
        };
        Some(Attempt {
            outcome,
            is_as_in_game: outcome == Outcome::Wrong,
            before,
            previous: self.previous(),
            played,
            best,
            played_score,
            best_score: self.best_score,
        })
    }

    /// The best move is searched afresh unless its score is from this engine's deep search.
    pub fn answer(&self, tried: Move) -> Option<Answer> {
        let before = self.before()?;
        let best = *read_line(&before, &self.best).first()?;
        let is_comparable =
            self.engine == ENGINE_VERSION && self.is_exercise && self.best_score.is_some();
        Some(Answer::new(&before, tried, (!is_comparable).then_some(best)))
    }

    pub fn judge(&self, mut judgement: Judgement) -> Option<Attempt> {
        if judgement.best.is_none() {
            judgement.best = Some((self.best_score?, self.best.clone()));
        }
        Attempt::new(self.before()?, self.previous(), &judgement)
    }
}

/// The engine's work on an [`Answer`]. It knows no earlier positions, and neither does the solver.
pub struct Judge {
    search: Search,
    /// The try, while the best move is being searched.
    waiting: Option<Move>,
    best: Option<Scored>,
}

impl Judge {
    /// `None` if the answer makes no sense.
    pub fn new(Answer { fen, played, best }: &Answer, engine: &mut Engine) -> Option<Self> {
        // The same answer must get the same verdict every day.
        engine.clear();
        let before = Position::from_fen(fen).ok()?;
        let played = before.parse_uci(played).ok()?;
        let (first, waiting) = match best {
            Some(best) => (before.parse_uci(best).ok()?, Some(played)),
            None => (played, None),
        };
        Some(Self { search: search_of(before, first), waiting, best: None })
    }

    pub fn advance(&mut self, engine: &mut Engine) -> ControlFlow<Option<Judgement>> {
        if engine.advance(&mut self.search, SLICE_NODES).is_continue() {
            return ControlFlow::Continue(());
        }
        let before = *self.search.position();
        let Some(line) = self.search.lines().first() else { return ControlFlow::Break(None) };
        let moves = &line.moves()[..line.moves().len().min(LINE_PLIES)];
        let scored = (score_of(line), write_line(&before, moves));
        let Some(played) = self.waiting.take() else {
            return ControlFlow::Break(Some(Judgement { played: scored, best: self.best.take() }));
        };
        self.best = Some(scored);
        self.search = search_of(before, played);
        ControlFlow::Continue(())
    }
}

fn search_of(before: Position, only: Move) -> Search {
    Search::new(before, &[], Limits { moves: vec![only], ..Limits::nodes(DEEP_NODES) })
}
