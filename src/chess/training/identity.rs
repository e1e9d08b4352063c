//! Which texts are the same game, and when a game was played.
//!
//! An identity names a stored game, so its hashes must be the same in every release.

use std::hash::Hasher;

use chrono::{Datelike, NaiveDate};

use super::game_id;
use crate::chess::game::Game;
use crate::text::folded;

/// Starts the `GameId` tag of a game against our computer.
pub const OWN_GAME_ID: &str = "cubemate-";

/// The low bits of an identity tell apart games with the same players and moves: 12 are for the
/// game's id on a site, 8 for its day and 8 for its time, round and result. The first two are 0 if unknown.
/// So two identities can be compared even when one of the games has been deleted for good.
pub const OCCASION_BITS: u64 = (1 << 28) - 1;
const LINKS: u64 = 4095;
const DAYS: u64 = 255;

fn hash(seed: u64, text: &str) -> u64 {
    let mut hasher = fnv::FnvHasher::with_key(seed);
    hasher.write(text.as_bytes());
    // FNV mixes its last byte into few bits.
    hasher.write(&[0; 4]);
    hasher.finish()
}

/// `faulty_text` is the text of a game whose moves could not all be read.
pub fn identity(game: &Game, faulty_text: Option<&str>) -> u64 {
    let tag = |name| game.tag(name).unwrap_or_default();
    // Taking a move back and playing on makes no other game.
    if tag("GameId").starts_with(OWN_GAME_ID) {
        return hash(1, tag("GameId")) & !(LINKS << 16);
    }
    let players = folded(&format!("{}\n{}", tag("White"), tag("Black"))).replace('?', "");
    let core = hash(hash(game_id(game), &players), faulty_text.unwrap_or_default().trim_ascii());
    let link = site_id(game).map_or(0, |id| 1 + hash(1, id) % LINKS);
    let date = date(game);
    let day = date.map_or(0, |date| 1 + u64::from(date.num_days_from_ce().unsigned_abs()) % DAYS);
    let round = tag("Round").trim_matches(['?', '-']);
    let event = tag("Event").trim_matches('?');
    let year = date.map_or(0, |date| date.year());
    let (time, result) = (time_of_day(game), game.outcome().map_or("", |it| it.as_str()));
    let rest = hash(1, &format!("{year} {time} {round} {event} {result}")) % 251;
    core & !OCCASION_BITS | link << 16 | day << 8 | rest
}

fn link(identity: u64) -> u64 {
    identity >> 16 & LINKS
}

/// Whether the game came from a site that gave it an address.
pub fn is_from_site(identity: u64) -> bool {
    link(identity) != 0
}

pub fn is_same_game(one: u64, other: u64) -> bool {
    let [day, other_day] = [one, other].map(|identity| identity >> 8 & DAYS);
    if (one ^ other) & !OCCASION_BITS != 0 {
        return false;
    }
    match (link(one), link(other)) {
        (0, 0) => one == other,
        // A file without the address may have the date of another time zone.
        (0, _) | (_, 0) => {
            day == 0 || other_day == 0 || matches!(day.abs_diff(other_day), 0 | 1 | 254)
        }
        (link, other_link) => link == other_link,
    }
}

/// The end of the game's address: lichess has it in `Site` and `GameId`, and chess.com in `Link`.
fn site_id(game: &Game) -> Option<&str> {
    let in_address = |name| {
        let address = game.tag(name)?.split_once("://")?.1.split(['?', '#']).next()?;
        let mut path = address.split('/').skip(1);
        path.by_ref().filter(|part| !["", "white", "black"].contains(part)).last()
    };
    in_address("Link").or_else(|| in_address("Site")).or_else(|| game.tag("GameId"))
}

/// The first three numbers of a date or a time.
fn numbers(text: &str) -> [Option<u32>; 3] {
    let mut parts = text.split(['.', '-', '/', ':', ' ']);
    [(); 3].map(|()| parts.next()?.parse().ok())
}

/// An unknown month or day counts as the first.
fn date(game: &Game) -> Option<NaiveDate> {
    ["UTCDate", "Date"].into_iter().find_map(|name| {
        let [year, month, day] = numbers(game.tag(name)?);
        NaiveDate::from_ymd_opt(year?.try_into().ok()?, month.unwrap_or(1), day.unwrap_or(1))
    })
}

/// In seconds.
fn time_of_day(game: &Game) -> u32 {
    let time = ["UTCTime", "StartTime", "Time", "EndTime"].into_iter().find_map(|it| game.tag(it));
    let parts = numbers(time.unwrap_or_default());
    parts.into_iter().fold(0, |sum, part| sum * 60 + part.unwrap_or(0).min(59))
}

/// In milliseconds since 1970, if the game has a date.
pub fn played_at(game: &Game) -> Option<i64> {
    let days = i64::from(date(game)?.to_epoch_days());
    Some((days * 86_400 + i64::from(time_of_day(game))) * 1000)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::notation::read_game;

    fn of(tags: &str) -> u64 {
        identity(&read_game(&format!("{tags} [White \"Ana\"] [Black \"Bo\"] e4 e5")).game, None)
    }

    #[test]
    fn a_game_is_known_again_in_a_downloaded_file_and_a_rematch_is_another() {
        let fetched = r#"[Link "https://www.chess.com/game/live/101"] [UTCDate "2026.03.01"]"#;
        let lichess = r#"[Site "https://lichess.org/abcd1234"] [GameId "abcd1234"]"#;
        let club = r#"[Date "2026.03.01"] [Round "1"]"#;
        for (one, other, is_same) in [
            (fetched, r#"[Link "https://www.chess.com/analysis/game/live/101?move=3"]"#, true),
            (fetched, r#"[Site "Chess.com"] [Date "2026.02.28"] [EndTime "23:10:00 PST"]"#, true),
            (fetched, r#"[Site "Chess.com"] [Date "2026.02.01"]"#, false),
            (fetched, r#"[Link "https://www.chess.com/game/live/102"] [Date "2026.03.01"]"#, false),
            (lichess, r#"[Site "https://lichess.org/abcd1234/black"]"#, true),
            (lichess, r#"[Site "https://lichess.org/abcd1235"]"#, false),
            (club, r#"[Date "2026.03.01"] [Round "1"] [Annotator "Cy"]"#, true),
            (club, r#"[Date "2026.03.01"] [Round "2"]"#, false),
            (club, r#"[Date "2026.03.01"] [Round "1"] [Result "0-1"]"#, false),
            (club, r#"[Date "2026.03.02"] [Round "1"]"#, false),
            (r#"[GameId "cubemate-1"]"#, r#"[GameId "cubemate-2"]"#, false),
        ] {
            assert_eq!(is_same_game(of(one), of(other)), is_same, "{one} {other}");
        }
    }

    #[test]
    fn stored_identities_never_change() {
        assert_eq!(
            of(r#"[Site "https://lichess.org/abcd1234"] [Date "2026.03.01"]"#),
            1940425971398586699
        );
    }

    #[test]
    fn the_time_comes_from_whatever_tags_there_are() {
        let at = |tags: &str| played_at(&read_game(&format!("{tags} e4")).game);
        assert_eq!(at(r#"[UTCDate "1970.01.02"] [UTCTime "00:01:05"]"#), Some(86_465_000));
        assert_eq!(at(r#"[Date "1970.??.??"] [Time "99999999999"]"#), Some(0));
        assert_eq!(at(r#"[Date "????.??.??"]"#), None);
    }
}
