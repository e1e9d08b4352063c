//! A repertoire: the positions that some games reach, variations included, and the moves between.

use std::collections::VecDeque;

use rand::Rng;
use rand::seq::SliceRandom;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::{is_marked, moves_id, position_id};
use crate::chess::explorer::main_line;
use crate::chess::game::{Game, Nag, NodeId};
use crate::chess::{Color, Move, Position, Role};
use crate::sorting::Sorting;

/// Planning a line looks at every position, and must stay within a frame or two.
pub const MOST_POSITIONS: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edge {
    pub played: Move,
    /// The [`position_id`] that it leads to.
    pub to: u64,
    pub comments: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Repertoire {
    /// The positions that its games start from, the usual one first.
    pub starts: Vec<Position>,
    edges: FxHashMap<u64, Vec<Edge>>,
}

/// The repertoire of some of the games, as a worker sends it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RepertoirePart {
    /// As FEN.
    starts: Vec<String>,
    /// Each position's id, a move's bits, the id that it leads to, and its comments.
    edges: Vec<(u64, u16, u64, Vec<String>)>,
}

/// Where a game parts from a repertoire.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Departure {
    /// The place in the game, from 1, of the first move that the repertoire does not have.
    pub ply: usize,
    pub position: Position,
    pub played: Move,
    /// None where the repertoire ends.
    pub expected: Vec<Move>,
}

/// A position with moves, and how it was reached.
#[derive(Clone, Copy, Debug)]
pub struct Reached {
    pub id: u64,
    pub turn: Color,
    /// The place in [`Reach::positions`] of the one before it, or its own at a start.
    parent: usize,
    played: Move,
    ply: usize,
}

/// The positions that can be reached from some starts, nearest first, each by a shortest way.
pub struct Reach {
    pub positions: Vec<Reached>,
}

impl Reach {
    /// Which of the starts leads to the position at this place, and the moves from there.
    pub fn way_to(&self, mut place: usize) -> (u64, Vec<Move>) {
        let mut moves = VecDeque::new();
        while let Reached { parent, played, ply: 1.., .. } = self.positions[place] {
            moves.push_front(played);
            place = parent;
        }
        (self.positions[place].id, moves.into())
    }
}

impl Repertoire {
    /// Whether the two differ in their comments at most.
    pub fn has_same_moves(&self, other: &Self) -> bool {
        let is_same = |(&id, edges): (&u64, &Vec<Edge>)| {
            edges.iter().map(|it| it.played).eq(other.moves(id).iter().map(|it| it.played))
        };
        self.edges.len() == other.edges.len() && self.edges.iter().all(is_same)
    }

    /// A move of `own` side that is marked `?` or `??` is a warning, and is left out.
    pub fn add(&mut self, game: &Game, own: Color) {
        let start = *game.start();
        if game.move_count() > 0 {
            self.add_start(start);
        }
        let mut waiting = vec![(NodeId::ROOT, start, position_id(&start))];
        while let Some((node, position, id)) = waiting.pop() {
            for child in game.children(node) {
                let (played, notes) = (game.played(child), game.annotations(child));
                let is_warning = position.turn() == own && is_marked(game, child, Nag::condemns);
                // A pass is an annotator's device, and nothing that can be asked for.
                if is_warning || played.is_null() {
                    continue;
                }
                let after = position.after(played);
                let to = position_id(&after);
                self.add_edge(id, played, to, notes.comments_before.iter().chain(&notes.comments));
                waiting.push((child, after, to));
            }
        }
    }

    fn add_start(&mut self, start: Position) {
        if self.moves(position_id(&start)).is_empty() && !self.starts.contains(&start) {
            let place = if start == Position::start() { 0 } else { self.starts.len() };
            self.starts.insert(place, start);
        }
    }

    fn add_edge<'a>(
        &mut self,
        from: u64,
        played: Move,
        to: u64,
        comments: impl Iterator<Item = &'a String>,
    ) {
        let edges = self.edges.entry(from).or_default();
        let place = edges.iter().position(|edge| edge.played == played).unwrap_or_else(|| {
            edges.push(Edge { played, to, comments: Vec::new() });
            edges.len() - 1
        });
        for comment in comments {
            if !edges[place].comments.contains(comment) {
                edges[place].comments.push(comment.clone());
            }
        }
    }

    pub fn into_part(self) -> RepertoirePart {
        let mut edges = Vec::new();
        for (from, moves) in self.edges {
            edges.extend(
                moves.into_iter().map(|it| (from, it.played.to_bits(), it.to, it.comments)),
            );
        }
        RepertoirePart { starts: self.starts.iter().map(Position::portable_fen).collect(), edges }
    }

    /// The same as adding the part's games.
    pub fn add_part(&mut self, part: RepertoirePart) {
        for start in part.starts.iter().filter_map(|fen| Position::from_fen(fen).ok()) {
            self.add_start(start);
        }
        for (from, played, to, comments) in part.edges {
            self.add_edge(from, Move::from_bits(played), to, comments.iter());
        }
    }

    /// How many positions have a move.
    pub fn len(&self) -> usize {
        self.edges.len()
    }

    pub fn moves(&self, id: u64) -> &[Edge] {
        self.edges.get(&id).map_or(&[], Vec::as_slice)
    }

    /// Names a position together with its moves, in whatever order the games give them.
    pub fn answer_id(&self, id: u64) -> u64 {
        let mut moves: Vec<Move> = self.moves(id).iter().map(|edge| edge.played).collect();
        moves.order_by_key(|it| {
            (it.from().index(), it.target().index(), it.promotion().map(Role::index))
        });
        moves_id(id, moves)
    }

    /// The positions with moves that lie fewer than `plies` from a start. `random` chooses among
    /// equally short ways.
    pub fn reach(&self, starts: &[Position], plies: usize, random: &mut impl Rng) -> Reach {
        let (mut positions, mut seen) = (Vec::new(), FxHashSet::default());
        let mut visit = |positions: &mut Vec<Reached>, reached: Reached| {
            if reached.ply < plies && !self.moves(reached.id).is_empty() && seen.insert(reached.id)
            {
                positions.push(reached);
            }
        };
        for start in starts {
            let (id, turn, parent) = (position_id(start), start.turn(), positions.len());
            visit(&mut positions, Reached { id, turn, parent, played: Move::NULL, ply: 0 });
        }
        let mut parent = 0;
        while let Some(&Reached { id, turn, ply, .. }) = positions.get(parent) {
            let mut edges: Vec<&Edge> = self.moves(id).iter().collect();
            edges.shuffle(random);
            for &Edge { played, to, .. } in edges {
                visit(
                    &mut positions,
                    Reached { id: to, turn: !turn, parent, played, ply: ply + 1 },
                );
            }
            parent += 1;
        }
        Reach { positions }
    }
}

