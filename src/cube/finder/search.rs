//! The search itself, as work that can be done a slice at a time.

use std::collections::VecDeque;
use std::fmt;
use std::ops::{ControlFlow, Range};

use super::alphabet::{Alphabet, Run};
use super::classes::Classes;
use super::findings::Found;
use super::index::Index;
use super::labels::State;
use super::passes::Passes;
use super::plan::{Plan, Share, Split};
use super::query::{FindError, Goal, Query};
use super::sampler::Sampler;
use super::walk::Walk;
use crate::cube::Move;

/// Entries sorted or scanned at a stretch.
const STRETCH: usize = 4096;
/// Work is counted in halves read. So many entries are sorted or scanned in the time of one.
const ENTRIES_PER_UNIT: usize = 16;
/// The work of comparing two halves in full, and of judging two that meet.
const COMPARING_WORK: usize = 4;
const JUDGING_WORK: usize = 60;

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Progress {
    /// Every length up to this one has been searched in full.
    pub complete: u8,
    /// About how much of the full search is done, from 0 to 1000.
    pub thousandths: u16,
}

impl Progress {
    /// Whether the full search is over; sampling may go on.
    pub(crate) fn is_done(self) -> bool {
        self.thousandths == 1000
    }

    /// The progress of a search whose parts have come so far.
    pub(crate) fn of_parts(parts: &[Self]) -> Self {
        let sum: usize = parts.iter().map(|part| usize::from(part.thousandths)).sum();
        Self {
            complete: parts.iter().map(|part| part.complete).min().unwrap_or(0),
            thousandths: (sum / parts.len().max(1)) as u16,
        }
    }
}

/// One pass over one length: an index is built, then first halves are looked up in it.
struct Round {
    split: Split,
    pass: usize,
    /// `None` when the first halves are random.
    share: Option<Share>,
    /// The halves to read, both second and first, and those read so far.
    halves: u64,
    read: u64,
}

#[derive(Clone, Copy)]
enum Stage {
    Reading,
    Sorting,
    LookingUp,
}

/// A first half of the current family, and the entries that it has yet to be compared with.
struct Lookup {
    ending: usize,
    sketch: u64,
    entries: Range<usize>,
}

/// A search under way.
///
/// It reports a class when it first finds it, and again whenever it finds a better sequence for
/// it; lengths come in order.
///
/// ```
/// use std::collections::HashSet;
/// use cubemate::cube::Size;
/// use cubemate::cube::finder::{Goal, Query, Search};
///
/// let query = Query::new(Size::THREE, 7, Goal::FewPieces { max_pieces: 3, keep_face: false });
/// let mut classes = HashSet::new();
/// for part in 0..2 {
///     let mut search = Search::part(&query, part, 2)?;
///     while search.advance(10_000, |found| _ = classes.insert(found.class())).is_continue() {}
/// }
/// assert_eq!(classes.len(), 11);
/// # Ok::<(), cubemate::cube::finder::FindError>(())
/// ```
pub struct Search {
    query: Query,
    alphabet: Alphabet,
    passes: Passes,
    index: Index,
    walk: Walk,
    classes: Classes,
    sampler: Option<Sampler>,
    /// The current round, then those planned.
    rounds: VecDeque<Round>,
    stage: Stage,
    /// The halves that the full search reads, and how many of them its finished rounds did.
    halves: u64,
    halves_done: u64,
    endings: Vec<usize>,
    keys: Vec<u32>,
    lookups: Vec<Lookup>,
    /// Endings and positions of second halves, whose sketches are near and which are yet to be
    /// compared in full.
    pairs: Vec<(usize, usize)>,
    second_steps: Vec<usize>,
    solved: State,
    first_half: State,
    second_half: State,
    whole: State,
}

impl Search {
    /// The whole of a search.
    ///
    /// # Errors
    ///
    /// A query that [`Query::memory`] refuses, or memory that the system does.
    pub fn new(query: &Query) -> Result<Self, FindError> {
        Self::part(query, 0, 1)
    }

