//! The solve job.

use std::ops::ControlFlow;

#[derive(Default)]
pub struct SolveJob;

impl super::Job for SolveJob {
    const KIND: &'static str = "solve";
    type Request = ();
    type Reply = ();

    fn start(&mut self, (): ()) {}

    fn advance(&mut self, _reply: &mut dyn FnMut(())) -> ControlFlow<()> {
        ControlFlow::Break(())
    }
}