impl Departure {
    /// The move after the game's last position in any of the repertoires, so that another order of
    /// moves is no departure. `None` if the game never is in one, or ends there.
    pub fn of(game: &Game, books: &[&Repertoire]) -> Option<Self> {
        let (mut departure, mut is_known) = (None, false);
        for (index, (position, played)) in main_line(game).enumerate() {
            let (id, mut expected) = (position_id(&position), Vec::new());
            for edge in books.iter().flat_map(|book| book.moves(id)) {
                if !expected.contains(&edge.played) {
                    expected.push(edge.played);
                }
            }
            let is_in = is_known || !expected.is_empty();
            let Some(played) = played else { return departure.filter(|_| !is_in) };
            is_known = expected.contains(&played);
            if is_in && !is_known {
                departure = Some(Self { ply: index + 1, position, played, expected });
            }
        }
        departure
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::notation::{San, read_game, read_games};
    use crate::random::seeded;

    fn repertoire(text: &str) -> Repertoire {
        let mut repertoire = Repertoire::default();
        read_games(text)
            .for_each(|reading| repertoire.add(&reading.into_result().unwrap(), Color::White));
        repertoire
    }

    const BOTH_ORDERS: &str =
        "1. d4 Nf6 (1... e6 2. c4 Nf6 3. Nf3 {Also}) 2. c4 e6 3. Nc3 {Main} *";

    #[test]
    fn a_transposition_is_one_position_with_the_moves_of_both_ways() {
        let book = repertoire(BOTH_ORDERS);
        let reach = book.reach(&book.starts, usize::MAX, &mut seeded(1));
        let own: Vec<_> = reach.positions.iter().filter(|it| it.turn == Color::White).collect();
        assert_eq!(own.len(), 4);
        let mut comments: Vec<_> =
            book.moves(own[3].id).iter().map(|it| it.comments.concat()).collect();
        comments.sort();
        assert_eq!(comments, ["Also", "Main"]);

        let way = |seed| book.reach(&book.starts, 5, &mut seeded(seed)).way_to(6).1;
        assert!((0..20).any(|seed| way(seed) != way(0)), "both ways are taken");
        assert_eq!(book.reach(&book.starts, 2, &mut seeded(1)).positions.len(), 2);
    }

    #[test]
    fn only_the_other_sides_bad_moves_belong_to_it() {
        let book = repertoire("1. e4 (1. f3? e5 2. g4) e5 (1... f5?? 2. exf5) *");
        assert_eq!((book.moves(position_id(&Position::start())).len(), book.len()), (1, 3));
    }

    #[test]
    fn a_repetition_or_a_pass_ends_the_search() {
        let book = repertoire("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 -- 4. e4 *");
        assert_eq!(book.reach(&book.starts, usize::MAX, &mut seeded(1)).positions.len(), 4);
    }

    #[test]
    fn a_game_leaves_after_its_last_position_in_the_repertoire() {
        let book = repertoire(BOTH_ORDERS);
        let other = repertoire("1. e4 e5");
        let left = |moves| {
            let it = Departure::of(&read_game(moves).game, &[&book, &other])?;
            Some((it.ply, San::new(&it.position, it.played).to_string(), it.expected.len()))
        };
        assert_eq!(left("d4 d5 c4"), Some((2, "d5".into(), 2)));
        assert_eq!(left("c4 e6 d4 Nf6 g3 d5"), Some((5, "g3".into(), 2)));
        assert_eq!(left("d4 Nf6 c4 e6 Nc3 Bb4 e3"), Some((6, "Bb4".into(), 0)));
        assert_eq!(left("d4 Nf6 c4 e6 Nc3"), None);
        assert_eq!(left("b3"), Some((1, "b3".into(), 2)));
    }

    #[test]
    fn an_answer_is_named_by_its_moves_in_any_order() {
        let id = |text| repertoire(text).answer_id(position_id(&Position::start()));
        assert_eq!(id("1. e4 (1. d4) e5"), id("1. d4 {Solid} (1. e4) d5"));
        assert_ne!(id("1. e4 (1. d4)"), id("1. e4"));
        assert_eq!(id("1. e4 (1. d4)"), 13180021788449476557, "stored cards have this id");
    }
}
