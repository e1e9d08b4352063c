//! A browser tab for tests. It runs a model's effects against a store in memory and the real jobs.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use super::{Context, Effect, Effects, JobEvent, JobRequest, Model, Slot};
use crate::app::incoming::Incoming;
use crate::app::library::Listed;
use crate::app::route::Route;
use crate::app::saved::memory::{Profile, Tab, finish};
use crate::app::saved::{Command, Event, Host, Id, Shelf, Store};
use crate::jobs::{self, Runner, WorkerKind};

struct Running<A> {
    request: JobRequest<A>,
    /// `None` until the test lets it run.
    runner: Option<Box<dyn Runner>>,
}

pub struct Harness<M: Model> {
    pub model: M,
    pub store: Store<Tab>,
    pub notices: Vec<String>,
    pub announcements: Vec<String>,
    /// What was copied, and the name and text of what was downloaded.
    pub copied: Vec<String>,
    pub downloads: Vec<(String, String)>,
    pub sounds: usize,
    /// The last link that the model asked to follow.
    pub followed: Option<Route>,
    buttons: Vec<(&'static str, M::Action)>,
    jobs: BTreeMap<Slot, Running<M::Action>>,
    timers: BTreeMap<Slot, (u64, M::Action)>,
    link: Route,
}

fn context(tab: &Tab) -> Context {
    let profile = tab.profile.clone();
    Context::new(tab.now(), tab.seed(), move |name| profile.settings.borrow().get(name).cloned())
}

impl<M: Model> Harness<M> {
    /// Follows a link, such as `#/cube?moves=R`, in a new browser.
    pub fn open(link: &str) -> Self {
        Self::open_in(&Profile::new(), link)
    }

    /// The same in a new tab of a browser.
    pub fn open_in(profile: &Rc<Profile>, link: &str) -> Self {
        Self::arrive(profile.new_tab(), link.parse().unwrap(), None)
    }

    /// The same in a browser that holds the sample of format 1.
    pub fn open_in_version_1(link: &str) -> Self {
        let profile = Profile::of_version_1();
        assert!(finish(profile.new_tab().migrate(Vec::new(), Vec::new(), &drop)));
        Self::open_in(&profile, link)
    }

    fn arrive(store: Store<Tab>, link: Route, in_history: Option<Id>) -> Self {
        let opening = finish(store.open(link.clone(), in_history));
        let (model, effects) = super::open(&opening, &context(&store.host));
        let mut harness = Self {
            model,
            store,
            notices: Vec::new(),
            announcements: Vec::new(),
            copied: Vec::new(),
            downloads: Vec::new(),
            sounds: 0,
            followed: None,
            buttons: Vec::new(),
            jobs: BTreeMap::new(),
            timers: BTreeMap::new(),
            link,
        };
        harness.run(effects);
        harness
    }

    pub fn profile(&self) -> Rc<Profile> {
        self.store.host.profile.clone()
    }

    /// What the browser's history would remember of the page now.
    pub fn history_entry(&self) -> (Route, Option<Id>) {
        (self.model.address().unwrap_or_else(|| self.link.clone()), self.store.shown())
    }

    fn suspend(&mut self) {
        let effects = self.model.suspend(&context(&self.store.host));
        self.run(effects);
    }

    pub fn reload(mut self) -> Self {
        self.suspend();
        let ((link, id), store) = (self.history_entry(), self.profile().new_tab());
        store.host.last.swap(&self.store.host.last);
        drop(self);
        Self::arrive(store, link, id)
    }

    /// Follows a link in the same tab.
    pub fn go<N: Model>(self, link: &str) -> Harness<N> {
        self.go_back((link.parse().unwrap(), None))
    }

    pub fn go_back<N: Model>(mut self, (link, id): (Route, Option<Id>)) -> Harness<N> {
        self.suspend();
        Harness::arrive(self.store, link, id)
    }

    pub fn send(&mut self, action: M::Action) {
        let effects = self.model.update(action, &context(&self.store.host));
        self.run(effects);
    }

    pub fn take_in(&mut self, incoming: Incoming) {
        let effects = self.model.take_in(incoming, &context(&self.store.host));
        self.run(effects);
    }

    /// Presses the newest notice's button that has this label.
    pub fn press(&mut self, label: &str) {
        let index = self.buttons.iter().rposition(|(name, _)| *name == label).expect(label);
        let (_, action) = self.buttons.remove(index);
        self.send(action);
    }

    /// Lets time pass, and timers ring.
    pub fn wait(&mut self, milliseconds: u64) {
        let profile = self.profile();
        let end = profile.now.get() + milliseconds;
        let next = |timers: &BTreeMap<Slot, (u64, _)>| {
            timers.iter().map(|(slot, (due, _))| (*due, *slot)).min().filter(|(due, _)| *due <= end)
        };
        while let Some((due, slot)) = next(&self.timers) {
            profile.now.set(due);
            let (_, action) = self.timers.remove(&slot).unwrap();
            self.send(action);
        }
        profile.now.set(end);
    }

    /// The slots whose workers have a request in hand.
    pub fn running(&self) -> Vec<Slot> {
        self.jobs.keys().copied().collect()
    }

