//! The variations of a repertoire that could not be read to their ends.

use crate::app::chess::files::collection::Collection;
use crate::app::chess::letters::shown;
use crate::app::chess::study::move_list::number;
use crate::app::words::{Worded, t};
use crate::chess::game::{Game, NodeId, Visit};
use crate::chess::notation::{ReadError, Reading, UNREAD};
use crate::text::shortened;

const MOST_LISTED: usize = 100;

#[derive(Default)]
pub struct Slips {
    /// The first of them, each with its place.
    pub listed: Vec<String>,
    pub count: usize,
}

impl Slips {
    /// Takes note of those of `game`, which is at this place in the collection.
    pub fn add(&mut self, collection: &Collection, place: usize, game: &Game) {
        let count = unread_lines(game).count();
        self.count += count;
        // Finding a fault's line takes a pass over the file.
        if count > 0
            && self.listed.len() < MOST_LISTED
            && let Some(text) = collection.text(collection.order[place])
        {
            self.listed.extend(describe(place + 1, &text.read()));
            self.listed.truncate(MOST_LISTED);
        }
    }
}

/// The reader makes a comment of such a line, which outlives an edit of its game.
fn unread_lines(game: &Game) -> impl Iterator<Item = (NodeId, &str)> {
    let nodes = game.walk().filter_map(|visit| match visit {
        Visit::Move(node) => Some(node),
        Visit::StartVariation | Visit::EndVariation => None,
    });
    nodes.flat_map(|node| {
        let comments = game.annotations(node).comments.iter();
        comments.filter_map(move |comment| Some((node, comment.strip_prefix(UNREAD)?)))
    })
}

/// By line, column and cause while the text is as it came, and by move once it has been edited.
fn describe(game_number: usize, Reading { game, slips, .. }: &Reading) -> Vec<String> {
    if !slips.is_empty() {
        let by_line =
            |slip: &ReadError| t!("training-slip", game = game_number, error = slip.words());
        return slips.iter().take(MOST_LISTED).map(by_line).collect();
    }
    let by_move = |(node, line)| {
        let played = shown(&format!("{}{}", number(game, node), game.san(node)?));
        Some(t!("training-slip-in-comment", game = game_number, played, text = shortened(line)))
    };
    unread_lines(game).take(MOST_LISTED).filter_map(by_move).collect()
}
