//! Why a request has not ended well.

use super::Site;
use crate::app::model::FetchError;
use crate::app::words::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    NotFound,
    Gone,
    /// The site has asked for a pause, which lasts so much longer.
    Paused {
        seconds: u32,
    },
    NeedsToken,
    BadToken,
    Refused,
    ServerFault,
    /// The reply is not what the site's documents describe.
    Garbled,
    Cut,
    Stalled,
    Offline,
    Unreachable,
    Busy,
}

/// lichess asks for this long a pause after a 429, and chess.com names no time.
pub(super) const PAUSE_SECONDS: u32 = 60;

impl Failure {
    pub(super) fn of(error: FetchError, site: Site, had_token: bool) -> Self {
        match error {
            FetchError::Status(404) => Self::NotFound,
            FetchError::Status(410) => Self::Gone,
            FetchError::Status(429) => Self::Paused { seconds: PAUSE_SECONDS },
            FetchError::Status(401) if had_token => Self::BadToken,
            FetchError::Status(401) if site == Site::Lichess => Self::NeedsToken,
            FetchError::Status(401 | 403) => Self::Refused,
            FetchError::Status(500..) => Self::ServerFault,
            FetchError::Status(_) => Self::Garbled,
            FetchError::Offline => Self::Offline,
            FetchError::Unreachable => Self::Unreachable,
            FetchError::Cut => Self::Cut,
            FetchError::Busy => Self::Busy,
        }
    }

    pub fn words(self, site: Site) -> String {
        let site = site.name();
        match self {
            Self::NotFound => t!("sites-nothing-there", site),
            Self::Gone => t!("sites-gone", site),
            Self::Paused { seconds: PAUSE_SECONDS } => t!("sites-paused", site),
            Self::Paused { seconds } => t!("sites-still-paused", site, seconds),
            Self::NeedsToken => t!("sites-needs-token").into(),
            Self::BadToken => t!("sites-bad-token").into(),
            Self::Refused => t!("sites-refused", site),
            Self::ServerFault => t!("sites-server-fault", site),
            Self::Garbled => t!("sites-garbled", site),
            Self::Cut => t!("sites-cut", site),
            Self::Stalled => t!("sites-stalled", site),
            Self::Offline => t!("sites-offline", site),
            Self::Unreachable => t!("sites-unreachable", site),
            Self::Busy => t!("sites-busy", site),
        }
    }
}
