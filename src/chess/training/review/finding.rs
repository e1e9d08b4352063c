//! A move that a review marks.

use serde::{Deserialize, Serialize};

use crate::chess::explain::reason::{Cause, Evidence, Reason};
use crate::chess::game::Score;
use crate::chess::judgement::{BLUNDER, INACCURACY, MISTAKE, loss};
use crate::chess::training::read_line;
use crate::chess::{Color, Move, Position};

/// A mate in so many moves is one that a player can be expected to see.
const SHORT_MATE: i32 = 3;
/// A mate that takes so many moves more has not been let slip.
const DETOUR: i32 = 2;

/// From the best to the worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Any other move would have been a blunder, and this one was not obvious.
    OnlyMove,
    Inaccuracy,
    #[default]
    Mistake,
    Blunder,
}

impl Verdict {
    /// What is wrong with a move, by the mover's scores after the best move and after this one.
    pub fn of_scores(best: Score, played: Score) -> Option<Self> {
        let by_loss = match loss(best, played) {
            BLUNDER.. => Some(Self::Blunder),
            MISTAKE.. => Some(Self::Mistake),
            INACCURACY.. => Some(Self::Inaccuracy),
            _ => None,
        };
        by_loss.max(Self::of_mates(best, played))
    }

    /// A short mate counts however the game stands.
    fn of_mates(best: Score, played: Score) -> Option<Self> {
        use Score::Mate;
        match (best, played) {
            (Mate(1), Mate(1)) => None,
            (Mate(1), _) => Some(Self::Mistake),
            (Mate(quickest @ 1..), Mate(moves @ 1..)) if moves <= quickest + DETOUR => None,
            (Mate(1..=SHORT_MATE), _) => Some(Self::Inaccuracy),
            (Mate(moves), Mate(-1)) if (-SHORT_MATE..0).contains(&moves) => None,
            (_, Mate(-1)) => Some(Self::Inaccuracy),
            _ => None,
        }
    }
}

/// All that is needed to show a move and to ask for a better one, so that a card can copy it.
/// Lines are in UCI notation, and scores are the mover's.
///
/// A stored review lists the fields in this order. Engine 0 wrote only the first six.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    /// The move's place in the main line, from 1.
    pub ply: usize,
    pub mover: Color,
    /// The position before the move.
    pub fen: String,
    /// The move and the best play after it.
    pub played: String,
    /// The same as `played` for an only move.
    pub best: String,
    /// The mover's share of the point after the best move.
    pub chance: i32,
    /// The [`ENGINE_VERSION`](super::ENGINE_VERSION) that found it.
    #[serde(default)]
    pub engine: u32,
    #[serde(default)]
    pub verdict: Verdict,
    /// Whether it is a fair question for a card.
    #[serde(default = "yes")]
    pub is_exercise: bool,
    #[serde(default)]
    pub played_score: Option<Score>,
    #[serde(default)]
    pub best_score: Option<Score>,
    #[serde(default)]
    pub cause: Option<Cause>,
    /// Whether the cause is what the best move would have done.
    #[serde(default)]
    pub is_missed: bool,
    /// The opponent's last move, a space, and the FEN of the position in which it was made.
    #[serde(default)]
    pub previous: String,
}

fn yes() -> bool {
    true
}

impl Finding {
    /// `None` if the stored text is damaged.
    pub fn before(&self) -> Option<Position> {
        Position::from_fen(&self.fen).ok()
    }

    /// The opponent's last move, and the position in which it was made.
    pub fn previous(&self) -> Option<(Position, Move)> {
        let (uci, fen) = self.previous.split_once(' ')?;
        let position = Position::from_fen(fen).ok()?;
        let played = position.parse_uci(uci).ok()?;
        (position.after(played).key() == self.before()?.key()).then_some((position, played))
    }

    /// In thousandths of the point. Engine 0 did not keep it.
    pub fn loss(&self) -> Option<i32> {
        Some(loss(self.best_score?, self.played_score?))
    }

    /// Why the move is bad, or for an only move why it is good.
    pub fn reason(&self) -> Option<Reason> {
        let (before, previous) = (&self.before()?, self.previous());
        let [played, best] = &[&self.played, &self.best].map(|line| read_line(before, line));
        if played.is_empty() {
            return None;
        }
        let Self { played_score, best_score, .. } = *self;
        match self.verdict {
            Verdict::OnlyMove => Reason::of_good_move(before, previous, played, played_score),
            _ => Reason::of_mistake(&Evidence {
                before,
                previous,
                played,
                best,
                played_score,
                best_score,
            }),
        }
    }
}
