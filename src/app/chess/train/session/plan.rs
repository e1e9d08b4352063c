//! What a session is to train, and where its tasks come from.

use serde::{Deserialize, Serialize};

use crate::app::chess::files::collection::Key;
use crate::app::chess::train::cards::{Area, Cards, Mistake, Question};
use crate::app::chess::train::drill::Task;
use crate::app::chess::train::games::Games;
use crate::app::chess::train::puzzles::{Results, Wish};
use crate::app::chess::train::repertoires::{Course, Repertoires};
use crate::app::chess::train::schedule::Day;
use crate::app::model::Context;
use crate::app::saved::RowId;
use crate::chess::endings::named::Ending;
use crate::chess::explain::Motif;

pub const DAILY_MINUTES: [u32; 3] = [5, 10, 20];
pub(super) const MINUTES_SETTING: &str = "chess-train-minutes";
/// A sitting on one weakness has at most so many mistakes, and about as many puzzles.
const MOST_MISTAKES_OF_A_WEAKNESS: usize = 20;
const PUZZLES_OF_A_WEAKNESS: (usize, usize) = (5, 10);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Plan {
    /// Due cards, new mistakes and puzzles in turn, for so many minutes.
    Daily(u32),
    Due(Option<Area>),
    Card(RowId),
    DueOfRepertoire(RowId),
    NewMistakes,
    MistakesOfGame(Key),
    /// The same for the game of this `game_id`, which is how a link names it.
    MistakesOfLinkedGame(u64),
    /// The chosen repertoire, within the chosen branch and depth.
    Branch,
    NewPuzzles,
    Weakness(Focus),
    /// The ending of this id, and then the new ones that follow it in its group.
    Ending(String),
}

/// A group of mistakes, and the motif that they share.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Focus {
    #[serde(skip)]
    pub mistakes: Vec<Mistake>,
    pub motif: Option<Motif>,
}

#[derive(Clone, Copy)]
pub(super) enum Source {
    /// What was listed at the start, and what has been missed since.
    Queue,
    NewMistakes,
    NewPuzzles,
}

/// The length of the daily session that the user chose last.
pub fn daily_minutes(context: &Context) -> u32 {
    Some(context.setting(MINUTES_SETTING))
        .filter(|minutes| DAILY_MINUTES.contains(minutes))
        .unwrap_or(DAILY_MINUTES[1])
}

impl Plan {
    pub fn minutes(&self) -> Option<u32> {
        if let Self::Daily(minutes) = self { Some(*minutes) } else { None }
    }

    /// They take turns. Due cards get half of a daily session, since they are being forgotten.
    pub(super) fn sources(&self) -> &'static [Source] {
        use Source::{NewMistakes, NewPuzzles, Queue};
        match self {
            Self::Daily(_) => &[Queue, NewMistakes, Queue, NewPuzzles],
            Self::Weakness(_) => &[Queue, NewPuzzles],
            Self::NewPuzzles => &[NewPuzzles],
            _ => &[Queue],
        }
    }

    /// `None` if there is no end to them.
    pub(super) fn most_puzzles(&self, listed: usize) -> Option<usize> {
        match self {
            Self::Daily(_) | Self::NewPuzzles => None,
            Self::Weakness(Focus { motif: Some(_), .. }) => {
                Some(listed.clamp(PUZZLES_OF_A_WEAKNESS.0, PUZZLES_OF_A_WEAKNESS.1))
            }
            _ => Some(0),
        }
    }

    /// For the puzzle that comes after so many others. A daily session goes round the weak motifs
    /// and then takes any, so that the solver never knows what to look for.
    pub(super) fn wish(&self, asked: usize, games: &Games, results: &Results) -> Wish {
        match self {
            Self::Weakness(Focus { motif: Some(motif), .. }) => Wish::Only(*motif),
            Self::Daily(_) => {
                let motifs = results.motifs_to_practise(&games.weakest_motifs());
                Wish::Preferably(motifs.get(asked % (motifs.len() + 1)).copied())
            }
            _ => Wish::AsChosen,
        }
    }
}

/// What the page has to train.
pub(super) struct Material<'a> {
    pub cards: &'a Cards,
    pub games: &'a Games,
    pub repertoires: &'a Repertoires,
    pub results: &'a Results,
    pub today: Day,
}

