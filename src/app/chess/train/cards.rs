//! What has been asked, with when it is due, and a log of the answers.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::schedule::{Day, Grade, Memory};
use super::{Action, Effects};
use crate::app::model::{Context, Effect};
use crate::app::saved::{Id, Row, RowId, Rows, Table};
use crate::chess::Position;
use crate::chess::training::position_id;
use crate::chess::training::puzzle::Puzzle;
use crate::chess::training::review::Exercise;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Area {
    Mistakes,
    Repertoire,
    Puzzles,
}

impl Area {
    pub const ALL: [Self; 3] = [Self::Mistakes, Self::Repertoire, Self::Puzzles];

    /// A position has a card of its own in each area.
    pub fn card_id(self, position_id: u64) -> RowId {
        position_id.wrapping_add(self as u64)
    }

    pub fn card_of(self, position: &Position) -> RowId {
        self.card_id(position_id(position))
    }
}

/// An exercise, and the game that it comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    pub exercise: Exercise,
    pub collection: Id,
    pub game: u32,
    pub title: String,
}

/// A mistake or a puzzle is copied whole, so that it comes back whatever becomes of its source.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Subject {
    Mistake(Mistake),
    /// It is asked for as long as some repertoire has it.
    Position,
    Puzzle(Puzzle),
}

impl Subject {
    pub fn area(&self) -> Area {
        match self {
            Self::Mistake(_) => Area::Mistakes,
            Self::Position => Area::Repertoire,
            Self::Puzzle(_) => Area::Puzzles,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub subject: Subject,
    pub memory: Memory,
}

impl Row for Card {
    const TABLE: &'static str = "chess-cards";
    const VERSION: u32 = 1;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub day: Day,
    pub area: Area,
    pub is_right: bool,
}

impl Row for Answer {
    const TABLE: &'static str = "chess-answers";
    const VERSION: u32 = 1;
}

pub struct Graded {
    pub id: RowId,
    pub subject: Subject,
    pub grade: Grade,
    /// It lowers the grade that a hint has just given, and is no further answer.
    pub is_revision: bool,
}

#[derive(Default)]
pub struct Cards {
    by_id: FxHashMap<RowId, Card>,
    pub answers: Vec<Answer>,
    /// `None` until they are read, and then whether all could be.
    pub is_whole: Option<bool>,
}

impl Cards {
    pub fn table() -> Table {
        Table::of::<Card>("all")
    }

    fn log() -> Table {
        Table::of::<Answer>("all")
    }

    pub fn read() -> Effects {
        vec![
            Effect::read_rows(Self::log(), Action::Answers),
            Effect::read_rows(Self::table(), Action::Cards),
        ]
    }

    pub fn take(&mut self, Rows { rows, is_whole }: Rows<Card>) {
        (self.by_id, self.is_whole) = (rows.into_iter().collect(), Some(is_whole));
    }

    pub fn get(&self, id: RowId) -> Option<&Card> {
        self.by_id.get(&id)
    }

    pub fn iter(&self) -> impl Iterator<Item = (RowId, &Card)> {
        self.by_id.iter().map(|(&id, card)| (id, card))
    }

    pub fn record(
        &mut self,
        Graded { id, subject, grade, is_revision }: Graded,
        today: Day,
        context: &Context,
    ) -> Effects {
        let before = self.get(id).map(|card| card.memory);
        let is_first_sight = before.is_none() && subject.area() == Area::Puzzles;
        let grade = if is_first_sight && grade == Grade::Right { Grade::Easy } else { grade };
        let answer = Answer { day: today, area: subject.area(), is_right: grade.is_right() };
        let card = Card { subject, memory: Memory::after(before, grade, today) };
        let before = self.by_id.insert(id, card.clone());
        let mut effects = vec![Effect::put_row(Self::table(), id, before.as_ref(), &card)];
        if !is_revision {
            self.answers.push(answer);
            effects.push(Effect::put_row(Self::log(), context.seed(), None, &answer));
        }
        effects
    }

    /// Takes a card off the schedule, by way of the bin.
    pub fn remove(&mut self, id: RowId, title: String) -> Effects {
        Vec::from_iter(self.by_id.remove(&id).map(|_| Effect::remove_row(title, Self::table(), id)))
    }
}
