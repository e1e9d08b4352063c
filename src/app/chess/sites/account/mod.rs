//! The games of an account: which to ask for next, and what has arrived.
//!
//! What has been fetched is always one unbroken span of time. Newer games are taken oldest first and
//! older ones newest first, so a fetch can end anywhere without leaving a gap.

mod chess_com;
mod coverage;
mod harvest;
mod lichess;

pub use self::coverage::Coverage;
pub use self::harvest::Harvest;
use super::{Failure, Name, Request, Site};

/// The way through one site's requests.
trait Walk {
    /// The path to ask for next, if there is any.
    fn next(&mut self, harvest: &mut Harvest) -> Option<String>;

    fn take(&mut self, bytes: &[u8], harvest: &mut Harvest) -> Result<(), Failure>;

    /// The reply has ended. An error ends the walk.
    fn end(&mut self, outcome: Result<(), Failure>, harvest: &mut Harvest) -> Result<(), Failure>;
}

/// One fetch of an account's games.
pub struct Download {
    site: Site,
    walk: Box<dyn Walk>,
    pub harvest: Harvest,
}

impl Download {
    /// Takes all that is newer than `coverage`, and older games until its depth is `depth`.
    pub fn new(site: Site, name: Name, coverage: Coverage, depth: usize) -> Self {
        let walk: Box<dyn Walk> = match site {
            Site::Lichess => Box::new(lichess::Export::new(&coverage)),
            Site::ChessCom => Box::new(chess_com::Archives::default()),
        };
        Self { site, walk, harvest: Harvest::new(name, coverage, depth) }
    }

    /// `None` once all is fetched.
    pub fn next_request(&mut self) -> Option<Request> {
        Some(Request { site: self.site, path: self.walk.next(&mut self.harvest)? })
    }

    pub fn take(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        self.walk.take(bytes, &mut self.harvest)
    }

    /// After an error, ask for nothing more.
    pub fn end_reply(&mut self, outcome: Result<(), Failure>) -> Result<(), Failure> {
        self.walk.end(outcome, &mut self.harvest)
    }
}
