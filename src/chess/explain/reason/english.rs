//! A reason in English, for the command. A test keeps it the same as the page's catalogue.

use std::fmt;

use super::{Gain, Man, Point, Reason, Voice};
use crate::chess::{Position, Role};

impl Reason {
    /// Whole sentences that name the move.
    pub fn in_english(&self, before: &Position) -> impl fmt::Display {
        let text =
            Speaker { reason: self, played: self.played(before), moves: self.quoted(before) };
        let mut sentences = text.point();
        match (self.untold_gain(), self.voice) {
            (None, _) => {}
            (Some(gain), Voice::Allows | Voice::Ignores) => {
                sentences += &format!(" That costs {}.", material(gain));
            }
            (Some(gain), _) => sentences += &format!(" That gains {}.", material(gain)),
        }
        sentences
    }
}

struct Speaker<'a> {
    reason: &'a Reason,
    played: String,
    moves: String,
}

impl Speaker<'_> {
    fn point(&self) -> String {
        let Self { reason, played, moves } = self;
        let gain = reason.gain.map(material).unwrap_or_default();
        let is_allowed = reason.voice == Voice::Allows;
        match reason.point {
            Point::Mate(Some(1)) => self.mate("mate in one", 1),
            Point::Mate(Some(count)) => self.mate(&format!("mate in {count}"), count),
            Point::Mate(None) => self.mate("a forced mate", 0),
            Point::BackRankMate(1) => self.mate("a back-rank mate", 1),
            Point::BackRankMate(count) => self.mate(&format!("a back-rank mate in {count}"), count),
            Point::Hanging(man) => match reason.voice {
                Voice::Allows => format!("{played} leaves {} to be taken by {moves}.", placed(man)),
                Voice::Ignores => {
                    format!("{played} ignores the threat to {}: {moves} takes it.", placed(man))
                }
                _ => self.deed(&format!("wins {}", placed(man))),
            },
            Point::PutInReach(man) => format!("{played} hangs {}: {moves} takes it.", named(man)),
            Point::Unguarded(man) => {
                format!("{played} leaves {} without enough cover: {moves} takes it.", placed(man))
            }
            Point::Fork(one, other) => {
                self.deed(&format!("forks {} and {}", placed(one), placed(other)))
            }
            Point::Pin(front, back) => {
                self.deed(&format!("pins {} to {}", placed(front), named(back)))
            }
            Point::UsesPin(front, back) => {
                self.deed(&format!("uses the pin of {} to {}", placed(front), named(back)))
            }
            Point::Skewer(front, back) => {
                self.deed(&format!("skewers {} and {}", placed(front), placed(back)))
            }
            Point::Discovery(man) if man.role == Role::King => {
                self.deed("gives a discovered check")
            }
            Point::Discovery(man) => self.deed(&format!("uncovers an attack on {}", placed(man))),
            Point::Trapped(man) => self.deed(&format!("traps {}", placed(man))),
            Point::Promotion => self.deed("gets a pawn promoted"),
            Point::Miscount(square) => {
                format!("{played} loses {gain} in the exchange on {square}.")
            }
            Point::Recapture(square) => self.deed(&format!("takes back on {square}")),
            Point::Material => self.deed(&format!("wins {gain}")),
            Point::Stalemate if is_allowed => format!("{played} leads to stalemate."),
            Point::Stalemate => self.deed("saves the game by stalemate"),
            Point::PerpetualCheck => self.deed("draws by perpetual check"),
            Point::StopsMate => format!("{played} stops the threat of mate."),
            Point::Saves(man) => self.deed(&format!("meets the threat to {}", placed(man))),
            Point::Attacks(man) => self.deed(&format!("attacks {}", placed(man))),
            Point::ThreatensMate => self.deed("threatens mate"),
            Point::Outpost(square) => {
                self.deed(&format!("puts a knight on {square}, where no pawn can chase it"))
            }
            Point::SeventhRank => self.deed("brings a rook to the seventh rank"),
            Point::QueenTrade => self.deed("trades the queens while ahead in material"),
            Point::KingAttack => self.deed("starts an attack on the king"),
            Point::Shelter if is_allowed => {
                format!("{played} leaves the king with fewer pawns to shelter it.")
            }
            Point::Shelter => self.deed("breaks up the king's shelter"),
            Point::CastlingLost if is_allowed => format!("{played} costs the right to castle."),
            Point::CastlingLost => self.deed("stops the other king from castling"),
            Point::Castles => self.deed("brings the king to safety"),
            Point::NewPassedPawn(pawn) if is_allowed => {
                format!("{played} gives the opponent a passed pawn on {pawn}.")
            }
            Point::NewPassedPawn(pawn) => self.deed(&format!("leads to a passed pawn on {pawn}")),
            Point::PassedPawnRuns(pawn) if is_allowed => {
                format!("{played} lets the passed pawn on {pawn} run.")
            }
            Point::PassedPawnRuns(pawn) => {
                self.deed(&format!("gets the passed pawn on {pawn} running"))
            }
            Point::PawnEnding if is_allowed => format!("{played} leads to a lost pawn ending."),
            Point::PawnEnding => self.deed("leads to a won pawn ending"),
            Point::DoubledPawns(pawn) if is_allowed => {
                format!(
                    "{played} leads to doubled, isolated pawns on the {}-file.",
                    pawn.file_char()
                )
            }
            Point::DoubledPawns(pawn) => self.deed(&format!(
                "leaves the opponent doubled, isolated pawns on the {}-file",
                pawn.file_char()
            )),
        }
    }

    /// Says that the quoted moves do something.
    fn deed(&self, deed: &str) -> String {
        let Self { played, moves, .. } = self;
        match self.reason.voice {
            Voice::Allows => format!("{played} allows {moves}, which {deed}."),
            Voice::Ignores => format!("{played} ignores the threat of {moves}, which {deed}."),
            Voice::Misses => format!("{played} misses {moves}, which {deed}."),
            Voice::Achieves => format!("{moves} {deed}."),
        }
    }

    fn mate(&self, mate: &str, count: usize) -> String {
        let Self { played, moves, .. } = self;
        let joint = if count == 1 { " with" } else { ", starting with" };
        match self.reason.voice {
            Voice::Allows => format!("{played} allows {mate}{joint} {moves}."),
            Voice::Ignores => format!("{played} ignores the threat of {mate}{joint} {moves}."),
            Voice::Misses => format!("{played} misses {mate}{joint} {moves}."),
            Voice::Achieves if self.reason.point == Point::Mate(Some(1)) => {
                format!("{played} is checkmate.")
            }
            Voice::Achieves if count == 1 => format!("{played} is {mate}."),
            Voice::Achieves => format!("{played} leads to {mate}."),
        }
    }
}

fn named(man: Man) -> String {
    format!("the {}", man.role.name())
}

/// There is seldom more than one king or queen to choose from.
fn placed(man: Man) -> String {
    match man.role {
        Role::King | Role::Queen => named(man),
        role => format!("the {} on {}", role.name(), man.square),
    }
}

/// Such as `a rook and two pawns for a knight`.
fn material(gain: Gain) -> String {
    match (pieces(&gain.won()), pieces(&gain.given())) {
        _ if !gain.is_exact => "material".to_owned(),
        (won, given) if given.is_empty() => won,
        (won, given) => format!("{won} for {given}"),
    }
}

fn pieces(counts: &[(Role, u32)]) -> String {
    let name = |&(role, count): &(Role, u32)| match (role, count) {
        (Role::Queen, 1) => "the queen".to_owned(),
        (_, 1) => format!("a {}", role.name()),
        (_, 2) => format!("two {}s", role.name()),
        _ => format!("{count} {}s", role.name()),
    };
    let names: Vec<String> = counts.iter().map(name).collect();
    match names.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}
