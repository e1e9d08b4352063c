//! Reading another timer's file: once for a preview, and again for the solves that the user chose.

use std::collections::{BTreeSet, VecDeque};
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use crate::cube::timing::import::{self, Format, Import, Problem};
use crate::cube::timing::merge::Stored;
use crate::cube::timing::{Event, Session, Solve, UtcOffset};
use crate::jobs::Job;

/// More than this is a table with some other column under the heading "Session".
pub const MAX_SESSIONS: usize = 1000;
/// The page takes in a part within a frame or two.
const SOLVES_A_PART: usize = 1000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Request {
    pub offset: UtcOffset,
    /// The fingerprints of each stored session.
    pub stored: Vec<Vec<u64>>,
    /// The sessions whose new solves to send, by their place in the preview. `None` asks for it.
    pub chosen: Option<BTreeSet<usize>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Percent(u8),
    Refused(Problem),
    TooManySessions(usize),
    Preview(Preview),
    Part { session: usize, solves: Vec<Solve> },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preview {
    pub format: Format,
    pub sessions: Vec<Found>,
    pub problems: Vec<Problem>,
    pub unlisted_problems: usize,
}

/// A session of the file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Found {
    pub name: Option<String>,
    pub event: Event,
    pub phases: u8,
    pub rank: u32,
    pub solves: usize,
    pub new_solves: usize,
    /// The stored session that it continues, by its place in the request.
    pub continues: Option<usize>,
}

#[derive(Default)]
pub struct TimesFileJob {
    file: Vec<u8>,
    request: Option<Request>,
    replies: VecDeque<Reply>,
}

impl Job for TimesFileJob {
    const KIND: &'static str = "times-file";
    type Request = Request;
    type Reply = Reply;

    fn attach(&mut self, bytes: Vec<u8>) {
        self.file = bytes;
    }

    fn start(&mut self, request: Request) {
        (self.request, self.replies) = (Some(request), VecDeque::new());
    }

    fn advance(&mut self, reply: &mut dyn FnMut(Reply)) -> ControlFlow<()> {
        if let Some(request) = self.request.take() {
            let file = std::mem::take(&mut self.file);
            let progress = &mut |percent| reply(Reply::Percent(percent));
            self.replies = match import::read(&crate::text::decode(&file), request.offset, progress)
            {
                Ok(import) => replies(import, request),
                Err(problem) => [Reply::Refused(problem)].into(),
            };
        }
        self.replies.pop_front().map(reply).map_or(ControlFlow::Break(()), ControlFlow::Continue)
    }
}

fn replies(import: Import, Request { stored, chosen, .. }: Request) -> VecDeque<Reply> {
    let Import { format, sessions, problems, unlisted_problems } = import;
    if sessions.len() > MAX_SESSIONS {
        return [Reply::TooManySessions(sessions.len())].into();
    }
    let stored = Stored::new(stored);
    let (mut found, mut parts) = (Vec::new(), VecDeque::new());
    for (session, Session { name, event, phases, rank, mut solves }) in (0..).zip(sessions) {
        let (all, continues) = (solves.len(), stored.subtract_from(&mut solves));
        let new_solves = solves.len();
        found.push(Found { name, event, phases, rank, solves: all, new_solves, continues });
        if chosen.as_ref().is_some_and(|chosen| chosen.contains(&session)) {
            let part = |solves: &[Solve]| Reply::Part { session, solves: solves.to_vec() };
            parts.extend(solves.chunks(SOLVES_A_PART).map(part));
        }
    }
    let preview = Preview { format, sessions: found, problems, unlisted_problems };
    if chosen.is_some() { parts } else { [Reply::Preview(preview)].into() }
}
