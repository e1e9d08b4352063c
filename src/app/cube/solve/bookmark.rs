//! Leaving a solution halfway, for another method or by a change to the cube, and coming back.

use serde::{Deserialize, Serialize};

use super::answer::{Progress, checked};
use super::entry::Saved;
use super::{Change, Entry, Place, Solve, Way};
use crate::app::model::{Context, Effects};

/// A solution that was left half followed. Someone may be holding that half-solved cube, so the
/// way back outlasts a reload, which Undo does not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Bookmark {
    cube: Saved,
    progress: Progress,
}

impl Bookmark {
    /// The cube as the turns that were made have left it.
    fn in_hand(&self) -> Option<Entry> {
        let entry = self.cube.entry()?;
        let moves = checked(&self.progress.solution, &entry.painting.cube()?)?;
        Some(entry.after(moves.get(..self.progress.step)?))
    }

    fn leads_to(&self, entry: &Entry) -> bool {
        self.in_hand().is_some_and(|in_hand| in_hand.painting == entry.painting)
    }

    /// Whether `entry` may still be the cube of this solution. A blank one is no other cube yet.
    pub(super) fn bears_on(&self, entry: &Entry) -> bool {
        let is_like = |own: Entry| {
            entry.is_edit_of(&own) || (entry.painting.is_blank() && entry.size() == own.size())
        };
        self.cube.entry().is_some_and(is_like) || self.leads_to(entry)
    }
}

impl Solve {
    /// This solution's place, if it is begun and not finished.
    fn place_under_way(&self) -> Option<Bookmark> {
        let progress = self.progress();
        let is_under_way = progress.step > 0 && (self.awaited.is_some() || self.next().is_some());
        is_under_way.then(|| Bookmark { cube: self.entry.saved(), progress })
    }

    /// Sets the bookmark, or drops it, as `entry` takes the place of the cube.
    pub(super) fn leave_for(&mut self, entry: &Entry) {
        let is_worth_it = |mark: &Bookmark| !self.entry.is_example() || mark.leads_to(entry);
        let mark = self.place_under_way().filter(is_worth_it).or(self.bookmark.take());
        self.bookmark = mark.filter(|mark| mark.bears_on(entry));
    }

    /// Solves the cube in hand by `way`: turns that were made cannot be unmade by a click.
    pub(super) fn choose(&mut self, way: Way, context: &Context) -> Effects<Self> {
        let left = self.bookmark.as_ref().map(|mark| mark.progress.way);
        if left == Some(way) && self.continues_bookmark() {
            return self.return_to_bookmark(context);
        }
        let in_hand = self.place_under_way().and_then(|mark| mark.in_hand());
        let is_moved = |entry: &Entry| {
            entry.painting != self.entry.painting
                && entry.painting.cube().is_some_and(|cube| !cube.is_solved())
        };
        let mut effects = Vec::new();
        if let Some(entry) = in_hand.filter(is_moved) {
            self.brush = None;
            effects = self.change(entry, Change::Afresh, context);
        }
        effects.extend(self.ask(self.progress_by(way), context));
        effects
    }

    /// The bookmark's place if it is in this cube's solution by `way`, and otherwise the start.
    pub(super) fn progress_by(&self, way: Way) -> Progress {
        let is_of_this_cube = |mark: &&Bookmark| {
            mark.cube.entry().is_some_and(|entry| entry.painting == self.entry.painting)
        };
        let mark = self.bookmark.as_ref().filter(|mark| mark.progress.way == way);
        mark.filter(is_of_this_cube).map_or(Progress::none(way), |mark| mark.progress.clone())
    }

    /// The step that Return leads to, unless a solution is being followed already.
    pub fn bookmarked_step(&self) -> Option<usize> {
        let mark = self.bookmark.as_ref().filter(|_| self.progress().step == 0);
        mark.map(|mark| mark.progress.step)
    }

    /// Whether the solution on show is not begun, and starts where the bookmarked one was left.
    pub fn continues_bookmark(&self) -> bool {
        self.bookmarked_step().is_some()
            && self.bookmark.as_ref().is_some_and(|mark| mark.leads_to(&self.entry))
    }

    pub(super) fn return_to_bookmark(&mut self, context: &Context) -> Effects<Self> {
        let Some(Bookmark { cube, progress }) = self.bookmark.clone() else { return Vec::new() };
        self.reopen(&cube, progress, context)
    }

    /// Solves the bookmark's cube from its start, for someone who had only looked ahead.
    pub(super) fn start_over(&mut self, context: &Context) -> Effects<Self> {
        let Some(Bookmark { cube, .. }) = self.bookmark.clone() else { return Vec::new() };
        self.reopen(&cube, Progress::none(self.way), context)
    }

    fn reopen(&mut self, cube: &Saved, progress: Progress, context: &Context) -> Effects<Self> {
        let entry = cube.entry().filter(|entry| entry.painting != self.entry.painting);
        let mut effects =
            entry.map_or_else(Vec::new, |it| self.change(it, Change::Afresh, context));
        self.brush = None;
        effects.extend(self.go_to(Place { progress, ..Place::default() }, context));
        effects
    }
}
