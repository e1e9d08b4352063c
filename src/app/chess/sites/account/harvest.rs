//! What one fetch of an account has brought.

use super::Coverage;
use crate::app::chess::my_games::NewGame;
use crate::app::chess::sites::Name;
use crate::app::chess::sites::pgn_stream::tag;
use crate::app::words::{self, t};
use crate::chess::Color;
use crate::chess::game::variant_named;
use crate::text::shortened;

const MOST_VARIANTS_NAMED: usize = 10;

pub struct Harvest {
    pub name: Name,
    /// Whole games that wait to be stored. The caller takes them from here.
    pub games: Vec<NewGame>,
    /// It counts those games in, so it must not be recorded before they are stored.
    pub coverage: Coverage,
    /// How many games have come that no earlier fetch had met.
    pub arrived: usize,
    pub left_out: LeftOut,
    pub(super) before: Coverage,
    depth: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LeftOut {
    of_variants: usize,
    variants: Vec<String>,
    without_pgn: usize,
    /// The months of chess.com's list that are gone, or are not at its own address.
    pub(super) months: usize,
}

impl Harvest {
    pub(super) fn new(name: Name, coverage: Coverage, depth: usize) -> Self {
        let (games, arrived, left_out) = Default::default();
        Self { name, games, before: coverage.clone(), coverage, arrived, left_out, depth }
    }

    /// How many older games are still wanted.
    pub(super) fn lacking(&self) -> usize {
        if self.coverage.is_whole { 0 } else { self.depth.saturating_sub(self.coverage.depth) }
    }

    /// Every game from the oldest so far back to this one has arrived.
    pub(super) fn reach_back_to(&mut self, time: u64) {
        let coverage = &mut self.coverage;
        coverage.depth += usize::from(self.before.is_empty() || time < self.before.oldest);
        coverage.oldest = if coverage.is_empty() { time } else { coverage.oldest.min(time) };
        coverage.reach_forward_to(time);
    }

    /// Only a first fetch knows how many games to expect.
    pub fn percent(&self) -> Option<u32> {
        let percent = 100 * self.arrived / self.depth.max(1);
        self.before.is_empty().then_some(percent.min(100) as u32)
    }

    /// A game that an earlier fetch has met is offered again, but is not counted again.
    pub(super) fn add(&mut self, pgn: Option<String>, variant: &str, time: Option<u64>) {
        let count = usize::from(!time.is_some_and(|time| self.before.holds(time)));
        self.arrived += count;
        if variant_named(variant).is_none() {
            return self.left_out.add_variant(variant, count);
        }
        let Some(pgn) = pgn else { return self.left_out.without_pgn += count };
        let is_own = |color: &Color| {
            tag(&pgn, color.fold("White", "Black")).eq_ignore_ascii_case(self.name.as_typed())
        };
        let own = Color::ALL.into_iter().find(is_own);
        self.games.push(NewGame { pgn, own });
    }
}

impl LeftOut {
    fn add_variant(&mut self, variant: &str, count: usize) {
        // chess.com's keys, as lichess spells them.
        let name = match variant {
            "kingofthehill" => "King of the Hill".into(),
            "threecheck" => "Three-check".into(),
            "crazyhouse" => "Crazyhouse".into(),
            "bughouse" => "Bughouse".into(),
            other => shortened(other),
        };
        self.of_variants += count;
        if count > 0 && !self.variants.contains(&name) && self.variants.len() < MOST_VARIANTS_NAMED
        {
            self.variants.push(name);
        }
    }

    pub fn sentences(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        if self.of_variants > 0 {
            let variants = words::list(&self.variants);
            sentences.push(t!("sites-left-out-variants", count = self.of_variants, variants));
        }
        if self.without_pgn > 0 {
            sentences.push(t!("sites-left-out-without-moves", count = self.without_pgn));
        }
        if self.months > 0 {
            sentences.push(t!("sites-left-out-months", count = self.months));
        }
        sentences
    }
}
