//! One worker's part of proving a 3×3's shortest solution, with the table that it needs.

#[cfg_attr(all(feature = "worker", not(test)), path = "browser_cache.rs")]
#[cfg_attr(not(all(feature = "worker", not(test))), path = "test_cache.rs")]
pub mod cache;
mod preparing;

use std::cell::RefCell;
use std::ops::{ControlFlow, Range};
use std::pin::Pin;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::task::{Context, Poll, Wake, Waker};

use serde::{Deserialize, Serialize};
use web_time::{Duration, Instant};

use crate::cube::notation::{self, Notation};
use crate::cube::solver::optimal::{Cubies, Reached, Search, Share, Table, TableSize, Wanted};
use crate::cube::{Cube, Size, solver};

const BETWEEN_REPORTS: Duration = Duration::from_millis(200);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Answered by [`Reply::Device`].
    Look,
    /// Removes the kept table, and then looks.
    Remove,
    /// Loads the table, or else makes and keeps it. A smaller one will do.
    Prepare(TableSize),
    Search {
        cube: Cube,
        table: TableSize,
        lengths: Range<u8>,
        wanted: Wanted,
        share: Share,
    },
}

/// What a device has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Device {
    pub kept: Option<TableSize>,
    /// What all workers together may take.
    pub megabytes: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Preparation {
    Loading,
    Making,
    /// The kept one was damaged.
    Remaking,
    Keeping,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Device(Device),
    Preparing {
        step: Preparation,
        percent: u8,
    },
    Ready {
        table: TableSize,
        is_kept: bool,
    },
    OutOfMemory,
    /// With the solutions since the last such reply, in standard notation.
    Reached(Reached, Vec<String>),
}

/// What outlasts a request.
#[derive(Default)]
struct Shared {
    table: RefCell<Option<Rc<Table>>>,
    replies: RefCell<Vec<Reply>>,
}

impl Shared {
    fn reply(&self, reply: Reply) {
        self.replies.borrow_mut().push(reply);
    }
}

/// The browser's cache answers later, so the work is a future, and each slice polls it once.
#[derive(Default)]
pub struct ProveJob {
    work: Option<Pin<Box<dyn Future<Output = ()>>>>,
    shared: Rc<Shared>,
    can_go_on: Arc<Flag>,
}

#[derive(Default)]
struct Flag(AtomicBool);

impl Wake for Flag {
    fn wake(self: Arc<Self>) {
        self.0.store(true, Relaxed);
    }
}

async fn end_slice() {
    let mut has_ended = false;
    let poll = |context: &mut Context| {
        context.waker().wake_by_ref();
        if std::mem::replace(&mut has_ended, true) { Poll::Ready(()) } else { Poll::Pending }
    };
    std::future::poll_fn(poll).await;
}

async fn answer(request: Request, shared: Rc<Shared>) {
    match request {
        Request::Look => shared.reply(Reply::Device(preparing::look().await)),
        Request::Remove => {
            cache::clear().await;
            shared.reply(Reply::Device(preparing::look().await));
        }
        Request::Prepare(size) => preparing::prepare(size, &shared).await,
        Request::Search { cube, table, lengths, wanted, share } => {
            if cube.size() != Size::THREE || solver::check(&cube).is_err() {
                return;
            }
            let Some(table) = preparing::exactly(table, &shared).await else {
                return shared.reply(Reply::OutOfMemory);
            };
            search(Search::new(Cubies::of(&cube), lengths, wanted, share), &table, &shared).await;
        }
    }
}

async fn search(mut search: Search, table: &Table, shared: &Shared) {
    let mut reported: Option<(u8, Instant)> = None;
    loop {
        let mut found = Vec::new();
        let flow =
            search.advance(table, |moves| found.push(notation::write(&moves, Notation::Standard)));
        let reached = search.reached();
        let is_old_news = reported
            .is_some_and(|(length, at)| length == reached.length && at.elapsed() < BETWEEN_REPORTS);
        if !is_old_news || !found.is_empty() || flow.is_break() {
            reported = Some((reached.length, Instant::now()));
            shared.reply(Reply::Reached(reached, found));
        }
        if flow.is_break() {
            return;
        }
        end_slice().await;
    }
}

impl crate::jobs::Job for ProveJob {
    const KIND: &'static str = "prove";
    type Request = Request;
    type Reply = Reply;

    fn start(&mut self, request: Request) {
        self.work = Some(Box::pin(answer(request, self.shared.clone())));
    }

    fn advance(&mut self, reply: &mut dyn FnMut(Reply)) -> ControlFlow<()> {
        self.can_go_on.0.store(false, Relaxed);
        let waker = Waker::from(self.can_go_on.clone());
        let mut context = Context::from_waker(&waker);
        self.work.take_if(|work| work.as_mut().poll(&mut context).is_ready());
        self.shared.replies.take().into_iter().for_each(reply);
        if self.work.is_some() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    fn is_waiting(&self) -> bool {
        !self.can_go_on.0.load(Relaxed)
    }
}
