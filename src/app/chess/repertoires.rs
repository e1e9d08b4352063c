//! A repertoire as it is stored: a colour, perhaps a collection, and the lines added from the board.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::remark::Command;
use super::wording::{side_key, side_name};
use crate::app::model::{Context, Effect};
use crate::app::route::{Page, Route};
use crate::app::saved::{Id, Row, RowId, Table};
use crate::app::words::t;
use crate::chess::game::{Game, NodeId};
use crate::chess::notation::write_movetext;
use crate::chess::training::game_id;
use crate::chess::{Color, Position};

/// In a link to Train it chooses a repertoire, and in one to the board it offers to add lines to it.
pub const PARAMETER: &str = "repertoire";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stored {
    /// `None` for one that was started from nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub collection: Option<Id>,
    pub color: Color,
    /// What its collection was called, for when that cannot be read.
    pub name: String,
    /// The name that the user gave it in the Library.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// When it was added. A row that does not say has that time as its id.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub added: Option<u64>,
    /// Each is a field of the row, so that lines from two tabs or devices merge, with no lock.
    #[serde(flatten)]
    pub lines: BTreeMap<String, String>,
}

impl Row for Stored {
    const TABLE: &'static str = "chess-repertoires";
    const VERSION: u32 = 2;

    /// Version 1 always had a collection, and no lines.
    fn migrate(_version: u32, json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }
}

pub fn table() -> Table {
    Table::of::<Stored>("all")
}

pub fn link_to_training(id: RowId) -> Route {
    Route::to(Page::ChessTrain).with("tab", &"repertoire").with(PARAMETER, &id)
}

/// One line of play, with its comments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub field: String,
    /// As PGN, on one line.
    pub text: String,
}

impl Line {
    /// The moves that lead to `node`, as far as any pass. A review's remarks are about one game, and
    /// a glyph could make a warning of a move, so neither is taken.
    pub fn to(game: &Game, node: NodeId) -> Option<Self> {
        let (mut line, mut end) = (Game::new(*game.start()), NodeId::ROOT);
        for step in game.path(node) {
            let Some(Ok(next)) = game.move_at(step).map(|played| line.play(end, played)) else {
                break;
            };
            end = next;
            if Command::at(game, step).is_none() {
                line.annotations_mut(end).comments = game.annotations(step).comments.clone();
            }
        }
        let mut text = write_movetext(&line);
        if *game.start() != Position::start() {
            text = format!("[FEN \"{}\"] {text}", game.start().portable_fen());
        }
        (end != NodeId::ROOT).then(|| Self { field: format!("line-{:x}", game_id(&line)), text })
    }
}

fn begins_with(line: &str, start: &str) -> bool {
    line.strip_prefix(start).is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
}

impl Stored {
    /// An empty one with its id, under a name that none of the `others` has.
    pub fn start(color: Color, others: &[&str], context: &Context) -> (RowId, Self) {
        let plain =
            color.fold(t!("files-name-white-repertoire"), t!("files-name-black-repertoire"));
        let (mut name, mut number) = (plain.to_owned(), 1);
        while others.contains(&&*name) {
            number += 1;
            name = format!("{plain} ({number})");
        }
        let (added, lines) = (Some(context.now), BTreeMap::new());
        (context.seed(), Self { collection: None, color, name, label: None, added, lines })
    }

    pub fn title(&self) -> &str {
        self.label.as_ref().unwrap_or(&self.name)
    }

    pub fn title_with_side(&self) -> String {
        let name = self.title();
        if self.collection.is_none() && self.label.is_none()
            || name.starts_with(side_name(self.color))
        {
            return name.into();
        }
        t!("training-repertoire-for", name, side = side_key(self.color))
    }

    pub fn has(&self, line: &Line) -> bool {
        self.lines.values().any(|own| begins_with(own, &line.text))
    }

    /// The line takes the place of any that it carries on.
    pub fn add<A: 'static>(&mut self, id: RowId, line: Line) -> Effect<A> {
        self.change(id, |lines| {
            lines.retain(|_, own| !begins_with(&line.text, own));
            lines.insert(line.field, line.text);
        })
    }

    pub fn change<A: 'static>(
        &mut self,
        id: RowId,
        change: impl FnOnce(&mut BTreeMap<String, String>),
    ) -> Effect<A> {
        let before = self.clone();
        change(&mut self.lines);
        Effect::put_row(table(), id, Some(&before), self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::notation::read_game;

    fn line(text: &str) -> Option<Line> {
        let game = read_game(text).into_result().unwrap();
        Line::to(&game, game.line_end(NodeId::ROOT))
    }

    #[test]
    fn a_line_keeps_its_start_and_a_persons_comments_and_nothing_else() {
        let text = |game| line(game).map(|it| it.text);
        let reviewed = "1. e4! {Best} (1. d4) f6? {[%review mistake e7e5] Mistake.} 2. -- e5";
        assert_eq!(text(reviewed).unwrap(), "1. e4 {Best} 1... f6");
        let ending = "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"] 1. Kd2";
        assert_eq!(text(ending).unwrap(), ending);
        assert_eq!(text(""), None);
    }

    #[test]
    fn a_row_of_the_last_release_is_read() {
        let json = r#"{"collection":"abc","color":"black","name":"Caro","label":"Mine"}"#;
        let stored = Stored::migrate(1, json).unwrap();
        assert_eq!((stored.title(), stored.lines.len()), ("Mine", 0));
        assert_eq!(serde_json::to_string(&stored).unwrap(), json);
    }
}
