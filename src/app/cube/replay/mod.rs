//! State of the Replay page: what is typed, the last cube that it gave, and the step on show.

mod document;
pub mod examples;
mod playback;
mod source;

use std::rc::Rc;

pub use playback::Playback;
pub use source::{Field, Source};

use crate::app::route::Route;
use crate::cube::geometry::Axis;
use crate::cube::notation::{self, ParseError, link};
use crate::cube::symmetry::Symmetry;
use crate::cube::{Size, simplify};
use crate::text::line_and_column;

const UNDO_DEPTH: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Simplify,
    Invert,
    Mirror,
    Expand,
}

pub enum Action {
    Type(Field, String),
    Resize(Size),
    Seek(usize),
    /// Goes to the move written at this byte of the moves.
    SeekText(usize),
    Use(Tool),
    Load(Source),
    EndAtSetup(bool),
    LowercaseInner(bool),
    Undo,
}

#[derive(Clone)]
pub struct Replay {
    pub source: Rc<Source>,
    /// Of `source`, or while that has an error, of the last text that had none.
    pub playback: Rc<Playback>,
    pub error: Option<(Field, ParseError)>,
    pub step: usize,
    earlier: Vec<Rc<Source>>,
}

impl Replay {
    /// Shows the end of `source`.
    pub fn new(source: Source) -> Self {
        let blank = Rc::new(Playback::empty(source.size));
        let mut replay = Self {
            source: Rc::default(),
            playback: blank,
            error: None,
            step: 0,
            earlier: Vec::new(),
        };
        replay.edit(source);
        replay
    }

    pub fn act(&mut self, action: Action) {
        let source = || (*self.source).clone();
        match action {
            Action::Seek(step) => self.step = step.min(self.playback.moves().len()),
            Action::SeekText(offset) if self.error.is_none() => {
                let from = self.step.saturating_sub(1);
                self.step = self
                    .playback
                    .sequence
                    .move_at(offset, from)
                    .map_or(self.step, |index| index + 1);
            }
            Action::Type(field, text) => match link::read(&text) {
                Some(Ok(link)) => self.replace(link.into()),
                _ => self.edit(source().with(field, text)),
            },
            Action::Resize(size) => self.edit(Source { size, ..source() }),
            Action::LowercaseInner(lowercase_inner) => {
                self.edit(Source { lowercase_inner, ..source() })
            }
            Action::EndAtSetup(ends_at_setup) => {
                self.edit(Source { ends_at_setup, ..source() });
                // The point of it is to see the case that the sequence solves.
                if ends_at_setup {
                    self.step = 0;
                }
            }
            Action::Use(tool) if self.error.is_none() => self.replace(self.after_tool(tool)),
            Action::Load(source) => self.replace(source),
            Action::Undo => {
                if let Some(source) = self.earlier.pop() {
                    self.edit((*source).clone());
                }
            }
            Action::SeekText(_) | Action::Use(_) => {}
        }
    }

    fn edit(&mut self, source: Source) {
        self.error = match Playback::of(&source) {
            Ok(playback) => {
                self.step = playback.moves().len();
                self.playback = Rc::new(playback);
                None
            }
            Err(error) => Some(error),
        };
        self.source = Rc::new(source);
    }

    /// An edit that the user did not type, and so must be able to undo.
    fn replace(&mut self, source: Source) {
        if source != *self.source {
            self.earlier.drain(..self.earlier.len().saturating_sub(UNDO_DEPTH - 1));
            self.earlier.push(self.source.clone());
            self.edit(source);
        }
    }

    fn after_tool(&self, tool: Tool) -> Source {
        let (sequence, mut source) = (&self.playback.sequence, (*self.source).clone());
        let mirror = |turn| Symmetry::mirror(Axis::X).turn(turn);
        source.moves = match tool {
            Tool::Simplify => notation::write(&simplify(sequence.moves()), sequence.notation()),
            Tool::Expand => notation::write(sequence.moves(), sequence.notation()),
            Tool::Invert => sequence.inverse_text(&source.moves),
            Tool::Mirror => {
                source.setup = self.playback.setup.replace_moves(&source.setup, mirror);
                sequence.replace_moves(&source.moves, mirror)
            }
        };
        source
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn error_message(&self) -> Option<String> {
        let (field, error) = self.error.as_ref()?;
        let (line, column) = line_and_column(self.source.text(*field), error.span().start);
        Some(format!("{}, line {line}, column {column}: {error}.", field.name()))
    }

    /// The bytes of the moves that gave the move just made.
    pub fn current_text(&self) -> Option<std::ops::Range<usize>> {
        self.playback.sequence.source_of(self.step.checked_sub(1)?).filter(|_| self.error.is_none())
    }

    pub fn route(&self) -> Route {
        let route = self.source.route();
        if self.step < self.playback.moves().len() { route.with("step", &self.step) } else { route }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(moves: &str) -> Replay {
        Replay::new(Source::new(Size::THREE, "", moves))
    }

    #[test]
    fn an_error_keeps_the_text_and_the_last_good_cube() {
        let mut replay = typed("R U");
        let before = replay.playback.cube_at(2);
        replay.act(Action::Type(Field::Moves, "R U\nF K".into()));
        assert_eq!(replay.error_message().unwrap(), "Moves, line 2, column 3: “K” is not a move.");
        assert_eq!(
            (replay.source.moves.as_str(), replay.playback.cube_at(replay.step)),
            ("R U\nF K", before)
        );
    }

    #[test]
    fn tools_keep_what_they_can_and_are_undone() {
        let text = "[F: [R, U]] (Rw U2)2' // it";
        for (tool, expected) in [
            (Tool::Invert, "(U2 Rw')2' [F: [U, R]] // it"),
            (Tool::Mirror, "[F': [L', U']] (Lw' U2)2' // it"),
            (Tool::Expand, "F R U R' U' F' U2 Rw' U2 Rw'"),
        ] {
            let mut replay = typed(text);
            replay.act(Action::Use(tool));
            assert_eq!(replay.source.moves, expected);
            replay.act(Action::Undo);
            assert_eq!(replay.source.moves, text);
        }
    }

    #[test]
    fn ending_solved_starts_from_the_case() {
        let mut replay = typed("R U x F");
        replay.act(Action::EndAtSetup(true));
        assert_eq!(replay.playback.cube_at(replay.step), typed("F' x' U' R'").playback.cube_at(4));
        assert!(replay.playback.cube_at(4).is_solved());
    }

    #[test]
    fn a_pasted_link_fills_every_field() {
        let mut replay = typed("R");
        replay.act(Action::Type(
            Field::Setup,
            "alg.cubing.net/?puzzle=4x4x4&setup=F&alg=Rw-&type=alg".into(),
        ));
        assert_eq!(
            *replay.source,
            Source { ends_at_setup: true, ..Source::new(Size::ALL[2], "F", "Rw'") }
        );
        assert!(replay.can_undo());
    }

    #[test]
    fn a_click_goes_to_the_next_time_that_move_is_made() {
        let mut replay = typed("(R U)3");
        replay.act(Action::Seek(3));
        replay.act(Action::SeekText(3));
        assert_eq!((replay.step, replay.current_text()), (4, Some(3..4)));
    }

    #[test]
    fn the_address_reproduces_the_source() {
        let source = Source {
            ends_at_setup: true,
            lowercase_inner: true,
            ..Source::new(Size::ALL[3], "F+", "r // &")
        };
        assert_eq!(
            Source::from_route(&source.route().to_string().parse().unwrap()),
            (source, None)
        );
    }
}
