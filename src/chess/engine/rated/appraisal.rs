//! What each move is worth at a glance, after a reply, and after some thought.

use super::looks::Scene;
use super::{Cue, Cues};
use crate::chess::engine::level::Flaws;
use crate::chess::engine::limits::Timer;
use crate::chess::engine::tree::{Tree, Window};
use crate::chess::engine::{Engine, Limits, MATE, MATE_BOUND};
use crate::chess::game::Score;
use crate::chess::judgement::{BLUNDER, winning_chance};
use crate::chess::{Move, Position};

/// The plies after which a move's value is noted. Captures are always played out.
const DEPTHS: [u8; 3] = [1, 2, 5];
/// A move keeps the value that it has after so many positions.
pub const NODES_PER_MOVE: u64 = 3_000;
/// In centipawns: a lead beyond this is no more winning.
const DECIDED: i32 = 1000;
/// A mate counts as this lead, less the second number for each ply that it takes.
const MATE_LEAD: [i32; 2] = [4000, 100];
/// In centipawns: smaller differences hardly register.
const NOTICEABLE: f32 = 25.0;

struct Appraised {
    m: Move,
    /// For each of `DEPTHS`.
    values: [i32; DEPTHS.len()],
    depth: u32,
}

/// The moves of one position that have been searched so far.
pub struct Appraisal {
    scene: Scene,
    flaws: Flaws,
    moves: Vec<Appraised>,
}

impl Appraisal {
    /// `played` ends with the moves that led to the position.
    pub(in crate::chess::engine) fn new(position: Position, played: &[Move], seed: u64) -> Self {
        Self { scene: Scene::new(position, played), flaws: Flaws::apart(seed), moves: Vec::new() }
    }

    pub(in crate::chess::engine) fn len(&self) -> usize {
        self.moves.len()
    }

    /// Searches one more move, no deeper than `most_plies`, and says how many positions that took.
    pub(in crate::chess::engine) fn add(
        &mut self,
        m: Move,
        earlier: &[u64],
        most_plies: u32,
        engine: &mut Engine,
    ) -> u64 {
        let timer = Timer::start(&Limits::default());
        let mut tree = Tree::new(engine, &timer, self.flaws, earlier);
        tree.node_limit = NODES_PER_MOVE;
        tree.root_moves = vec![m];
        let mut appraised = Appraised { m, values: [0; _], depth: 1 };
        for depth in 1..=most_plies.clamp(1, DEPTHS[DEPTHS.len() - 1].into()) {
            let Ok(value) = tree.search_root(&self.scene.position, depth, Window::FULL) else {
                break;
            };
            appraised.depth = depth;
            for (noted, plies) in appraised.values.iter_mut().zip(DEPTHS) {
                if u32::from(plies) >= depth {
                    *noted = value;
                }
            }
        }
        self.moves.push(appraised);
        tree.nodes
    }

    /// A move's deepest value, and that depth.
    pub(in crate::chess::engine) fn verdict(&self, m: Move) -> Option<(i32, u32)> {
        let Appraised { values: [.., value], depth, .. } =
            self.moves.iter().find(|it| it.m == m)?;
        Some((*value, *depth))
    }

    /// Each move with all its cues.
    pub fn cues(&self) -> impl Iterator<Item = (Move, Cues)> {
        let best_at = |index: usize| self.moves.iter().map(|it| it.values[index]).max();
        let bests: [i32; DEPTHS.len()] = std::array::from_fn(|index| best_at(index).unwrap_or(0));
        self.moves.iter().map(move |&Appraised { m, values, .. }| {
            let mut cues = self.scene.cues(m);
            for ((plies, best), value) in DEPTHS.into_iter().zip(bests).zip(values) {
                note_loss(plies, lead(best), lead(value), &mut cues);
            }
            (m, cues)
        })
    }
}

/// A value in centipawns, with mates brought near the other values.
fn lead(value: i32) -> i32 {
    let [mate, per_ply] = MATE_LEAD;
    if value.abs() < MATE_BOUND {
        return value;
    }
    value.signum() * (mate - per_ply * (MATE - value.abs()).min(10))
}

fn note_loss(plies: u8, best: i32, value: i32, cues: &mut Cues) {
    if value >= best {
        return cues.push((Cue::IsBest(plies), 1.0));
    }
    let chance = |lead| winning_chance(Score::Centipawns(lead));
    let thousandths = chance(best) - chance(value);
    let share = thousandths as f32 / 1000.0;
    cues.push((Cue::LosesChances(plies), share));
    cues.push((Cue::LosesSomeChances(plies), share.sqrt()));
    cues.push((Cue::LosesGround(plies), ((best - value) as f32 / NOTICEABLE).ln_1p()));
    if DEPTHS.last() == Some(&plies) {
        let capped = |lead: i32| lead.clamp(-DECIDED, DECIDED);
        cues.push((Cue::LosesPawns, (capped(best) - capped(value)) as f32 / DECIDED as f32));
        cues.push((Cue::Blunders, f32::from(thousandths >= BLUNDER)));
    }
}
