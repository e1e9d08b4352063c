//! How some games meet a repertoire: the replies that it lacks, and how far they follow it.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::position_id;
use super::repertoire::Repertoire;
use crate::chess::explorer::Tally;
use crate::chess::game::{Game, NodeId, Outcome};
use crate::chess::{Color, Move, Position};
use crate::sorting::Sorting;

/// Is told each game that reaches a position: its move there, its number and its result.
pub type Visitor<'a> = &'a mut dyn FnMut(Option<Move>, u32, Option<Outcome>);

/// A position in which the repertoire's side is to move, and the games that reach it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spot {
    pub start: Position,
    /// A shortest way there within the repertoire.
    pub line: Vec<Move>,
    pub tally: Tally,
}

impl Spot {
    pub fn game(&self) -> Game {
        let mut game = Game::new(self.start);
        // A line that is too long for a game is shown as far as it fits.
        _ = self.line.iter().try_fold(NodeId::ROOT, |node, &played| game.play(node, played));
        game
    }

    pub fn position(&self) -> Position {
        self.line.iter().fold(self.start, |position, &played| position.after(played))
    }
}

/// Both lists have the most frequent first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Meeting {
    /// Each ends with a reply to which the repertoire has no answer.
    pub gaps: Vec<Spot>,
    /// For each game, the deepest position in which the repertoire has an answer.
    pub covered: Vec<Spot>,
}

/// A position of the repertoire, with the place of the one before it and the move from there.
struct Step {
    position: Position,
    way: Option<(usize, Move)>,
}

impl Meeting {
    pub fn of(book: &Repertoire, own: Color, games_at: &dyn Fn(&Position, Visitor)) -> Self {
        let mut steps = steps(book);
        let (mut gaps, mut deepest) = (Vec::<(usize, Tally)>::new(), FxHashMap::default());
        let (mut gap_of, mut counted) = (FxHashMap::default(), FxHashSet::default());
        for place in 0..steps.len() {
            let Step { position, way } = steps[place];
            if position.turn() == own {
                if way.is_some() && !book.moves(position_id(&position)).is_empty() {
                    games_at(&position, &mut |_, game, outcome| {
                        deepest.insert(game, (place, outcome));
                    });
                }
                continue;
            }
            games_at(&position, &mut |played, game, outcome| {
                let Some(played) = played.filter(|it| !it.is_null()) else { return };
                let after = position.after(played);
                let id = position_id(&after);
                if book.moves(id).is_empty() && counted.insert((id, game)) {
                    let gap = *gap_of.entry(id).or_insert_with(|| {
                        gaps.push((steps.len(), Tally::default()));
                        steps.push(Step { position: after, way: Some((place, played)) });
                        gaps.len() - 1
                    });
                    gaps[gap].1.add(outcome);
                }
            });
        }
        let mut covered = vec![Tally::default(); steps.len()];
        deepest.into_values().for_each(|(place, outcome)| covered[place].add(outcome));
        let covered = covered.into_iter().enumerate().filter(|(_, tally)| tally.games > 0);
        Self { gaps: spots(&steps, gaps), covered: spots(&steps, covered.collect()) }
    }
}

/// Every position once, the nearest first. An empty repertoire has the usual start.
fn steps(book: &Repertoire) -> Vec<Step> {
    let usual = book.starts.is_empty().then(Position::start);
    let starts = book.starts.iter().copied().chain(usual);
    let mut steps: Vec<Step> = starts.map(|position| Step { position, way: None }).collect();
    let mut seen: FxHashSet<u64> = steps.iter().map(|it| position_id(&it.position)).collect();
    let mut place = 0;
    while let Some(&Step { position, .. }) = steps.get(place) {
        for edge in book.moves(position_id(&position)).iter().filter(|edge| seen.insert(edge.to)) {
            let way = Some((place, edge.played));
            steps.push(Step { position: position.after(edge.played), way });
        }
        place += 1;
    }
    steps
}

fn spots(steps: &[Step], mut found: Vec<(usize, Tally)>) -> Vec<Spot> {
    found.order_by_key(|(_, tally)| Reverse(tally.games));
    let spot = |(mut place, tally): (usize, Tally)| {
        let mut line = Vec::new();
        while let Some((before, played)) = steps[place].way {
            line.push(played);
            place = before;
        }
        line.reverse();
        Spot { start: steps[place].position, line, tally }
    };
    found.into_iter().map(spot).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::explorer::main_line;
    use crate::chess::notation::read_game;
    use crate::chess::training::write_line;

    /// The gaps, and what is covered, each as its count and its moves.
    fn meet(repertoire: &str, own: Color, games: &[&str]) -> [Vec<String>; 2] {
        let mut book = Repertoire::default();
        book.add(&read_game(repertoire).game, own);
        let games: Vec<_> = games.iter().map(|it| read_game(it).into_result().unwrap()).collect();
        let Meeting { gaps, covered } = Meeting::of(&book, own, &|wanted, visit| {
            for (game, number) in games.iter().zip(0..) {
                for (_, played) in main_line(game).filter(|it| it.0.key() == wanted.key()) {
                    visit(played, number, game.outcome());
                }
            }
        });
        let written = |it: Spot| format!("{} {}", it.tally.games, write_line(&it.start, &it.line));
        [gaps, covered].map(|spots| spots.into_iter().map(written).collect())
    }

    #[test]
    fn the_commonest_unanswered_reply_comes_first_and_an_own_departure_is_none() {
        let games = ["e4 e6", "e4 c5 Nf3", "e4 c5 c3 d5", "e4 e5 Nf3 d6", "e4 e5 f4 d5", "d4 d5"];
        let [gaps, covered] = meet("1. e4 e5 (1... e6) 2. Nf3", Color::White, &games);
        assert_eq!(gaps, ["2 e2e4 c7c5", "1 e2e4 e7e6", "1 e2e4 e7e5 g1f3 d7d6"]);
        assert_eq!(covered, ["2 e2e4 e7e5"]);
    }

    #[test]
    fn a_reply_that_transposes_is_answered_and_a_game_counts_where_it_gets_deepest() {
        let book = "1. d4 Nf6 (1... e6 2. c4) 2. c4 e6 3. Nc3";
        let [gaps, covered] = meet(book, Color::White, &["d4 e6 c4 Nf6 g3", "d4 Nf6 c4 e6"]);
        assert_eq!((gaps.len(), covered), (0, vec!["2 d2d4 g8f6 c2c4 e7e6".into()]));
    }

    #[test]
    fn an_empty_repertoire_for_black_lacks_every_first_move() {
        let games = ["e4 e5", "d4", "d4 d5"];
        assert_eq!(meet("", Color::Black, &games)[0], ["2 d2d4", "1 e2e4"]);
        assert_eq!(meet("", Color::White, &games)[0], [""; 0]);
    }
}
