//! One request to a site, within the rules that the site sets.

use std::rc::Rc;

use super::failure::PAUSE_SECONDS;
use super::{Failure, Site};
use crate::app::model::{Context, Effect, FetchEvent, FetchRequest, Slot};

/// A name that starts with `device-` keeps a setting out of backups and the folder.
pub const TOKEN_SETTING: &str = "device-lichess-token";
/// For each site, when it may be asked again. Every tab obeys it.
const PAUSE_SETTINGS: [&str; 2] = ["device-lichess-pause", "device-chesscom-pause"];
/// The addresses that have answered 410, which means that they are never to be asked again.
const GONE_SETTING: &str = "device-gone-addresses";

/// A reply that has been silent for so long is given up.
const SILENCE_MS: u32 = 30_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub site: Site,
    /// It starts with `/`, and includes the query.
    pub path: String,
}

/// What comes back to the model while a call is open.
#[derive(Clone, Debug)]
pub enum Heard {
    Reply(FetchEvent),
    Silence,
}

pub struct Call<A> {
    slot: Slot,
    site: Site,
    address: String,
    has_token: bool,
    action: fn(Site, Heard) -> A,
}

impl<A: 'static> Call<A> {
    /// Sends the request, unless the site has asked not to get it.
    pub fn open(
        Request { site, path }: Request,
        slot: Slot,
        action: fn(Site, Heard) -> A,
        effects: &mut Vec<Effect<A>>,
        context: &Context,
    ) -> Result<Self, Failure> {
        let until: u64 = context.setting(PAUSE_SETTINGS[site as usize]);
        let seconds = until.saturating_sub(context.now).div_ceil(1000);
        // A longer pause was set by a clock that has since been put back.
        if (1..=PAUSE_SECONDS.into()).contains(&seconds) {
            return Err(Failure::Paused { seconds: seconds as u32 });
        }
        let origin = ["https://lichess.org", "https://api.chess.com"][site as usize];
        let address = format!("{origin}{path}");
        if context.setting::<Vec<String>>(GONE_SETTING).contains(&address) {
            return Err(Failure::Gone);
        }
        // Any header would force a preflight at chess.com, and lichess answers one only under /api/.
        let mut headers = Vec::new();
        let token: String = context.setting(TOKEN_SETTING);
        let has_token = site == Site::Lichess && path.starts_with("/api/") && !token.is_empty();
        if site == Site::Lichess {
            headers.push(("Accept", "application/x-chess-pgn".into()));
        }
        if has_token {
            // The browser would refuse such a header as if the site could not be reached.
            if !token.bytes().all(|byte| byte.is_ascii_graphic()) {
                return Err(Failure::BadToken);
            }
            headers.push(("Authorization", format!("Bearer {token}")));
        }
        let listener = Rc::new(move |event| action(site, Heard::Reply(event)));
        let request = FetchRequest { address: address.clone(), headers, listener };
        let call = Self { slot, site, address, has_token, action };
        effects.extend([Effect::StartFetch(slot, request), call.time_silence()]);
        Ok(call)
    }

    /// Gives more of the reply, or `None` at its end. Unless it gives more, close the call.
    pub fn hear(
        &self,
        heard: Heard,
        effects: &mut Vec<Effect<A>>,
        context: &Context,
    ) -> Result<Option<Vec<u8>>, Failure> {
        let failure = match heard {
            Heard::Reply(FetchEvent::Bytes(bytes)) => {
                effects.push(self.time_silence());
                return Ok(Some(bytes));
            }
            Heard::Reply(FetchEvent::Done) => return Ok(None),
            Heard::Reply(FetchEvent::Failed(error)) => {
                Failure::of(error, self.site, self.has_token)
            }
            Heard::Silence => Failure::Stalled,
        };
        if let Failure::Paused { seconds } = failure {
            let until = context.now + 1000 * u64::from(seconds);
            effects.push(Effect::set_setting(PAUSE_SETTINGS[self.site as usize], &until));
        }
        if failure == Failure::Gone {
            let mut gone: Vec<String> = context.setting(GONE_SETTING);
            gone.push(self.address.clone());
            effects.push(Effect::set_setting(GONE_SETTING, &gone));
        }
        Err(failure)
    }

    pub fn close(self) -> [Effect<A>; 2] {
        [Effect::StopFetch(self.slot), Effect::StopTimer(self.slot)]
    }

    fn time_silence(&self) -> Effect<A> {
        Effect::after(self.slot, SILENCE_MS, (self.action)(self.site, Heard::Silence))
    }
}
