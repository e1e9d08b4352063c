//! The steps that sequences are spelled with, and how many sequences there are.
//!
//! Moves on one axis commute, so a whole run of them is one step, and neighbouring steps are on
//! different axes. That spells each sequence once, and already simplified.

use std::ops::Range;

use super::mask::Mask;
use super::query::Query;
use crate::cube::geometry::Axis;
use crate::cube::symmetry::Symmetry;
use crate::cube::{Move, Size, simplify};

/// Stands for the axis of the step before the first.
pub const NO_AXIS: usize = 3;

/// The net quarter turns of each layer on one axis, two bits a layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub axis: Axis,
    amounts: u16,
}

impl Run {
    pub fn of(turn: Move) -> Self {
        let amounts = turn.layers().map(|layer| u16::from(turn.quarters()) << (2 * layer)).sum();
        Self { axis: turn.axis(), amounts }
    }

    /// This run and then `other`, which is on the same axis.
    pub fn plus(self, other: Self) -> Self {
        let (a, b) = (self.amounts, other.amounts);
        Self { amounts: ((a & 0x5555) + (b & 0x5555)) ^ ((a ^ b) & 0xaaaa), ..self }
    }

    /// A small number that no other run has.
    pub fn slot(self) -> usize {
        3 * usize::from(self.amounts) + self.axis as usize
    }
}

/// A run that sequences are built from.
pub struct Step {
    pub run: Run,
    pub moves: Vec<Move>,
    /// The last of `moves`, as an index into [`Alphabet::moves`]; past its end if there is none.
    pub last_move: usize,
}

/// The shortest way to make a run.
#[derive(Clone, Copy)]
struct Spelling {
    length: u8,
    awkwardness: u8,
    last_move: u8,
}

/// The sequences that open with a step from one block.
struct Opening {
    /// The position of the first of them.
    position: u64,
    first_step: usize,
    /// The ways to go on from each step.
    endings: u64,
}

pub struct Alphabet {
    pub size: Size,
    pub moves: Vec<Move>,
    /// The symmetries that leave the question unchanged, the identity first.
    pub symmetries: Vec<Symmetry>,
    /// Whole-cube rotations that the question cannot see. Of runs that differ by one, only the
    /// shortest is a step: the rotation can be put off until the end of the sequence.
    pub free_rotations: Vec<Move>,
    /// By length, then axis. The first is the empty step.
    pub steps: Vec<Step>,
    /// By length and axis, a range of `steps`.
    blocks: Vec<[Range<usize>; 3]>,
    /// By slot; `None` for a run that the moves cannot make.
    spellings: Vec<Option<Spelling>>,
    /// By length and the axis of the step before, the number of sequences.
    counts: Vec<[u64; 4]>,
    /// Beside `counts`, those sequences in the order of every listing.
    openings: Vec<[Vec<Opening>; 4]>,
}

impl Alphabet {
    pub fn new(size: Size, generators: Vec<Move>, mask: Option<&Mask>) -> Self {
        let mut alphabet = Self {
            size,
            moves: Vec::new(),
            symmetries: Vec::new(),
            free_rotations: Vec::new(),
            steps: Vec::new(),
            blocks: Vec::new(),
            spellings: Vec::new(),
            counts: Vec::new(),
            openings: Vec::new(),
        };
        let runs = alphabet.admit(generators);
        for &symmetry in Symmetry::all() {
            let is_kept = |turn: &Move| alphabet.moves.contains(&symmetry.turn(*turn));
            if alphabet.moves.iter().all(is_kept) && mask.is_none_or(|m| m.has_symmetry(symmetry)) {
                alphabet.symmetries.push(symmetry);
            }
        }
        for axis in Axis::ALL.into_iter().filter(|_| mask.is_none()) {
            for turn in [1, 2, 3].map(|quarters| Move::rotation(size, axis, quarters)) {
                if alphabet.symmetries.contains(&symmetry_of(turn)) {
                    alphabet.free_rotations.push(turn);
                }
            }
        }
        alphabet.choose_steps(&runs);
        alphabet.count_sequences();
        alphabet
    }

