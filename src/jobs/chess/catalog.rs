//! Turns a file into text, and finds its games and their tags.

use std::ops::{ControlFlow, Range};

use serde::{Deserialize, Serialize};

use crate::chess::catalog::{Catalog, Entry, Gap, Progress};
use crate::jobs::Job;
use crate::text::{Decoder, is_binary};

/// The page takes in this much without a pause that anyone would notice.
const BYTES_A_REPLY: usize = 500_000;
const GAMES_A_REPLY: usize = 5000;

/// What the attached bytes are.
#[derive(Default, Serialize, Deserialize)]
pub enum Request {
    /// A file in any encoding, whose text the page needs.
    #[default]
    File,
    /// A text that the page has read from storage, with these games cut out of it.
    Stored(Vec<Gap>),
}

/// They come in this order.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reply {
    Text(String),
    Games(Vec<Entry>),
    /// The runs of games that stand for the gaps, or why the file cannot be used.
    End(Result<Vec<Range<usize>>, CatalogError>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CatalogError {
    NotText,
    TooManyGames,
}

#[derive(Default)]
pub struct CatalogJob {
    file: Vec<u8>,
    stage: Stage,
}

#[derive(Default)]
enum Stage {
    #[default]
    Idle,
    Decoding {
        decoder: Decoder,
        done: usize,
        text: String,
    },
    Finding {
        catalog: Catalog,
        sent: usize,
    },
}

impl Job for CatalogJob {
    const KIND: &'static str = "catalog";
    type Request = Request;
    type Reply = Reply;

    fn attach(&mut self, bytes: Vec<u8>) {
        self.file = bytes;
    }

    fn start(&mut self, request: Request) {
        self.stage = match request {
            Request::File => {
                let text = String::with_capacity(self.file.len() + self.file.len() / 50);
                Stage::Decoding { decoder: Decoder::default(), done: 0, text }
            }
            Request::Stored(gaps) => {
                let text = String::from_utf8(std::mem::take(&mut self.file)).unwrap_or_default();
                Stage::Finding { catalog: Catalog::with_gaps(text, gaps), sent: 0 }
            }
        };
    }

    fn advance(&mut self, reply: &mut dyn FnMut(Reply)) -> ControlFlow<()> {
        let end = match &mut self.stage {
            Stage::Idle => return ControlFlow::Break(()),
            Stage::Decoding { decoder, done, text } => {
                let bytes = self.file[*done..].chunks(BYTES_A_REPLY).next();
                let piece = match bytes {
                    Some(bytes) => decoder.push(bytes),
                    None => std::mem::take(decoder).finish(),
                };
                if text.is_empty() && is_binary(&piece) {
                    Err(CatalogError::NotText)
                } else {
                    text.push_str(&piece);
                    reply(Reply::Text(piece));
                    match bytes {
                        Some(bytes) => *done += bytes.len(),
                        None => {
                            let catalog = Catalog::new(std::mem::take(text));
                            *self = Self {
                                file: Vec::new(),
                                stage: Stage::Finding { catalog, sent: 0 },
                            };
                        }
                    }
                    return ControlFlow::Continue(());
                }
            }
            Stage::Finding { catalog, sent } => {
                let progress = catalog.advance();
                for entries in catalog.entries()[*sent..].chunks(GAMES_A_REPLY) {
                    reply(Reply::Games(entries.to_vec()));
                }
                *sent = catalog.len();
                match progress {
                    Progress::Unfinished => return ControlFlow::Continue(()),
                    Progress::Done => Ok(catalog.left_out().to_vec()),
                    Progress::TooManyGames => Err(CatalogError::TooManyGames),
                }
            }
        };
        *self = Self::default();
        reply(Reply::End(end));
        ControlFlow::Break(())
    }
}
