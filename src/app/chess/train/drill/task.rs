//! What a drill can ask.

use crate::app::chess::train::cards::{Mistake, Question, Subject};
use crate::app::chess::train::repertoires::Course;
use crate::app::saved::RowId;
use crate::chess::endings::named::Ending;
use crate::chess::training::puzzle::{Puzzle, Solution};

#[derive(Clone)]
pub enum Task {
    Mistake(Mistake),
    Puzzle(Puzzle, Box<Solution>),
    Lines(Box<Course>),
    Ending(&'static Ending),
}

impl Task {
    pub fn of(subject: &Subject) -> Option<Self> {
        match subject {
            Subject::Mistake(mistake) => Some(Self::Mistake(mistake.clone())),
            Subject::Puzzle(puzzle) => {
                Some(Self::Puzzle(puzzle.clone(), puzzle.solution()?.into()))
            }
            Subject::Ending(id) => Ending::find(id).map(Self::Ending),
            Subject::Position => None,
        }
    }

    pub fn subject(&self) -> Subject {
        match self {
            Self::Mistake(mistake) => Subject::Mistake(mistake.clone()),
            Self::Puzzle(puzzle, _) => Subject::Puzzle(puzzle.clone()),
            Self::Lines(_) => Subject::Position,
            Self::Ending(ending) => Subject::Ending(ending.id.into()),
        }
    }

    /// That of its card, unless it has many.
    pub fn id(&self) -> Option<RowId> {
        let question = match self {
            Self::Mistake(mistake) => mistake.question(),
            Self::Puzzle(_, solution) => Some(Question::of_puzzle(solution)),
            Self::Ending(ending) => Some(Question::of_ending(ending.id)),
            Self::Lines(_) => None,
        };
        question.map(Question::id)
    }

    pub fn cards(&self) -> usize {
        if let Self::Lines(course) = self { course.cards_left() } else { 1 }
    }

    /// Whether it is a new line that is being shown, and not asked.
    pub fn is_showing(&self) -> bool {
        matches!(self, Self::Lines(course) if course.is_showing())
    }
}
