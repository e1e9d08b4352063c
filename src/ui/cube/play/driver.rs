//! Connects the Play state to what it cannot reach: the clock, the worker and storage.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::app::cube::play::command::Delay;
use crate::app::cube::play::{Action, Attempt, Play, Waiting};
use crate::app::cube::solve::wording;
use crate::app::route::{Page, Route};
use crate::app::saved::old::Shelf;
use crate::cube::{Size, notation};
use crate::jobs::cube::solve::{Reply, Request, SolveJob};
use crate::random::fresh_seed;
use crate::ui::platform::browser;
use crate::ui::platform::worker::{JobEvent, Worker, use_worker};
use crate::ui::{notices, storage};

impl Reducible for Play {
    type Action = (Action, u64);

    fn reduce(self: Rc<Self>, (action, now): Self::Action) -> Rc<Self> {
        let mut next = Rc::unwrap_or_clone(self);
        next.act(action, now);
        Rc::new(next)
    }
}

fn opening(link: &Route) -> Play {
    match storage::resume(storage::MAIN, |saved| Attempt::from_saved(&saved)) {
        Some(attempt) if attempt.is_open() => Play::resuming(attempt),
        Some(over) => Play::scrambling(over.cube().size()),
        None => Play::scrambling(
            link.get("size").and_then(|size| size.parse().ok()).unwrap_or(Size::THREE),
        ),
    }
}

#[hook]
pub fn use_play(link: &Route, delay: Delay) -> (UseReducerHandle<Play>, Callback<Action>) {
    let play = use_reducer(|| opening(link));
    let dispatcher = play.dispatcher();
    let send = use_callback((), move |action, ()| dispatcher.dispatch((action, browser::now())));

    let has_step = !play.queue.is_empty() && !play.is_scrambling();
    let pause = use_mut_ref(|| None);
    if !has_step {
        pause.take();
    } else if pause.borrow().as_ref().is_none_or(|(waited, _)| *waited != delay) {
        let (send, own) = (send.clone(), Rc::downgrade(&pause));
        let timer = Timeout::new(delay.milliseconds(), move || {
            own.upgrade().map(|pause| pause.take());
            send.emit(if delay.milliseconds() == 0 { Action::Drain } else { Action::Tick });
        });
        pause.replace(Some((delay, timer)));
    }

    let worker = use_worker::<SolveJob>();
    use_memo(play.waiting, |_| ask(&worker, &play, send.clone()));

    let recorded = use_mut_ref(|| 0);
    for attempt in &play.ended[recorded.replace(play.ended.len())..] {
        storage::add(Shelf::Attempts, Page::Play, &attempt.title(), storage::to_json(attempt));
    }
    storage::use_autosave(storage::MAIN, play.attempt.clone(), |attempt| {
        let saved = attempt.to_saved();
        (saved.title(), saved)
    });
    use_memo(play.abandoned.clone(), |abandoned| {
        if abandoned.is_some() {
            notices::offer(
                "New scramble.",
                "Back to the last one",
                send.reform(|()| Action::Unshuffle),
            );
        }
    });
    (play, send)
}

fn ask(worker: &Worker<SolveJob>, play: &Play, send: Callback<Action>) {
    let (Some(waiting), size) = (play.waiting, play.size()) else { return worker.cancel() };
    let request = match waiting {
        Waiting::Scramble(size) => Request::Scramble { size, seed: fresh_seed() },
        Waiting::Solution => Request::Solve(play.attempt.cube().clone()),
    };
    worker.start(&request, move |event| {
        let answer = match event {
            JobEvent::Reply(Reply::Sequence(text)) => {
                notation::parse(&text, size).map_err(|error| error.to_string())
            }
            JobEvent::Reply(Reply::Refused(reason)) => Err(wording::refusal(reason).into()),
            JobEvent::Failed => return send.emit(Action::WorkerFailed),
            JobEvent::Reply(_) | JobEvent::Done => return,
        };
        send.emit(match answer.map(|sequence| sequence.moves().to_vec()) {
            Ok(moves) if waiting == Waiting::Solution => Action::Solution(moves),
            Ok(moves) => Action::Scrambled(size, moves),
            Err(reason) => {
                notices::warn(format!("The solver gave no answer. {reason}"));
                Action::WorkerFailed
            }
        });
    });
}
