//! A set of puzzles as a document: its stored pieces, with enough about each to choose among them.

use std::collections::BTreeSet;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::theme_name;
use crate::app::saved::{Content, Id, Kind};
use crate::app::words;
use crate::jobs::chess::puzzles::{BAND_WIDTH, BANDS, Band, Contents};
use crate::random::Generator;
use crate::sorting::Sorting;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleSet {
    pub name: String,
    pub pieces: Vec<(Id, Contents)>,
}

impl Content for PuzzleSet {
    const KIND: Kind = Kind::Puzzles;
    const VERSION: u32 = 1;
}

/// What is `None` does not narrow the choice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter {
    /// The least rating of a band.
    pub band: Option<u16>,
    pub theme: Option<String>,
}

impl Filter {
    fn count_in(&self, contents: &Contents) -> usize {
        match &self.theme {
            _ if self.band.is_some_and(|band| contents.band != Some(band)) => 0,
            Some(theme) => contents.themes.get(theme).copied().unwrap_or(0),
            None => contents.puzzles,
        }
    }
}

impl PuzzleSet {
    pub fn count(&self, filter: &Filter) -> usize {
        self.pieces
            .iter()
            .map(|(_, contents)| filter.count_in(contents))
            .fold(0, usize::saturating_add)
    }

    pub fn bands(&self) -> Vec<u16> {
        let has = |band: Band| self.pieces.iter().any(|(_, contents)| contents.band == band);
        BANDS.step_by(BAND_WIDTH.into()).filter(|&band| has(Some(band))).collect()
    }

    /// Each theme with its name for people, in the order of those names.
    pub fn themes(&self) -> Vec<(String, &str)> {
        let all = self.pieces.iter().flat_map(|(_, contents)| contents.themes.keys());
        let distinct: BTreeSet<&String> = all.collect();
        let mut named: Vec<_> = distinct.into_iter().map(|it| (theme_name(it), &**it)).collect();
        named.sort_by(|one, other| words::compare(&one.0, &other.0));
        named
    }

    /// The pieces that have such puzzles. One comes early in proportion to how many it has, and
    /// unrated ones come last, in their order.
    pub fn pieces_at_random(&self, filter: &Filter, random: &mut Generator) -> Vec<Id> {
        self.pieces_by(filter, random, |band| Some(u16::from(band.is_none())))
    }

    /// The same for those within `reach` of a rating, the nearest first. Unrated ones are as far
    /// away as can be.
    pub fn pieces_near(
        &self,
        filter: &Filter,
        rating: u16,
        reach: u16,
        random: &mut Generator,
    ) -> Vec<Id> {
        let rating = rating.clamp(*BANDS.start(), *BANDS.end());
        let distance =
            |least: u16| rating.abs_diff(rating.clamp(least, least.saturating_add(BAND_WIDTH - 1)));
        self.pieces_by(filter, random, |band| {
            Some(band.map_or(u16::MAX, distance)).filter(|&distance| distance <= reach)
        })
    }

    /// A piece without a rank is left out.
    fn pieces_by(
        &self,
        filter: &Filter,
        random: &mut Generator,
        rank: impl Fn(Band) -> Option<u16>,
    ) -> Vec<Id> {
        let mut keyed = Vec::new();
        for (id, contents) in self.pieces.iter().filter(|(_, it)| filter.count_in(it) > 0) {
            let luck = random.random::<f64>().powf(1.0 / filter.count_in(contents) as f64);
            let luck = contents.band.map_or(0.0, |_| luck);
            keyed.extend(rank(contents.band).map(|rank| (f64::from(rank) - luck, id)));
        }
        keyed.order_by(|one, other| one.0.total_cmp(&other.0));
        keyed.into_iter().map(|(_, id)| id.clone()).collect()
    }
}
