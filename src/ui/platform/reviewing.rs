//! Runs the tab's one reviewer, and carries requests to it and news from it.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use super::effects::{Performer, context};
use super::storage::{self, Area, Signal};
use crate::app::chess::reviewing::{Action, News, Request, Reviewing};
use crate::app::model::Effect;
use crate::app::route::Page;

const UNFINISHED: &str = "cubemate.reviewing";

/// All that every page knows of the reviewer, whose code comes with the chess pages.
trait Reviewer {
    fn request(&self, request: Request);
    fn arrive(&self, page: Page);
}

type Listener = dyn Fn(&News);

thread_local! {
    static REVIEWER: RefCell<Option<Rc<dyn Reviewer>>> = RefCell::default();
    static LISTENER: RefCell<Option<Weak<Listener>>> = RefCell::default();
}

fn reviewer() -> Option<Rc<dyn Reviewer>> {
    REVIEWER.with_borrow(Clone::clone)
}

pub(super) fn request(request: Request) {
    if let Some(reviewer) = reviewer() {
        reviewer.request(request);
    }
}

/// The page that has come on show gets the news, for as long as what this returns is kept.
pub(super) fn listen(page: Page, listener: Rc<Listener>) -> Rc<Listener> {
    LISTENER.set(Some(Rc::downgrade(&listener)));
    if let Some(reviewer) = reviewer() {
        reviewer.arrive(page);
    }
    listener
}

/// Makes the reviewer, unless the tab has it. Only the chess pages may call it, or its code
/// would be in the shell.
pub fn start() {
    if reviewer().is_some() {
        return;
    }
    let (model, effects) = Reviewing::resume(&Area::Tab.get(UNFINISHED).unwrap_or_default());
    let runtime = Rc::new_cyclic(|own: &Weak<Runtime>| {
        let (sender, hearer) = (own.clone(), own.clone());
        let send = move |action| _ = sender.upgrade().map(|it| it.step(action));
        let hear = move |signal: &Signal| _ = hearer.upgrade().map(|it| it.hear(signal));
        Runtime {
            model: RefCell::new(model),
            performer: Performer::new(Callback::from(send)),
            _hearing: storage::listen(Rc::new(hear)),
        }
    });
    REVIEWER.set(Some(runtime.clone()));
    runtime.run(effects);
}

struct Runtime {
    model: RefCell<Reviewing>,
    performer: Performer<Action>,
    _hearing: Rc<dyn Fn(&Signal)>,
}

impl Runtime {
    fn step(&self, action: Action) {
        let effects = self.model.borrow_mut().update(action, &context());
        self.run(effects);
    }

    fn run(&self, effects: Vec<Effect<Action>>) {
        effects.into_iter().for_each(|effect| self.performer.perform(effect));
        let news = self.model.borrow_mut().take_news();
        // The page that asked may still be running the rest of its effects.
        spawn_local(async move {
            if let Some(listener) = LISTENER.with_borrow(|it| it.as_ref()?.upgrade()) {
                news.iter().for_each(&*listener);
            }
        });
    }

    fn hear(&self, signal: &Signal) {
        match signal {
            Signal::Suspending => self.keep_unfinished(),
            Signal::Changed(topic) => self.step(Action::Changed(topic.clone())),
            Signal::Replaced => {}
        }
    }

    fn keep_unfinished(&self) {
        // If the new list does not fit, an old one must not come back in its place.
        Area::Tab.remove(UNFINISHED);
        Area::Tab.set(UNFINISHED, &self.model.borrow().unfinished());
    }
}

impl Reviewer for Runtime {
    fn request(&self, request: Request) {
        self.step(Action::Request(request));
    }

    fn arrive(&self, page: Page) {
        self.step(Action::Arrive(page));
    }
}
