//! Self-play under node limits, so that every result can be repeated on any machine.

use std::fmt;
use std::io::{self, Write};

use cubemate::chess::engine::tuning::{self, Technique, Weights};
use cubemate::chess::engine::{Engine, Level, Limits, Search};
use cubemate::chess::{Bitboard, Color, Position, Role, Square, Variant};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Generator;

const RANDOM_PLIES: u64 = 8;
/// A game is called when both players have seen one side this far ahead for some plies.
const DECISIVE: i32 = 900;
const PLIES_TO_CALL_A_WIN: i32 = 6;
/// Or when, late in the game, both have long seen it level.
const PLIES_TO_CALL_A_DRAW: u32 = 16;

pub struct Player {
    engine: Engine,
    limits: Limits,
    level: Option<Level>,
}

impl Player {
    pub fn new(weights: Weights, without: Option<Technique>, nodes: u64) -> Self {
        Self {
            engine: tuning::engine(2, weights, without),
            limits: Limits::nodes(nodes),
            level: None,
        }
    }

    pub fn at_level(level: Level) -> Self {
        Self { engine: Engine::new(16), limits: Limits::default(), level: Some(level) }
    }

    fn think(&mut self, position: Position, earlier: &[u64], random: &mut Generator) -> Search {
        let mut search = Search::new(position, earlier, self.limits.clone());
        if let Some(level) = self.level {
            search = search.at_level(level, random.next_u64());
        }
        self.engine.finish(&mut search);
        search
    }
}

/// A few random moves from the start, after which neither side is more than `margin` ahead.
fn opening(margin: i32, judge: &mut Engine, random: &mut Generator) -> Position {
    loop {
        let mut position = Position::start();
        for _ in 0..RANDOM_PLIES + random.next_u64() % 2 {
            let chosen = position.legal_moves().choose(random).copied();
            position = chosen.and_then(|m| position.play(m).ok()).unwrap_or(position);
        }
        let mut search = Search::new(position, &[], Limits::nodes(2000));
        judge.finish(&mut search);
        if search.lines().first().is_some_and(|line| line.centipawns().abs() <= margin) {
            return position;
        }
    }
}

/// Takes up to three random pieces off the board. Left to itself the engine is only ever behind in
/// material when it has compensation, from which a fit would conclude that material is cheap.
fn unbalance(position: Position, random: &mut Generator) -> Position {
    let mut setup = position.to_setup();
    let squares: Vec<Square> =
        (position.occupied() ^ position.by_role(Role::King)).into_iter().collect();
    let count = random.next_u64() % 4;
    for square in squares.sample(random, count as usize) {
        setup.board[square.index()] = None;
        setup.castling &= !Bitboard::from(*square);
    }
    setup.validate().unwrap_or(position)
}

struct Game {
    /// White's share of the point.
    result: f64,
    /// Positions in which a quiet move was best, with their value for White.
    quiet: Vec<(Position, i32)>,
}

fn game(mut position: Position, mut players: [&mut Player; 2], random: &mut Generator) -> Game {
    players.iter_mut().for_each(|player| player.engine.clear());
    // Weak levels throw won games away, so theirs are played to the end.
    let may_call =
        players.iter().all(|player| player.level.is_none_or(|level| level.number() >= 6));
    let (mut keys, mut quiet) = (Vec::new(), Vec::new());
    let (mut leading, mut level_plies) = (0i32, 0);
    let result = loop {
        let (key, turn) = (position.key(), position.turn());
        if position.is_checkmate() {
            break turn.fold(0.0, 1.0);
        }
        if position.is_stalemate()
            || position.is_insufficient_material()
            || position.halfmoves() >= 100
            || keys.iter().filter(|&&earlier| earlier == key).count() >= 2
            || may_call && level_plies >= PLIES_TO_CALL_A_DRAW
        {
            break 0.5;
        }
        if may_call && leading.abs() >= PLIES_TO_CALL_A_WIN {
            break if leading > 0 { 1.0 } else { 0.0 };
        }

        let search = players[turn.index()].think(position, &keys, random);
        let m = search.best_move().expect("the game is not over");
        let value = search.lines().first().map_or(0, |line| line.centipawns() * turn.fold(1, -1));
        let holds = value.abs() >= DECISIVE && leading * value >= 0;
        leading = if holds { leading + value.signum() } else { 0 };
        level_plies =
            if value.abs() <= 10 && position.fullmoves() > 40 { level_plies + 1 } else { 0 };
        if !position.is_check()
            && !m.is_capture()
            && m.promotion().is_none()
            && value.abs() < 2 * DECISIVE
        {
            quiet.push((position, value));
        }
        keys.push(key);
        position = position
            .play(m)
            .unwrap_or_else(|_| panic!("{} in {position}", m.uci(Variant::Standard)));
    };
    Game { result, quiet }
}

/// Writes `FEN;value;result` for each quiet position of some games.
pub fn record(players: [Player; 2], games: u32, seed: u64, out: &mut impl Write) -> io::Result<()> {
    let ([mut white, mut black], mut random) = (players, Generator::seed_from_u64(seed));
    for _ in 0..games {
        let start = unbalance(opening(250, &mut white.engine, &mut random), &mut random);
        let Game { result, quiet } = game(start, [&mut white, &mut black], &mut random);
        for (position, value) in quiet {
            writeln!(out, "{position};{value};{result}")?;
        }
    }
    Ok(())
}

/// The first player's share of the points from each opening, played with both colours.
pub struct Standing(Vec<f64>);

pub fn duel(players: [Player; 2], games: u32) -> Standing {
    let ([mut first, mut second], mut judge) = (players, Engine::new(1));
    let pair = |number: u32| {
        // Seeds from the top, so that matches share no opening with the training games.
        let mut random = Generator::seed_from_u64(u64::MAX - u64::from(number));
        let start = opening(120, &mut judge, &mut random);
        let points = Color::ALL.map(|color| match color {
            Color::White => game(start, [&mut first, &mut second], &mut random).result,
            Color::Black => 1.0 - game(start, [&mut second, &mut first], &mut random).result,
        });
        points.iter().sum::<f64>() / 2.0
    };
    Standing((0..games.div_ceil(2)).map(pair).collect())
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs = self.0.len() as f64;
        let mean = self.0.iter().sum::<f64>() / pairs;
        let variance =
            self.0.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / (pairs - 1.0);
        let margin = 1.96 * (variance / pairs).sqrt();
        write!(f, "{:.1}% ± {:.1} in {} games", 100.0 * mean, 100.0 * margin, 2 * self.0.len())
    }
}
