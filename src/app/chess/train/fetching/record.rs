//! What has been fetched of each account, and whether its collection still has that.

use serde::{Deserialize, Serialize};

use crate::app::chess::my_games::{NewGame, ReadGame, Target};
use crate::app::chess::sites::account::Coverage;
use crate::app::chess::sites::{Name, Site};
use crate::app::model::{Context, Effect};
use crate::app::saved::RowId;
use crate::chess::training::identity::is_same_game;

const SETTING: &str = "chess-fetched";

/// An account that is forgotten merely starts again with its latest games.
const MOST_RECORDS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The collection, the site and the name.
    account: String,
    pub coverage: Coverage,
    /// When the oldest and the newest of the stored games were played, and their ids. The collection
    /// may have been deleted since, or this setting have come from another device without it.
    witnesses: Option<[(i64, RowId); 2]>,
}

impl Record {
    pub fn of(target: &Target, site: Site, name: &Name, context: &Context) -> Self {
        let account = format!("{} {} {}", target.id(), site.name(), name.in_lower_case());
        let found =
            context.setting::<Vec<Self>>(SETTING).into_iter().find(|it| it.account == account);
        found.unwrap_or(Self { account, ..Self::default() })
    }

    pub fn has_witnesses(&self) -> bool {
        self.witnesses.is_some()
    }

    /// Starts afresh unless both witnesses are among the collection's `games`.
    pub fn check(&mut self, games: &[RowId]) {
        let is_there = |&(_, id): &(i64, RowId)| games.iter().any(|&it| is_same_game(id, it));
        if !self.witnesses.is_some_and(|witnesses| witnesses.iter().all(is_there)) {
            self.coverage = Coverage::default();
            self.witnesses = None;
        }
    }

    /// Games come in order of time, so the ends of a batch are its oldest and its newest.
    pub fn note(&mut self, batch: &[NewGame]) {
        for game in batch.first().into_iter().chain(batch.last()) {
            let ReadGame { identity, played, .. } = game.clone().into();
            let witness = (played.unwrap_or_default(), identity);
            let [oldest, newest] = self.witnesses.unwrap_or([witness; 2]);
            self.witnesses = Some([oldest.min(witness), newest.max(witness)]);
        }
    }

    /// Only once all the games that it speaks of are stored. Each tab's record is true by itself,
    /// so it does no harm that the last to write wins.
    pub fn store<A: 'static>(&self, context: &Context) -> Effect<A> {
        let mut all: Vec<Self> = context.setting(SETTING);
        all.retain(|other| other.account != self.account);
        all.insert(0, self.clone());
        all.truncate(MOST_RECORDS);
        Effect::set_setting(SETTING, &all)
    }
}
