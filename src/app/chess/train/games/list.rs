//! The user's games as a list, and their results by colour and opening.

use std::cmp::Reverse;

use super::{Games, link_to_game};
use crate::app::chess::files::Column;
use crate::app::chess::files::collection::Key;
use crate::app::chess::files::listing::{Row, label};
use crate::app::chess::train::repertoires::Repertoires;
use crate::app::chess::train::wording::{numbered, written};
use crate::app::chess::wording::side_key;
use crate::app::route::Route;
use crate::app::saved::RowId;
use crate::app::words::{self, t};
use crate::chess::Color;
use crate::chess::game::Outcome;
use crate::chess::notation::San;
use crate::chess::training::repertoire::Departure;
use crate::chess::training::review::{Review, Side};
use crate::sorting::Sorting;

/// Some games of one side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub games: u32,
    finished: u32,
    half_points: u32,
    /// The sum of the accuracies, and how many there are.
    accuracy: (u32, u32),
}

impl Results {
    fn add(&mut self, color: Color, outcome: Option<Outcome>, side: &Side) {
        self.games += 1;
        self.finished += u32::from(outcome.is_some());
        self.half_points += outcome.map_or(0, |outcome| half_points(outcome, color));
        if let Some(accuracy) = side.accuracy {
            self.accuracy = (self.accuracy.0.saturating_add(accuracy), self.accuracy.1 + 1);
        }
    }

    /// In percent, of the games that have a result.
    pub fn score(&self) -> Option<u32> {
        (self.half_points * 50 + self.finished / 2).checked_div(self.finished)
    }

    pub fn accuracy(&self) -> Option<u32> {
        self.accuracy.0.saturating_add(self.accuracy.1 / 2).checked_div(self.accuracy.1)
    }
}

/// Of the games that have been reviewed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// White, then Black.
    pub colors: [Results; 2],
    /// The most played first. An opening's variations count together.
    pub openings: Vec<(Option<String>, Color, Results)>,
}

pub struct GameRow {
    pub id: RowId,
    pub key: Key,
    pub row: Row,
    pub link: Route,
    /// A link to its key moments, if it is the user's.
    pub moments: Option<Route>,
    /// What the user scored.
    pub half_points: Option<u32>,
    /// Why it is not counted, or not in full.
    pub note: Option<&'static str>,
    /// The user's side, or both, once it is reviewed.
    pub sides: Vec<Side>,
    pub exercises: usize,
    /// Where it left the repertoire, and a link to there.
    pub departure: Option<(String, Route)>,
}

fn half_points(outcome: Outcome, color: Color) -> u32 {
    if outcome == Outcome::Draw { 1 } else { 2 * u32::from(outcome == Outcome::win_for(color)) }
}

/// The opening's name without its variation.
pub(super) fn opening_family(review: &Review) -> Option<&str> {
    review.opening.as_ref()?.name.split([':', ',']).next()
}

impl Games {
    pub fn summary(&self) -> &Summary {
        self.summary.get_or_init(|| self.sum_up())
    }

    fn sum_up(&self) -> Summary {
        let Summary { mut colors, mut openings } = Summary::default();
        for entry in &self.entries {
            let Some(review) = self.reviews.of(entry) else { continue };
            let (name, outcome) = (opening_family(review), entry.facts.outcome);
            for color in entry.own_colors() {
                let found = openings.iter().position(|it| it.1 == color && it.0.as_deref() == name);
                let place = found.unwrap_or_else(|| {
                    openings.push((name.map(Into::into), color, Results::default()));
                    openings.len() - 1
                });
                for results in [&mut colors[color.index()], &mut openings[place].2] {
                    results.add(color, outcome, &review.sides[color.index()]);
                }
            }
        }
        openings.order_by_key(|(.., results)| Reverse(results.games));
        Summary { colors, openings }
    }

    /// The game at this place in the list.
    pub fn row(&self, index: usize, repertoires: &Repertoires) -> Option<GameRow> {
        let (entry, collection) = (self.entries.get(index)?, self.collection.as_ref()?);
        let (key, review) = (entry.key, self.reviews.of(entry));
        let color = entry.own.and_then(|own| own.color());
        let link = |ply| {
            let side = color.unwrap_or(Color::White);
            link_to_game(&collection.id, collection.link_number(key), ply, side)
        };
        let departure = color.filter(|_| !repertoires.entries.is_empty()).and_then(|color| {
            let departure =
                repertoires.departure(&collection.text(key)?.read_unlocated().game, color)?;
            Some((departure_words(&departure, color), link(departure.ply)))
        });
        let mut row = Row::new(collection, key);
        row.result = label(entry.facts.outcome.map_or("", |outcome| outcome.as_str()));
        let [event, date] =
            [Column::Event, Column::Date].map(|it| label(collection.field(key, it)));
        let opening = review.and_then(opening_family).unwrap_or_default();
        let details = [&*date, &event, opening].into_iter().filter(|it| !it.is_empty());
        row.details = details.collect::<Vec<_>>().join(" · ");
        let note = match entry.own {
            None => Some(t!("mine-not-counted")),
            Some(_) => entry.facts.is_faulty.then(|| t!("mine-faulty")),
        };
        let sides = entry.own_colors().filter_map(|color| Some(review?.sides[color.index()]));
        Some(GameRow {
            id: collection.member(key)?.id,
            key,
            row,
            link: link(0),
            moments: entry
                .moves_id()
                .map(|_| link(0).with("moments", &color.map_or("1", side_key))),
            half_points: entry.facts.outcome.zip(color).map(|(it, color)| half_points(it, color)),
            note,
            sides: sides.collect(),
            exercises: self.exercises(entry).count(),
            departure,
        })
    }
}

fn departure_words(
    Departure { position, played, expected, .. }: &Departure,
    user: Color,
) -> String {
    let played = numbered(position, *played);
    let expected: Vec<_> = expected.iter().map(|&it| written(San::new(position, it))).collect();
    if expected.is_empty() {
        t!("training-repertoire-ended", played)
    } else if position.turn() == user {
        t!("training-you-left", played, expected = words::choice(&expected))
    } else {
        t!("training-opponent-left", played)
    }
}
