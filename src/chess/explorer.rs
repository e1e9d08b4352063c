//! What was played from a position in many games, and with what success.

use std::hash::Hasher;

use serde::{Deserialize, Serialize};

use super::game::{Game, Outcome};
use super::{Color, Move, Position};
use crate::text::folded;

/// Games and their results. One that has no result counts only among the games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub games: u32,
    pub white: u32,
    pub draws: u32,
    pub black: u32,
}

impl Tally {
    pub fn add(&mut self, outcome: Option<Outcome>) {
        self.games += 1;
        match outcome {
            Some(Outcome::WhiteWins) => self.white += 1,
            Some(Outcome::Draw) => self.draws += 1,
            Some(Outcome::BlackWins) => self.black += 1,
            None => {}
        }
    }

    pub fn finished(self) -> u32 {
        self.white + self.draws + self.black
    }

    pub fn wins(self, side: Color) -> u32 {
        side.fold(self.white, self.black)
    }

    /// That side's share of the points, in per cent.
    pub fn score(self, side: Color) -> Option<u32> {
        let finished = self.finished();
        (self.wins(side) * 100 + self.draws * 50 + finished / 2).checked_div(finished)
    }
}

/// Each position of the main line, with the move that was played from it.
pub fn main_line(game: &Game) -> impl Iterator<Item = (Position, Option<Move>)> {
    let moves = game.main_line().map(|node| Some(game.played(node))).chain([None]);
    moves.scan(*game.start(), |position, played| {
        let before = *position;
        *position = played.map_or(before, |played| before.after(played));
        Some((before, played))
    })
}

/// Whole words of a name in any order, so that `ana` is "Müller, Ana" and is not "Anand".
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Player(Vec<String>);

impl Player {
    pub fn new(name: &str) -> Self {
        let mut words: Vec<String> = words(&folded(name)).map(String::from).collect();
        words.sort();
        Self(words)
    }

    pub fn is_anyone(&self) -> bool {
        self.0.is_empty()
    }

    /// Names the player in stored data, so it is the same in every release.
    pub(crate) fn id(&self) -> Option<u64> {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(self.0.join(" ").as_bytes());
        (!self.is_anyone()).then(|| hasher.finish())
    }

    pub fn is(&self, name: &str) -> bool {
        let name = folded(name);
        self.0.iter().all(|wanted| words(&name).any(|word| word == wanted))
    }
}

fn words(name: &str) -> impl Iterator<Item = &str> {
    name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

const MOVE_MASK: u64 = 0xffff;
/// No move has the same square twice and every flag.
const GAME_ENDS: u16 = u16::MAX;

/// Collects the positions of up to 65,536 games, which are numbered as they are added.
#[derive(Default)]
pub struct PositionsBuilder {
    entries: Vec<(u64, u16)>,
    games: u16,
}

impl PositionsBuilder {
    pub fn add(&mut self, game: &Game) {
        self.entries.extend(main_line(game).map(|(position, played)| {
            let played = played.map_or(GAME_ENDS, Move::to_bits);
            (position.key() & !MOVE_MASK | u64::from(played), self.games)
        }));
        self.games = self.games.saturating_add(1);
    }

    pub fn finish(mut self) -> Positions {
        self.entries.sort_unstable();
        // A game that repeats a position counts once for each move that it tried there.
        self.entries.dedup();
        let (entries, games) = self.entries.into_iter().unzip();
        Positions { entries, games }
    }
}

/// Every position of some games' main lines, at ten bytes each.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Positions {
    /// In order: 48 bits of a position's key above the move that was played.
    entries: Vec<u64>,
    games: Vec<u16>,
}

impl Positions {
    /// Gives each move played from the position, or `None` for a game's end, with those games.
    pub fn visit(&self, position: &Position, visit: &mut dyn FnMut(Option<Move>, &[u16])) {
        let key = position.key() & !MOVE_MASK;
        let mut start = self.entries.partition_point(|&entry| entry < key);
        while let Some(&first) = self.entries.get(start).filter(|&it| it & !MOVE_MASK == key) {
            let end = self.entries.partition_point(|&entry| entry <= first);
            let played = (first as u16 != GAME_ENDS).then(|| Move::from_bits(first as u16));
            if played.is_none_or(|played| position.play(played).is_ok()) {
                visit(played, self.games.get(start..end).unwrap_or_default());
            }
            start = end;
        }
    }

    pub fn shrink_to_fit(&mut self) {
        self.entries.shrink_to_fit();
        self.games.shrink_to_fit();
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;
    use crate::chess::game::NodeId;
    use crate::chess::notation::{read_game, read_games};

    #[test]
    fn transpositions_meet_and_a_repetition_counts_once_for_each_move() {
        let mut builder = PositionsBuilder::default();
        let games = "d4 Nf6 c4 e6 *\nc4 Nf6 d4 g6 *\nd4 Nf6 c4 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 e6 *\n\
            d4 Nf6 c4 *\nd4 d5 (Nf6 c4 c5) *";
        read_games(games).for_each(|reading| builder.add(&reading.into_result().unwrap()));
        let (position, _) = main_line(&read_game("d4 Nf6 c4").game).last().unwrap();
        let mut found = Vec::new();
        builder.finish().visit(&position, &mut |played, games| {
            let played = played.map(|played| played.uci(position.variant()).to_string());
            found.push(format!("{} {games:?}", played.as_deref().unwrap_or("end")));
        });
        found.sort();
        assert_eq!(found, ["e7e6 [0, 2]", "end [3]", "f6g8 [2]", "g7g6 [1]"]);
    }

    #[test]
    #[ignore = "needs the corpus"]
    fn every_position_of_the_corpus_has_the_games_that_a_plain_replay_finds() {
        let corpus = std::env::var("CUBEMATE_CORPUS").unwrap_or("../shared/corpus".into());
        let (mut builder, mut plain) = (PositionsBuilder::default(), BTreeMap::new());
        for file in std::fs::read_dir(format!("{corpus}/chess/pgn")).unwrap() {
            let path = file.unwrap().path();
            if path.extension().is_none_or(|extension| extension != "pgn") {
                continue;
            }
            for game in read_games(&std::fs::read_to_string(path).unwrap()).map(|it| it.game) {
                for node in [NodeId::ROOT].into_iter().chain(game.main_line()) {
                    let position = game.position(node);
                    let fen = position.shredder_fen().rsplitn(3, ' ').last().unwrap().to_owned();
                    let played = game.next(node).map(|next| game.played(next).to_bits());
                    let (_, visits) = plain.entry(fen).or_insert((position, BTreeSet::new()));
                    visits.insert((played, builder.games));
                }
                builder.add(&game);
            }
        }
        let positions = builder.finish();
        assert!(plain.len() > 10_000);
        for (fen, (position, expected)) in plain {
            let mut found = BTreeSet::new();
            positions.visit(&position, &mut |played, games| {
                found.extend(games.iter().map(|&game| (played.map(Move::to_bits), game)));
            });
            assert_eq!(found, expected, "{fen}");
        }
    }

    #[test]
    fn a_player_is_found_by_whole_words() {
        let finds = |query| Player::new(query).is("Müller, Ana");
        assert_eq!(["ana muller", "MÜLLER", "", "an"].map(finds), [true, true, true, false]);
    }
}
