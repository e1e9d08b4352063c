//! What has been asked, with when it is due, and a log of the answers.

use std::collections::hash_map::Entry;
use std::hash::Hasher;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::schedule::{Day, Grade, Memory};
use super::{Action, Effects};
use crate::app::model::Effect;
use crate::app::saved::{Id, Row, RowId, Rows, Table};
use crate::chess::Position;
use crate::chess::training::position_id;
use crate::chess::training::puzzle::{Puzzle, Solution};
use crate::chess::training::repertoire::Repertoire;
use crate::chess::training::review::Finding;
use crate::sorting::Sorting;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Area {
    Mistakes,
    Repertoire,
    Puzzles,
    Endings,
}

impl Area {
    pub const ALL: [Self; 4] = [Self::Mistakes, Self::Repertoire, Self::Puzzles, Self::Endings];
}

/// What a card asks: a position, and its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Question {
    area: Area,
    position: u64,
    /// It names the position too.
    answer: u64,
}

impl Question {
    /// Any good move is right, so the position settles the answer.
    pub fn of_mistake(position: &Position) -> Self {
        let position = position_id(position);
        Self { area: Area::Mistakes, position, answer: position }
    }

    pub fn of_repertoire(book: &Repertoire, position: u64) -> Self {
        Self { area: Area::Repertoire, position, answer: book.answer_id(position) }
    }

    pub fn of_puzzle(solution: &Solution) -> Self {
        let position = position_id(&solution.start);
        Self { area: Area::Puzzles, position, answer: solution.answer_id() }
    }

    /// By its id and not its position, so that a better position can take that one's place.
    pub fn of_ending(id: &str) -> Self {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(id.as_bytes());
        Self { area: Area::Endings, position: hasher.finish(), answer: hasher.finish() }
    }

    pub fn id(self) -> RowId {
        self.answer.wrapping_add(self.area as u64)
    }

    /// Earlier releases knew a card by its position alone.
    fn earlier_id(self) -> RowId {
        self.position.wrapping_add(self.area as u64)
    }

    /// The log has one row for a card and a day.
    fn log_id(self, day: Day) -> RowId {
        let mut hasher = fnv::FnvHasher::with_key(self.id());
        hasher.write(&day.to_le_bytes());
        hasher.finish()
    }
}

/// An exercise, and the game that it comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    pub exercise: Finding,
    pub collection: Id,
    pub game: u32,
    pub title: String,
}

impl Mistake {
    /// `None` if it was damaged in storage.
    pub fn question(&self) -> Option<Question> {
        self.exercise.before().map(|position| Question::of_mistake(&position))
    }
}

/// A mistake or a puzzle is copied whole, so that it comes back whatever becomes of its source.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Subject {
    Mistake(Mistake),
    /// It is asked for as long as some repertoire has it.
    Position,
    Puzzle(Puzzle),
    /// The id of one of ours.
    Ending(String),
}