impl Material<'_> {
    /// An answer would replace a card or a result that has not been read yet.
    pub fn is_read(&self) -> bool {
        self.cards.is_whole.is_some() && self.results.is_read
    }

    pub fn can_list(&self, plan: &Plan) -> bool {
        match plan {
            Plan::Daily(_) => self.repertoires.are_read() && !self.games.is_loading(),
            Plan::Due(None | Some(Area::Repertoire)) | Plan::DueOfRepertoire(_) | Plan::Branch => {
                self.repertoires.are_read()
            }
            Plan::NewMistakes | Plan::MistakesOfGame(_) | Plan::MistakesOfLinkedGame(_) => {
                !self.games.is_loading()
            }
            Plan::Due(_)
            | Plan::Card(_)
            | Plan::NewPuzzles
            | Plan::Weakness(_)
            | Plan::Ending(_) => true,
        }
    }

    /// Those that are known when the session starts.
    pub fn tasks(&self, plan: &Plan) -> Vec<Task> {
        let mistakes = |list: Vec<Mistake>| list.into_iter().map(Task::Mistake).collect();
        match plan {
            Plan::Daily(_) => {
                let mut tasks = self.due_cards(None);
                let second = tasks.len().min(1);
                tasks.splice(second..second, self.due_lines(None));
                tasks
            }
            Plan::Due(area) => {
                let mut tasks = self.due_cards(*area);
                if area.is_none_or(|area| area == Area::Repertoire) {
                    tasks.extend(self.due_lines(None));
                }
                tasks
            }
            Plan::Card(id) => {
                Vec::from_iter(self.cards.get(*id).and_then(|card| Task::of(&card.subject)))
            }
            Plan::DueOfRepertoire(id) => self.due_lines(Some(*id)),
            Plan::NewMistakes => mistakes(self.games.new_mistakes(self.cards)),
            Plan::MistakesOfGame(key) => mistakes(self.games.mistakes_of(*key)),
            Plan::MistakesOfLinkedGame(id) => mistakes(
                self.games
                    .key_of_moves(*id)
                    .map(|key| self.games.mistakes_of(key))
                    .unwrap_or_default(),
            ),
            Plan::Branch => {
                Vec::from_iter(self.repertoires.chosen_course().map(|it| self.lines(it)))
            }
            Plan::NewPuzzles => Vec::new(),
            Plan::Weakness(focus) => self.most_needed(&focus.mistakes),
            Plan::Ending(id) => {
                Ending::find(id).map(|it| self.endings_from(it)).unwrap_or_default()
            }
        }
    }

    fn endings_from(&self, first: &'static Ending) -> Vec<Task> {
        let is_new = |it: &&Ending| self.cards.memory(Question::of_ending(it.id)).is_none();
        [first].into_iter().chain(first.rest_of_group().filter(is_new)).map(Task::Ending).collect()
    }

    fn due_cards(&self, only: Option<Area>) -> Vec<Task> {
        let subjects = self.cards.due(self.today).into_iter().map(|(_, card)| &card.subject);
        subjects
            .filter(|it| only.is_none_or(|only| only == it.area()))
            .filter_map(Task::of)
            .collect()
    }

    fn due_lines(&self, only: Option<RowId>) -> Vec<Task> {
        let courses = self.repertoires.due_courses(self.cards, self.today, only);
        courses.into_iter().filter(|it| it.cards_left() > 0).map(|it| self.lines(it)).collect()
    }

    fn lines(&self, mut course: Course) -> Task {
        course.note_new_positions(self.cards);
        Task::Lines(course.into())
    }

    /// Each position once, and those that are new or due before those that are resting.
    fn most_needed(&self, mistakes: &[Mistake]) -> Vec<Task> {
        let (mut tasks, mut taken) = (Vec::new(), Vec::new());
        for takes_resting in [false, true] {
            for mistake in mistakes {
                if let Some(question) = mistake.question()
                    && tasks.len() < MOST_MISTAKES_OF_A_WEAKNESS
                    && !taken.contains(&question)
                    && (takes_resting
                        || self.cards.memory(question).is_none_or(|it| it.due <= self.today))
                {
                    taken.push(question);
                    tasks.push(Task::Mistake(mistake.clone()));
                }
            }
        }
        tasks
    }
}
