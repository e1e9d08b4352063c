//! The chess course: the rules, the first tactics and mates, and how to start a game.

mod lessons;
mod playing;
#[cfg(test)]
mod tests;
mod touring;
mod wording;

use super::board::{Gesture, Marks, Placement, placement};
use super::sounds::{MUTED_SETTING, Sound};
use crate::app::learn::{Lesson, Link, Subject, Verdict};
use crate::app::model::{Context, Effect};
use crate::app::route::Page;
use crate::app::words::t;
use crate::chess::game::{Brush, Shape};
use crate::chess::lessons::{Quest, Tour};
use crate::chess::{Position, Square};
use playing::Playing;
use touring::Touring;

const REPLY: &str = "reply";
/// Long enough to see one's own move before it is answered.
const REPLY_MS: u32 = 600;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    /// A FEN, with arrows such as `e1e8` and rings such as `e4`.
    Show(&'static str, &'static str),
    /// Tap this square.
    Find(Square),
    /// The pieces and targets of a [`Tour`]. Without targets it only shows how the piece moves.
    Tour(&'static str, &'static str),
    /// A FEN with White to move.
    Play(&'static str, Quest),
}

pub enum Action {
    Gesture(Gesture),
    /// Rings the piece, and then draws its move.
    Hint,
    /// Takes back a move that has failed.
    TryAgain,
    Reply,
}

/// What to draw.
pub struct Scene {
    pub pieces: Placement,
    pub marks: Marks,
    pub shapes: Vec<Shape>,
    pub fen: Option<String>,
}

enum Board {
    Shown(Position, &'static str),
    Finding { wanted: Square, tapped: Option<Square> },
    Touring(Touring),
    Playing(Playing),
}

pub struct Exercise {
    board: Board,
    /// How many have been given for the move in hand.
    hints: u8,
}

impl Subject for Exercise {
    type Task = Task;
    type Action = Action;
    /// The learner's good moves: squares, or moves in UCI.
    type Saved = Vec<String>;
    type Surroundings = ();

    const PAGE: Page = Page::ChessLearn;
    const NAME: &'static str = "chess";
    const BOOKMARKS: &'static str = "device-chess-lessons";
    const LESSONS: &'static [Lesson<Task>] = lessons::LESSONS;
    const ONWARD: &'static [Link] = lessons::ONWARD;

    fn begin(&task: &Task, saved: Option<Vec<String>>, (): &(), _: &Context) -> Self {
        let made = saved.unwrap_or_default();
        let position = |fen: &str| fen.parse::<Position>().expect("the lessons are tested");
        let board = match task {
            Task::Show(fen, shapes) => Board::Shown(position(fen), shapes),
            Task::Find(wanted) => {
                Board::Finding { wanted, tapped: made.first().and_then(|it| it.parse().ok()) }
            }
            Task::Tour(pieces, targets) => {
                let tour = Tour::new(pieces, targets).expect("the lessons are tested");
                Board::Touring(Touring::new(tour, &made))
            }
            Task::Play(fen, quest) => Board::Playing(Playing::new(position(fen), quest, &made)),
        };
        Self { board, hints: 0 }
    }

    fn update(&mut self, action: Action, context: &Context) -> Vec<Effect<Action>> {
        let sound = match (action, &mut self.board) {
            (Action::Hint, _) => {
                self.hints += u8::from(self.can_hint());
                None
            }
            (Action::Gesture(Gesture::Tap(square)), Board::Finding { wanted, tapped }) => {
                *tapped = tapped.filter(|it| it == wanted).or(Some(square));
                None
            }
            (Action::Gesture(gesture), Board::Touring(touring)) => touring.apply(gesture),
            (Action::Gesture(gesture), Board::Playing(playing)) => playing.apply(gesture),
            (Action::Reply, Board::Playing(playing)) => playing.reply(),
            (Action::TryAgain, Board::Touring(touring)) => {
                touring.take_back();
                None
            }
            (Action::TryAgain, Board::Playing(playing)) => {
                playing.take_back();
                None
            }
            _ => None,
        };
        let Some(sound) = sound else { return Vec::new() };
        self.hints = 0;
        let is_muted = context.setting::<bool>(MUTED_SETTING);
        let awaits_reply = matches!(&self.board, Board::Playing(it) if it.awaits_reply());
        let reply = awaits_reply.then(|| Effect::after(REPLY, REPLY_MS, Action::Reply));
        (!is_muted).then(|| Effect::Sound(Sound::tones(sound))).into_iter().chain(reply).collect()
    }

