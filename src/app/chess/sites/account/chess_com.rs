//! chess.com lists an account's months, and gives the games that ended in each, oldest first.

use std::collections::VecDeque;

use chrono::{DateTime, Datelike};
use serde::Deserialize;

use super::{Harvest, Walk};
use crate::app::chess::sites::Failure;
use crate::chess::game::Limit;

const PLAYERS: &str = "https://api.chess.com/pub/player/";

/// A reply may be a day old, and the site does not say in which time zone a month ends.
const OVERLAP_SECONDS: u64 = 2 * 24 * 60 * 60;

/// More than there are objects in a game, and so enough to find the end of the last whole one.
const BRACES_TO_TRY: usize = 8;

/// Counted from January of the year 0.
type Month = u32;

#[derive(Clone, Copy)]
enum Leg {
    List,
    Newer(Month),
    Older(Month),
}

#[derive(Deserialize)]
struct Reply {
    archives: Option<Vec<String>>,
    games: Option<Vec<Game>>,
}

#[derive(Deserialize)]
struct Game {
    pgn: Option<String>,
    end_time: Option<u64>,
    rules: Option<String>,
}

pub struct Archives {
    /// The first is under way.
    legs: VecDeque<Leg>,
    reply: Vec<u8>,
}

impl Default for Archives {
    fn default() -> Self {
        Self { legs: [Leg::List].into(), reply: Vec::new() }
    }
}

impl Archives {
    fn plan(&mut self, addresses: &[String], harvest: &mut Harvest) {
        let mut months = Vec::new();
        for address in addresses {
            match month_at(address) {
                Some(month) => months.insert(months.partition_point(|&it| it < month), month),
                None => harvest.left_out.months += 1,
            }
        }
        months.dedup();
        let before = &harvest.before;
        let mut newest_older = Month::MAX;
        if !before.is_empty() {
            let first = month_of(before.newest.saturating_sub(OVERLAP_SECONDS));
            let newer = months.iter().filter(|&it| *it >= first || Some(it) == months.last());
            self.legs.extend(newer.map(|&month| Leg::Newer(month)));
            newest_older = month_of(before.oldest.saturating_add(OVERLAP_SECONDS));
        }
        let older = months.iter().rev().filter(|&&month| month <= newest_older);
        self.legs.extend(older.map(|&month| Leg::Older(month)));
    }

    fn take_older(&self, games: Vec<Game>, is_whole: bool, harvest: &mut Harvest) {
        let edge = if harvest.before.is_empty() { u64::MAX } else { harvest.before.oldest };
        let so_far = harvest.coverage.clone();
        let mut older = games.into_iter().rev().filter(|game| game.end_time <= Some(edge));
        while harvest.lacking() > 0
            && let Some(game) = older.next()
        {
            match game.end_time {
                Some(time) => harvest.reach_back_to(time),
                None => harvest.coverage.depth += 1,
            }
            game.add_to(harvest);
        }
        let is_last = self.legs.is_empty() && older.next().is_none();
        harvest.coverage.is_whole = is_last && !harvest.coverage.is_empty();
        // The newest games of a month that was cut are missing, so the span cannot grow by the rest.
        if !is_whole {
            harvest.coverage = so_far;
        }
    }
}

impl Walk for Archives {
    fn next(&mut self, harvest: &mut Harvest) -> Option<String> {
        let ending = match *self.legs.front()? {
            Leg::List => "archives".into(),
            Leg::Older(_) if harvest.lacking() == 0 => return None,
            Leg::Newer(month) | Leg::Older(month) => {
                format!("{}/{:02}", month / 12, month % 12 + 1)
            }
        };
        Some(format!("/pub/player/{}/games/{ending}", harvest.name.in_lower_case()))
    }

    fn take(&mut self, bytes: &[u8], _: &mut Harvest) -> Result<(), Failure> {
        self.reply.extend(bytes);
        if self.reply.len() > Limit::FileBytes.maximum() { Err(Failure::Garbled) } else { Ok(()) }
    }

    fn end(&mut self, outcome: Result<(), Failure>, harvest: &mut Harvest) -> Result<(), Failure> {
        let text = String::from_utf8_lossy(&std::mem::take(&mut self.reply)).into_owned();
        let reply = outcome.and_then(|()| read(&text));
        let Some(leg) = self.legs.pop_front() else { return outcome };
        if let Leg::List = leg {
            self.plan(&reply?.archives.ok_or(Failure::Garbled)?, harvest);
            return Ok(());
        }
        let (games, outcome) = match reply.and_then(|reply| reply.games.ok_or(Failure::Garbled)) {
            Ok(games) => (games, Ok(())),
            Err(Failure::Gone) => {
                harvest.left_out.months += 1;
                return Ok(());
            }
            // The site has listed this month itself, so the name is not at fault.
            Err(Failure::NotFound) => return Err(Failure::ServerFault),
            Err(failure) => (games_before_cut(text), Err(failure)),
        };
        if let Leg::Older(_) = leg {
            self.take_older(games, outcome.is_ok(), harvest);
            return outcome;
        }
        let start = harvest.before.start_of_new(OVERLAP_SECONDS);
        for game in games.into_iter().filter(|game| game.end_time.is_none_or(|time| time >= start))
        {
            if let (Some(time), Ok(())) = (game.end_time, outcome) {
                harvest.coverage.reach_forward_to(time);
            }
            game.add_to(harvest);
        }
        outcome
    }
}

impl Game {
    fn add_to(self, harvest: &mut Harvest) {
        let pgn = self.pgn.filter(|pgn| !pgn.trim().is_empty());
        harvest.add(pgn, &self.rules.unwrap_or_default(), self.end_time);
    }
}

/// Its games are in the order in which they ended, which the site does not promise.
fn read(text: &str) -> Result<Reply, Failure> {
    let mut reply: Reply = serde_json::from_str(text).map_err(|error| {
        if error.is_eof() && !text.is_empty() { Failure::Cut } else { Failure::Garbled }
    })?;
    if let Some(games) = &mut reply.games {
        for game in std::mem::take(games) {
            games.insert(games.partition_point(|it| it.end_time <= game.end_time), game);
        }
    }
    Ok(reply)
}

fn games_before_cut(mut text: String) -> Vec<Game> {
    for _ in 0..BRACES_TO_TRY {
        let Some(end) = text.rfind('}') else { break };
        text.replace_range(end.., "}]}");
        if let Ok(reply) = read(&text) {
            return reply.games.unwrap_or_default();
        }
        text.truncate(end);
    }
    Vec::new()
}

/// Only the month is taken from an address in the list, so no reply can lead to another host.
fn month_at(address: &str) -> Option<Month> {
    let mut parts = address.strip_prefix(PLAYERS)?.rsplit('/').map(str::parse::<u16>);
    let (month, year) = (parts.next()?.ok()?, parts.next()?.ok()?);
    (1..=12).contains(&month).then(|| 12 * Month::from(year) + Month::from(month) - 1)
}

fn month_of(time: u64) -> Month {
    let date = i64::try_from(time).ok().and_then(|time| DateTime::from_timestamp(time, 0));
    date.map_or(Month::MAX, |date| 12 * date.year() as u32 + date.month0())
}
