//! A beam search through one phase: of the states that each number of moves reaches, only those
//! that cost least are followed further.

use super::cheapest::Cheapest;
use super::key::MOST_MOVES;
use super::phase::Phase;
use super::term::Rating;
use crate::cube::{Face, Move};

/// How many states one slice expands.
const SLICE: usize = 10_000;
/// Up to this cost a state may be reached again. Each way to it leaves the pieces that the phase
/// does not track somewhere else, and so is another chance for the next phase.
const NEAR_GOAL: u16 = 40;
/// Hashes remembered for each place in the beam.
const HASHES_PER_PLACE: usize = 16;

/// How a state was reached: by a move from a place in the level before, or as a start.
#[derive(Clone, Copy)]
struct Link(u32);

impl Link {
    const START: usize = 255;

    fn new(from: usize, turn: Option<usize>) -> Self {
        Self((from << 8 | turn.unwrap_or(Self::START)) as u32)
    }

    fn from(self) -> usize {
        self.0 as usize >> 8
    }

    fn turn(self) -> Option<usize> {
        Some(self.0 as usize & 255).filter(|&turn| turn != Self::START)
    }
}

/// A way to the goal.
pub struct Path {
    /// The caller's number for the cube that it starts from.
    pub start: usize,
    pub moves: Vec<Move>,
}

pub struct Beam {
    phase: &'static Phase,
    width: usize,
    /// For each level, how its states were reached.
    links: Vec<Vec<Link>>,
    /// The last level's states, one after another, and their costs.
    states: Vec<u32>,
    costs: Vec<u16>,
    /// How many of them have been expanded.
    expanded: usize,
    /// What may get into the next level. A start is linked to its place in `starts`.
    offers: Cheapest<Link>,
    /// The starts on offer: the caller's numbers, and the states one after another.
    starts: Vec<usize>,
    start_states: Vec<u32>,
    /// Hashes of the states offered so far. A newer one may push an older one out.
    seen: Vec<u32>,
}

impl Beam {
    pub fn new(phase: &'static Phase, width: usize) -> Self {
        Self {
            phase,
            width,
            links: Vec::new(),
            states: Vec::new(),
            costs: Vec::new(),
            expanded: 0,
            offers: Cheapest::new(width),
            starts: Vec::new(),
            start_states: Vec::new(),
            seen: vec![0; (HASHES_PER_PLACE * width).next_power_of_two()],
        }
    }

    /// Offers a cube to the next level, in each of the phase's options. Returns how many.
    pub fn start_from(&mut self, colours: &[Face], start: usize) -> usize {
        let read = self.phase.aspects.iter().map(|aspect| aspect.read(colours));
        let Some(numbers) = read.collect::<Option<Vec<_>>>() else { return 0 };
        let options = numbers.iter().map(Vec::len).max().unwrap_or(0);
        let mut state = vec![0; numbers.len()];
        for option in 0..options {
            for (aspect, numbers) in state.iter_mut().zip(&numbers) {
                *aspect = numbers[option.min(numbers.len() - 1)];
            }
            let Rating { cost, hash } = self.phase.rate(&state);
            if self.offers.wants(cost) && (self.is_new(hash) || cost <= NEAR_GOAL) {
                self.offers.add(cost, Link::new(self.starts.len(), None));
                self.starts.push(start);
                self.start_states.extend(&state);
            }
        }
        options
    }

    /// Offers the successors of some more of the last level; false if none were left.
    pub fn expand(&mut self) -> bool {
        let places = self.expanded..self.costs.len().min(self.expanded + SLICE);
        self.expanded = places.end;
        let aspects = self.phase.aspects.len();
        let ratings = &mut [Rating::default(); MOST_MOVES][..self.phase.turns.moves.len()];
        for place in places.clone() {
            self.phase.rate_successors(&self.states[place * aspects..][..aspects], ratings);
            for (turn, &Rating { cost, hash }) in ratings.iter().enumerate() {
                if self.offers.wants(cost)
                    && (self.is_new(hash) || self.closes_in(place, turn, cost))
                {
                    self.offers.add(cost, Link::new(place, Some(turn)));
                }
            }
        }
        !places.is_empty()
    }

    /// Makes the next level of the best offers, and returns up to `most` that are at the goal.
    pub fn descend(&mut self, most: usize) -> Vec<Path> {
        let aspects = &self.phase.aspects;
        let offers = std::mem::replace(&mut self.offers, Cheapest::new(self.width));
        let mut paths = Vec::new();
        let mut links = Vec::with_capacity(self.width);
        let mut states = Vec::with_capacity(self.width * aspects.len());
        self.costs.clear();
        for (cost, offer) in offers.into_sorted() {
            let link = match offer.turn() {
                Some(_) => offer,
                None => Link::new(self.starts[offer.from()], None),
            };
            if cost == 0 {
                paths.extend((paths.len() < most).then(|| self.path(link)));
                continue;
            }
            let at = offer.from() * aspects.len();
            if let Some(turn) = offer.turn() {
                let before = aspects.iter().zip(&self.states[at..]);
                states.extend(before.map(|(aspect, &number)| aspect.after(number, turn)));
            } else {
                states.extend(&self.start_states[at..][..aspects.len()]);
            }
            links.push(link);
            self.costs.push(cost);
        }
        self.links.push(links);
        self.states = states;
        self.expanded = 0;
        self.starts.clear();
        self.start_states.clear();
        paths
    }

    fn is_new(&mut self, hash: u64) -> bool {
        let place = (hash >> (64 - self.seen.len().trailing_zeros())) as usize;
        let mark = (hash >> 8) as u32 | 1;
        std::mem::replace(&mut self.seen[place], mark) != mark
    }

    /// Whether `turn` gains near the goal, and is not another spelling of a way already offered.
    fn closes_in(&self, place: usize, turn: usize, cost: u16) -> bool {
        let last = || self.links.last().and_then(|links| links[place].turn());
        cost <= NEAR_GOAL
            && cost < self.costs[place]
            && last().is_none_or(|last| self.phase.turns.after(last).contains(turn))
    }

    fn path(&self, mut link: Link) -> Path {
        let mut moves = Vec::new();
        for level in self.links.iter().rev() {
            let Some(turn) = link.turn() else { break };
            moves.push(self.phase.turns.moves[turn]);
            link = level[link.from()];
        }
        moves.reverse();
        Path { start: link.from(), moves }
    }
}