    /// Runs one slice of a job.
    pub fn advance(&mut self, slot: impl Into<Slot>) {
        let slot = slot.into();
        let Running { request, runner } = self.jobs.get_mut(&slot).expect("no such job");
        let runner = runner.get_or_insert_with(|| start(request));
        let (replies, listener) = (RefCell::new(Vec::new()), request.listener.clone());
        let is_done =
            runner.advance_json(&|json| replies.borrow_mut().push(json.unwrap())).is_break();
        let replies = replies.into_inner();
        let events = replies.iter().map(|json| JobEvent::Reply(&**json));
        for event in events.chain(is_done.then_some(JobEvent::Done)) {
            // An earlier reply may have made the model stop or replace the job.
            if !self.jobs.get(&slot).is_some_and(|job| Rc::ptr_eq(&job.request.listener, &listener))
            {
                return;
            }
            if event == JobEvent::Done {
                self.jobs.remove(&slot);
            }
            self.send(listener(event).unwrap());
        }
    }

    /// Runs every job to its end, and any that those lead to.
    pub fn finish_jobs(&mut self) {
        while !self.jobs.is_empty() {
            for slot in self.running() {
                if self.jobs.contains_key(&slot) {
                    self.advance(slot);
                }
            }
        }
    }

    /// Answers for a job without running it.
    pub fn reply(&mut self, slot: impl Into<Slot>, reply: &impl serde::Serialize) {
        let (listener, json) =
            (&self.jobs[&slot.into()].request.listener, serde_json::to_string(reply));
        self.send(listener(JobEvent::Reply(&json.unwrap())).unwrap());
    }

    /// Ends a job without running it, with `Done` or `Failed`.
    pub fn end_job(&mut self, slot: impl Into<Slot>, event: JobEvent<&str>) {
        let job = self.jobs.remove(&slot.into()).expect("no such job");
        self.send((job.request.listener)(event).unwrap());
    }

    /// What the Library shows on a shelf, newest first.
    fn listed(&self, shelf: Shelf) -> impl Iterator<Item = Listed> {
        let all = Listed::all(finish(self.store.list()), finish(self.store.list_rows()));
        all.into_iter().filter(move |listed| listed.shelf == shelf)
    }

    pub fn titles(&self, shelf: Shelf) -> Vec<String> {
        self.listed(shelf).map(|listed| listed.title).collect()
    }

    /// Restores all that is in the bin.
    pub fn restore_bin(&mut self) {
        let items = self.listed(Shelf::Bin).map(|listed| listed.item).collect();
        self.run(vec![Effect::run(Command::Restore(items))]);
    }

    /// Deletes for good all that is in the bin.
    pub fn empty_bin(&mut self) {
        let items = self.listed(Shelf::Bin).map(|listed| listed.item).collect();
        self.run(vec![Effect::run(Command::Destroy(items))]);
    }

    pub fn run(&mut self, effects: Effects<M>) {
        let mut replies = VecDeque::new();
        for effect in effects {
            match effect {
                Effect::Write(write) => self.store.write(write),
                Effect::Read(read) => replies.extend(finish(self.store.read(read))),
                Effect::Manage(request) => replies.extend(finish(self.store.manage(request))),
                Effect::SetSetting { name, text } => self.store.host.set_setting(name, &text),
                Effect::StartJob(slot, request) => {
                    self.jobs.insert(slot, Running { request, runner: None });
                }
                Effect::StopJob(slot) | Effect::EndWorker(slot) => _ = self.jobs.remove(&slot),
                Effect::StartTimer { slot, milliseconds, action } => {
                    self.timers
                        .insert(slot, (self.store.host.now() + u64::from(milliseconds), action));
                }
                Effect::StopTimer(slot) => _ = self.timers.remove(&slot),
                Effect::Notice(notice) => {
                    self.notices.push(notice.text);
                    self.buttons.extend(notice.button);
                }
                Effect::Announce(text) => self.announcements.push(text),
                Effect::Copy { text, .. } => self.copied.push(text),
                Effect::Download { name, parts, .. } | Effect::Share { name, parts } => {
                    self.downloads.push((name, parts.concat()))
                }
                Effect::Go(route) => self.followed = Some(route),
                Effect::Sound(_) => self.sounds += 1,
                Effect::SkipRedraw => {}
            }
        }
        finish(self.store.flush());
        let changed: Vec<_> = (self.store.host.events.borrow_mut())
            .extract_if(.., |event| matches!(event, Event::Changed(_)))
            .collect();
        replies.into_iter().for_each(|action| self.send(action));
        for event in changed {
            if let Event::Changed(topic) = event {
                let effects = self.model.storage_changed(&topic);
                self.run(effects);
            }
        }
    }
}

fn start<A>(request: &JobRequest<A>) -> Box<dyn Runner> {
    let mut runner = match request.worker {
        WorkerKind::Cube => jobs::cube::runner(request.kind),
        WorkerKind::Chess => jobs::chess::runner(request.kind),
    }
    .unwrap();
    let file =
        request.upload.as_ref().map(|upload| upload.contents.downcast_ref::<Vec<u8>>().unwrap());
    runner.start_json(&request.json, file.cloned()).unwrap();
    runner
}