    fn is_done(&self) -> bool {
        match &self.board {
            Board::Shown(..) => true,
            Board::Finding { wanted, tapped } => *tapped == Some(*wanted),
            Board::Touring(touring) => touring.is_done(),
            Board::Playing(playing) => playing.is_done(),
        }
    }

    fn saved(&self) -> Vec<String> {
        match &self.board {
            Board::Shown(..) => Vec::new(),
            Board::Finding { tapped, .. } => tapped.iter().map(Square::to_string).collect(),
            Board::Touring(touring) => touring.saved(),
            Board::Playing(playing) => playing.saved(),
        }
    }
}

fn shape(brush: Brush, from: Square, to: Square) -> Shape {
    Shape { brush, from, to }
}

/// Arrows such as `e1e8` and rings such as `e4`.
fn read_shapes(text: &str) -> Option<Vec<Shape>> {
    let read = |word: &str| {
        let (from, to) = (word.get(..2)?, word.get(word.len() - 2..)?);
        Some(shape(Brush::Green, from.parse().ok()?, to.parse().ok()?))
    };
    text.split_whitespace().map(read).collect()
}

impl Exercise {
    /// Whether there is something to do, or to have done.
    pub fn is_a_task(&self) -> bool {
        match &self.board {
            Board::Shown(..) => false,
            Board::Touring(touring) => touring.has_targets(),
            _ => true,
        }
    }

    pub fn has_failed(&self) -> bool {
        match &self.board {
            Board::Touring(touring) => touring.is_stuck(),
            Board::Playing(playing) => playing.has_failed(),
            _ => false,
        }
    }

    pub fn can_hint(&self) -> bool {
        let most = if matches!(self.board, Board::Finding { .. }) { 1 } else { 2 };
        let is_asking = !matches!(&self.board, Board::Playing(it) if it.awaits_reply());
        self.hints < most && is_asking && !self.is_done() && !self.has_failed()
    }

    /// From where to where a right move goes.
    fn answer(&self) -> Option<(Square, Square)> {
        match &self.board {
            _ if self.is_done() => None,
            Board::Shown(..) => None,
            Board::Finding { wanted, .. } => Some((*wanted, *wanted)),
            Board::Touring(touring) => touring.answer(),
            Board::Playing(playing) => playing.answer().map(|it| (it.from(), it.to())),
        }
    }

    pub fn scene(&self) -> Scene {
        let mut scene = match &self.board {
            Board::Shown(position, shapes) => {
                let danger = position.is_check().then(|| position.king(position.turn()).into());
                Scene {
                    pieces: placement(position),
                    marks: Marks { danger: danger.unwrap_or_default(), ..Marks::default() },
                    shapes: read_shapes(shapes).unwrap_or_default(),
                    fen: Some(position.fen()),
                }
            }
            &Board::Finding { wanted, tapped } => {
                let brush = if tapped == Some(wanted) { Brush::Green } else { Brush::Red };
                let shapes = tapped.iter().map(|&it| shape(brush, it, it)).collect();
                Scene { pieces: [None; 64], marks: Marks::default(), shapes, fen: None }
            }
            Board::Touring(touring) => touring.scene(),
            Board::Playing(playing) => playing.scene(),
        };
        if let Some((from, to)) = (self.hints > 0).then(|| self.answer()).flatten() {
            scene.shapes.push(shape(Brush::Green, from, if self.hints > 1 { to } else { from }));
        }
        scene
    }

    /// What it says now, beside the step's own text.
    pub fn verdict(&self) -> Option<Verdict> {
        let own = match &self.board {
            Board::Shown(..) => None,
            &Board::Finding { wanted, tapped } => tapped.map(|it| wording::tapped(it, wanted)),
            Board::Touring(touring) => touring.verdict(),
            Board::Playing(playing) => playing.verdict(),
        };
        let Some((from, to)) = (self.hints > 0).then(|| self.answer()).flatten() else {
            return own;
        };
        let promotion = match &self.board {
            Board::Playing(playing) => playing.answer().and_then(|it| it.promotion()),
            _ => None,
        };
        let (from, to) = (from.to_string(), to.to_string());
        Some(Verdict::Hint(match (self.hints, promotion) {
            _ if from == to => t!("course-hint-square", to),
            (1, _) => t!("course-hint-piece", from),
            (_, None) => t!("course-hint-move", from, to),
            (_, Some(role)) => t!("course-hint-promotion", from, to, role = role.name()),
        }))
    }
}