    /// Takes in `moves`, their repetitions and what they simplify to (`Rw R'` is `M'`).
    /// Returns every run that they make, shortest first.
    fn admit(&mut self, mut moves: Vec<Move>) -> Vec<Run> {
        loop {
            for turn in moves.iter().flat_map(|turn| [1, 2, 3].map(|count| turn.times(count))) {
                if turn.quarters() > 0 && !self.moves.contains(&turn) {
                    self.moves.push(turn);
                }
            }
            let runs = self.spell_runs();
            let has_blocks = self.moves.iter().any(|turn| turn.layers().len() > 1);
            let shortened = |&run: &Run| {
                let spelled = self.spell(run);
                Some(simplify(&spelled)).filter(|simplified| simplified.len() < spelled.len())
            };
            match runs.iter().take_while(|_| has_blocks).find_map(shortened) {
                Some(more) => moves = more,
                None => return runs,
            }
        }
    }

    fn spell_runs(&mut self) -> Vec<Run> {
        self.spellings = vec![None; 3 << (2 * self.size.layers())];
        self.spellings[..3].fill(Some(Spelling { length: 0, awkwardness: 0, last_move: 0 }));
        let moves: Vec<(Run, u8)> =
            self.moves.iter().map(|&turn| (Run::of(turn), awkwardness(turn))).collect();
        let mut runs = Axis::ALL.map(|axis| Run { axis, amounts: 0 }).to_vec();
        let mut visited = 0;
        while let Some(&run) = runs.get(visited) {
            visited += 1;
            let (length, so_far) = self.cost(run);
            for (index, &(turn, awkwardness)) in moves.iter().enumerate() {
                if turn.axis != run.axis {
                    continue;
                }
                let (longer, cost) = (run.plus(turn), (length + 1, so_far + awkwardness));
                if cost < self.cost(longer) {
                    let spelling =
                        Spelling { length: cost.0, awkwardness: cost.1, last_move: index as u8 };
                    if self.spellings[longer.slot()].replace(spelling).is_none() {
                        runs.push(longer);
                    }
                }
            }
        }
        runs
    }

    fn choose_steps(&mut self, runs: &[Run]) {
        let (mut steps, mut blocks) = (Vec::new(), Vec::new());
        // Of the three empty runs, one is enough.
        for equally_long in runs[2..].chunk_by(|&a, &b| self.length(a) == self.length(b)) {
            blocks.push(Axis::ALL.map(|axis| {
                let start = steps.len();
                for &run in equally_long {
                    if run.axis == axis && self.as_step(run) == run {
                        let moves = self.spell(run);
                        let last = self.spellings[run.slot()].filter(|s| s.length > 0);
                        let last_move = last.map_or(self.moves.len(), |s| s.last_move.into());
                        steps.push(Step { run, moves, last_move });
                    }
                }
                start..steps.len()
            }));
        }
        (self.steps, self.blocks) = (steps, blocks);
    }

    fn count_sequences(&mut self) {
        (self.counts, self.openings) = (vec![[1; 4]], vec![Default::default()]);
        for length in 1..=2 * Query::MOST_MOVES {
            let mut counts = [0_u64; 4];
            let openings = [0, 1, 2, NO_AXIS].map(|previous| {
                let opening = |(steps, endings): (Range<usize>, u64)| {
                    let (position, sequences) =
                        (counts[previous], endings.saturating_mul(steps.len() as u64));
                    counts[previous] = position.saturating_add(sequences);
                    (sequences > 0).then_some(Opening {
                        position,
                        first_step: steps.start,
                        endings,
                    })
                };
                self.first_steps(length, previous).filter_map(opening).collect()
            });
            self.counts.push(counts);
            self.openings.push(openings);
        }
    }

