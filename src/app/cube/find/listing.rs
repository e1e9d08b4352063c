//! Results sorted, filtered, cut into pages and exported.

use serde::{Deserialize, Serialize};

use super::filter::Filter;
use super::run::{Finding, Run};
use crate::cube::finder::Card;
use crate::cube::notation::Notation;

/// Few enough nets to draw without taking much from the workers, in whole rows at most widths.
const PAGE_LENGTH: usize = 36;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    #[default]
    Shortest,
    FewestPieces,
    Newest,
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
    pub page: usize,
    pub pages: usize,
    notation: Notation,
}

impl<'a> Listing<'a> {
    pub fn new(run: &'a Run, view: &View, notation: Notation) -> Self {
        let filter = Filter::read(&view.filter, run.settings.size, notation);
        let mut findings: Vec<_> = run.findings().iter().filter(|f| filter.allows(f)).collect();
        match view.order {
            Order::Shortest => findings.sort_unstable_by_key(|finding| finding.rank),
            Order::FewestPieces => {
                findings.sort_by_cached_key(|f| (f.outline.pieces_off(), f.rank))
            }
            Order::Newest => findings.reverse(),
        }
        let pages = findings.len().div_ceil(PAGE_LENGTH).max(1);
        let page = view.page.min(pages - 1);
        Self { findings, unreadable: filter.unreadable, page, pages, notation }
    }

    pub fn on_page(&self) -> &[&'a Finding] {
        self.findings.chunks(PAGE_LENGTH).nth(self.page).unwrap_or_default()
    }

    pub fn cards(&self) -> Vec<Card> {
        self.findings.iter().map(|finding| finding.card(self.notation)).collect()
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
    pub fn write(self, cards: &[Card]) -> Vec<String> {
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
