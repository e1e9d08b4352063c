//! lichess streams the games that began within a span of time.

use std::collections::VecDeque;

use chrono::NaiveDate;

use super::{Coverage, Harvest, Walk};
use crate::app::chess::sites::Failure;
use crate::app::chess::sites::pgn_stream::{PgnStream, tag};

/// No game with a clock lasts longer. Correspondence games are followed one by one.
const OVERLAP_SECONDS: u64 = 6 * 60 * 60;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Leg {
    Newer,
    Older,
    /// The game that began at this time, and was still being played at an earlier fetch.
    Unfinished(u64),
}

pub struct Export {
    /// The first is under way.
    legs: VecDeque<Leg>,
    stream: PgnStream,
    /// When each game of this reply began.
    times: Vec<u64>,
    /// How many more games this reply may have, if it has a limit.
    room: usize,
}

impl Export {
    pub fn new(coverage: &Coverage) -> Self {
        let mut legs = VecDeque::new();
        if !coverage.is_empty() {
            legs.push_back(Leg::Newer);
        }
        legs.push_back(Leg::Older);
        let start = coverage.start_of_new(OVERLAP_SECONDS);
        for &time in coverage.unfinished.iter().filter(|&&time| time < start) {
            legs.push_back(Leg::Unfinished(time));
        }
        Self { legs, stream: PgnStream::default(), times: Vec::new(), room: 0 }
    }

    fn take_games(&mut self, harvest: &mut Harvest) {
        for pgn in std::mem::take(&mut self.stream.games) {
            let time = start_of(&pgn);
            self.room = self.room.saturating_sub(1);
            self.times.extend(time);
            let is_unfinished = tag(&pgn, "Termination") == "Unterminated";
            if !is_unfinished {
                let variant = tag(&pgn, "Variant").to_owned();
                harvest.add(Some(pgn), &variant, time);
            }
            let (Some(time), coverage) = (time, &mut harvest.coverage) else { continue };
            // Two games may have begun in one second, so an ended one cannot speak for the other.
            if self.times.iter().rev().nth(1) != Some(&time) {
                coverage.unfinished.retain(|&other| other != time);
            }
            if is_unfinished && !coverage.unfinished.contains(&time) {
                coverage.unfinished.push(time);
            }
            if self.legs.front() == Some(&Leg::Older) {
                harvest.reach_back_to(time);
            }
        }
        // Until a reply has ended, only games that are seen to come oldest first leave no gap.
        if self.legs.front() == Some(&Leg::Newer)
            && let [first, .., last] = self.times[..]
            && first < last
        {
            harvest.coverage.reach_forward_to(last);
        }
    }
}

impl Walk for Export {
    fn next(&mut self, harvest: &mut Harvest) -> Option<String> {
        self.legs.pop_front_if(|leg| *leg == Leg::Older && harvest.lacking() == 0);
        self.stream = PgnStream::default();
        self.times.clear();
        self.room = harvest.lacking();
        let coverage = &harvest.coverage;
        let milliseconds = |seconds: u64| seconds.saturating_mul(1000);
        // The tags give whole seconds, so the second at the edge of a span is asked for again.
        let until = |seconds| milliseconds(seconds).saturating_add(999);
        let span = match *self.legs.front()? {
            Leg::Newer => {
                let since = milliseconds(coverage.start_of_new(OVERLAP_SECONDS));
                format!("since={since}&sort=dateAsc")
            }
            Leg::Older if coverage.is_empty() => format!("max={}", self.room),
            Leg::Older => {
                self.room += 1;
                format!("max={}&until={}", self.room, until(coverage.oldest))
            }
            Leg::Unfinished(time) => format!("since={}&until={}", milliseconds(time), until(time)),
        };
        let name = harvest.name.in_lower_case();
        Some(format!("/api/games/user/{name}?{span}&clocks=true&ongoing=true"))
    }

    fn take(&mut self, bytes: &[u8], harvest: &mut Harvest) -> Result<(), Failure> {
        let pushed = self.stream.push(bytes);
        self.take_games(harvest);
        pushed
    }

    fn end(&mut self, outcome: Result<(), Failure>, harvest: &mut Harvest) -> Result<(), Failure> {
        let outcome = self.stream.end(outcome);
        self.take_games(harvest);
        outcome?;
        let coverage = &mut harvest.coverage;
        match self.legs.pop_front() {
            Some(Leg::Newer) => self.times.iter().for_each(|&time| coverage.reach_forward_to(time)),
            Some(Leg::Older) => coverage.is_whole = self.room > 0 && !coverage.is_empty(),
            // It was aborted, and lichess has dropped it.
            Some(Leg::Unfinished(time)) if self.times.is_empty() => {
                coverage.unfinished.retain(|&other| other != time);
            }
            Some(Leg::Unfinished(_)) | None => {}
        }
        Ok(())
    }
}

fn start_of(pgn: &str) -> Option<u64> {
    let (date, time) = (tag(pgn, "UTCDate").split('.'), tag(pgn, "UTCTime").split(':'));
    let mut numbers = date.chain(time).map(str::parse::<u32>);
    let mut next = || numbers.next()?.ok();
    let date = NaiveDate::from_ymd_opt(next()?.try_into().ok()?, next()?, next()?)?;
    date.and_hms_opt(next()?, next()?, next()?)?.and_utc().timestamp().try_into().ok()
}
