//! Results, and the merging of them into one for each class.

use std::collections::HashMap;

use super::search::Progress;
use crate::cube::Move;

/// A sequence that meets a search's goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub(super) moves: Vec<Move>,
    pub(super) pieces_off: usize,
    pub(super) class: u64,
    pub(super) rank: u64,
}

impl Found {
    /// The sequence, simplified.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The number of pieces that it leaves off.
    pub fn pieces_off(&self) -> usize {
        self.pieces_off
    }

    /// A 64-bit fingerprint that the results of one class share. It may change between releases.
    pub fn class(&self) -> u64 {
        self.class
    }
}

/// A result in any form.
pub(crate) trait Ranked {
    fn class(&self) -> u64;

    /// Lower is better: shorter, then with fewer pieces off, then easier to turn.
    fn rank(&self) -> u64;
}

impl Ranked for Found {
    fn class(&self) -> u64 {
        self.class
    }

    fn rank(&self) -> u64 {
        self.rank
    }
}

/// A rank's top byte is its sequence's length.
pub(super) fn length_of(rank: u64) -> u8 {
    rank.to_be_bytes()[0]
}

/// The best result of each class, whichever workers sent them and in whatever order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Findings<T> {
    /// Classes in the order they were first found.
    results: Vec<T>,
    places: HashMap<u64, usize>,
}

impl<T> Default for Findings<T> {
    fn default() -> Self {
        Self { results: Vec::new(), places: HashMap::new() }
    }
}

impl<T: Ranked> Findings<T> {
    /// Keeps `result` unless its class has a better one. True if the class is new.
    pub fn offer(&mut self, result: T) -> bool {
        let known = self.results.len();
        let place = *self.places.entry(result.class()).or_insert(known);
        match self.results.get_mut(place) {
            Some(held) if result.rank() < held.rank() => *held = result,
            Some(_) => {}
            None => self.results.push(result),
        }
        place == known
    }

    /// In the order that the classes were first found.
    pub fn as_found(&self) -> &[T] {
        &self.results
    }

    /// Best first.
    pub fn ranked(&self) -> Vec<&T> {
        let mut ranked: Vec<&T> = self.results.iter().collect();
        ranked.sort_unstable_by_key(|result| result.rank());
        ranked
    }

    /// Whether there are `wanted` classes that no shorter one can still displace.
    pub fn has_enough(&self, wanted: usize, progress: Progress) -> bool {
        let is_settled =
            |result: &&T| progress.is_done() || length_of(result.rank()) <= progress.complete + 1;
        self.results.len() >= wanted && self.results.iter().filter(is_settled).count() >= wanted
    }
}
