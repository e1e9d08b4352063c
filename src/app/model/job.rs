//! A request to a worker, with its type put aside so that it can be an effect.

use std::rc::Rc;

use crate::app::upload::Upload;
use crate::data::Data;
use crate::jobs::{Job, WorkerKind};

#[derive(Clone, Debug, PartialEq)]
pub enum JobEvent<R> {
    Reply(R),
    Done,
    /// The worker died, or its data could not be fetched. The user has been told, and the next
    /// request tries afresh.
    Failed,
}

type Listener<A> = Rc<dyn Fn(JobEvent<&str>) -> serde_json::Result<A>>;

pub struct JobRequest<A> {
    pub worker: WorkerKind,
    pub kind: &'static str,
    pub json: String,
    /// What the worker must have before it starts.
    pub data: &'static [Data],
    pub upload: Option<Upload>,
    pub can_start_over: bool,
    /// Makes the action for an event, whose reply is JSON.
    pub listener: Listener<A>,
}

impl<A: 'static> JobRequest<A> {
    pub fn new<J: Job>(
        request: &J::Request,
        upload: Option<Upload>,
        on_event: impl Fn(JobEvent<J::Reply>) -> A + 'static,
    ) -> Self {
        let json = serde_json::to_string(request).expect("a request has only string keys");
        let listener = Rc::new(move |event: JobEvent<&str>| {
            Ok(on_event(match event {
                JobEvent::Reply(json) => JobEvent::Reply(serde_json::from_str(json)?),
                JobEvent::Done => JobEvent::Done,
                JobEvent::Failed => JobEvent::Failed,
            }))
        });
        let can_start_over = J::CAN_START_OVER;
        Self {
            worker: J::WORKER,
            kind: J::KIND,
            json,
            data: J::DATA,
            upload,
            can_start_over,
            listener,
        }
    }

    pub(super) fn map<B>(self, wrap: Rc<dyn Fn(A) -> B>) -> JobRequest<B>
    where
        B: 'static,
    {
        let Self { worker, kind, json, data, upload, can_start_over, listener } = self;
        let listener = Rc::new(move |event: JobEvent<&str>| listener(event).map(&*wrap));
        JobRequest { worker, kind, json, data, upload, can_start_over, listener }
    }
}
