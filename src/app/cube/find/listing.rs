//! Results sorted, filtered, cut into pages and exported.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::filter::Filter;
use super::run::{Finding, Run};
use crate::cube::effect::Outline;
use crate::cube::finder::Card;
use crate::cube::finder::case::{Ranking, SolutionCard};
use crate::cube::notation::Notation;
use crate::jobs::cube::find::Detail;

/// Few enough nets to draw without taking much from the workers, in whole rows at most widths.
const PAGE_LENGTH: usize = 36;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    #[default]
    Shortest,
    FewestPieces,
    Newest,
    Least(Ranking),
}

impl Order {
    /// Those that the results of `run` can be put in.
    pub fn offered(run: &Run) -> &'static [Self] {
        match run.case {
            None => &[Self::Shortest, Self::FewestPieces, Self::Newest],
            Some(_) => &[
                Self::Shortest,
                Self::Least(Ranking::Effort),
                Self::Least(Ranking::FaceTurns),
                Self::Least(Ranking::QuarterTurns),
                Self::Least(Ranking::SliceTurns),
            ],
        }
    }
}

/// How the user has chosen to see the results.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub order: Order,
    pub filter: String,
    pub page: usize,
}

pub struct Listing<'a> {
    /// All that pass the filter, in order.
    pub findings: Vec<&'a Finding>,
    /// The terms of the filter that could not be read, and so were not applied.
    pub unreadable: Vec<String>,
    pub order: Order,
    pub page: usize,
    pub pages: usize,
    notation: Notation,
}

impl<'a> Listing<'a> {
    pub fn new(run: &'a Run, view: &View, notation: Notation) -> Self {
        let read = if run.case.is_some() { Filter::read_for_case } else { Filter::read };
        let filter = read(&view.filter, run.settings.size, notation);
        let mut findings: Vec<_> = run.findings().iter().filter(|f| filter.allows(f)).collect();
        let order =
            Some(view.order).filter(|o| Order::offered(run).contains(o)).unwrap_or_default();
        match order {
            Order::Shortest => findings.sort_unstable_by_key(|finding| finding.rank),
            Order::FewestPieces => {
                findings.sort_by_cached_key(|f| (f.outline().map(Outline::pieces_off), f.rank))
            }
            Order::Newest => findings.reverse(),
            Order::Least(ranking) => findings.sort_by_cached_key(|f| match (ranking, &f.detail) {
                (Ranking::Effort, Detail::Solution { effort, .. }) => (*effort, f.rank),
                _ => (ranking.measure(&f.turns), f.rank),
            }),
        }
        let pages = findings.len().div_ceil(PAGE_LENGTH).max(1);
        let page = view.page.min(pages - 1);
        Self { findings, unreadable: filter.unreadable, order, page, pages, notation }
    }

    pub fn on_page(&self) -> &[&'a Finding] {
        self.findings.chunks(PAGE_LENGTH).nth(self.page).unwrap_or_default()
    }

    pub fn cards(&self) -> Vec<Card> {
        self.findings.iter().filter_map(|finding| finding.card(self.notation)).collect()
    }

    pub fn solution_cards(&self) -> Vec<SolutionCard> {
        self.findings.iter().filter_map(|f| Some(f.solution()?.card(self.notation))).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    Text,
    Json,
}

impl Export {
    /// The file's name and media type.
    pub fn file(self) -> (&'static str, &'static str) {
        match self {
            Self::Text => ("cubemate-finds.txt", "text/plain"),
            Self::Json => ("cubemate-finds.json", "application/json"),
        }
    }

    /// The parts of the file.
    pub fn write(self, cards: &[impl Serialize + Display]) -> Vec<String> {
        let json = |card| serde_json::to_string(card).unwrap_or_default();
        match self {
            Self::Text => vec![cards.iter().map(|card| format!("{card}\n")).collect()],
            Self::Json => {
                vec![
                    "[\n".into(),
                    cards.iter().map(json).collect::<Vec<_>>().join(",\n"),
                    "\n]\n".into(),
                ]
            }
        }
    }
}
