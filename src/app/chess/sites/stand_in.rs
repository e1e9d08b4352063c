//! lichess and chess.com for tests, as their documents describe them.

use chrono::{DateTime, Utc};
use serde_json::json;

use crate::app::model::harness::Harness;
use crate::app::model::{FetchError, FetchEvent, Model};

/// The only account that either site has.
pub const PLAYER: &str = "Ann";

const ARCHIVES: &str = "https://api.chess.com/pub/player/ann/games/";

#[derive(Clone)]
pub struct Game {
    /// Seconds since 1970.
    pub time: i64,
    pub variant: &'static str,
    pub is_over: bool,
    pub has_pgn: bool,
}

impl Game {
    /// So many hours into 2026.
    pub fn at(hour: i64) -> Self {
        Self {
            time: 1_767_225_600 + 3600 * hour,
            variant: "Standard",
            is_over: true,
            has_pgn: true,
        }
    }

    fn date(&self) -> DateTime<Utc> {
        DateTime::from_timestamp(self.time, 0).unwrap()
    }

    fn month(&self) -> String {
        self.date().date_naive().to_string()[..7].replace('-', "/")
    }

    pub fn pgn(&self, site: &str) -> String {
        let (result, end) = if self.is_over { ("1-0", "Normal") } else { ("*", "Unterminated") };
        let (date, time) =
            (self.date().date_naive().to_string().replace('-', "."), self.date().time());
        let (id, variant) = (self.time, self.variant);
        let address = match site {
            "lichess" => format!("[Site \"https://lichess.org/{id:08x}\"]\n[GameId \"{id:08x}\"]"),
            _ => format!("[Site \"Chess.com\"]\n[Link \"https://www.chess.com/game/live/{id}\"]"),
        };
        format!(
            "[Event \"Blitz\"]\n{address}\n[White \"{site}{id}\"]\n[Black \"{PLAYER}\"]\n\
             [Result \"{result}\"]\n[UTCDate \"{date}\"]\n[UTCTime \"{time}\"]\n\
             [Variant \"{variant}\"]\n[Termination \"{end}\"]\n\n\
             1. e4 {{ [%clk 0:03:00] }} 1... e5 {result}\n\n\n"
        )
    }
}

#[derive(Clone, Copy)]
pub enum Fault {
    Error(FetchError),
    /// After so many hundredths of the reply.
    Cut(usize),
    Silent(usize),
    Body(&'static str),
}

#[derive(Default)]
pub struct Sites {
    pub lichess: Vec<Game>,
    pub chess_com: Vec<Game>,
    /// Each spoils the next request whose address has that text.
    pub faults: Vec<(&'static str, Fault)>,
    pub asked: Vec<String>,
    /// The addresses that came with a token.
    pub authorized: Vec<String>,
}

impl Sites {
    /// Answers until no request is open but those that are left silent.
    pub fn serve<M: Model>(&mut self, page: &mut Harness<M>) {
        let mut silent = Vec::new();
        while let Some((&slot, request)) = page.fetches.iter().find(|it| !silent.contains(it.0)) {
            let address = request.address.clone();
            if request.headers.iter().any(|(name, _)| *name == "Authorization") {
                self.authorized.push(address.clone());
            }
            assert!(address.starts_with("https://lichess.org/") || request.headers.is_empty());
            self.asked.push(address.clone());
            let fault = self.faults.iter().position(|(text, _)| address.contains(text));
            let body = self.body(&address);
            let start = |share| body.as_deref().map(|it| &it[..it.len() * share / 100]);
            let (sent, end) = match fault.map(|index| self.faults.remove(index).1) {
                Some(Fault::Error(error)) => (None, Some(FetchEvent::Failed(error))),
                Some(Fault::Cut(share)) => {
                    (start(share), Some(FetchEvent::Failed(FetchError::Cut)))
                }
                Some(Fault::Silent(share)) => (start(share), None),
                Some(Fault::Body(text)) => (Some(text), Some(FetchEvent::Done)),
                None if body.is_some() => (start(100), Some(FetchEvent::Done)),
                None => (None, Some(FetchEvent::Failed(FetchError::Status(404)))),
            };
            silent.extend(end.is_none().then_some(slot));
            let chunks = sent.unwrap_or_default().as_bytes().chunks(700);
            for event in chunks.map(|bytes| FetchEvent::Bytes(bytes.into())).chain(end) {
                if page.fetches.get(&slot).is_some_and(|open| open.address == address) {
                    page.answer_fetch(slot, event);
                }
            }
        }
    }

    fn body(&self, address: &str) -> Option<String> {
        if let Some(query) = address.strip_prefix("https://lichess.org/api/games/user/ann?") {
            return Some(self.export(query));
        }
        if let Some(id) = address.strip_prefix("https://lichess.org/game/export/") {
            let is_named = |game: &&Game| id.starts_with(&format!("{:08x}", game.time));
            return Some(self.lichess.iter().find(is_named)?.pgn("lichess"));
        }
        if address.starts_with("https://lichess.org/api/study/AbCd1234.pgn") {
            let chapter = |moves| {
                format!("[StudyName \"Gambits\"]\n[Orientation \"black\"]\n\n{moves} *\n\n\n")
            };
            return Some(["1. e4 e5 2. Nf3 f5", "1. d4 e5", "1. c4 b5"].map(chapter).concat());
        }
        let month = address.strip_prefix(ARCHIVES)?;
        if month == "archives" {
            let mut months: Vec<_> =
                self.chess_com.iter().map(|it| format!("{ARCHIVES}{}", it.month())).collect();
            months.dedup();
            return Some(json!({ "archives": months }).to_string());
        }
        let entry = |game: &Game| {
            let rules = game.variant.replace("Standard", "chess").to_lowercase();
            let mut entry =
                json!({ "end_time": game.time, "rules": rules, "black": {}, "white": {} });
            if game.has_pgn {
                entry["pgn"] = game.pgn("chess.com").into();
            }
            entry
        };
        let games = self.chess_com.iter().filter(|game| game.month() == month);
        Some(json!({ "games": games.map(entry).collect::<Vec<_>>() }).to_string())
    }

    fn export(&self, query: &str) -> String {
        let number = |name| {
            let mut pairs = query.split('&').filter_map(|pair| pair.split_once('='));
            pairs.find(|pair| pair.0 == name).map(|pair| pair.1.parse::<i64>().unwrap())
        };
        assert!(query.contains("clocks=true"));
        let span = number("since").unwrap_or(0)..number("until").unwrap_or(i64::MAX);
        let mut games: Vec<_> = (self.lichess.iter())
            .filter(|game| span.contains(&(game.time * 1000 + 500)))
            .filter(|game| game.is_over || query.contains("ongoing=true"))
            .collect();
        games.sort_by_key(
            |game| if query.contains("sort=dateAsc") { game.time } else { -game.time },
        );
        let most = number("max").map_or(usize::MAX, |max| max as usize);
        games.into_iter().take(most).map(|game| game.pgn("lichess")).collect()
    }
}
