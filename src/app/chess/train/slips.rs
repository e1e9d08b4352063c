//! The variations of a repertoire that could not be read to their ends.

use crate::app::chess::files::collection::Collection;
use crate::app::chess::study::move_list::number;
use crate::chess::game::{Game, NodeId, Visit};
use crate::chess::notation::{Reading, UNREAD};
use crate::text::{grouped, shortened};

const MOST_LISTED: usize = 20;

#[derive(Default)]
pub struct Slips {
    /// The first few, each with its place.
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
            let name = format!("Game {}", grouped(place as u64 + 1));
            self.listed.extend(describe(&text.read()).iter().map(|it| format!("{name}, {it}.")));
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
fn describe(Reading { game, slips, .. }: &Reading) -> Vec<String> {
    if !slips.is_empty() {
        return slips.iter().take(MOST_LISTED).map(ToString::to_string).collect();
    }
    let by_move = |(node, line)| {
        let played = format!("{}{}", number(game, node), game.san(node)?);
        Some(format!("in the comment on {played}: “{}” could not be read", shortened(line)))
    };
    unread_lines(game).take(MOST_LISTED).filter_map(by_move).collect()
}
