//! The find job.

use std::ops::ControlFlow;

#[derive(Default)]
pub struct FindJob;

impl super::Job for FindJob {
    const KIND: &'static str = "find";
    type Request = ();
    type Reply = ();

    fn start(&mut self, (): ()) {}

    fn advance(&mut self, _reply: &mut dyn FnMut(())) -> ControlFlow<()> {
        ControlFlow::Break(())
    }
}