    /// Part number `part`, from 0, of a search that is shared between `parts` threads or workers.
    /// Each needs its own memory, and several may find the same class.
    ///
    /// # Errors
    ///
    /// As for [`Search::new`].
    ///
    /// # Panics
    ///
    /// Unless `part` is less than `parts`.
    pub fn part(query: &Query, part: usize, parts: usize) -> Result<Self, FindError> {
        assert!(part < parts, "there is no such part");
        let alphabet = query.alphabet()?;
        let plan = Plan::new(query, &alphabet)?;
        let index = usize::try_from(plan.most_entries).ok().and_then(Index::with_capacity);
        let index = index.ok_or(FindError::OutOfMemory(plan.memory()))?;
        let passes = Passes::new(&alphabet, &query.goal);
        let solved = match &query.goal {
            Goal::FewPieces { .. } => State::solved(query.size, |face| face),
            Goal::Mask(mask) => State::masked(mask),
        };

        let mut rounds = VecDeque::new();
        for &split in plan.splits.iter().filter(|split| alphabet.count(split.length()) > 0) {
            for pass in 0..passes.count() {
                let share = split.share(pass, passes.count(), part, parts);
                let halves = split.entries + split.lookups / parts as u64 * share.mine.len() as u64;
                if !share.mine.is_empty() {
                    rounds.push_back(Round { split, pass, share: Some(share), halves, read: 0 });
                }
            }
        }
        let sampler = Sampler::new(query, &alphabet, &plan, part);

        let mut search = Self {
            query: query.clone(),
            walk: Walk::new(&alphabet, solved.clone()),
            classes: Classes::new(&alphabet, query),
            alphabet,
            passes,
            index,
            sampler,
            halves: rounds.iter().map(|round| round.halves).sum(),
            halves_done: 0,
            rounds,
            stage: Stage::Reading,
            endings: Vec::new(),
            keys: Vec::new(),
            lookups: Vec::new(),
            pairs: Vec::new(),
            second_steps: Vec::new(),
            first_half: solved.clone(),
            second_half: solved.clone(),
            whole: solved.clone(),
            solved,
        };
        search.begin_round();
        Ok(search)
    }

    /// Works for about as long as it takes to visit `states` cubes, some ten million a second.
    /// `Break` when the search is over, or has `max_results` classes.
    pub fn advance(&mut self, states: u32, mut report: impl FnMut(Found)) -> ControlFlow<()> {
        self.work(states.into(), &mut report)
    }

    /// How far the search, or this part of it, has come.
    pub fn progress(&self) -> Progress {
        match self.rounds.front().filter(|round| round.share.is_some()) {
            Some(round) => {
                let done = self.halves_done + round.read.min(round.halves);
                let thousandths = (u128::from(done) * 999 / u128::from(self.halves)) as u16;
                Progress { complete: round.split.length() - 1, thousandths }
            }
            None => Progress { complete: self.query.max_moves, thousandths: 1000 },
        }
    }

    fn work(&mut self, budget: u64, report: &mut dyn FnMut(Found)) -> ControlFlow<()> {
        let mut spent = 0;
        while !self.rounds.is_empty() && self.classes.count() < self.query.max_results {
            if spent > budget {
                return ControlFlow::Continue(());
            }
            spent += 1 + match self.stage {
                Stage::Reading => self.index_family(),
                Stage::Sorting => self.sort(),
                Stage::LookingUp => match self.pairs.pop() {
                    Some((ending, position)) => self.compare(ending, position, report),
                    None if self.lookups.is_empty() => self.look_up_family(),
                    None => self.scan(),
                },
            } as u64;
        }
        ControlFlow::Break(())
    }

    fn begin_round(&mut self) {
        if let Some(sampler) = self.sampler.as_mut().filter(|_| self.rounds.is_empty()) {
            let (split, pass) =
                sampler.next_round(&self.alphabet, self.passes.count(), self.classes.count());
            // Enough lookups to be worth the index, but no more than there are.
            let halves = split.entries + split.lookups.min(2 * split.entries) + 1;
            self.rounds.push_back(Round { split, pass, share: None, halves, read: 0 });
        }
        if let Some(Round { split, .. }) = self.rounds.front() {
            self.index.reset(split.entries as usize);
            self.walk.start(&self.alphabet, &[], split.second);
            self.stage = Stage::Reading;
        }
    }

    /// Fills `endings` from the walk's next family, if it has one.
    fn next_family(&mut self) -> bool {
        let has_one = self.walk.next_family(&self.alphabet, &mut self.endings);
        self.rounds[0].read += self.endings.len() as u64;
        has_one
    }

    fn index_family(&mut self) -> usize {
        if !self.next_family() {
            self.stage = Stage::Sorting;
        }
        let pass = self.rounds[0].pass;
        for &ending in &self.endings {
            let step = &self.alphabet.steps[ending];
            let state = self.walk.before_last_move(step, &mut self.first_half);
            let key = self.passes.key(pass, state, step.last_move);
            self.index.add(key, self.passes.sketch(pass, state, step.last_move));
        }
        self.endings.len()
    }

    fn sort(&mut self) -> usize {
        if self.index.sort(STRETCH) {
            self.stage = Stage::LookingUp;
            if let Round { split, share: Some(share), .. } = &self.rounds[0] {
                self.walk.start_reduced(&self.alphabet, split.first, share.clone());
            }
        }
        STRETCH / ENTRIES_PER_UNIT
    }

