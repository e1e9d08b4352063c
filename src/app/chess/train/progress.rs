//! What is due today and how far the user has come, over all areas.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashSet;

use super::TrainPage;
use super::cards::{Area, Subject};
use super::schedule::{Day, Memory};

/// The chart shows so many days before today, and so many after.
pub const DAYS_BEFORE: Day = 13;
pub const DAYS_AFTER: Day = 7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub due: usize,
    pub learning: usize,
    pub known: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DayFigures {
    pub right: usize,
    pub wrong: usize,
    pub due: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// In the order of [`Area::ALL`].
    pub areas: [Counts; Area::ALL.len()],
    /// By days from today.
    pub days: BTreeMap<Day, DayFigures>,
    /// Days in a row with an answer. Today cannot break it until it is over.
    pub streak: usize,
    /// How many days it is until a card that is not yet due will be.
    pub next_in: Option<Day>,
}

impl Progress {
    pub fn due(&self) -> usize {
        self.areas.iter().map(|counts| counts.due).sum()
    }

    pub fn is_blank(&self) -> bool {
        self.areas == [Counts::default(); _]
    }
}

impl TrainPage {
    /// The cards that can be asked: an answer that has left every repertoire only waits.
    fn live_cards(&self) -> impl Iterator<Item = (Area, Memory)> {
        let copied = self.cards.iter().filter(|(_, card)| card.subject != Subject::Position);
        let mut seen = FxHashSet::default();
        let in_repertoires = self.repertoires.questions().filter_map(move |question| {
            let memory = self.cards.memory(question)?;
            seen.insert(question).then_some((Area::Repertoire, memory))
        });
        copied.map(|(_, card)| (card.subject.area(), card.memory)).chain(in_repertoires)
    }

    pub fn progress(&self) -> Progress {
        let days = (-DAYS_BEFORE..=DAYS_AFTER).map(|day| (day, DayFigures::default()));
        let mut progress = Progress { days: days.collect(), ..Progress::default() };
        for (area, memory) in self.live_cards() {
            let (counts, wait) =
                (&mut progress.areas[area as usize], memory.due.saturating_sub(self.today).max(0));
            counts.due += usize::from(wait == 0);
            *(if memory.is_known() { &mut counts.known } else { &mut counts.learning }) += 1;
            progress.days.entry(wait).and_modify(|day| day.due += 1);
            progress.next_in = progress.next_in.into_iter().chain((wait > 0).then_some(wait)).min();
        }
        let mut active = BTreeSet::new();
        for answer in self.cards.answers.values() {
            let offset = answer.day.saturating_sub(self.today);
            active.insert(offset);
            progress.days.entry(offset).and_modify(|day| {
                *(if answer.is_right { &mut day.right } else { &mut day.wrong }) += 1;
            });
        }
        let before_today = (1..).take_while(|days| active.contains(&-days)).count();
        Progress { streak: before_today + usize::from(active.contains(&0)), ..progress }
    }
}
