//! Games under node limits, so that every result can be repeated on any machine.

use cubemate::chess::engine::tuning::{self, Network, Technique};
use cubemate::chess::engine::{Engine, Level, Limits, Rating, Search};
use cubemate::chess::{Move, Position};
use rand::Rng;

use crate::Generator;

/// A game is called when both players have seen one side this far ahead for some plies.
const DECISIVE: i32 = 900;
const PLIES_TO_CALL_A_WIN: i32 = 6;
/// Or when, late in the game, both have long seen it level.
const PLIES_TO_CALL_A_DRAW: u32 = 16;
/// Shuffling to and fro teaches nothing, so a practice game ends after so many plies of it.
const PRACTICE_PATIENCE: u32 = 30;

#[derive(Clone, Copy)]
pub enum Effort {
    Nodes(u64),
    /// Finishes the depth that passes so many nodes, which wastes none of them.
    Practice(u64),
    Level(Level),
    Rating(Rating),
}

pub struct Record {
    /// Each move, with the position that it was played in.
    pub moves: Vec<(Position, Move)>,
    /// White's share of the point.
    pub result: f32,
}

pub struct Player {
    pub engine: Engine,
    effort: Effort,
}

impl Player {
    pub fn new(network: Network, without: Option<Technique>, effort: Effort) -> Self {
        // A table that fits in the processor's cache is quicker.
        let mebibytes = if matches!(effort, Effort::Level(_)) { 16 } else { 1 };
        Self { engine: tuning::engine(mebibytes, network, without), effort }
    }

    fn think(
        &mut self,
        position: Position,
        earlier: &[u64],
        played: &[Move],
        random: &mut Generator,
    ) -> Search {
        let limited = |nodes| Search::new(position, earlier, Limits::nodes(nodes));
        let (mut search, enough) = match self.effort {
            Effort::Nodes(nodes) => (limited(nodes), u64::MAX),
            Effort::Practice(nodes) => (limited(nodes.saturating_mul(4)), nodes),
            Effort::Level(level) => {
                (limited(u64::MAX).at_level(level, random.next_u64()), u64::MAX)
            }
            Effort::Rating(rating) => {
                (limited(u64::MAX).at_rating(rating, played, random.next_u64()), u64::MAX)
            }
        };
        while self.engine.advance(&mut search, u64::MAX).is_continue() && search.nodes() < enough {}
        search
    }
}

/// White's player comes first. A player alone takes both sides.
pub fn play(start: Position, players: &mut [&mut Player], random: &mut Generator) -> Record {
    players.iter_mut().for_each(|player| player.engine.clear());
    // Weak players throw won games away, so theirs are played to the end.
    let is_weak = |player: &&mut Player| match player.effort {
        Effort::Level(level) => level.number() < 6,
        Effort::Rating(_) => true,
        Effort::Nodes(_) | Effort::Practice(_) => false,
    };
    let may_call = !players.iter().any(is_weak);
    let patience =
        if matches!(players[0].effort, Effort::Practice(_)) { PRACTICE_PATIENCE } else { 100 };
    let (mut position, mut keys, mut moves) = (start, Vec::new(), Vec::new());
    let (mut leading, mut level_plies) = (0i32, 0);
    let result = loop {
        let (key, turn) = (position.key(), position.turn());
        if position.is_checkmate() {
            break turn.fold(0.0, 1.0);
        }
        if position.is_stalemate()
            || position.is_insufficient_material()
            || position.halfmoves() >= patience
            || keys.iter().filter(|&&earlier| earlier == key).count() >= 2
            || may_call && level_plies >= PLIES_TO_CALL_A_DRAW
        {
            break 0.5;
        }
        if may_call && leading.abs() >= PLIES_TO_CALL_A_WIN {
            break if leading > 0 { 1.0 } else { 0.0 };
        }

        let played = Vec::from_iter(moves.iter().map(|&(_, m)| m));
        let search = players[turn.index() % players.len()].think(position, &keys, &played, random);
        let m = search.best_move().expect("the game is not over");
        let value = search.lines().first().map_or(0, |line| line.centipawns() * turn.fold(1, -1));
        let holds = value.abs() >= DECISIVE && leading * value >= 0;
        leading = if holds { leading + value.signum() } else { 0 };
        level_plies =
            if value.abs() <= 10 && position.fullmoves() > 40 { level_plies + 1 } else { 0 };
        moves.push((position, m));
        keys.push(key);
        position = position.play(m).unwrap_or_else(|_| panic!("{m:?} in {position}"));
    };
    Record { moves, result }
}
