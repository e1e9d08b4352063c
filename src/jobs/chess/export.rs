//! Writes a batch of games as standard PGN.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::batch::Batch;
use crate::chess::catalog::restore_result;
use crate::chess::game::NodeId;
use crate::chess::notation::{Reading, unread_comment, write_pgn};
use crate::jobs::Job;

/// A game of the attached text.
#[derive(Serialize, Deserialize)]
pub struct Wanted {
    pub length: usize,
    /// What followed a fault in the text that it was edited from.
    pub unread: Option<String>,
}

#[derive(Default)]
pub struct ExportJob {
    batch: Batch,
    wanted: std::vec::IntoIter<Wanted>,
    written: String,
}

impl Job for ExportJob {
    const KIND: &'static str = "export";
    type Request = Vec<Wanted>;
    type Reply = String;

    fn attach(&mut self, bytes: Vec<u8>) {
        self.batch = Batch::new(bytes);
    }

    fn start(&mut self, wanted: Vec<Wanted>) {
        self.wanted = wanted.into_iter();
        self.written.clear();
    }

    fn advance(&mut self, reply: &mut dyn FnMut(String)) -> ControlFlow<()> {
        let Some(Wanted { length, unread }) = self.wanted.next() else {
            reply(std::mem::take(self).written);
            return ControlFlow::Break(());
        };
        let (reading, text) = self.batch.read(length);
        self.written.push_str(&exported(reading, text, unread.as_deref()));
        ControlFlow::Continue(())
    }
}

/// Text that could not be read is never dropped: the game is copied as it came or, once edited,
/// ends with that text as a comment.
pub fn exported(reading: Reading, text: &str, unread: Option<&str>) -> String {
    let Ok(mut game) = reading.into_result() else {
        return format!("{}\n\n", text.trim_ascii());
    };
    if let Some(unread) = unread {
        game.annotations_mut(game.line_end(NodeId::ROOT)).comments.push(unread_comment(unread));
        // Earlier releases stored an edited game without it.
        restore_result(&mut game, unread);
    }
    write_pgn(&game) + "\n"
}
