//! `cube solve --method`: a solution in the steps of a human method.

use clap::ValueEnum;
use serde::Serialize;

use crate::cube::method::{self, Method, MethodError, Stage};
use crate::cube::notation::{self, Notation};
use crate::cube::{Cube, Face};
use crate::text::counted;

#[derive(clap::Args)]
pub struct MethodArgs {
    /// Solve as a person would, in stages, and not in the fewest moves
    #[arg(long, ignore_case = true)]
    method: Option<MethodName>,
    /// The colour to start with: a face's letter, or its usual colour [default: D]
    #[arg(long, requires = "method", value_parser = colour)]
    cross: Option<Face>,
}

#[derive(Clone, Copy, ValueEnum)]
enum MethodName {
    /// Layer by layer, for the 2×2 and the 3×3
    Beginner,
    /// Cross, F2L, OLL and PLL, for the 3×3
    Cfop,
}

fn colour(text: &str) -> Result<Face, &'static str> {
    let mut named =
        Face::ALL.into_iter().zip(["white", "red", "green", "yellow", "orange", "blue"]);
    let is_meant = |name: &str| text.eq_ignore_ascii_case(name);
    let found = named.find(|(face, name)| is_meant(name) || is_meant(&face.to_string()));
    found
        .map(|(face, _)| face)
        .ok_or("give U, R, F, D, L or B, or white, red, green, yellow, orange or blue")
}

#[derive(Serialize)]
pub struct Lesson {
    sequence: String,
    /// Turns of the whole cube are not counted.
    moves: usize,
    steps: Vec<Step>,
}

#[derive(Serialize)]
struct Step {
    stage: Stage,
    sequence: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    case: Option<&'static str>,
}

impl MethodArgs {
    /// `None` if no method was asked for.
    pub fn teach(&self, cube: &Cube) -> Option<Result<Lesson, MethodError>> {
        let method = match self.method? {
            MethodName::Beginner => Method::Beginner,
            MethodName::Cfop => Method::Cfop,
        };
        Some(
            method::teach(cube, method, self.cross.unwrap_or(Face::D))
                .map(|steps| Lesson::of(&steps)),
        )
    }
}

impl Lesson {
    fn of(steps: &[method::Step]) -> Self {
        let written = |step: &method::Step| Step {
            stage: step.stage,
            sequence: notation::write(&step.moves, Notation::Standard),
            case: if let method::Aim::Case(id) = step.aim { Some(id.case().name) } else { None },
        };
        let moves = method::moves_of(steps);
        Self {
            sequence: notation::write(&moves, Notation::Standard),
            moves: moves.iter().filter(|turn| !turn.is_rotation()).count(),
            steps: steps.iter().map(written).collect(),
        }
    }

    /// A line for each step, which Replay and `cube apply` read as it is.
    pub fn for_people(&self) -> String {
        let line = |Step { stage, sequence, case }: &Step| {
            let stage = serde_json::to_value(stage).unwrap_or_default();
            let case = case.map(|name| format!(": {name}")).unwrap_or_default();
            format!("{sequence} // {}{case}\n", stage.as_str().unwrap_or_default())
        };
        self.steps.iter().map(line).collect::<String>() + "// " + &counted(self.moves, "move")
    }
}
