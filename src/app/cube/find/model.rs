//! What each action does to the form, the search, its workers and its document.

use std::rc::Rc;

use super::case::CaseEdit;
use super::form::{Edit, Form};
use super::intake::with_case;
use super::link::{route_of, settings_of};
use super::listing::{Export, Listing, Order, View};
use super::run::{Finding, Run, Status};
use super::saved::SavedSearch;
use super::wording;
use crate::app::cube::replay::Source;
use crate::app::incoming::{Contents, Incoming};
use crate::app::model::{Context, Effect, Effects, JobEvent, Model, Slot};
use crate::app::route::{Page, Route};
use crate::app::saved::{Document, Draft, Id, Place, Unreadable};
use crate::app::undo::{Direction, History};
use crate::app::words::t;
use crate::cube::notation::Notation;
use crate::jobs::cube::find::{FindJob, Reply, Settings};

const WORKER: &str = "search";
const REFRESH: &str = "refresh";
/// However many workers reply, a running search is drawn this often: drawing takes their cores.
const REFRESH_MS: u32 = 400;
/// The more results a running search has, the longer it waits between saves: 1 ms for so many.
const RESULTS_PER_MS: u64 = 8;
/// A wasm heap never shrinks, so a worker that took more than this is not kept.
const MOST_IDLE_MEMORY: u64 = 50_000_000;

pub enum Action {
    Edit(Edit),
    Step(Direction),
    Search,
    Stop,
    Filter(String),
    Sort(Order),
    Copy(Finding),
    CopyText(String),
    Keep(Finding),
    Export(Export),
    /// Returns to the document of an earlier search.
    Reopen(Id),
    Worker {
        part: usize,
        event: JobEvent<Reply>,
    },
    Refresh,
}

pub struct Find {
    id: Id,
    form: Form,
    history: History<Settings>,
    /// Whether the stroke being painted already has its step in the history.
    is_stroke_recorded: bool,
    /// Shared with a draft that waits to be written: there may be 50,000 results.
    run: Option<Rc<Run>>,
    /// False for the search of an example or a link, which the user did not start.
    is_run_own: bool,
    view: View,
    workers: Workers,
    cores: usize,
    is_refresh_due: bool,
    /// When the running search was last saved, and how many results it had.
    last_saved: (u64, usize),
}

#[derive(Default)]
struct Workers {
    count: usize,
    are_large: bool,
}

impl Model for Find {
    type Action = Action;

    fn start(id: Id, place: &Place, link: &Route, context: &Context) -> (Self, Effects<Self>) {
        let mut effects = Vec::new();
        let settings = settings_of(link).unwrap_or_else(|name| {
            effects.push(Effect::warn(t!("find-bad-link", name)));
            Settings::default()
        });
        let mut find = Self::new(id, settings.clone(), None, place, context);
        effects.extend(find.launch(&Form::new(settings), context));
        (find, effects)
    }

    fn resume(
        document: &Document,
        _link: Option<&Route>,
        context: &Context,
    ) -> Result<(Self, Effects<Self>), Unreadable> {
        let SavedSearch { form, run } = document.read()?;
        let was_running = run.as_ref().is_some_and(|run| run.status == Status::Running);
        let run = run.map(|run| Run::restore(run).ok_or(Unreadable::Damaged)).transpose()?;
        // A search that had hardly begun when the page was left begins again.
        let again = run.as_ref().filter(|run| was_running && run.can_be_repeated());
        let again = again.map(|run| Form::new(run.settings.clone()));
        let mut find = Self::new(document.id.clone(), form, run, &document.place, context);
        find.is_run_own = document.is_listed;
        let effects = again.map(|form| find.launch(&form, context)).unwrap_or_default();
        Ok((find, effects))
    }

    fn update(&mut self, action: Action, context: &Context) -> Effects<Self> {
        let notation = || context.setting::<Notation>("cube-notation");
        match action {
            Action::Edit(edit) => self.edit(edit, context.now),
            Action::Step(direction) => self.step(direction),
            Action::Search => self.search(context),
            Action::Stop => self.change_run(Run::stop),
            Action::Filter(text) => {
                self.view.set_filter(text);
                vec![self.store_view()]
            }
            Action::Sort(order) => {
                self.view.order = order;
                vec![self.store_view()]
            }
            Action::Copy(finding) => vec![copy(finding.written(notation()))],
            Action::CopyText(text) => vec![copy(text)],
            Action::Keep(finding) => self.keep(&finding, notation()),
            Action::Export(format) => {
                let Some(listing) = self.listing(notation()) else { return Vec::new() };
                let (name, media_type) = format.file();
                vec![Effect::Download {
                    name: name.into(),
                    media_type,
                    parts: listing.export(format),
                }]
            }
            Action::Reopen(id) => vec![Effect::Go(Route::to(Page::Find).with_document(&id))],
            Action::Worker { part, event } => self.receive(part, event, context.now),
            Action::Refresh => self.refresh(context.now),
        }
    }