    /// The steps that can open a sequence of `length` moves, in blocks, each with the number of
    /// ways to go on. Those that also end it come first.
    fn first_steps(
        &self,
        length: u8,
        previous: usize,
    ) -> impl Iterator<Item = (Range<usize>, u64)> {
        let longest = length.min(self.blocks.len() as u8);
        let lengths = std::iter::once(length).chain(1..longest);
        lengths.flat_map(move |first| {
            (0..3).filter(move |&axis| axis != previous).map(move |axis| {
                (self.block(first, axis), self.counts[usize::from(length - first)][axis])
            })
        })
    }

    /// The steps of `length` moves on `axis`.
    pub fn block(&self, length: u8, axis: usize) -> Range<usize> {
        self.blocks.get(usize::from(length)).map_or(0..0, |block| block[axis].clone())
    }

    /// The number of steps shorter than `length`.
    pub fn steps_below(&self, length: u8) -> usize {
        self.blocks.get(usize::from(length)).map_or(self.steps.len(), |block| block[0].start)
    }

    /// The number of sequences of exactly `length` moves.
    pub fn count(&self, length: u8) -> u64 {
        self.counts[usize::from(length)][NO_AXIS]
    }

    /// Puts into `steps` the sequence at `position` among those of `length` moves.
    pub fn sequence_at(&self, mut length: u8, mut position: u64, steps: &mut Vec<usize>) {
        steps.clear();
        let mut previous = NO_AXIS;
        while length > 0 {
            let openings = &self.openings[usize::from(length)][previous];
            // Counting has no branch to guess wrongly, as searching would.
            let opening = &openings[openings.iter().filter(|o| o.position <= position).count() - 1];
            let step =
                opening.first_step + ((position - opening.position) / opening.endings) as usize;
            position = (position - opening.position) % opening.endings;
            steps.push(step);
            length -= self.steps[step].moves.len() as u8;
            previous = self.steps[step].run.axis as usize;
        }
    }

    /// Of the runs that differ from `run` by a free rotation, the one that is a step.
    pub fn as_step(&self, run: Run) -> Run {
        let rotations = self.free_rotations.iter().filter(|turn| turn.axis() == run.axis);
        let order = |run: &Run| (self.cost(*run), run.amounts);
        rotations.map(|&turn| run.plus(Run::of(turn))).chain([run]).min_by_key(order).unwrap_or(run)
    }

    /// The fewest moves that make `run`; `u8::MAX` if none do.
    pub fn length(&self, run: Run) -> u8 {
        self.cost(run).0
    }

    fn cost(&self, run: Run) -> (u8, u8) {
        self.spellings[run.slot()].map_or((u8::MAX, u8::MAX), |s| (s.length, s.awkwardness))
    }

    pub fn spell(&self, mut run: Run) -> Vec<Move> {
        let mut moves = Vec::new();
        while let Some(spelling) = self.spellings[run.slot()].filter(|s| s.length > 0) {
            let turn = self.moves[usize::from(spelling.last_move)];
            moves.insert(0, turn);
            run = run.plus(Run::of(turn.inverse()));
        }
        moves
    }
}

/// What a whole-cube rotation does to the places of a cube.
pub fn symmetry_of(rotation: Move) -> Symmetry {
    let quarter = Symmetry::quarter_turn(rotation.axis());
    (0..rotation.quarters()).fold(Symmetry::IDENTITY, |so_far, _| so_far.then(quarter))
}

/// How much cubers would rather not make this move; it decides between equally short sequences.
pub fn awkwardness(turn: Move) -> u8 {
    const BY_FACE_URFDLB: [u8; 6] = [0, 0, 3, 2, 2, 6];
    let layers = turn.layers();
    let is_inner = *layers.start() > 0 && layers.end() + 1 < turn.size().layers();
    BY_FACE_URFDLB[turn.named_face() as usize] + 4 * u8::from(is_inner)
}
