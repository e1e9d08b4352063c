//! The start page: the last work, what is due, and a box for anything.

use super::chess;
use super::incoming::{Contents, Incoming};
use super::model::{Context, Effect, Effects, Model};
use super::route::Route;
use super::saved::{Id, Kind, Place, Shelf, Summary, Topic};
use super::words::t;

const MOST_RECENT: usize = 5;
/// The box lays out all of its text at once, so a longer one that is not recognised stays out.
const MOST_TEXT_BYTES: usize = 200_000;

pub enum Action {
    Listed(Vec<Summary>),
    ChessCardsCounted(usize),
    Type(String),
}

/// A document of the user's, and the way to it.
pub struct Recent {
    pub title: String,
    pub kind: Kind,
    pub changed: u64,
    pub link: Route,
}

pub struct Start {
    /// Newest first. `None` until the store has answered.
    pub recent: Option<Vec<Recent>>,
    pub chess_cards_due: usize,
    pub text: String,
    pub is_unrecognised: bool,
    /// The text is stored as the place in this document, so that Back and a reload find it.
    id: Id,
}

impl Recent {
    fn of(summary: Summary) -> Option<Self> {
        let Summary { id, kind, title, shelf, time, .. } = summary;
        let page = kind.page().filter(|_| matches!(shelf, Shelf::Saved | Shelf::Recent))?;
        let title = if title.is_empty() { t!("start-untitled").into() } else { title };
        Some(Self { title, kind, changed: time, link: Route::to(page).with_document(&id) })
    }
}

impl Model for Start {
    type Action = Action;

    fn start(id: Id, place: &Place, _link: &Route, context: &Context) -> (Self, Effects<Self>) {
        let text = place.read().unwrap_or_default();
        let effects = vec![
            Effect::list(Action::Listed),
            chess::train::due::count_due(context, Action::ChessCardsCounted),
        ];
        (Self { recent: None, chess_cards_due: 0, text, is_unrecognised: false, id }, effects)
    }

    fn update(&mut self, action: Action, _context: &Context) -> Effects<Self> {
        match action {
            Action::Listed(all) => {
                self.recent =
                    Some(all.into_iter().filter_map(Recent::of).take(MOST_RECENT).collect());
            }
            Action::ChessCardsCounted(count) => self.chess_cards_due = count,
            Action::Type(text) => {
                self.text = text;
                self.is_unrecognised = false;
                return vec![Effect::store_place(&self.id, self.text.clone())];
            }
        }
        Vec::new()
    }

    /// Only a text that is no page's comes here. It is put in the box, where it can be mended.
    fn take_in(&mut self, incoming: Incoming, context: &Context) -> Effects<Self> {
        match incoming.contents {
            Contents::Text(text) if text.len() <= MOST_TEXT_BYTES => {
                let effects = self.update(Action::Type(text), context);
                self.is_unrecognised = true;
                effects
            }
            _ => vec![Effect::warn(t!("incoming-unknown-text"))],
        }
    }

    fn storage_changed(&mut self, topic: &Topic) -> Effects<Self> {
        (*topic == Topic::Documents).then(|| Effect::list(Action::Listed)).into_iter().collect()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::app::chess::train::cards::Card;
    use crate::app::cube::replay::{self, Field, Replay};
    use crate::app::incoming::Matter;
    use crate::app::model::harness::Harness;
    use crate::app::saved::memory::Profile;
    use crate::app::saved::{Command, Item, Row, Table};

    fn titles(start: &Harness<Start>) -> Vec<&str> {
        start.model.recent.iter().flatten().map(|recent| &*recent.title).collect()
    }

    #[test]
    fn the_newest_work_is_listed_and_leads_to_its_document_until_it_is_deleted() {
        let profile = Profile::new();
        for count in 1..=6 {
            let mut page = Harness::<Replay>::open_in(&profile, "#/cube?moves=U");
            page.send(replay::Action::Type(Field::Moves, format!("R{count}")));
            page.wait(1000);
        }
        Harness::<Replay>::open_in(&profile, "#/cube?moves=F");
        let mut start = Harness::<Start>::open_in(&profile, "#/");
        assert_eq!(titles(&start), ["3×3 · R6", "3×3 · R5", "3×3 · R4", "3×3 · R3", "3×3 · R2"]);

        let link = start.model.recent.as_ref().unwrap()[1].link.clone();
        let opened = Harness::<Replay>::open_in(&profile, &link.to_string());
        assert_eq!(opened.model.address().unwrap().get("moves"), Some("R5"));
        drop(opened);
        let item = Item::Document(link.document().unwrap());
        start.run(vec![Effect::run(Command::MoveToBin(vec![item]))]);
        assert_eq!(titles(&start)[..2], ["3×3 · R6", "3×3 · R4"]);
    }

    #[test]
    fn only_the_chess_cards_whose_day_has_come_are_due() {
        #[derive(serde::Serialize, serde::Deserialize)]
        struct AnyCard(serde_json::Value);
        impl Row for AnyCard {
            const TABLE: &'static str = Card::TABLE;
            const VERSION: u32 = Card::VERSION;
        }
        let mut start = Harness::<Start>::open("#/");
        assert_eq!(start.model.chess_cards_due, 0);
        for (id, due) in [(1, 0), (2, 1_000_000)] {
            let card = AnyCard(json!({ "memory": { "due": due } }));
            start.run(vec![Effect::put_row(Table::of::<AnyCard>("all"), id, None, &card)]);
        }
        assert_eq!(start.reload().model.chess_cards_due, 1);
    }

    #[test]
    fn a_text_that_is_not_recognised_is_kept_in_the_box_through_a_reload() {
        let mut start = Harness::<Start>::open("#/");
        start
            .take_in(Incoming { matter: Matter::Unknown, contents: Contents::Text("what".into()) });
        assert!(start.model.is_unrecognised);
        start.send(Action::Type("what now".into()));
        assert!(!start.model.is_unrecognised);
        assert_eq!(start.reload().model.text, "what now");
    }
}
