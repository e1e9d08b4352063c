//! Why a move has its mark, in words, in arrows and in lines to step through.

use super::analysis::question::written;
use super::{letters, reasons, remark};
use crate::app::words::{self, t};
use crate::chess::explain::reason::Reason;
use crate::chess::game::{Brush, Shape};
use crate::chess::notation::San;
use crate::chess::training::read_line;
use crate::chess::training::review::{Finding, Verdict};
use crate::chess::{Move, Position};

/// Which move a line starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Branch {
    Played,
    Better,
    Tried,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub branch: Branch,
    /// At least one.
    pub moves: Vec<Move>,
    pub reason: Option<Reason>,
}

impl Line {
    /// The tail of the engine's line is its least reliable part, so it is cut where its point is made.
    pub fn new(branch: Branch, moves: &[Move], reason: Option<Reason>) -> Option<Self> {
        let usual = match (branch, &reason) {
            (Branch::Better, _) => 6,
            (_, None) => 4,
            (_, Some(_)) => 0,
        };
        let moves = match &reason {
            Some(Reason { line, .. }) if line.len() >= usual || !moves.starts_with(line) => line,
            _ => &moves[..moves.len().min(usual)],
        };
        let moves = moves.to_vec();
        (!moves.is_empty()).then_some(Self { branch, moves, reason })
    }

    pub fn label(&self) -> &'static str {
        match self.branch {
            Branch::Played => t!("board-line-played"),
            Branch::Better => t!("board-line-better"),
            Branch::Tried => t!("board-line-tried"),
        }
    }

    /// Each move as it is shown.
    pub fn written(&self, before: &Position) -> Vec<String> {
        written(before, &self.moves).iter().map(|it| letters::shown(it)).collect()
    }
}

pub fn arrow(brush: Brush, played: Move) -> Shape {
    Shape { brush, from: played.from(), to: played.to() }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    pub verdict: Verdict,
    /// The position in which the move was made, and in which every line starts.
    pub before: Position,
    reason: Option<Reason>,
    /// The played move's comes first.
    pub lines: Vec<Line>,
}

impl Explanation {
    /// `None` if the finding is damaged.
    pub fn of(finding: &Finding) -> Option<Self> {
        Self::with(finding, finding.reason())
    }

    pub fn with(finding: &Finding, reason: Option<Reason>) -> Option<Self> {
        let before = finding.before()?;
        let line = |branch, uci: &str| {
            let own = reason.clone().filter(|it| it.is_missed == (branch == Branch::Better));
            Line::new(branch, &read_line(&before, uci), own)
        };
        let mut lines = vec![line(Branch::Played, &finding.played)?];
        if finding.verdict != Verdict::OnlyMove {
            lines.extend(line(Branch::Better, &finding.best));
        }
        Some(Self { verdict: finding.verdict, before, reason, lines })
    }

    pub fn line(&self, branch: Branch) -> Option<&Line> {
        self.lines.iter().find(|line| line.branch == branch)
    }

    pub fn played(&self) -> Move {
        self.lines[0].moves[0]
    }

    pub fn better(&self) -> Option<Move> {
        Some(self.line(Branch::Better)?.moves[0])
    }

    /// Adds a line, in the place of any other of its branch.
    pub fn put(&mut self, line: Line) {
        match self.lines.iter_mut().find(|it| it.branch == line.branch) {
            Some(earlier) => *earlier = line,
            None => self.lines.push(line),
        }
    }

    /// For the position after so many plies of a line.
    pub fn shapes(&self, branch: Branch, plies: usize) -> Vec<Shape> {
        let reason = self.line(branch).and_then(|line| line.reason.as_ref());
        let reason = reason.filter(|reason| plies <= reason.line.len());
        let mut shapes = reason.map(|reason| reason.shapes(plies)).unwrap_or_default();
        if (branch, plies) == (Branch::Played, 1) {
            shapes.extend(self.better().map(|better| arrow(Brush::Green, better)));
        }
        shapes
    }

    /// The reason, in the user's letters.
    pub fn why(&self) -> Option<String> {
        Some(reasons::sentence(self.reason.as_ref()?, &self.before))
    }

    /// What follows the verdict: the reason and the better move, in the user's letters.
    pub fn details(&self) -> String {
        words::sentences([self.why(), self.advice(letters::san)])
    }

    /// The verdict and its details.
    pub fn remark(&self) -> String {
        self.after_verdict(self.details())
    }

    /// The same with standard letters, for a comment in a game.
    pub fn stored_remark(&self) -> String {
        let why = self.reason.as_ref().map(|it| reasons::stored_sentence(it, &self.before));
        self.after_verdict(words::sentences([why, self.advice(|san| san.to_string())]))
    }

    fn after_verdict(&self, details: String) -> String {
        let details = Some(details).filter(|it| !it.is_empty());
        words::sentences([Some(remark::heading(self.verdict).into()), details])
    }

    /// A reason that tells what was missed has named the better move already.
    fn advice(&self, write: fn(San) -> String) -> Option<String> {
        let is_named = self.reason.as_ref().is_some_and(|reason| reason.is_missed);
        let better = self.better().filter(|_| !is_named)?;
        Some(t!("board-remark-better", better = write(San::new(&self.before, better))))
    }
}
