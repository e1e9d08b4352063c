//! A request to another site, whose reply comes back as it arrives.

use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FetchEvent {
    /// More of a successful reply. It may end anywhere, even within a character.
    Bytes(Vec<u8>),
    Done,
    Failed(FetchError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FetchError {
    /// The site has answered with a status that is no success.
    Status(u16),
    Offline,
    /// There is no answer, and the browser does not say why.
    Unreachable,
    /// The reply has broken off.
    Cut,
    /// A site gets one request at a time, and another tab has one under way.
    Busy,
}

/// A GET, without cookies or a referrer.
pub struct FetchRequest<A> {
    pub address: String,
    pub headers: Vec<(&'static str, String)>,
    pub listener: Rc<dyn Fn(FetchEvent) -> A>,
}

impl<A: 'static> FetchRequest<A> {
    pub(super) fn map<B: 'static>(self, wrap: Rc<dyn Fn(A) -> B>) -> FetchRequest<B> {
        let Self { address, headers, listener } = self;
        FetchRequest { address, headers, listener: Rc::new(move |event| wrap(listener(event))) }
    }
}
