//! The sentence that makes a reason's point.

use super::material;
use crate::app::words::t;
use crate::chess::explain::reason::{Man, Point, Reason, Voice};
use crate::chess::{Role, Square};

pub fn sentence(reason: &Reason, played: &str, moves: &str) -> String {
    let voice = match reason.voice {
        Voice::Allows => "allows",
        Voice::Ignores => "ignores",
        Voice::Misses => "misses",
        Voice::Achieves => "achieves",
    };
    let gain = reason.gain.map(material).unwrap_or_default();
    let name = |square: Square| square.to_string();
    match reason.point {
        Point::Mate(Some(1)) => t!("reasons-mate-in-one", voice, played, moves),
        Point::Mate(Some(count)) => t!("reasons-mate", voice, played, moves, count),
        Point::Mate(None) => t!("reasons-forced-mate", voice, played, moves),
        Point::BackRankMate(1) => t!("reasons-back-rank-in-one", voice, played, moves),
        Point::BackRankMate(count) => t!("reasons-back-rank", voice, played, moves, count),
        Point::Hanging(man) => t!("reasons-hanging", voice, played, moves, piece = placed(man)),
        Point::PutInReach(man) => t!("reasons-put-in-reach", played, moves, piece = named(man)),
        Point::Unguarded(man) => t!("reasons-unguarded", played, moves, piece = placed(man)),
        Point::Fork(one, other) => {
            t!("reasons-fork", voice, played, moves, piece = placed(one), other = placed(other))
        }
        Point::Pin(front, back) => {
            t!("reasons-pin", voice, played, moves, piece = placed(front), other = named(back))
        }
        Point::UsesPin(front, back) => {
            t!("reasons-uses-pin", voice, played, moves, piece = placed(front), other = named(back))
        }
        Point::Skewer(front, back) => {
            t!("reasons-skewer", voice, played, moves, piece = placed(front), other = placed(back))
        }
        Point::Discovery(Man { role: Role::King, .. }) => {
            t!("reasons-discovered-check", voice, played, moves)
        }
        Point::Discovery(man) => t!("reasons-discovery", voice, played, moves, piece = placed(man)),
        Point::Trapped(man) => t!("reasons-trapped", voice, played, moves, piece = placed(man)),
        Point::Promotion => t!("reasons-promotion", voice, played, moves),
        Point::Miscount(at) => t!("reasons-miscount", played, gain, square = name(at)),
        Point::Recapture(at) => t!("reasons-recapture", voice, played, moves, square = name(at)),
        Point::Material => t!("reasons-material", voice, played, moves, gain),
        Point::Stalemate => t!("reasons-stalemate", voice, played, moves),
        Point::PerpetualCheck => t!("reasons-perpetual", voice, played, moves),
        Point::StopsMate => t!("reasons-stops-mate", played),
        Point::Saves(man) => t!("reasons-saves", voice, played, moves, piece = placed(man)),
        Point::Attacks(man) => t!("reasons-attacks", voice, played, moves, piece = placed(man)),
        Point::ThreatensMate => t!("reasons-threatens-mate", voice, played, moves),
        Point::KingAttack => t!("reasons-king-attack", voice, played, moves),
        Point::Shelter => t!("reasons-shelter", voice, played, moves),
        Point::CastlingLost => t!("reasons-castling-lost", voice, played, moves),
        Point::Castles => t!("reasons-castles", voice, played, moves),
        Point::NewPassedPawn(at) => {
            t!("reasons-new-passed-pawn", voice, played, moves, square = name(at))
        }
        Point::PassedPawnRuns(at) => {
            t!("reasons-passed-pawn-runs", voice, played, moves, square = name(at))
        }
        Point::PawnEnding => t!("reasons-pawn-ending", voice, played, moves),
        Point::DoubledPawns(at) => {
            t!("reasons-doubled-pawns", voice, played, moves, file = at.file_char())
        }
        Point::Outpost(at) => t!("reasons-outpost", voice, played, moves, square = name(at)),
        Point::SeventhRank => t!("reasons-seventh-rank", voice, played, moves),
        Point::QueenTrade => t!("reasons-queen-trade", voice, played, moves),
    }
}

fn named(man: Man) -> String {
    t!("reasons-piece", role = man.role.name())
}

/// There is seldom more than one king or queen to choose from.
pub fn placed(man: Man) -> String {
    match man.role {
        Role::King | Role::Queen => named(man),
        role => t!("reasons-piece-on", role = role.name(), square = man.square.to_string()),
    }
}
