//! The engine job.

use std::ops::ControlFlow;

#[derive(Default)]
pub struct EngineJob;

impl super::Job for EngineJob {
    const KIND: &'static str = "engine";
    type Request = ();
    type Reply = ();

    fn start(&mut self, (): ()) {}

    fn advance(&mut self, _reply: &mut dyn FnMut(())) -> ControlFlow<()> {
        ControlFlow::Break(())
    }
}
