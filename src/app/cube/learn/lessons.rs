//! The lessons of the cube course.

use super::wording::{case_rule, goal_name};
use super::{Hint, Task};
use crate::app::learn::{Lesson, Link, Step, Text};
use crate::app::route::{Page, Route};
use crate::app::words::t;
use crate::cube::layout::PieceKind::{Centre, Corner, Edge};
use crate::cube::method::Goal;

const fn step(text: Text, task: Task) -> Step<Task> {
    Step { text, task }
}

/// A stage's lesson: its goal, each of its cases shown and then tried, and the whole of it.
macro_rules! stage {
    ($id:literal, $goal:expr, [$($case:literal),+], $about:expr, $try:expr, $whole:expr) => {
        Lesson::new($id, || goal_name($goal), const { &[
            step(|| $about, Task::Finished($goal)),
            $(
                step(|| case_rule($goal.cases()[$case]), Task::Show($goal.cases()[$case])),
                step(|| $try, Task::Try($goal.cases()[$case])),
            )+
            step(|| $whole, Task::Stage($goal)),
        ] })
    };
}

const PIECES: &[Step<Task>] = &[
    step(|| t!("method-pieces-centres"), Task::Pieces(Centre)),
    step(|| t!("method-pieces-edges"), Task::Pieces(Edge)),
    step(|| t!("method-pieces-corners"), Task::Pieces(Corner)),
    step(|| t!("method-pieces-name"), Task::Name(Edge)),
    step(|| t!("method-pieces-name"), Task::Name(Centre)),
    step(|| t!("method-pieces-name"), Task::Name(Corner)),
    step(|| t!("method-pieces-restore"), Task::Restore("U")),
];

const TURNS: &[Step<Task>] = &[
    step(|| t!("method-turns-letter"), Task::Turns("R", Hint::Moves)),
    step(|| t!("method-turns-prime"), Task::Turns("R'", Hint::Moves)),
    step(|| t!("method-turns-top"), Task::Turns("U F", Hint::Moves)),
    step(|| t!("method-turns-others"), Task::Turns("L D B", Hint::Moves)),
    step(|| t!("method-turns-half"), Task::Turns("F2", Hint::Moves)),
    step(|| t!("method-turns-whole"), Task::Turns("y", Hint::Moves)),
    step(|| t!("method-turns-right-hand"), Task::Turns("R U R' U'", Hint::None)),
    step(|| t!("method-turns-left-hand"), Task::Turns("L' U' L U", Hint::None)),
];

const WHOLE: &[Step<Task>] = &[
    step(|| t!("method-whole-helped"), Task::Solve),
    step(|| t!("method-whole-alone"), Task::SolveAlone),
];

const SUMMARY: &[Step<Task>] = &[step(|| t!("method-summary-about"), Task::Summary)];

pub const ONWARD: &[Link] = &[
    Link { label: || t!("method-onward-timer"), route: || Route::to(Page::Timer) },
    Link { label: || t!("method-onward-drill"), route: || train("beginner") },
    Link { label: || t!("method-onward-oll"), route: || train("two-look-oll") },
    Link { label: || t!("method-onward-pll"), route: || train("two-look-pll") },
];

fn train(set: &str) -> Route {
    Route::to(Page::Train).with("set", &set)
}

pub const LESSONS: &[Lesson<Task>] = &[
    Lesson::new("pieces", || t!("method-pieces-title"), PIECES)
        .opening(|| t!("method-chapter-cube")),
    Lesson::new("turns", || t!("method-turns-title"), TURNS),
    stage!(
        "daisy",
        Goal::Daisy,
        [0, 1, 2, 3],
        t!("method-daisy-about"),
        t!("method-daisy-try"),
        t!("method-daisy-stage")
    )
    .opening(|| t!("method-chapter-layers")),
    stage!(
        "cross",
        Goal::Cross,
        [0],
        t!("method-cross-about"),
        t!("method-cross-try"),
        t!("method-cross-stage")
    ),
    stage!(
        "corners",
        Goal::FirstLayer,
        [0, 1, 2, 3],
        t!("method-corners-about"),
        t!("method-corners-try"),
        t!("method-corners-stage")
    ),
    stage!(
        "middle",
        Goal::SecondLayer,
        [0, 1, 2],
        t!("method-middle-about"),
        t!("method-middle-try"),
        t!("method-middle-stage")
    ),
    stage!(
        "top-cross",
        Goal::TopCross,
        [0, 1, 2],
        t!("method-top-cross-about"),
        t!("method-top-cross-try"),
        t!("method-top-cross-stage")
    )
    .opening(|| t!("method-chapter-last-layer")),
    stage!(
        "top-face",
        Goal::TopFace,
        [0, 1, 2],
        t!("method-top-face-about"),
        t!("method-top-face-try"),
        t!("method-top-face-stage")
    ),
    stage!(
        "top-corners",
        Goal::TopCorners,
        [0, 1, 2],
        t!("method-top-corners-about"),
        t!("method-top-corners-try"),
        t!("method-top-corners-stage")
    ),
    stage!(
        "top-edges",
        Goal::Solved,
        [0, 1],
        t!("method-top-edges-about"),
        t!("method-top-edges-try"),
        t!("method-top-edges-stage")
    ),
    Lesson::new("whole", || t!("method-whole-title"), WHOLE)
        .opening(|| t!("method-chapter-together")),
    Lesson::new("summary", || t!("method-summary-title"), SUMMARY).leading_to(ONWARD),
];
