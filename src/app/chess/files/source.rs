//! A file of a collection, and the pieces in which its text is stored.
//!
//! Games that leave the collection are cut out of the pieces, so that storage no longer has them.
//! The text in memory stays whole, for Undo.

use std::ops::Range;
use std::rc::Rc;

use super::collection::Key;
use crate::app::model::Effect;
use crate::app::saved::Id;
use crate::chess::catalog::{Catalog, Gap};

/// How much of a text is stored at a time. The id of a file's collection depends on it.
const PIECE_BYTES: usize = 2_000_000;

/// A stretch of the text in memory, which is stored without the games that have been cut out.
#[derive(Clone)]
pub struct Piece {
    bytes: Range<usize>,
    /// `None` when nothing is left of it.
    id: Option<Id>,
}

impl Piece {
    pub fn stored_as(id: Id, bytes: Range<usize>) -> Self {
        Self { bytes, id: Some(id) }
    }

    /// Adds the pieces that a growing text has filled. Naming one means reading all of it, so that
    /// is spread over the time in which the text comes in.
    pub fn name_whole_ones(text: &str, pieces: &mut Vec<Self>) {
        Self::name(text, text.len() / PIECE_BYTES, pieces);
    }

    pub fn name_all(text: &str, pieces: &mut Vec<Self>) {
        Self::name(text, text.len().div_ceil(PIECE_BYTES), pieces);
    }

    fn name(text: &str, count: usize, pieces: &mut Vec<Self>) {
        let cut = |piece: usize| text.floor_char_boundary(piece * PIECE_BYTES);
        for piece in pieces.len()..count {
            let bytes = cut(piece)..cut(piece + 1);
            pieces.push(Self::stored_as(Id::of_piece(&text[bytes.clone()]), bytes));
        }
    }

    /// What remains of it. `cuts` are in order, and do not overlap.
    fn without(&self, cuts: &[Range<usize>]) -> Vec<Range<usize>> {
        let Range { mut start, end } = self.bytes;
        let first = cuts.partition_point(|cut| cut.end <= start);
        let mut kept = Vec::new();
        for cut in cuts[first..].iter().take_while(|cut| cut.start < end) {
            kept.push(start..cut.start);
            start = cut.end;
        }
        kept.push(start..end);
        kept.retain(|bytes| !bytes.is_empty());
        kept
    }
}

/// A file whose games have consecutive keys.
#[derive(Clone)]
pub struct Source {
    pub first: Key,
    pub catalog: Rc<Catalog>,
    pieces: Vec<Piece>,
    /// The runs of games that the pieces leave out, counted from the file's first game.
    left_out: Rc<[Range<usize>]>,
}

impl Source {
    pub fn new(catalog: Catalog, pieces: Vec<Piece>) -> Self {
        Self { first: 0, left_out: catalog.left_out().into(), catalog: Rc::new(catalog), pieces }
    }

    /// A short text, in one step.
    pub fn of(catalog: Catalog) -> Self {
        let mut pieces = Vec::new();
        Piece::name_all(catalog.text(), &mut pieces);
        Self::new(catalog, pieces)
    }

    pub fn starting_at(self, first: Key) -> Self {
        Self { first, ..self }
    }

    /// The id of the collection that this text makes, on any device and under any name.
    pub fn collection_id(&self) -> Id {
        let pieces: Vec<String> = self.piece_ids().map(|id| id.to_string()).collect();
        Id::of_text(&format!("collection {}", pieces.join(" ")))
    }

    pub fn piece_ids(&self) -> impl Iterator<Item = Id> {
        self.pieces.iter().filter_map(|piece| piece.id.clone())
    }

    /// The keys of the games that its pieces have.
    pub fn keys(&self) -> impl Iterator<Item = Key> {
        let is_stored = |index: &usize| {
            let next = self.left_out.partition_point(|games| games.end <= *index);
            self.left_out.get(next).is_none_or(|games| !games.contains(index))
        };
        (0..self.catalog.len()).filter(is_stored).map(|index| self.first + index as Key)
    }

    /// The length of the stored text, and where games are missing from it.
    pub fn stored_shape(&self) -> (usize, Vec<Gap>) {
        let (mut bytes_cut, mut gaps) = (0, Vec::new());
        for games in self.left_out.iter() {
            let bytes = self.catalog.bytes_of(games);
            gaps.push(Gap { games: games.clone(), at: bytes.start - bytes_cut });
            bytes_cut += bytes.len();
        }
        (self.catalog.text().len() - bytes_cut, gaps)
    }

    /// Whether the games that were read from storage have the numbers that they were stored with.
    pub fn leaves_out(&self, gaps: &[Gap]) -> bool {
        self.left_out.iter().eq(gaps.iter().map(|gap| &gap.games))
    }

    pub fn store_pieces<A: 'static>(&self) -> Vec<Effect<A>> {
        let cuts = self.cuts();
        let store = |piece: &Piece| {
            Some(Effect::store_file(piece.id.as_ref()?, self.text_of(&piece.without(&cuts))))
        };
        self.pieces.iter().filter_map(store).collect()
    }

    /// Makes the pieces hold just the games that are marked, and gives those that have changed.
    /// No other piece is read.
    pub fn keep_only(&mut self, is_kept: &[bool]) -> Vec<(Id, String)> {
        let (mut left_out, mut start) = (Vec::new(), 0);
        for run in is_kept.chunk_by(PartialEq::eq) {
            if !run[0] {
                left_out.push(start..start + run.len());
            }
            start += run.len();
        }
        let old_cuts = self.cuts();
        self.left_out = left_out.into();
        let (cuts, mut changed) = (self.cuts(), Vec::new());
        for index in 0..self.pieces.len() {
            let kept = self.pieces[index].without(&cuts);
            if kept != self.pieces[index].without(&old_cuts) {
                let text = self.text_of(&kept);
                let id = (!text.is_empty()).then(|| Id::of_piece(&text));
                self.pieces[index].id = id.clone();
                changed.extend(id.map(|id| (id, text)));
            }
        }
        changed
    }

    fn cuts(&self) -> Vec<Range<usize>> {
        let bytes = self.left_out.iter().map(|games| self.catalog.bytes_of(games));
        bytes.filter(|bytes| !bytes.is_empty()).collect()
    }

    fn text_of(&self, stretches: &[Range<usize>]) -> String {
        stretches.iter().map(|bytes| &self.catalog.text()[bytes.clone()]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_are_cut_between_characters_however_the_text_comes_in() {
        let (text, mut pieces) = ("♘".repeat(1_000_000), Vec::new());
        for end in [1_999_998, 2_000_001, 2_400_000] {
            Piece::name_whole_ones(&text[..end], &mut pieces);
        }
        Piece::name_all(&text, &mut pieces);
        let lengths: Vec<usize> = pieces.iter().map(|piece| piece.bytes.len()).collect();
        assert_eq!(lengths, [1_999_998, 1_000_002]);
    }
}