    fn look_up_family(&mut self) -> usize {
        if !self.next_family() {
            let round = &self.rounds[0];
            match &mut self.sampler {
                Some(sampler) if round.share.is_none() && round.read < round.halves => {
                    sampler.restart(&self.alphabet, &mut self.walk, round.split.first);
                }
                _ => {
                    self.halves_done += round.halves;
                    self.rounds.pop_front();
                    self.begin_round();
                }
            }
            return COMPARING_WORK;
        }
        // Each stage is a loop of its own over the family, so that its cache misses overlap.
        let (pass, steps) = (self.rounds[0].pass, &self.alphabet.steps);
        self.keys.clear();
        self.keys.extend(self.endings.iter().map(|&ending| {
            let state = self.walk.before_last_move(&steps[ending], &mut self.first_half);
            self.passes.key(pass, state, steps[ending].last_move)
        }));
        self.index.keys().sift(&self.keys, |half| {
            let (ending, entries) = (self.endings[half], self.index.bucket(self.keys[half]));
            self.lookups.push(Lookup { ending, sketch: 0, entries });
        });
        self.index.prefetch(self.lookups.iter().map(|lookup| lookup.entries.clone()));
        for Lookup { ending, sketch, .. } in &mut self.lookups {
            let state = self.walk.before_last_move(&steps[*ending], &mut self.first_half);
            *sketch = self.passes.sketch(pass, state, steps[*ending].last_move);
        }
        self.endings.len()
    }

    /// Goes on through the family's buckets for a stretch, and fills `pairs`.
    fn scan(&mut self) -> usize {
        let tolerance = self.passes.tolerance(self.rounds[0].pass);
        let mut scanned = 0;
        while scanned < STRETCH
            && let Some(Lookup { ending, sketch, entries }) = self.lookups.last_mut()
        {
            let stretch = entries.start..entries.end.min(entries.start + STRETCH);
            (entries.start, scanned) = (stretch.end, scanned + stretch.len());
            self.index.near(stretch, *sketch, tolerance, |entry| self.pairs.push((*ending, entry)));
            if entries.start == entries.end {
                self.lookups.pop();
            }
        }
        self.pairs.iter_mut().for_each(|(_, entry)| *entry = self.index.position(*entry));
        scanned / ENTRIES_PER_UNIT
    }

    /// Compares a first half of the current family with the second half at `position`.
    fn compare(&mut self, ending: usize, position: usize, report: &mut dyn FnMut(Found)) -> usize {
        let (alphabet, round) = (&self.alphabet, &self.rounds[0]);
        alphabet.sequence_at(round.split.second, position as u64, &mut self.second_steps);
        let last_steps = [ending, self.second_steps.last().copied().unwrap_or(0)];
        let [before, after] = last_steps.map(|step| &alphabet.steps[step]);
        if !after.moves.is_empty() && before.run.axis == after.run.axis {
            let joined =
                after.moves.iter().map(|m| Run::of(m.inverse())).fold(before.run, Run::plus);
            // Halves that merge where they join make a sequence that a shorter length has seen.
            if usize::from(alphabet.length(joined)) < before.moves.len() + after.moves.len() {
                return 1;
            }
        }

        let moves_of = |step: usize| &alphabet.steps[step].moves;
        self.first_half.set(self.walk.state(), &before.moves);
        let second = self.second_steps.iter().flat_map(|&step| moves_of(step));
        let undone = second.rev().map(|turn| turn.inverse());
        self.whole.set(&self.first_half, &[]);
        undone.clone().for_each(|turn| self.whole.apply(&[turn]));
        let signature = self.passes.signature(round.pass, &self.whole);
        if signature.is_some_and(|known| self.classes.is_settled(known, round.split.length())) {
            return COMPARING_WORK;
        }

        self.second_half.set(&self.solved, &[]);
        self.second_steps.iter().for_each(|&step| self.second_half.apply(moves_of(step)));
        let meeting = self.passes.meeting(round.pass, &self.first_half, &self.second_half);
        // Random halves come round only once, so any pass that sees them must report them.
        if !meeting.is_some_and(|is_first_to_see| is_first_to_see || round.share.is_none()) {
            return COMPARING_WORK;
        }

        let first = self.walk.steps().chain([ending]).flat_map(moves_of).copied();
        let moves: Vec<Move> = first.chain(undone).collect();
        self.classes.judge(alphabet, &moves, signature).into_iter().for_each(report);
        JUDGING_WORK
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Search");
        fields
            .field("query", &self.query)
            .field("progress", &self.progress())
            .finish_non_exhaustive()
    }
}
