//! Deciding a scanned cube's colours in a worker.

use std::ops::ControlFlow;

use crate::cube::scan::{Rgb, Scan, ScanError, decide};

pub type Reply = Result<Box<Scan>, ScanError>;

#[derive(Default)]
pub struct ScanJob(Option<Vec<Rgb>>);

impl crate::jobs::Job for ScanJob {
    const KIND: &'static str = "scan";
    /// The measured colours, in facelet order.
    type Request = Vec<Rgb>;
    type Reply = Reply;

    fn start(&mut self, request: Self::Request) {
        self.0 = Some(request);
    }

    fn advance(&mut self, reply: &mut dyn FnMut(Self::Reply)) -> ControlFlow<()> {
        if let Some(measured) = self.0.take() {
            reply(decide(&measured).map(Box::new));
        }
        ControlFlow::Break(())
    }
}
