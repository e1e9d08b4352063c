//! The page's state and its workers. Thousands of results are too many to copy for each action,
//! so the state is changed in place and the page is told when to redraw.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use yew::prelude::*;

use crate::app::cube::find::{Edit, Form, Run, SavedRun, Status, View, settings_of};
use crate::app::route::Route;
use crate::jobs::cube::find::{FindJob, Reply, Settings};
use crate::random::fresh_seed;
use crate::ui::platform::browser;
use crate::ui::platform::worker::{JobEvent, Worker};
use crate::ui::{notices, storage};

/// The saved part that holds the results.
pub const RESULTS: &str = "results";
/// However many workers reply, a running search is drawn this often: drawing takes their cores.
const REDRAW_MS: u32 = 400;
/// The more results a running search has, the longer it waits between saves: 1 ms for so many.
const RESULTS_PER_MS: u64 = 8;
/// A wasm heap never shrinks, so a worker that took more than this is not kept.
const MOST_IDLE_MEMORY: u64 = 50_000_000;

pub struct State {
    pub form: Form,
    pub run: Option<Run>,
    pub view: View,
    workers: Vec<Worker<FindJob>>,
    keeps_workers: bool,
    redraw_timer: Option<Timeout>,
    /// Whether the user has done anything; an example that ran by itself is not saved.
    is_work: bool,
    /// Counts the times that the results were worth saving.
    revision: u32,
    revised_at: u64,
    has_unsaved: bool,
    /// Whether the page opened on an example or a link, whose search starts by itself.
    is_new: bool,
}

#[derive(Clone)]
pub struct Session {
    state: Rc<RefCell<State>>,
    redraw: UseForceUpdateHandle,
}

impl Session {
    pub fn open(link: &Route, redraw: UseForceUpdateHandle) -> Self {
        let saved = storage::resume(storage::MAIN, Some::<Settings>);
        let run = storage::resume(RESULTS, |saved: Option<SavedRun>| Some(saved.map(Run::restore)));
        let is_new = saved.is_none();
        let settings = saved.map_or_else(|| settings_of(link), Ok).unwrap_or_else(|name| {
            notices::warn(format!("The link’s “{name}” cannot be read, so this is an example."));
            Settings::default()
        });
        let state = State {
            form: Form::new(settings),
            run: run.flatten(),
            view: View::default(),
            workers: Vec::new(),
            keeps_workers: true,
            redraw_timer: None,
            is_work: false,
            revision: 0,
            revised_at: 0,
            has_unsaved: false,
            is_new,
        };
        Self { state: Rc::new(RefCell::new(state)), redraw }
    }

