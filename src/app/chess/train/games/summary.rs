//! The user's games as a list, and summed up by colour, opening and phase.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Games, link_to_game};
use crate::app::chess::files::collection::Key;
use crate::app::chess::files::listing::Row;
use crate::app::chess::train::repertoires::Repertoires;
use crate::app::chess::train::wording::{numbered, written};
use crate::app::route::Route;
use crate::app::words::{self, t};
use crate::chess::Color;
use crate::chess::game::Outcome;
use crate::chess::notation::San;
use crate::chess::training::repertoire::Departure;
use crate::chess::training::review::Side;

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
        self.half_points += match outcome {
            Some(Outcome::Draw) => 1,
            outcome => 2 * u32::from(outcome == Some(Outcome::win_for(color))),
        };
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
    /// Mistakes and moves in each phase.
    pub phases: [(u64, u64); 3],
}

pub struct GameRow {
    pub key: Key,
    pub row: Row,
    pub link: Route,
    /// The user's side, or both, once it is reviewed.
    pub sides: Vec<Side>,
    pub exercises: usize,
    /// Where it left the repertoire, and a link to there.
    pub departure: Option<(String, Route)>,
}

fn colors(own: Option<Color>) -> impl Iterator<Item = Color> {
    Color::ALL.into_iter().filter(move |&color| own.is_none_or(|own| own == color))
}

impl Games {
    pub fn summary(&self) -> Summary {
        let (mut summary, mut openings) = (Summary::default(), BTreeMap::<_, Results>::new());
        for (game, own) in &self.own {
            let Some(review) = self.review(game) else { continue };
            let name =
                review.opening.as_ref().and_then(|opening| opening.name.split([':', ',']).next());
            for color in colors(*own) {
                let side = &review.sides[color.index()];
                summary.colors[color.index()].add(color, game.outcome, side);
                let results = openings.entry((name, color.index()));
                results.or_default().add(color, game.outcome, side);
                for (phase, (mistakes, moves)) in summary.phases.iter_mut().enumerate() {
                    *mistakes += u64::from(side.mistakes[phase]);
                    *moves += u64::from(side.moves[phase]);
                }
            }
        }
        summary.openings = openings
            .into_iter()
            .map(|((name, color), it)| (name.map(Into::into), Color::ALL[color], it))
            .collect();
        summary.openings.sort_by_key(|(.., results)| Reverse(results.games));
        summary
    }

    /// The user's game at this place in their list.
    pub fn row(&self, index: usize, repertoires: &Repertoires) -> Option<GameRow> {
        let entry @ &(game, own) = self.own.get(index)?;
        let (collection, review) = (self.collection.as_ref()?, self.review(&game));
        let link = |ply, side| link_to_game(&collection.id, game.key, ply, side);
        let departure = own.filter(|_| !repertoires.entries.is_empty()).and_then(|color| {
            let departure =
                repertoires.departure(&collection.text(game.key)?.read_unlocated().game, color)?;
            Some((departure_words(&departure, color), link(departure.ply, color)))
        });
        let mut row = Row::new(collection, game.key);
        row.result = game.outcome.map_or(String::new(), |outcome| outcome.to_string());
        Some(GameRow {
            key: game.key,
            row,
            link: link(0, own.unwrap_or(Color::White)),
            sides: colors(own).filter_map(|color| Some(review?.sides[color.index()])).collect(),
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
