//! Turns a small file into text, whatever its encoding.

use std::ops::ControlFlow;

use crate::jobs::Job;
use crate::text::decode;

/// The request is the attached file alone, and the one reply is its text.
#[derive(Default)]
pub struct DecodeJob(Vec<u8>);

impl Job for DecodeJob {
    const KIND: &'static str = "decode";
    type Request = ();
    type Reply = String;

    fn attach(&mut self, bytes: Vec<u8>) {
        self.0 = bytes;
    }

    fn start(&mut self, (): ()) {}

    fn advance(&mut self, reply: &mut dyn FnMut(String)) -> ControlFlow<()> {
        reply(decode(&std::mem::take(&mut self.0)).into_owned());
        ControlFlow::Break(())
    }
}