    pub fn state(&self) -> Ref<'_, State> {
        self.state.borrow()
    }

    /// A callback that runs `action` on this session.
    pub fn on<T: 'static>(&self, action: impl Fn(&Self, T) + 'static) -> Callback<T> {
        let session = self.clone();
        Callback::from(move |value| action(&session, value))
    }

    pub fn start_if_new(&self) {
        if self.state().is_new {
            self.launch();
        }
    }

    /// The workers' callbacks hold the session, so it does not go away by itself.
    pub fn close(&self) {
        let mut state = self.state.borrow_mut();
        state.workers.clear();
        state.redraw_timer = None;
    }

    pub fn edit(&self, edit: Edit) {
        let painted = self.change(|state| state.form.edit(edit));
        if let Some(settings) = painted {
            let undo = self.on(move |session, ()| session.edit(Edit::Restore(settings.clone())));
            notices::offer("Your painted stickers were replaced.", "Undo", undo);
        }
    }

    pub fn set_view(&self, view: View) {
        self.state.borrow_mut().view = view;
        self.redraw.force_update();
    }

    pub fn search(&self) {
        self.state.borrow_mut().is_work = true;
        let Some(replaced) = self.launch().filter(Run::was_costly) else { return };
        let replaced = RefCell::new(Some(replaced));
        let undo = self.on(move |session, ()| {
            let Some(mut run) = replaced.take() else { return };
            run.stop();
            session.change(|state| {
                state.form.edit(Edit::Restore(run.settings.clone()));
                state.run = Some(run);
                state.settle();
            });
        });
        notices::offer("The earlier results were replaced.", "Undo", undo);
    }

    pub fn stop(&self) {
        self.change(|state| {
            state.run.iter_mut().for_each(Run::stop);
            state.settle();
        });
    }

    /// Makes a change that is the user's work.
    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        self.state.borrow_mut().is_work = true;
        let outcome = change(&mut self.state.borrow_mut());
        self.redraw.force_update();
        outcome
    }

    /// Starts the form's search unless it is refused, and gives the run that it replaces.
    fn launch(&self) -> Option<Run> {
        let mut state = self.state.borrow_mut();
        let memory = state.form.memory().ok()?;
        let cores = window().navigator().hardware_concurrency() as usize;
        let requests = state.form.requests(cores, fresh_seed());
        state.release_workers();
        state.workers.resize_with(requests.len(), Worker::default);
        state.keeps_workers = memory <= MOST_IDLE_MEMORY;
        let run = Run::start(state.form.settings().clone(), requests.len(), browser::now());
        let replaced = state.run.replace(run);
        state.view.page = 0;
        state.revision += 1;

        // A worker that cannot start says so at once, and the state must be free to hear it.
        let workers = std::mem::take(&mut state.workers);
        drop(state);
        for (worker, request) in workers.iter().zip(&requests) {
            let (session, part) = (self.clone(), request.part);
            worker.start(request, move |event| session.hear(part, event));
        }
        if self.state().is_running() {
            self.state.borrow_mut().workers = workers;
        }
        self.redraw.force_update();
        replaced
    }

    fn hear(&self, part: usize, event: JobEvent<Reply>) {
        let mut state = self.state.borrow_mut();
        let Some(run) = state.run.as_mut().filter(|run| run.status == Status::Running) else {
            return;
        };
        let (now, known) = (browser::now(), run.hits().len() as u64);
        let has_hits = matches!(&event, JobEvent::Reply(reply) if !reply.hits.is_empty());
        let standing = run.standing();
        match event {
            JobEvent::Reply(reply) => run.hear(part, reply, now),
            JobEvent::Done => run.part_done(),
            JobEvent::Failed => run.stop(),
        }
        if run.status != Status::Running {
            state.settle();
            drop(state);
            return self.redraw.force_update();
        }
        let has_news = has_hits || run.standing() != standing;
        state.has_unsaved |= has_news;
        if state.has_unsaved && now >= state.revised_at + known / RESULTS_PER_MS {
            (state.revision, state.revised_at, state.has_unsaved) =
                (state.revision + 1, now, false);
        }
        let session = self.clone();
        state.redraw_timer.get_or_insert_with(|| {
            Timeout::new(REDRAW_MS, move || {
                session.state.borrow_mut().redraw_timer = None;
                session.redraw.force_update();
            })
        });
    }

    pub fn settings_to_save(&self) -> Unsaved {
        self.unsaved(Some(self.state().form.settings().clone()), 0)
    }

    pub fn results_to_save(&self) -> Unsaved {
        self.unsaved(None, self.state().revision)
    }

    fn unsaved(&self, settings: Option<Settings>, revision: u32) -> Unsaved {
        let version = self.state().is_work.then_some((settings, revision));
        Unsaved { version, state: self.state.clone() }
    }
}

impl State {
    pub fn is_running(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.status == Status::Running)
    }

    /// Tidies up once the run has ended.
    fn settle(&mut self) {
        self.release_workers();
        self.revision += 1;
        if let Some(run) = &self.run {
            notices::announce(&format!("{}. {}", run.headline(), run.standing()));
        }
    }

    fn release_workers(&mut self) {
        self.workers.iter().for_each(Worker::cancel);
        if !self.keeps_workers {
            self.workers.clear();
        }
    }
}

/// Stands for a saved part, and compares cheaply.
pub struct Unsaved {
    version: Option<(Option<Settings>, u32)>,
    state: Rc<RefCell<State>>,
}

impl PartialEq for Unsaved {
    fn eq(&self, other: &Self) -> bool {
        self.version == other.version
    }
}

impl Unsaved {
    pub fn title(&self) -> String {
        self.state.borrow().form.title()
    }

    pub fn settings(&self) -> Settings {
        self.state.borrow().form.settings().clone()
    }

    pub fn results(&self) -> Option<SavedRun> {
        self.state.borrow().run.as_ref().map(Run::saved)
    }
}
