//! The user's first tries at rated puzzles. Their rating is worked out from these rows alone, so
//! that whatever merges the rows merges the rating.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::rating::Rating;
use crate::app::chess::train::Action;
use crate::app::chess::train::cards::{Graded, Subject};
use crate::app::model::Effect;
use crate::app::saved::{Row, RowId, Rows, Table};
use crate::chess::explain::Motif;
use crate::chess::training::puzzle::Puzzle;

/// A row's id is its time followed by so many bits of its card's id, so rows are read in order.
const CARD_BITS: u32 = 16;
const DAY_MS: u64 = 24 * 60 * 60 * 1000;
/// Only so many of the latest tries say which motifs are weak.
const RECENT_TRIES: usize = 60;
const MOST_MOTIFS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FirstTry {
    card: RowId,
    rating: u16,
    is_estimated: bool,
    is_solved: bool,
    /// Its main motif, under the name of that theme.
    theme: String,
    /// The user's rating in their games. That of the earliest row is the first guess.
    in_games: Option<u16>,
}

impl Row for FirstTry {
    const TABLE: &'static str = "chess-puzzle-tries";
    const VERSION: u32 = 1;
}

#[derive(Default)]
pub struct Results {
    /// The earliest first, and each puzzle once.
    tries: Vec<(RowId, FirstTry)>,
    /// After the last of them.
    rating: Option<Rating>,
    pub is_read: bool,
}

/// A mate is named only where nothing says more.
pub fn main_motif(puzzle: &Puzzle) -> Option<Motif> {
    let mut motifs = puzzle.themes.split(' ').filter_map(Motif::from_theme);
    motifs.clone().find(|&motif| motif != Motif::Mate).or_else(|| motifs.next())
}

impl Results {
    pub fn table() -> Table {
        Table::of::<FirstTry>("all")
    }

    pub fn read() -> Effect<Action> {
        Effect::read_rows(Self::table(), Action::Tries)
    }

    /// Of a puzzle that was tried on two devices, the earlier try counts.
    pub fn take(&mut self, Rows { rows, .. }: Rows<FirstTry>) {
        *self = Self { is_read: true, ..Self::default() };
        let mut cards = FxHashSet::default();
        for (id, row) in rows.into_iter().filter(|(_, row)| cards.insert(row.card)) {
            self.push(id, row);
        }
    }

    fn push(&mut self, id: RowId, row: FirstTry) {
        let puzzle = Rating::of_puzzle(row.rating, row.is_estimated);
        let before = self.rating(row.in_games, id >> CARD_BITS);
        self.rating = Some(before.after(puzzle, row.is_solved));
        self.tries.push((id, row));
    }

    fn last_time(&self) -> u64 {
        self.tries.last().map_or(0, |(id, _)| id >> CARD_BITS)
    }

    pub fn count(&self) -> usize {
        self.tries.len()
    }

    /// Until the first try it is a guess, from the rating of the user's games if they have one.
    pub fn rating(&self, in_games: Option<u16>, now: u64) -> Rating {
        match self.rating {
            Some(rating) => rating.after_rest(now.saturating_sub(self.last_time()) / DAY_MS),
            None => Rating::first_guess(in_games),
        }
    }

    /// Gives the change in the rating, if this was the first try at a rated puzzle.
    pub fn record(
        &mut self,
        graded: &Graded,
        in_games: Option<u16>,
        now: u64,
    ) -> Option<(i32, Effect<Action>)> {
        let (Subject::Puzzle(puzzle), card) = (&graded.subject, graded.question.id()) else {
            return None;
        };
        let row = FirstTry {
            card,
            rating: puzzle.rating.filter(|_| self.tries.iter().all(|it| it.1.card != card))?,
            is_estimated: puzzle.is_rating_estimated,
            is_solved: graded.grade.is_right(),
            theme: main_motif(puzzle).map_or("", Motif::theme).into(),
            in_games,
        };
        // A clock that was set back must not put it before the others.
        let id = now.max(self.last_time() + 1) << CARD_BITS | (card % (1 << CARD_BITS));
        let (before, write) =
            (self.rating(in_games, now), Effect::put_row(Self::table(), id, None, &row));
        self.push(id, row);
        Some((self.rating(in_games, now).points() - before.points(), write))
    }

    /// The weakest motifs of the user's games and of their recent puzzles, from each in turn.
    pub fn motifs_to_practise(&self, in_games: &[Motif]) -> Vec<Motif> {
        let mut missed_more = [0; Motif::ALL.len()];
        for (_, row) in self.tries.iter().rev().take(RECENT_TRIES) {
            if let Some(motif) = Motif::from_theme(&row.theme) {
                missed_more[motif as usize] += if row.is_solved { -1 } else { 1 };
            }
        }
        let mut motifs = Vec::new();
        for rank in 0..MOST_MOTIFS {
            motifs.extend(in_games.get(rank).filter(|it| !motifs.contains(*it)));
            let weak = Motif::ALL.into_iter().filter(|it| missed_more[*it as usize] > 0);
            let fresh = weak.filter(|it| !motifs.contains(it));
            let weakest = fresh.max_by_key(|&it| missed_more[it as usize]);
            motifs.extend(weakest);
        }
        motifs.truncate(MOST_MOTIFS);
        motifs
    }
}
