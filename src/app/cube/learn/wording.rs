//! Cases, hints, slips and praise in words.

use super::pictures::kind_on_top;
use super::{Exercise, FIRST, Hint, Task};
use crate::app::cube::solve::lesson::{algorithm_name, hidden_pieces, rule};
use crate::app::cube::solve::wording::{self, Names};
use crate::app::cube::tracking::Hold;
use crate::app::learn::Verdict;
use crate::app::words::{self, t};
use crate::cube::layout::PieceKind;
use crate::cube::method::{Aim, Case, Goal, PetalPlace, Plan, Shape, Slip};
use crate::cube::{Cube, Face};

pub fn goal_name(goal: Goal) -> &'static str {
    match goal {
        Goal::Daisy => t!("method-daisy-title"),
        Goal::Cross => t!("method-cross-title"),
        Goal::FirstLayer => t!("method-corners-title"),
        Goal::SecondLayer => t!("method-middle-title"),
        Goal::TopCross => t!("method-top-cross-title"),
        Goal::TopFace => t!("method-top-face-title"),
        Goal::TopCorners => t!("method-top-corners-title"),
        Goal::Solved => t!("method-top-edges-title"),
    }
}

/// How to know a case and what to do about it, on any cube.
pub fn case_rule(case: Case) -> &'static str {
    match case {
        Case::Petal(PetalPlace::Middle) => t!("method-case-petal-middle"),
        Case::Petal(PetalPlace::Bottom) => t!("method-case-petal-bottom"),
        Case::Petal(PetalPlace::BottomFlipped) => t!("method-case-petal-bottom-flipped"),
        Case::Petal(PetalPlace::TopFlipped) => t!("method-case-petal-top-flipped"),
        Case::Step(Aim::PetalDown) => t!("method-case-petal-down"),
        Case::Step(Aim::Corner(Face::L)) => t!("method-case-corner-left"),
        Case::Step(Aim::Corner(Face::U)) => t!("method-case-corner-up"),
        Case::Step(Aim::Corner(_)) => t!("method-case-corner-right"),
        Case::Step(Aim::LiftCorner) => t!("method-case-corner-stuck"),
        Case::Step(Aim::Edge(Face::L)) => t!("method-case-edge-left"),
        Case::Step(Aim::Edge(_)) => t!("method-case-edge-right"),
        Case::Step(Aim::LiftEdge) => t!("method-case-edge-stuck"),
        Case::Step(Aim::TopCross(Shape::Line)) => t!("method-case-line"),
        Case::Step(Aim::TopCross(Shape::Hook)) => t!("method-case-hook"),
        Case::Step(Aim::TopCross(Shape::Dot)) => t!("method-case-dot"),
        Case::Step(Aim::TopFace(0)) => t!("method-case-no-corner-up"),
        Case::Step(Aim::TopFace(1)) => t!("method-case-one-corner-up"),
        Case::Step(Aim::TopFace(_)) => t!("method-case-two-corners-up"),
        Case::Step(Aim::TopCorners { matching: true }) => t!("method-case-headlights"),
        Case::Step(Aim::TopCorners { matching: false }) => t!("method-case-no-headlights"),
        Case::Step(Aim::TopEdges { finished: true }) => t!("method-case-one-side"),
        Case::Step(Aim::TopEdges { finished: false }) => t!("method-case-no-side"),
        Case::Step(_) => t!("method-case-align"),
    }
}

pub fn kind_name(kind: PieceKind) -> &'static str {
    match kind {
        PieceKind::Centre => t!("method-centre"),
        PieceKind::Corner => t!("method-corner"),
        PieceKind::Edge | PieceKind::Wing => t!("method-edge"),
    }
}

fn kind_key(kind: PieceKind) -> &'static str {
    match kind {
        PieceKind::Centre => "centre",
        PieceKind::Corner => "corner",
        PieceKind::Edge | PieceKind::Wing => "edge",
    }
}

fn slip(slip: Slip) -> String {
    match slip {
        Slip::WrongTurn { made, wanted, algorithm } => {
            let (made, wanted) = (made.to_string(), wanted.to_string());
            match algorithm.map(algorithm_name) {
                Some(algorithm) => t!("method-slip-in-algorithm", algorithm, made, wanted),
                None => t!("method-slip-turn", made, wanted),
            }
        }
        Slip::NotLinedUp(it) => t!("method-slip-not-lined-up", algorithm = algorithm_name(it)),
        Slip::WrongSide(turn) => t!("method-slip-wrong-side", turn = turn.to_string()),
        Slip::Breaks(turn, Goal::Daisy) => t!("method-slip-petal", turn = turn.to_string()),
        Slip::Breaks(turn, Goal::Cross) => t!("method-slip-cross", turn = turn.to_string()),
        Slip::Breaks(turn, _) => t!("method-slip-breaks", turn = turn.to_string()),
    }
}

impl Exercise {
    /// What it says now, beside the step's own text.
    pub fn verdict(&self, names: &Names) -> Option<Verdict> {
        if let (Task::Name(kind), Some(_)) = (self.task, self.answer) {
            let kind = kind_key(kind);
            return Some(if self.is_done {
                Verdict::Right(t!("method-named-rightly", kind))
            } else {
                Verdict::Wrong(t!("method-named-wrongly", kind))
            });
        }
        if self.is_done {
            return Some(Verdict::Right(self.praise()));
        }
        if let Some(made) = self.guide.slip().filter(|_| self.shows_slip()) {
            return Some(Verdict::Wrong(slip(made)));
        }
        self.advice(self.guide.plan()?, names).map(Verdict::Hint)
    }

    fn praise(&self) -> String {
        match self.task {
            Task::SolveAlone if self.was_helped => t!("method-solved-with-hints"),
            Task::SolveAlone => t!("method-solved-alone"),
            Task::Solve => t!("solve-well-done"),
            Task::Show(_) => t!("method-shown"),
            _ if self.is_done_by_hand && self.task.goal().is_some() => t!("method-compare"),
            _ => t!("learn-well-done"),
        }
        .into()
    }

    fn advice(&self, plan: &Plan, names: &Names) -> Option<String> {
        let Some(aim) = plan.aim else {
            let algorithm =
                plan.algorithm.filter(|_| self.hint > Hint::None).map(algorithm_name)?;
            return Some(t!("method-go-on", algorithm));
        };
        let piece = plan.piece.as_deref().unwrap_or_default();
        match (self.hint, self.task) {
            (Hint::None, _) => None,
            // The step's own text is that rule.
            (_, Task::Show(case)) if case.aim() == aim => None,
            (Hint::Piece, _) if piece.is_empty() => {
                Some(t!("method-look-on-top", kind = kind_key(kind_on_top(aim))))
            }
            (Hint::Piece, _) => {
                let kind = if piece.len() == 3 { "corner" } else { "edge" };
                let look = t!("method-look-at", kind, piece = wording::piece(piece, names));
                Some(words::sentences([Some(look), hidden_pieces(&self.picture())]))
            }
            _ => Some(rule(aim, piece, FIRST, names)),
        }
    }

    /// The next turn for someone who knows no notation, once the moves are shown.
    pub fn next_turn_in_words(&self, names: &Names) -> Option<String> {
        let turn = self.guide.next().filter(|_| self.shows_moves())?;
        Some(wording::turn(turn, self.cube(), names))
    }
}

/// Which colours to hold on top and in front.
pub fn hold(cube: &Cube, names: &Names) -> String {
    let hold = Hold::of(cube);
    let [top, front] = [Face::U, Face::F].map(|side| names[hold.colour(side) as usize]);
    t!("tracked-hold", top, front)
}
