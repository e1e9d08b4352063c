//! Fetching from lichess and chess.com: an account's games, or what a link names.
//!
//! A [`Call`] is one request. The board uses only that and [`link`], so the code for [`account`]
//! stays out of its download.

pub mod account;
mod call;
mod failure;
pub mod link;
mod name;
mod pgn_stream;
#[cfg(test)]
pub mod stand_in;

pub use self::call::{Call, Heard, Request, TOKEN_SETTING};
pub use self::failure::Failure;
pub use self::name::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    Lichess,
    ChessCom,
}

impl Site {
    pub const ALL: [Self; 2] = [Self::Lichess, Self::ChessCom];

    /// The same in every language.
    pub fn name(self) -> &'static str {
        ["lichess", "chess.com"][self as usize]
    }

    /// The parts of the path, if `text` is an address of one of this site's pages.
    fn path_of(self, text: &str) -> Option<Vec<&str>> {
        let rest = text.split_once("://").map_or(text, |(_, rest)| rest);
        let mut parts = rest.split(['?', '#']).next()?.split('/');
        let host = parts.next()?.to_ascii_lowercase();
        let subdomain = host.strip_suffix(["lichess.org", "chess.com"][self as usize])?;
        (subdomain.is_empty() || subdomain.ends_with('.'))
            .then(|| parts.filter(|part| !part.is_empty()).collect())
    }
}