    fn take_in(&mut self, incoming: Incoming, context: &Context) -> Effects<Self> {
        // The shell reads a file for this page, and hands over its text.
        let Contents::Text(text) = incoming.contents else { return Vec::new() };
        self.take_case(&text, context)
    }

    fn address(&self) -> Option<Route> {
        Some(route_of(self.form.settings()))
    }

    fn suspend(&mut self, _context: &Context) -> Effects<Self> {
        self.is_running().then(|| self.store_unlisted()).into_iter().collect()
    }
}

impl Find {
    fn new(id: Id, settings: Settings, run: Option<Run>, place: &Place, context: &Context) -> Self {
        Self {
            id,
            form: Form::new(settings),
            history: History::default(),
            is_stroke_recorded: false,
            is_run_own: false,
            run: run.map(Rc::new),
            view: place.read().unwrap_or_default(),
            workers: Workers::default(),
            cores: context.cores,
            is_refresh_due: false,
            last_saved: (0, 0),
        }
    }

    pub fn form(&self) -> &Form {
        &self.form
    }

    pub fn cores(&self) -> usize {
        self.cores
    }

    pub fn run(&self) -> Option<&Run> {
        self.run.as_deref()
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn listing(&self, notation: Notation) -> Option<Listing<'_>> {
        self.run().map(|run| Listing::new(run, &self.view, notation))
    }

    pub fn can(&self, direction: Direction) -> bool {
        self.history.can(direction)
    }

    pub fn is_running(&self) -> bool {
        self.run().is_some_and(|run| run.status == Status::Running)
    }

    fn edit(&mut self, edit: Edit, now: u64) -> Effects<Self> {
        let before = self.form.settings().clone();
        let typed_in = match edit {
            Edit::Generators(_) => Some("generators"),
            Edit::Case { edit: CaseEdit::Text(_), .. } => Some("case"),
            Edit::MaxMoves(_) => Some("moves"),
            Edit::MaxPieces(_) => Some("pieces"),
            Edit::MaxResults(_) => Some("results"),
            _ => None,
        };
        let starts_stroke = match edit {
            Edit::Paint { starts_stroke, .. } | Edit::Case { starts_stroke, .. } => starts_stroke,
            _ => true,
        };
        self.is_stroke_recorded &= !starts_stroke;
        let is_painting =
            matches!(edit, Edit::Paint { .. } | Edit::Case { edit: CaseEdit::Colour(..), .. });
        self.form.edit(edit);
        if *self.form.settings() == before {
            return Vec::new();
        }
        if let Some(field) = typed_in {
            self.history.record_run(before, field, now);
        } else if !self.is_stroke_recorded {
            self.history.record(before);
        }
        self.is_stroke_recorded = is_painting;
        vec![self.save()]
    }

    fn step(&mut self, direction: Direction) -> Effects<Self> {
        let Some(settings) = self.history.step(direction, self.form.settings().clone()) else {
            return Vec::new();
        };
        (self.form, self.is_stroke_recorded) = (Form::new(settings), false);
        vec![self.save()]
    }

    /// Searches for the case at once. Undo brings the form back as it was.
    fn take_case(&mut self, text: &str, context: &Context) -> Effects<Self> {
        let before = self.form.settings().clone();
        self.form = Form::new(with_case(&before, text));
        self.history.record(before);
        self.is_stroke_recorded = false;
        if self.form.error().is_some() { vec![self.save()] } else { self.search(context) }
    }

    fn store_view(&self) -> Effect<Action> {
        Effect::store_place(&self.id, self.view.clone())
    }

    /// The id comes from the moves, so keeping a result twice keeps it once.
    fn keep(&self, finding: &Finding, notation: Notation) -> Effects<Self> {
        let Some(run) = self.run() else { return Vec::new() };
        let (size, moves) = (run.settings.size, finding.written(notation));
        let setup = run.case.as_ref().map(|case| case.setup(&moves)).unwrap_or_default();
        let title = wording::kept_title(finding, &moves);
        let id = Id::of_text(&format!("{size} {moves}{setup}"));
        Effect::save(&id, Draft::new(&title, Source::new(size, &setup, &moves))).into()
    }

