//! Reading another timer's file: its new solves, and then a preview of them.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use crate::cube::timing::import::{self, Format, Import, Problem};
use crate::cube::timing::merge::Stored;
use crate::cube::timing::{Event, Session, Solve, UtcOffset, ids};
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
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reply {
    Percent(u8),
    Refused(Problem),
    TooManySessions(usize),
    Preview(Preview),
    /// Each solve with its id, as the JSON that is stored, so the page need not read it.
    Part {
        session: usize,
        solves: Vec<(u64, Box<RawValue>)>,
    },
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
    /// The same on every device, and in a later export of the session.
    pub id: u64,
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

fn replies(import: Import, Request { stored, .. }: Request) -> VecDeque<Reply> {
    let Import { format, sessions, problems, unlisted_problems } = import;
    if sessions.len() > MAX_SESSIONS {
        return [Reply::TooManySessions(sessions.len())].into();
    }
    let stored = Stored::new(stored);
    let (mut found, mut parts) = (Vec::new(), VecDeque::new());
    for (session, Session { name, event, phases, rank, solves }) in (0..).zip(sessions) {
        let (id, (continues, are_new)) = (ids::of_session(&solves), stored.compare(&solves));
        let new_solves = are_new.iter().filter(|is_new| **is_new).count();
        found.push(Found {
            id,
            name,
            event,
            phases,
            rank,
            solves: solves.len(),
            new_solves,
            continues,
        });
        let new = ids::of_solves(&solves).zip(&solves).zip(are_new).filter(|(_, is_new)| *is_new);
        let new: Vec<(u64, &Solve)> = new.map(|(row, _)| row).collect();
        let json = |(id, solve): &(u64, &Solve)| Some((*id, to_raw_value(solve).ok()?));
        let part =
            |rows: &[_]| Reply::Part { session, solves: rows.iter().filter_map(json).collect() };
        parts.extend(new.chunks(SOLVES_A_PART).map(part));
    }
    let preview = Preview { format, sessions: found, problems, unlisted_problems };
    parts.push_back(Reply::Preview(preview));
    parts
}
