//! What a model can ask to have done.

use std::rc::Rc;

use serde::Serialize;

use super::{FetchRequest, JobEvent, JobRequest, Model};
use crate::app::chess::reviewing;
use crate::app::route::Route;
use crate::app::saved::{
    Command, Deleted, Document, Done, Draft, Id, Manage, Place, Read, Row, RowChange, RowId,
    RowReader, Rows, Summary, Table, Write, write_setting,
};
use crate::app::upload::Upload;
use crate::jobs::Job;

pub type Effects<M> = Vec<Effect<<M as Model>::Action>>;

/// `A` is the action that comes back to the model.
pub enum Effect<A> {
    Write(Write),
    Read(Read<A>),
    Manage(Manage<A>),
    SetSetting {
        name: &'static str,
        text: String,
    },
    /// Replaces the request that the slot's worker has in hand, of which nothing more is heard.
    StartJob(Slot, JobRequest<A>),
    /// Drops the request, and keeps the worker and its tables.
    StopJob(Slot),
    /// Ends the worker at once and frees its memory.
    EndWorker(Slot),
    /// Replaces the slot's timer.
    StartTimer {
        slot: Slot,
        milliseconds: u32,
        action: A,
    },
    StopTimer(Slot),
    /// Replaces the slot's request to another site. Leaving the page cancels it.
    StartFetch(Slot, FetchRequest<A>),
    /// Cancels the request, of which nothing more is heard.
    StopFetch(Slot),
    Notice(Notice<A>),
    /// Says something to screen readers only.
    Announce(String),
    /// Copies the text, and then says `done` ("Link copied.") or why not.
    Copy {
        done: &'static str,
        text: String,
    },
    /// Offers the joined parts as a file.
    Download {
        name: String,
        media_type: &'static str,
        parts: Vec<String>,
    },
    /// Offers the joined parts, as a text file, to the device's share sheet.
    Share {
        name: String,
        parts: Vec<String>,
    },
    /// Asks the tab's reviewer of chess games, which answers through [`Model::take_review_news`].
    Review(reviewing::Request),
    Go(Route),
    Sound(&'static [Tone]),
    /// Nothing on show has changed with this action.
    SkipRedraw,
}

/// Names one of a page's workers, timers or requests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot(pub &'static str, pub usize);

impl From<&'static str> for Slot {
    fn from(name: &'static str) -> Self {
        Self(name, 0)
    }
}

pub struct Notice<A> {
    pub text: String,
    /// A warning stays until it is dismissed or the page is left; anything else fades.
    pub is_warning: bool,
    pub button: Option<(&'static str, A)>,
}

/// One note of a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tone {
    pub hertz: u16,
    pub start_ms: u16,
    pub length_ms: u16,
    /// From 0 to 100.
    pub volume: u8,
}

/// Documents.
impl<A: 'static> Effect<A> {
    /// The user changed the document, so the Library lists it.
    pub fn edit(id: &Id, draft: Draft) -> Self {
        Self::Write(Write::Edit(id.clone(), draft))
    }

    /// Stores what the user did not change, such as an example, so that a reload finds it.
    pub fn store_unlisted(id: &Id, draft: Draft) -> Self {
        Self::Write(Write::Unlisted(id.clone(), draft))
    }

    /// Stores where the user is in the document.
    pub fn store_place(id: &Id, place: impl Serialize + 'static) -> Self {
        Self::Write(Write::Place(id.clone(), Place::new(place)))
    }

    /// The page now shows another document, which is where a reload or Back will lead.
    pub fn show(id: &Id) -> Self {
        Self::Write(Write::Show(id.clone()))
    }

    /// The Save button. It says "Saved" once that is so.
    pub fn save(id: &Id, draft: Draft) -> [Self; 2] {
        [Self::Write(Write::Save(id.clone(), draft)), Self::run(Command::ConfirmKept)]
    }

    /// Keeps the document as it was last written, since the next change destroys something.
    pub fn keep_version(id: &Id) -> Self {
        Self::Write(Write::KeepVersion(id.clone()))
    }

    /// The work has ended, and is no longer listed as recent.
    pub fn unlist(id: &Id) -> Self {
        Self::Write(Write::Unlist(id.clone()))
    }

    pub(super) fn mark_set_aside(id: &Id, set_aside: bool) -> Self {
        Self::run(Command::MarkSetAside(id.clone(), set_aside))
    }

    /// Reads another document, which the page may then change too.
    pub fn load(id: &Id, reply: impl FnOnce(Option<Document>) -> A + 'static) -> Self {
        Self::Read(Read::Document(id.clone(), Box::new(reply)))
    }

    /// Reads a document that the page will not change.
    pub fn peek(id: &Id, reply: impl FnOnce(Option<Document>) -> A + 'static) -> Self {
        Self::Read(Read::Peek(id.clone(), Box::new(reply)))
    }

    /// Lists all documents, newest first.
    pub fn list(reply: impl FnOnce(Vec<Summary>) -> A + 'static) -> Self {
        Self::Read(Read::List(Box::new(reply)))
    }

    /// Stores a piece of a large text. It never changes, and a document must name it.
    pub fn store_file(id: &Id, text: String) -> Self {
        Self::Write(Write::File(id.clone(), text))
    }

    pub fn read_file(id: &Id, reply: impl FnOnce(Option<String>) -> A + 'static) -> Self {
        Self::Read(Read::File(id.clone(), Box::new(reply)))
    }

    pub fn run(command: Command) -> Self {
        Self::Read(Read::Run(command, None))
    }

    pub fn run_then(command: Command, reply: impl FnOnce(Done) -> A + 'static) -> Self {
        Self::Read(Read::Run(command, Some(Box::new(reply))))
    }
}

