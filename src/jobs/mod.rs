//! Long work that the page hands to a worker: its messages, and how to run it in slices.

/// Lists the jobs of a worker. It defines `runner`, which makes the job that a message names.
///
/// A job that reads [`Data`](crate::data::Data) says so, as in `ReviewJob => [Network, Openings]`.
/// The page then fetches that, and hands it to the worker before the request.
macro_rules! jobs {
    (in WorkerKind::$worker:ident: $($job:ty $(=> [$($data:ident),+])?,)+) => {
        $(impl $crate::jobs::Listed for $job {
            const WORKER: $crate::jobs::WorkerKind = $crate::jobs::WorkerKind::$worker;
            const DATA: &[$crate::data::Data] = &[$($($crate::data::Data::$data),+)?];
        })+

        pub fn runner(kind: &str) -> Option<Box<dyn $crate::jobs::Runner>> {
            match kind {
                $(<$job as $crate::jobs::Job>::KIND => Some(Box::<$job>::default()),)+
                _ => None,
            }
        }
    };
}

pub mod chess;
pub mod cube;

use std::ops::ControlFlow;

use serde::{Serialize, de::DeserializeOwned};

use crate::data::Data;

/// One kind of long work. A worker keeps one value for life, so tables survive between requests.
pub trait Job: Listed + Default + 'static {
    /// Names this kind in messages.
    const KIND: &'static str;
    /// Whether a new worker may take the request up from the start if the first one dies. The page
    /// then hears earlier replies again. A job that takes a file cannot, since that is handed over.
    const CAN_START_OVER: bool = false;
    type Request: Serialize + DeserializeOwned;
    type Reply: Serialize + DeserializeOwned;

    /// Takes the file that came with a request, just before [`Job::start`].
    fn attach(&mut self, _bytes: Vec<u8>) {}

    /// Drops the work in hand, if any, and takes up `request`.
    fn start(&mut self, request: Self::Request);

    /// Works for a moment; the worker reads its messages between calls. `Break` when finished.
    fn advance(&mut self, reply: &mut dyn FnMut(Self::Reply)) -> ControlFlow<()>;

    /// Whether it can do nothing until the browser answers, for which the worker must be idle.
    fn is_waiting(&self) -> bool {
        false
    }
}

/// Implemented by `jobs!`, so that a job which no worker has does not compile.
#[diagnostic::on_unimplemented(
    note = "add `{Self}` to the list in src/jobs/cube/mod.rs or src/jobs/chess/mod.rs"
)]
pub trait Listed {
    const WORKER: WorkerKind;
    const DATA: &[Data];
}

/// The workers are downloaded apart, so that a cuber does not wait for the chess engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkerKind {
    Cube,
    Chess,
}

impl WorkerKind {
    /// The `<meta>` tag in which the page names this worker's script.
    pub const fn meta_name(self) -> &'static str {
        match self {
            Self::Cube => "cubemate-cube-worker",
            Self::Chess => "cubemate-chess-worker",
        }
    }
}

/// A [`Job`] with its messages as JSON.
pub trait Runner {
    fn kind(&self) -> &'static str;
    fn start_json(&mut self, request: &str, file: Option<Vec<u8>>) -> serde_json::Result<()>;
    fn advance_json(&mut self, reply: &dyn Fn(serde_json::Result<String>)) -> ControlFlow<()>;
    fn is_waiting(&self) -> bool;
}

impl<J: Job> Runner for J {
    fn kind(&self) -> &'static str {
        J::KIND
    }

    fn start_json(&mut self, request: &str, file: Option<Vec<u8>>) -> serde_json::Result<()> {
        #[cfg(test)]
        let _only = crate::data::declared::only(J::DATA);
        let request = serde_json::from_str(request)?;
        if let Some(bytes) = file {
            self.attach(bytes);
        }
        self.start(request);
        Ok(())
    }

    fn advance_json(&mut self, reply: &dyn Fn(serde_json::Result<String>)) -> ControlFlow<()> {
        #[cfg(test)]
        let _only = crate::data::declared::only(J::DATA);
        self.advance(&mut |value| reply(serde_json::to_string(&value)))
    }

    fn is_waiting(&self) -> bool {
        Job::is_waiting(self)
    }
}

/// The kind of the message `[0, "data", name, bytes]`, in which the page supplies a worker.
pub const DATA_KIND: &str = "data";

/// What a worker's message `[job id, signal, text]` can say. Id 0 stands for the worker itself.
pub mod signal {
    pub const READY: &str = "ready";
    pub const REPLY: &str = "reply";
    pub const DONE: &str = "done";
    pub const FAILED: &str = "failed";
}
