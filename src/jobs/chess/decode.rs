//! Turns a file of games into text.

use std::ops::ControlFlow;

use crate::jobs::Job;
use crate::text::Decoder;

/// The page takes in this much without a pause that anyone would notice.
const BYTES_A_REPLY: usize = 500_000;

/// The request is the attached file alone, and the replies are its text in order.
#[derive(Default)]
pub struct DecodeJob {
    file: Vec<u8>,
    done: usize,
    decoder: Decoder,
}

impl Job for DecodeJob {
    const KIND: &'static str = "decode";
    type Request = ();
    type Reply = String;

    fn attach(&mut self, bytes: Vec<u8>) {
        self.file = bytes;
    }

    fn start(&mut self, (): ()) {
        (self.done, self.decoder) = Default::default();
    }

    fn advance(&mut self, reply: &mut dyn FnMut(String)) -> ControlFlow<()> {
        let Some(piece) = self.file[self.done..].chunks(BYTES_A_REPLY).next() else {
            reply(std::mem::take(self).decoder.finish());
            return ControlFlow::Break(());
        };
        self.done += piece.len();
        reply(self.decoder.push(piece));
        ControlFlow::Continue(())
    }
}
