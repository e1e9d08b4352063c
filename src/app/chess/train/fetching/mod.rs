//! Fetching the user's games, or an opponent's, by name.

mod account;
mod form;
mod record;
#[cfg(test)]
mod tests;

use self::account::Account;
pub use self::account::Report;
pub use self::form::Form;
use self::form::target;
use self::record::Record;
use super::{Action, Effects};
use crate::app::chess::files::growing::StoredGame;
use crate::app::chess::my_games::{self, Added, Target};
use crate::app::chess::sites::{Heard, Name, Site, TOKEN_SETTING};
use crate::app::model::{Context, Effect};
use crate::app::saved::{Deleted, RowId, Rows, Shelf, Summary};
use crate::app::words::{self, t};

const NAMES_SETTING: &str = "chess-accounts";

/// How many games of each site a first fetch may take. The first is the default.
pub const AMOUNTS: [usize; 4] = [100, 300, 1000, 5000];

const STORE_SLOT: &str = "fetched";
/// A game waits at most so long to be stored with others.
const STORE_MS: u32 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    Own,
    Opponent,
}

#[derive(Clone, Debug)]
pub enum FetchAction {
    Type(Whose, Site, String),
    SetAmount(usize),
    SetToken(String),
    Fetch(Whose),
    FetchOlder(Whose),
    Stop,
    OpenOpponent,
    CloseOpponent,

    /// The games that the collection has, for the run with this number.
    Checked(u32, Vec<RowId>),
    Heard(Site, Heard),
    Stored(Site, Added),
    StoreWaiting,
}

#[derive(Default)]
pub struct Fetching {
    forms: [Form; 2],
    pub amount: usize,
    pub token: String,
    pub shows_opponent: bool,
    /// A site gets one request at a time, so there is one run at a time.
    run: Option<Run>,
    runs: u32,
}

struct Run {
    whose: Whose,
    target: Target,
    wants_older: bool,
    /// Until the collection has been checked.
    names: Vec<(Site, Name)>,
    accounts: Vec<Account>,
    is_timer_set: bool,
}

impl Fetching {
    pub(super) fn new(context: &Context) -> Self {
        let mut names = context.setting::<Vec<String>>(NAMES_SETTING).into_iter();
        let names = Site::ALL.map(|_| names.next().unwrap_or_default());
        let mut own = Form { names, ..Form::default() };
        own.look_for_collection(Whose::Own, context);
        let (forms, token) = ([own, Form::default()], context.setting(TOKEN_SETTING));
        Self { forms, amount: AMOUNTS[0], token, ..Self::default() }
    }

    pub fn form(&self, whose: Whose) -> &Form {
        &self.forms[whose as usize]
    }

    /// Whose games are being fetched.
    pub fn running(&self) -> Option<Whose> {
        self.run.as_ref().map(|run| run.whose)
    }

    /// For a site that is still being fetched from, what to say and perhaps how far it has come.
    pub fn progress(&self, whose: Whose, site: Site) -> Option<(String, Option<u32>)> {
        let run = self.run.as_ref().filter(|run| run.whose == whose)?;
        if run.names.iter().any(|(other, _)| *other == site) {
            return Some((t!("sites-asking", site = site.name()), None));
        }
        run.accounts.iter().find(|account| account.site == site).map(Account::progress)
    }

    pub(super) fn update(
        &mut self,
        action: FetchAction,
        library: &[Summary],
        context: &Context,
    ) -> Effects {
        let mut effects = Vec::new();
        let is_time_up = matches!(action, FetchAction::StoreWaiting);
        match action {
            FetchAction::Type(whose, site, text) => {
                let form = &mut self.forms[whose as usize];
                form.names[site as usize] = text;
                form.reports[site as usize] = None;
                form.error = None;
                form.look_for_collection(whose, context);
            }
            FetchAction::SetAmount(amount) => self.amount = amount,
            FetchAction::SetToken(token) => {
                effects.push(Effect::set_setting(TOKEN_SETTING, &token.trim().to_owned()));
                self.token = token;
            }
            FetchAction::Fetch(whose) => return self.start(whose, false, library, context),
            FetchAction::FetchOlder(whose) => return self.start(whose, true, library, context),
            FetchAction::Stop => self.stop(&mut effects),
            FetchAction::OpenOpponent => self.shows_opponent = true,
            FetchAction::CloseOpponent => {
                self.shows_opponent = false;
                if self.running() == Some(Whose::Opponent) {
                    self.stop(&mut effects);
                }
            }

            FetchAction::Checked(number, games) => {
                if let Some(run) = self.run.as_mut().filter(|_| number == self.runs) {
                    run.begin(&games, self.amount, &mut effects, context);
                }
            }
            FetchAction::Heard(site, heard) => {
                if let Some(account) = self.account(site) {
                    account.hear(heard, &mut effects, context);
                }
            }
            FetchAction::Stored(site, added) => {
                if let Some(account) = self.account(site) {
                    account.take_stored(added, &mut effects, context);
                }
            }
            FetchAction::StoreWaiting => {
                self.run.iter_mut().for_each(|run| run.is_timer_set = false);
            }
        }
        self.go_on(is_time_up, &mut effects, context);
        effects
    }