impl Subject {
    pub fn area(&self) -> Area {
        match self {
            Self::Mistake(_) => Area::Mistakes,
            Self::Position => Area::Repertoire,
            Self::Puzzle(_) => Area::Puzzles,
            Self::Ending(_) => Area::Endings,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub subject: Subject,
    pub memory: Memory,
    /// For a repertoire's card that is stored under its position alone: the answers whose progress
    /// it holds. It is empty until a repertoire with that position has been read.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    answers: Vec<u64>,
}

impl Card {
    /// Whether a card that is stored under its position alone has this answer.
    fn has_answer(&self, answer: u64) -> bool {
        match &self.subject {
            Subject::Mistake(_) | Subject::Ending(_) => true,
            Subject::Position => self.answers.is_empty() || self.answers.contains(&answer),
            Subject::Puzzle(puzzle) => puzzle.solution().is_some_and(|it| it.answer_id() == answer),
        }
    }
}

impl Row for Card {
    const TABLE: &'static str = "chess-cards";
    const VERSION: u32 = 2;

    /// Version 1 has no endings, and is otherwise the same.
    fn migrate(_: u32, json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub day: Day,
    pub area: Area,
    pub is_right: bool,
}

impl Row for Answer {
    const TABLE: &'static str = "chess-answers";
    const VERSION: u32 = 2;

    /// Version 1 has no endings, and is otherwise the same.
    fn migrate(_: u32, json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }
}

pub struct Graded {
    pub question: Question,
    pub subject: Subject,
    pub grade: Grade,
}

#[derive(Default)]
pub struct Cards {
    by_id: FxHashMap<RowId, Card>,
    /// The first answer to each card on each day.
    pub answers: FxHashMap<RowId, Answer>,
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
        self.by_id = rows.into_iter().collect();
        self.is_whole = Some(is_whole);
    }

    pub fn get(&self, id: RowId) -> Option<&Card> {
        self.by_id.get(&id)
    }

    pub fn iter(&self) -> impl Iterator<Item = (RowId, &Card)> {
        self.by_id.iter().map(|(&id, card)| (id, card))
    }

    /// The due mistakes, puzzles and endings, those that have waited longest first.
    pub fn due(&self, today: Day) -> Vec<(RowId, &Card)> {
        let is_listed = |(_, card): &(RowId, &Card)| {
            card.memory.due <= today && card.subject != Subject::Position
        };
        let mut due: Vec<_> = self.iter().filter(is_listed).collect();
        due.order_by_key(|(id, card)| (card.memory.due, *id));
        due
    }

    fn find(&self, question: Question) -> Option<(RowId, &Card)> {
        let stored = |id| Some((id, self.get(id)?));
        let earlier =
            || stored(question.earlier_id()).filter(|it| it.1.has_answer(question.answer));
        stored(question.id()).or_else(earlier)
    }

    /// `None` if it has never been asked.
    pub fn memory(&self, question: Question) -> Option<Memory> {
        self.find(question).map(|(_, card)| card.memory)
    }

    /// The ids, in order, of the repertoire cards that stand for none of these questions.
    pub fn dormant(&self, questions: impl Iterator<Item = Question>) -> Vec<RowId> {
        let asked: FxHashSet<RowId> = questions.filter_map(|it| Some(self.find(it)?.0)).collect();
        let positions = self.iter().filter(|(_, card)| card.subject == Subject::Position);
        let mut dormant: Vec<_> =
            positions.map(|(id, _)| id).filter(|id| !asked.contains(id)).collect();
        dormant.sort_unstable();
        dormant
    }

    /// Ties the repertoire cards of earlier releases to the answers that their positions have now,
    /// so that a move which is changed later starts afresh. Their schedules are not written, and so
    /// cannot come to stand over newer ones from another device.
    pub fn tie_to_answers(&mut self, questions: impl Iterator<Item = Question>) -> Effects {
        let mut answers = FxHashMap::<RowId, Vec<u64>>::default();
        for question in questions {
            if self.get(question.earlier_id()).is_some_and(|card| card.answers.is_empty()) {
                answers.entry(question.earlier_id()).or_default().push(question.answer);
            }
        }
        let tie = |(id, answers)| {
            let card = self.by_id.get_mut(&id)?;
            let before = card.clone();
            card.answers = answers;
            Some(Effect::put_row(Self::table(), id, Some(&before), card))
        };
        answers.into_iter().filter_map(tie).collect()
    }

    pub fn record(&mut self, Graded { question, subject, grade }: Graded, today: Day) -> Effects {
        let found = self.find(question);
        let before = found.map(|(_, card)| card.memory);
        // An earlier card of a repertoire may hold the progress of other answers too.
        let own = found.filter(|_| subject != Subject::Position);
        let id = own.map_or(question.id(), |(id, _)| id);
        let is_first_sight = before.is_none() && subject.area() == Area::Puzzles;
        let grade = if is_first_sight && grade == Grade::Right { Grade::Easy } else { grade };
        let answer = Answer { day: today, area: subject.area(), is_right: grade.is_right() };
        let memory = Memory::after(before, grade, today);
        let card = Card { subject, memory, answers: Vec::new() };
        let before = self.by_id.insert(id, card.clone());
        let mut effects = vec![Effect::put_row(Self::table(), id, before.as_ref(), &card)];
        if let Entry::Vacant(row) = self.answers.entry(question.log_id(today)) {
            effects.push(Effect::put_row(Self::log(), *row.key(), None, &answer));
            row.insert(answer);
        }
        effects
    }

    /// Takes a card off the schedule, by way of the bin.
    pub fn remove(&mut self, id: RowId, title: String) -> Effects {
        Vec::from_iter(self.by_id.remove(&id).map(|_| Effect::remove_row(title, Self::table(), id)))
    }
}