/// Tables.
impl<A: 'static> Effect<A> {
    pub fn read_rows<T: Row>(table: Table, reply: impl FnOnce(Rows<T>) -> A + 'static) -> Self {
        Self::Read(Read::Rows(table, RowReader::new(reply)))
    }

    pub fn read_rows_and_deleted<T: Row>(
        table: Table,
        reply: impl FnOnce(Rows<T>, Deleted<T>) -> A + 'static,
    ) -> Self {
        Self::Read(Read::Rows(table, RowReader::with_deleted(reply)))
    }

    /// Adds or changes a row. `before` is the row as the page had it, so that only the fields which
    /// the user changed count against another device's changes.
    pub fn put_row<T: Row>(table: Table, id: RowId, before: Option<&T>, after: &T) -> Self {
        Self::Write(Write::PutRow(RowChange::new(table, id, before, after)))
    }

    /// For a row that is worked out afresh each time, so that no field of it is the user's own.
    pub fn replace_row<T: Row>(table: Table, id: RowId, row: &T) -> Self {
        Self::Write(Write::PutRow(RowChange::whole(table, id, row)))
    }

    /// Moves a row to the bin, with a notice that calls it `title` and offers to undo that.
    pub fn remove_row(title: String, table: Table, id: RowId) -> Self {
        Self::Write(Write::RemoveRow { title, table, id })
    }
}

/// Workers, timers, settings and notices.
impl<A: 'static> Effect<A> {
    pub fn start_job<J: Job>(
        slot: impl Into<Slot>,
        request: &J::Request,
        on_event: impl Fn(JobEvent<J::Reply>) -> A + 'static,
    ) -> Self {
        Self::StartJob(slot.into(), JobRequest::new::<J>(request, None, on_event))
    }

    /// The job is given the file's bytes before it starts.
    pub fn start_job_with<J: Job>(
        slot: impl Into<Slot>,
        request: &J::Request,
        upload: Upload,
        on_event: impl Fn(JobEvent<J::Reply>) -> A + 'static,
    ) -> Self {
        Self::StartJob(slot.into(), JobRequest::new::<J>(request, Some(upload), on_event))
    }

    pub fn stop_job(slot: impl Into<Slot>) -> Self {
        Self::StopJob(slot.into())
    }

    pub fn after(slot: impl Into<Slot>, milliseconds: u32, action: A) -> Self {
        Self::StartTimer { slot: slot.into(), milliseconds, action }
    }

    pub fn stop_timer(slot: impl Into<Slot>) -> Self {
        Self::StopTimer(slot.into())
    }

    pub fn set_setting(name: &'static str, value: &impl Serialize) -> Self {
        Self::SetSetting { name, text: write_setting(value) }
    }

    pub fn notify(text: impl Into<String>) -> Self {
        Self::Notice(Notice { text: text.into(), is_warning: false, button: None })
    }

    pub fn warn(text: impl Into<String>) -> Self {
        Self::Notice(Notice { text: text.into(), is_warning: true, button: None })
    }

    /// A notice with a button, such as Undo.
    pub fn offer(text: impl Into<String>, label: &'static str, action: A) -> Self {
        Self::Notice(Notice { text: text.into(), is_warning: false, button: Some((label, action)) })
    }

    fn map<B: 'static>(self, wrap: Rc<dyn Fn(A) -> B>) -> Effect<B> {
        match self {
            Self::Write(write) => Effect::Write(write),
            Self::Read(read) => Effect::Read(read.map(wrap)),
            Self::Manage(request) => Effect::Manage(request.map(wrap)),
            Self::SetSetting { name, text } => Effect::SetSetting { name, text },
            Self::StartJob(slot, request) => Effect::StartJob(slot, request.map(wrap)),
            Self::StopJob(slot) => Effect::StopJob(slot),
            Self::EndWorker(slot) => Effect::EndWorker(slot),
            Self::StartTimer { slot, milliseconds, action } => {
                Effect::StartTimer { slot, milliseconds, action: wrap(action) }
            }
            Self::StopTimer(slot) => Effect::StopTimer(slot),
            Self::StartFetch(slot, request) => Effect::StartFetch(slot, request.map(wrap)),
            Self::StopFetch(slot) => Effect::StopFetch(slot),
            Self::Notice(Notice { text, is_warning, button }) => {
                let button = button.map(|(label, action)| (label, wrap(action)));
                Effect::Notice(Notice { text, is_warning, button })
            }
            Self::Announce(text) => Effect::Announce(text),
            Self::Copy { done, text } => Effect::Copy { done, text },
            Self::Download { name, media_type, parts } => {
                Effect::Download { name, media_type, parts }
            }
            Self::Share { name, parts } => Effect::Share { name, parts },
            Self::Review(request) => Effect::Review(request),
            Self::Go(route) => Effect::Go(route),
            Self::Sound(tones) => Effect::Sound(tones),
            Self::SkipRedraw => Effect::SkipRedraw,
        }
    }
}

/// The effects of a part of a page, as effects of the whole.
pub fn map_effects<A: 'static, B: 'static>(
    effects: Vec<Effect<A>>,
    wrap: impl Fn(A) -> B + 'static,
) -> Vec<Effect<B>> {
    let wrap: Rc<dyn Fn(A) -> B> = Rc::new(wrap);
    effects.into_iter().map(|effect| effect.map(wrap.clone())).collect()
}
