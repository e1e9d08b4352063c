//! The hook that runs a page's model and its effects.

use std::cell::{Ref, RefCell};
use std::collections::BTreeMap;
use std::rc::{Rc, Weak};

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::storage::{self, Signal, settings, store};
use super::worker::WorkerHandle;
use super::{browser, files, incoming, navigation, notices, sound};
use crate::app::model::{self, Context, Effect, Effects, Model, Notice, Slot};
use crate::app::saved::Host;
use crate::random::fresh_seed;
use crate::ui::PageProps;

/// Safari throws after 100 changes of the address in 30 seconds.
const ADDRESS_PAUSE_MS: u32 = 350;

/// A page's model, to draw from and to send actions to.
pub struct ModelHandle<M: Model> {
    runtime: Rc<Runtime<M>>,
    /// The same callback at every render.
    pub send: Callback<M::Action>,
}

impl<M: Model> ModelHandle<M> {
    pub fn state(&self) -> Ref<'_, M> {
        self.runtime.model.borrow()
    }
}

/// Opens the page's model. Its effects run after the render, or the event, that gave rise to them.
#[hook]
pub fn use_model<M: Model>(page: &PageProps) -> Rc<ModelHandle<M>> {
    let redraw = use_force_update();
    let first_effects = use_mut_ref(Vec::new);
    let handle = use_memo((), |()| {
        let (model, effects) = model::open::<M>(&page.opening, &context());
        first_effects.replace(effects);
        let runtime = Rc::new_cyclic(|own| Runtime {
            model: RefCell::new(model),
            own: own.clone(),
            visit: page.visit,
            redraw,
            workers: RefCell::default(),
            timers: RefCell::default(),
            address: RefCell::default(),
        });
        ModelHandle { send: runtime.sender(), runtime }
    });
    let (runtime, page) = (handle.runtime.clone(), page.opening.link.page);
    use_effect_with((), move |()| {
        runtime.run(first_effects.take());
        let taker = runtime.clone();
        let take = move |incoming| taker.step(|model| model.take_in(incoming, &context()));
        let taking = incoming::listen(page, Callback::from(take));
        let listening = storage::listen(Rc::new(move |signal| match signal {
            Signal::Suspending => runtime.suspend(),
            Signal::Changed(topic) => runtime.step(|model| model.storage_changed(topic)),
            Signal::Replaced => {}
        }));
        move || drop((listening, taking))
    });
    handle
}

fn context() -> Context {
    let mut context = Context::new(browser::now(), fresh_seed(), settings::stored);
    context.zone = crate::zone::Zone::Device;
    context.cores = (window().navigator().hardware_concurrency() as usize).max(1);
    context
}

struct Runtime<M: Model> {
    model: RefCell<M>,
    own: Weak<Self>,
    visit: u32,
    redraw: UseForceUpdateHandle,
    workers: RefCell<BTreeMap<Slot, WorkerHandle>>,
    timers: RefCell<BTreeMap<Slot, Timeout>>,
    address: RefCell<AddressWriter>,
}

#[derive(Default)]
struct AddressWriter {
    pause: Option<Timeout>,
    is_outdated: bool,
}

impl<M: Model> Runtime<M> {
    fn sender(&self) -> Callback<M::Action> {
        let own = self.own.clone();
        Callback::from(move |action| {
            if let Some(runtime) = own.upgrade() {
                runtime.step(|model| model.update(action, &context()));
            }
        })
    }

    /// A page that has been left no longer holds its documents, so it must not change them.
    fn is_on_show(&self) -> bool {
        self.visit == navigation::visit()
    }

    fn step(&self, change: impl FnOnce(&mut M) -> Effects<M>) {
        if !self.is_on_show() {
            return;
        }
        let effects = change(&mut self.model.borrow_mut());
        let needs_redraw = !effects.iter().any(|effect| matches!(effect, Effect::SkipRedraw));
        self.run(effects);
        if needs_redraw {
            self.redraw.force_update();
        }
    }

    fn suspend(&self) {
        self.step(|model| model.suspend(&context()));
        if self.is_on_show() {
            navigation::keep_for_reload(|| self.model.borrow().address());
        }
    }

    fn run(&self, effects: Effects<M>) {
        if !self.is_on_show() {
            return;
        }
        let shown = store().shown();
        effects.into_iter().for_each(|effect| self.perform(effect));
        // This cannot wait for the address: once a reload has begun, it is too late.
        if store().shown() != shown {
            navigation::record(None);
        }
        self.address.borrow_mut().is_outdated = true;
        if self.address.borrow().pause.is_none() {
            self.write_address_after(0);
        }
    }

    fn perform(&self, effect: Effect<M::Action>) {
        match effect {
            Effect::Write(write) => store().write(write),
            Effect::Read(read) => {
                let send = self.sender();
                spawn_local(async move {
                    storage::read(read).await.into_iter().for_each(|action| send.emit(action));
                });
            }
            Effect::Manage(request) => {
                let send = self.sender();
                spawn_local(storage::manage(request.map(Rc::new(move |action| send.emit(action)))));
            }
            Effect::SetSetting { name, text } => store().host.set_setting(name, &text),
            Effect::StartJob(slot, request) => {
                self.workers.borrow_mut().entry(slot).or_default().start(request, self.sender());
            }
            Effect::StopJob(slot) => {
                self.workers.borrow().get(&slot).into_iter().for_each(WorkerHandle::cancel)
            }
            Effect::EndWorker(slot) => drop(self.workers.borrow_mut().remove(&slot)),
            Effect::StartTimer { slot, milliseconds, action } => {
                let send = self.sender();
                let timer = Timeout::new(milliseconds, move || send.emit(action));
                self.timers.borrow_mut().insert(slot, timer);
            }
            Effect::StopTimer(slot) => drop(self.timers.borrow_mut().remove(&slot)),
            Effect::Notice(Notice { text, is_warning, button }) => {
                let button = button.map(|(label, action)| {
                    let (action, send) = (RefCell::new(Some(action)), self.sender());
                    let press = move |()| action.take().into_iter().for_each(|it| send.emit(it));
                    (label, Callback::from(press))
                });
                notices::show(Notice { text, is_warning, button });
            }
            Effect::Announce(text) => notices::announce(&text),
            Effect::Copy { done, text } => browser::copy(done, &text),
            Effect::Download { name, media_type, parts } => {
                files::download(name, media_type, parts);
            }
            Effect::Share { name, parts } => files::share(&name, parts),
            Effect::Go(route) => browser::go_to(&route),
            Effect::Sound(tones) => sound::play(tones),
            Effect::SkipRedraw => {}
        }
    }

    fn write_address_after(&self, milliseconds: u32) {
        let own = self.own.clone();
        self.address.borrow_mut().pause = Some(Timeout::new(milliseconds, move || {
            let Some(runtime) = own.upgrade().filter(|runtime| runtime.is_on_show()) else {
                return;
            };
            if runtime.address.take().is_outdated {
                navigation::record(runtime.model.borrow().address());
                runtime.write_address_after(ADDRESS_PAUSE_MS);
            }
        }));
    }
}