    fn search(&mut self, context: &Context) -> Effects<Self> {
        if self.form.error().is_some() {
            return Vec::new();
        }
        let mut effects = Vec::new();
        // Results keep their document, and the new search gets another, unless it only repeats.
        let is_repeat = |run: &Run| run.settings == *self.form.settings() && run.can_be_repeated();
        let is_kept = |run: &mut Rc<Run>| {
            run.was_costly() || self.is_run_own && !run.findings().is_empty() && !is_repeat(run)
        };
        if let Some(mut earlier) = self.run.take_if(is_kept) {
            Rc::make_mut(&mut earlier).stop();
            let id = std::mem::replace(&mut self.id, context.new_id());
            let offer = earlier.was_costly().then(|| {
                Effect::offer(
                    t!("find-earlier-results-kept"),
                    t!("find-back-to-earlier-results"),
                    Action::Reopen(id.clone()),
                )
            });
            effects.push(Effect::edit(&id, draft(earlier.settings.clone(), Some(earlier))));
            effects.push(Effect::show(&self.id));
            effects.extend(offer);
        }
        self.is_run_own = true;
        effects.extend(self.launch(&Form::new(self.form.settings().clone()), context));
        effects.push(self.store_view());
        effects.push(self.save());
        effects
    }

    /// Starts a form's search, unless it is refused.
    fn launch(&mut self, form: &Form, context: &Context) -> Effects<Self> {
        let Some(cost) = form.cost(context.cores) else { return Vec::new() };
        let requests = form.requests(context.cores, context.seed());
        let mut effects = self.workers.release(requests.len());
        self.workers =
            Workers { count: requests.len(), are_large: cost.bytes_each > MOST_IDLE_MEMORY };
        self.run = Some(Run::start(form.settings().clone(), requests.len(), context.now).into());
        self.last_saved = (context.now, 0);
        effects.extend(requests.iter().enumerate().map(|(part, request)| {
            let action = move |event| Action::Worker { part, event };
            Effect::start_job::<FindJob>(Slot(WORKER, part), request, action)
        }));
        effects
    }

    fn receive(&mut self, part: usize, event: JobEvent<Reply>, now: u64) -> Effects<Self> {
        let mut effects = self.change_run(|run| match event {
            JobEvent::Reply(reply) => run.receive(part, reply, now),
            JobEvent::Done => run.part_done(),
            JobEvent::Failed => run.stop(),
        });
        if self.is_running() {
            if !std::mem::replace(&mut self.is_refresh_due, true) {
                effects.push(Effect::after(REFRESH, REFRESH_MS, Action::Refresh));
            }
            effects.push(Effect::SkipRedraw);
        }
        effects
    }

    /// Changes the running search, and tidies up if that ends it.
    fn change_run(&mut self, change: impl FnOnce(&mut Run)) -> Effects<Self> {
        let Some(run) = self.run.as_mut().filter(|run| run.status == Status::Running) else {
            return Vec::new();
        };
        change(Rc::make_mut(run));
        if run.status == Status::Running {
            return Vec::new();
        }
        let news =
            t!("find-ended", results = wording::headline(run), standing = wording::standing(run));
        let mut effects = self.workers.release(self.workers.count);
        effects.extend([self.store_unlisted(), Effect::Announce(news)]);
        effects
    }

    fn refresh(&mut self, now: u64) -> Effects<Self> {
        self.is_refresh_due = false;
        let (saved_at, saved) = self.last_saved;
        let found = self.run().map_or(0, |run| run.findings().len());
        if !self.is_running() || found == saved || now < saved_at + found as u64 / RESULTS_PER_MS {
            return Vec::new();
        }
        self.last_saved = (now, found);
        vec![self.store_unlisted()]
    }

    /// After a change of the user's own.
    fn save(&self) -> Effect<Action> {
        Effect::edit(&self.id, draft(self.form.settings().clone(), self.run.clone()))
    }

    /// Results are stored even if only a link asked for them, so that Back finds them.
    fn store_unlisted(&self) -> Effect<Action> {
        Effect::store_unlisted(&self.id, draft(self.form.settings().clone(), self.run.clone()))
    }
}

fn copy(text: String) -> Effect<Action> {
    Effect::Copy { done: t!("find-copied"), text }
}

fn draft(form: Settings, run: Option<Rc<Run>>) -> Draft {
    Draft::lazy(&wording::title(&form), move || SavedSearch {
        form,
        run: run.map(|run| run.saved()),
    })
}

impl Workers {
    /// Stops them all. Up to `wanted` stay for the next search, unless they are large.
    fn release(&self, wanted: usize) -> Effects<Find> {
        let release = |part| match Slot(WORKER, part) {
            slot if part < wanted && !self.are_large => Effect::StopJob(slot),
            slot => Effect::EndWorker(slot),
        };
        (0..self.count).map(release).collect()
    }
}
