//! How many cards are due, for a page that has none of the trainer's code.

use serde::{Deserialize, Serialize};

use super::cards::Card;
use super::schedule::{self, Day};
use crate::app::model::{Context, Effect};
use crate::app::saved::{Row, RowId, Rows, Table};

/// The ids, in order, of the cards that no repertoire has any more. Telling them takes playing
/// through every repertoire, so the Train page notes them here.
pub(super) const DORMANT_SETTING: &str = "chess-train-dormant";

/// As much of a [`Card`] as says when it is due.
#[derive(Serialize, Deserialize)]
struct Scheduled {
    memory: Due,
}

#[derive(Serialize, Deserialize)]
struct Due {
    due: Day,
}

impl Row for Scheduled {
    const TABLE: &'static str = Card::TABLE;
    const VERSION: u32 = Card::VERSION;

    fn migrate(_: u32, json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }
}

/// Replies with the number of cards that are due today.
pub fn count_due<A: 'static>(
    context: &Context,
    reply: impl FnOnce(usize) -> A + 'static,
) -> Effect<A> {
    let today = schedule::today(context);
    let dormant: Vec<RowId> = context.setting(DORMANT_SETTING);
    Effect::read_rows(Table::of::<Scheduled>("all"), move |cards: Rows<Scheduled>| {
        let is_due = |(id, card): &&(RowId, Scheduled)| {
            card.memory.due <= today && dormant.binary_search(id).is_err()
        };
        reply(cards.rows.iter().filter(is_due).count())
    })
}
