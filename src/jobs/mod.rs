//! Long work that the page hands to a worker: its messages, and how to run it in slices.

pub mod chess;
pub mod cube;

use std::ops::ControlFlow;

use serde::{Serialize, de::DeserializeOwned};

/// One kind of long work. A worker keeps one value for life, so tables survive between requests.
pub trait Job: Default + 'static {
    /// Names this kind in messages.
    const KIND: &'static str;
    type Request: Serialize + DeserializeOwned;
    type Reply: Serialize + DeserializeOwned;

    /// Drops the work in hand, if any, and takes up `request`.
    fn start(&mut self, request: Self::Request);

    /// Works for a moment; the worker reads its messages between calls. `Break` when finished.
    fn advance(&mut self, reply: &mut dyn FnMut(Self::Reply)) -> ControlFlow<()>;
}

/// What a worker's message `[job id, signal, text]` can say. Id 0 stands for the worker itself.
pub mod signal {
    pub const READY: &str = "ready";
    pub const REPLY: &str = "reply";
    pub const DONE: &str = "done";
    pub const FAILED: &str = "failed";
}
