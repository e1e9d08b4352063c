//! Finding the next puzzle: piece by piece, from the likeliest to the last resort.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::shipped::Stage;
use super::{Filter, Level, PuzzleSet, Puzzles, PuzzlesAction};
use crate::app::chess::train::cards::Question;
use crate::app::chess::train::drill::Task;
use crate::app::chess::train::{Action, Effects};
use crate::app::model::{Context, Effect};
use crate::app::saved::Id;
use crate::chess::explain::Motif;
use crate::chess::training::puzzle::Puzzle;
use crate::random::{Generator, seeded};

/// Beyond this, a puzzle's level matters more than its motif.
const NEAR: u16 = 250;

pub enum Wish {
    /// By the set, rating and theme of the Puzzles tab.
    AsChosen,
    /// These two are at the user's level, from the chosen set if it is rated and then from ours.
    Only(Motif),
    Preferably(Option<Motif>),
}

pub enum Found {
    Puzzle(Box<Task>),
    /// Ask again once these have been answered.
    Later(Effects),
    Nothing,
    Unreadable,
}

pub(super) struct Search {
    /// The pieces that remain, the next one last, each with the theme that is wanted of it.
    pieces: Vec<(Id, Option<String>)>,
    /// The rating to come nearest to.
    target: Option<u16>,
    reading: Reading,
}

enum Reading {
    NotBegun,
    UnderWay,
    Done(Option<String>),
}

/// A little below the user's rating on average, so that they solve more than they miss.
pub(super) fn target_for(rating: i32, random: &mut Generator) -> u16 {
    (rating + random.random_range(-160..=40)).clamp(0, u16::MAX.into()) as u16
}

impl Search {
    pub fn take_piece(&mut self, id: &Id, text: Option<String>) {
        if self.pieces.last().is_some_and(|(next, _)| next == id) {
            self.reading = Reading::Done(text);
        }
    }
}

impl Puzzles {
    /// Reads the sets that the wish needs, unless that is done or under way.
    pub fn load_for(&mut self, wish: &Wish) -> Effects {
        let mut effects = self.load();
        if !matches!(wish, Wish::AsChosen) {
            effects.extend(self.shipped.load());
        }
        effects
    }

    pub fn find(
        &mut self,
        wish: &Wish,
        rating: i32,
        is_new: &dyn Fn(Question) -> bool,
        context: &Context,
    ) -> Found {
        let mut random = seeded(context.seed());
        let mut search = match self.search.take() {
            Some(search) => search,
            None => match self.begin_search(wish, rating, &mut random) {
                Ok(search) => search,
                Err(found) => return found,
            },
        };
        while let Some((id, theme)) = search.pieces.last() {
            let text = match (self.shipped.text(id), &search.reading) {
                (Some(text), _) => Some(text),
                (None, Reading::Done(text)) => text.as_deref(),
                (None, reading) => {
                    let id = id.clone();
                    let read = Effect::read_file(&id.clone(), move |text| {
                        Action::Puzzles(PuzzlesAction::Piece(id, text))
                    });
                    let effects =
                        Vec::from_iter(matches!(reading, Reading::NotBegun).then_some(read));
                    self.search = Some(Search { reading: Reading::UnderWay, ..search });
                    return Found::Later(effects);
                }
            };
            let piece = text.and_then(|text| serde_json::from_str::<Vec<Puzzle>>(text).ok());
            if piece.is_none() && matches!(wish, Wish::AsChosen) {
                self.take_set(None);
                return Found::Unreadable;
            }
            let mut piece = piece.unwrap_or_default();
            piece.retain(|puzzle| theme.as_ref().is_none_or(|theme| puzzle.has_theme(theme)));
            if let Some(task) = choose(piece, search.target, is_new, &mut random) {
                return Found::Puzzle(task.into());
            }
            search.pieces.pop();
            search.reading = Reading::NotBegun;
        }
        Found::Nothing
    }

    fn begin_search(
        &mut self,
        wish: &Wish,
        rating: i32,
        random: &mut Generator,
    ) -> Result<Search, Found> {
        let needs_shipped = !matches!(wish, Wish::AsChosen);
        let lacks_shipped = matches!(self.shipped.stage, Stage::Unread | Stage::Reading);
        if self.set.is_none() && self.error.is_none() {
            return Err(Found::Later(self.load()));
        }
        if needs_shipped && lacks_shipped {
            return Err(Found::Later(self.shipped.load()));
        }
        let target = target_for(rating, random);
        let (theme, has_fallback) = match wish {
            Wish::AsChosen => return self.search_chosen(target, random).ok_or(Found::Unreadable),
            Wish::Only(motif) => (Some(motif.theme()), false),
            Wish::Preferably(motif) => (motif.map(Motif::theme), true),
        };
        let imported = self.set.as_ref().filter(|_| self.choice.set.is_some());
        let sets: Vec<&PuzzleSet> = imported.into_iter().chain([&self.shipped.set]).collect();
        let fallback = theme.filter(|_| !has_fallback);
        let mut pieces = Vec::new();
        for (theme, reach) in [(theme, NEAR), (fallback, NEAR), (fallback, u16::MAX - 1)] {
            let filter = Filter { band: None, theme: theme.map(String::from) };
            for set in &sets {
                for id in set.pieces_near(&filter, target, reach, random) {
                    let piece = (id, filter.theme.clone());
                    if !pieces.contains(&piece) {
                        pieces.push(piece);
                    }
                }
            }
        }
        pieces.reverse();
        Ok(Search { pieces, target: Some(target), reading: Reading::NotBegun })
    }

    fn search_chosen(&self, target: u16, random: &mut Generator) -> Option<Search> {
        let (set, filter) = (self.set.as_ref()?, &self.choice.filter);
        let target = (self.choice.level() == Level::Own).then_some(target);
        let ids = match target {
            Some(target) => set.pieces_near(filter, target, u16::MAX, random),
            None => set.pieces_at_random(filter, random),
        };
        let pieces = ids.into_iter().rev().map(|id| (id, filter.theme.clone())).collect();
        Some(Search { pieces, target, reading: Reading::NotBegun })
    }
}

/// The new puzzle that is nearest to the target. Otherwise rated ones come at random, and unrated
/// ones in their file's order.
fn choose(
    mut piece: Vec<Puzzle>,
    target: Option<u16>,
    is_new: &dyn Fn(Question) -> bool,
    random: &mut Generator,
) -> Option<Task> {
    if piece.iter().any(|puzzle| puzzle.rating.is_some()) {
        piece.shuffle(random);
    }
    let mut nearest = None::<(u16, Task)>;
    for puzzle in piece {
        let distance = puzzle.rating.zip(target).map_or(0, |(own, target)| own.abs_diff(target));
        if nearest.as_ref().is_none_or(|nearest| distance < nearest.0)
            && let Some(solution) = puzzle.solution().filter(|it| is_new(Question::of_puzzle(it)))
        {
            nearest = Some((distance, Task::Puzzle(puzzle, solution.into())));
        }
    }
    nearest.map(|(_, task)| task)
}
