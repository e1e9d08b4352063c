//! One account during a fetch: its requests, the storing of its games, and what to say of it.

use super::record::Record;
use super::{Action, Effects, FetchAction};
use crate::app::chess::my_games::{self, Added, Target};
use crate::app::chess::sites::account::{Coverage, Download};
use crate::app::chess::sites::{Call, Failure, Heard, Name, Site};
use crate::app::model::{Context, Effect, Slot};
use crate::app::words::{self, t};

const SLOT: &str = "site";

/// The page plays through each game that it adds, and this many take it no noticeable time.
const BATCH: usize = 100;

pub struct Account {
    pub site: Site,
    record: Record,
    download: Download,
    call: Option<Call<Action>>,
    /// For each batch on its way to storage, what is covered once it is there. That is known only
    /// if no game was left waiting behind it.
    storing: Vec<Option<Coverage>>,
    new: usize,
    failure: Option<Failure>,
    is_stopped: bool,
    has_storage_failed: bool,
}

/// How an account's fetch has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub news: String,
    pub error: Option<String>,
}

impl Account {
    pub fn new(site: Site, name: Name, record: Record, depth: usize) -> Self {
        let download = Download::new(site, name, record.coverage.clone(), depth);
        let (call, storing, new, failure, is_stopped, has_storage_failed) = Default::default();
        Self { site, record, download, call, storing, new, failure, is_stopped, has_storage_failed }
    }

    pub fn ask(&mut self, effects: &mut Effects, context: &Context) {
        let Some(request) = self.download.next_request() else { return };
        let action = |site, heard| Action::Fetch(FetchAction::Heard(site, heard));
        match Call::open(request, Slot(SLOT, self.site as usize), action, effects, context) {
            Ok(call) => self.call = Some(call),
            Err(failure) => self.end_reply(Err(failure), effects, context),
        }
    }

    pub fn hear(&mut self, heard: Heard, effects: &mut Effects, context: &Context) {
        let Some(call) = &self.call else { return };
        let arrived = self.download.harvest.arrived;
        let outcome = match call.hear(heard, effects, context) {
            Ok(Some(bytes)) => match self.download.take(&bytes) {
                Ok(()) if self.download.harvest.arrived > arrived => return,
                Ok(()) => return effects.push(Effect::SkipRedraw),
                refused => refused,
            },
            ended => ended.map(drop),
        };
        effects.extend(self.call.take().into_iter().flat_map(Call::close));
        self.end_reply(outcome, effects, context);
    }

    fn end_reply(
        &mut self,
        outcome: Result<(), Failure>,
        effects: &mut Effects,
        context: &Context,
    ) {
        match self.download.end_reply(outcome) {
            Ok(()) => self.ask(effects, context),
            Err(failure) => self.failure = Some(failure),
        }
    }

    pub fn stop(&mut self, effects: &mut Effects) {
        if let Some(call) = self.call.take() {
            effects.extend(call.close());
            self.is_stopped = true;
            // This hands over the whole games of the reply, and the error is no news.
            let _ = self.download.end_reply(Err(Failure::Cut));
        }
    }

    pub fn has_waiting_games(&self) -> bool {
        !self.download.harvest.games.is_empty()
    }

    /// Games wait for more to join them, unless none will come or their time is up.
    pub fn should_store(&self, is_time_up: bool) -> bool {
        let least = if self.call.is_some() && !is_time_up { BATCH } else { 1 };
        self.storing.is_empty() && self.download.harvest.games.len() >= least
    }

    /// Stores a batch of the games that wait.
    pub fn store(&mut self, target: &Target, effects: &mut Effects, context: &Context) {
        let (harvest, site) = (&mut self.download.harvest, self.site);
        let batch: Vec<_> = harvest.games.drain(..harvest.games.len().min(BATCH)).collect();
        self.record.note(&batch);
        self.storing.push(harvest.games.is_empty().then(|| harvest.coverage.clone()));
        let reply = move |added| Action::Fetch(FetchAction::Stored(site, added));
        effects.push(my_games::add(target, batch, context, reply));
    }

    pub fn take_stored(&mut self, added: Added, effects: &mut Effects, context: &Context) {
        self.new += added.new;
        self.has_storage_failed |= !added.is_stored;
        // Replies may overtake each other, so only the last one out can vouch for all.
        let coverage = (!self.storing.is_empty()).then(|| self.storing.remove(0)).flatten();
        if let Some(coverage) = coverage.filter(|_| self.storing.is_empty()) {
            self.record(coverage, effects, context);
        }
    }

    fn record(&mut self, coverage: Coverage, effects: &mut Effects, context: &Context) {
        if !self.has_storage_failed && coverage != self.record.coverage {
            self.record.coverage = coverage;
            effects.push(self.record.store(context));
        }
    }

    /// Whether the collection has any of its games.
    pub fn has_games(&self) -> bool {
        self.new > 0 || self.record.has_witnesses()
    }

    pub fn is_over(&self) -> bool {
        self.call.is_none() && self.storing.is_empty() && !self.has_waiting_games()
    }

    /// What to say while it runs, and how far it has come if that is known.
    pub fn progress(&self) -> (String, Option<u32>) {
        let (harvest, site) = (&self.download.harvest, self.site.name());
        match harvest.arrived {
            0 => (t!("sites-asking", site), None),
            count => (t!("sites-so-far", site, count), harvest.percent()),
        }
    }

    /// Once it is over. The span may have grown since the last batch, by games that were left out.
    pub fn conclude(
        &mut self,
        wanted_older: bool,
        effects: &mut Effects,
        context: &Context,
    ) -> Report {
        self.record(self.download.harvest.coverage.clone(), effects, context);
        let (harvest, site, count) = (&self.download.harvest, self.site.name(), self.new);
        let name = harvest.name.as_typed();
        let error = match self.failure {
            _ if self.has_storage_failed => Some(t!("sites-not-stored", site)),
            Some(Failure::NotFound) => Some(t!("sites-not-found", site, name)),
            failure => failure.map(|failure| failure.words(self.site)),
        };
        let left_out = harvest.left_out.sentences();
        let is_blank = harvest.coverage.is_empty() && harvest.arrived == 0 && left_out.is_empty();
        let tally = match count {
            _ if self.is_stopped => Some(t!("sites-stopped", site, count)),
            0 if error.is_some() => None,
            0 if is_blank => Some(t!("sites-no-games", site, name)),
            0 => Some(t!("sites-no-new-games", site)),
            _ => Some(t!("sites-new-games", site, count)),
        };
        let is_at_first = wanted_older && harvest.coverage.is_whole;
        let at_first = is_at_first.then(|| t!("sites-no-older-games").into());
        let news =
            words::sentences([tally, at_first].into_iter().chain(left_out.into_iter().map(Some)));
        Report { news, error }
    }
}