    /// The page may be left, which ends its requests, so all that has arrived is stored.
    pub(super) fn suspend(&mut self, context: &Context) -> Effects {
        let mut effects = Vec::new();
        if let Some(Run { target, accounts, .. }) = &mut self.run {
            for account in accounts {
                while account.has_waiting_games() {
                    account.store(target, &mut effects, context);
                }
            }
        }
        effects
    }

    fn account(&mut self, site: Site) -> Option<&mut Account> {
        self.run.as_mut()?.accounts.iter_mut().find(|account| account.site == site)
    }

    fn start(
        &mut self,
        whose: Whose,
        wants_older: bool,
        library: &[Summary],
        context: &Context,
    ) -> Effects {
        let (form, mut effects) = (&mut self.forms[whose as usize], Vec::new());
        if self.run.is_some() {
            return effects;
        }
        form.reports = Default::default();
        let read = form.read_names();
        form.error = read.as_ref().err().cloned();
        let Ok(names) = read else { return effects };
        form.names = Default::default();
        for (site, name) in &names {
            form.names[*site as usize] = name.as_typed().into();
        }
        if whose == Whose::Own {
            effects.push(Effect::set_setting(NAMES_SETTING, &form.names.to_vec()));
        }
        let target = target(whose, &names);
        // Its games would count as fetched, and yet be nowhere to be seen.
        if library.iter().any(|it| it.id == target.id() && it.shelf == Shelf::Bin) {
            let reply = |_| Action::Fetch(FetchAction::StoreWaiting);
            effects.push(my_games::add_chosen(&target.empty(), Vec::new(), context, reply));
        }
        self.runs += 1;
        let number = self.runs;
        let checked = move |live: Rows<StoredGame>, deleted: Deleted<StoredGame>| {
            let in_bin = deleted.iter().filter(|(_, game)| game.is_some()).map(|(id, _)| *id);
            let games = live.rows.iter().map(|(id, _)| *id).chain(in_bin).collect();
            Action::Fetch(FetchAction::Checked(number, games))
        };
        effects.push(Effect::read_rows_and_deleted(target.table(), checked));
        let (accounts, is_timer_set) = Default::default();
        self.run = Some(Run { whose, target, wants_older, names, accounts, is_timer_set });
        effects
    }

    fn stop(&mut self, effects: &mut Effects) {
        if let Some(run) = &mut self.run {
            run.names.clear();
            run.accounts.iter_mut().for_each(|account| account.stop(effects));
        }
    }

    /// Stores what is ready, reports on each account that is over, and ends the run with the last.
    fn go_on(&mut self, is_time_up: bool, effects: &mut Effects, context: &Context) {
        let Some(run) = &mut self.run else { return };
        let form = &mut self.forms[run.whose as usize];
        for account in &mut run.accounts {
            if account.should_store(is_time_up) {
                account.store(&run.target, effects, context);
            }
            if account.is_over() {
                let report = account.conclude(run.wants_older, effects, context);
                form.reports[account.site as usize] = Some(report);
                if account.has_games() {
                    form.collection = Some(run.target.id());
                }
            }
        }
        run.accounts.retain(|account| !account.is_over());
        if !run.is_timer_set && run.accounts.iter().any(Account::has_waiting_games) {
            run.is_timer_set = true;
            effects.push(Effect::after(
                STORE_SLOT,
                STORE_MS,
                Action::Fetch(FetchAction::StoreWaiting),
            ));
        }
        if run.accounts.is_empty() && run.names.is_empty() {
            let news = form.reports.iter().map(|report| report.as_ref().map(|it| &it.news));
            effects.extend([
                Effect::Announce(words::sentences(news)),
                Effect::stop_timer(STORE_SLOT),
                Effect::list(Action::Listed),
            ]);
            self.run = None;
        }
    }
}

impl Run {
    fn begin(&mut self, games: &[RowId], amount: usize, effects: &mut Effects, context: &Context) {
        for (site, name) in std::mem::take(&mut self.names) {
            let mut record = Record::of(&self.target, site, &name, context);
            record.check(games);
            let depth = if self.wants_older { record.coverage.depth + amount } else { amount };
            let mut account = Account::new(site, name, record, depth);
            account.ask(effects, context);
            self.accounts.push(account);
        }
    }
}
