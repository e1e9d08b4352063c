//! The user's mistakes in groups, each as a rate that can be compared with the others.

use std::cmp::Reverse;

use super::Entry;
use super::list::opening_family;
use crate::chess::Color;
use crate::chess::explain::Motif;
use crate::chess::explain::reason::Cause;
use crate::chess::training::review::{Finding, Phase, Review, Verdict};
use crate::chess::training::time_left::TimeLeft;
use crate::sorting::Sorting;

/// Older games tell of a player whom the user no longer is.
pub const MOST_GAMES: usize = 200;
pub const GAMES_FOR_TREND: usize = 20;
const MOST_RECENT_GAMES: usize = 50;
const MOST_OPENINGS: usize = 8;
/// With fewer moves, one mistake more or less changes a rate too much.
const SOLID_MOVES: u32 = 40;
const MISTAKES_TO_COMPARE: u32 = 8;
/// The square of the standard deviations that a difference must reach. It is more than the usual 4,
/// since mistakes come in bunches and many groups are looked at.
const CLEAR_DIFFERENCE: f64 = 5.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Facet {
    #[default]
    Cause,
    Phase,
    Opening,
    Time,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Group {
    /// `None` for the mistakes whose cause the review cannot name.
    Cause(Option<Cause>),
    Phase(Phase),
    Opening(Option<String>, Color),
    Time(TimeLeft),
}

impl Group {
    pub fn facet(&self) -> Facet {
        match self {
            Self::Cause(_) => Facet::Cause,
            Self::Phase(_) => Facet::Phase,
            Self::Opening(..) => Facet::Opening,
            Self::Time(_) => Facet::Time,
        }
    }

    pub fn motif(&self) -> Option<Motif> {
        match self {
            Self::Cause(cause) => cause.and_then(Cause::motif),
            _ => None,
        }
    }

    /// The groups that a mistake is in.
    fn all_of(entry: &Entry, review: &Review, finding: &Finding) -> impl Iterator<Item = Self> {
        let letter = entry.facts.clocks.as_bytes().get(finding.ply.wrapping_sub(1));
        let all = [
            Some(Self::Cause(finding.cause)),
            finding.before().map(|before| Self::Phase(Phase::of(&before))),
            Some(Self::opening(review, finding.mover)),
            letter.and_then(|&letter| TimeLeft::of_letter(letter)).map(Self::Time),
        ];
        all.into_iter().flatten()
    }

    fn opening(review: &Review, color: Color) -> Self {
        Self::Opening(opening_family(review).map(Into::into), color)
    }

    pub(super) fn holds(&self, entry: &Entry, review: &Review, finding: &Finding) -> bool {
        Self::all_of(entry, review, finding).any(|group| group == *self)
    }
}

/// So many mistakes in so many moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rate {
    pub mistakes: u32,
    pub moves: u32,
}

impl Rate {
    pub fn in_hundred_moves(self) -> f64 {
        100.0 * f64::from(self.mistakes) / f64::from(self.moves.max(1))
    }

    pub fn is_solid(self) -> bool {
        self.moves >= SOLID_MOVES
    }

    fn plus(self, other: Self) -> Self {
        let moves = self.moves.saturating_add(other.moves);
        Self { mistakes: self.mistakes + other.mistakes, moves }
    }

    /// Whether it is further from another than chance explains. If the two were the same, the
    /// mistakes would fall on them as the moves do.
    fn differs_from(self, other: Self) -> bool {
        let both = self.plus(other);
        let (share, all) =
            (f64::from(self.moves) / f64::from(both.moves), f64::from(both.mistakes));
        let excess = f64::from(self.mistakes) - all * share;
        self.is_solid()
            && other.is_solid()
            && both.mistakes >= MISTAKES_TO_COMPARE
            && excess * excess >= CLEAR_DIFFERENCE * all * share * (1.0 - share)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    Rarer,
    Commoner,
}

/// A rate in the recent games, and in those before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Periods([Rate; 2]);

impl Periods {
    pub fn recent(self) -> Rate {
        self.0[0]
    }

    pub fn earlier(self) -> Rate {
        self.0[1]
    }

    pub fn whole(self) -> Rate {
        self.recent().plus(self.earlier())
    }

    /// `None` unless the change is clear.
    pub fn trend(self) -> Option<Trend> {
        let Self([recent, earlier]) = self;
        let is_rarer = recent.in_hundred_moves() < earlier.in_hundred_moves();
        recent.differs_from(earlier).then_some(if is_rarer {
            Trend::Rarer
        } else {
            Trend::Commoner
        })
    }

    fn add_moves(&mut self, period: usize, moves: u32) {
        self.0[period] = self.0[period].plus(Rate { mistakes: 0, moves });
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weakness {
    pub group: Group,
    pub periods: Periods,
    /// The mistakes that missed something, and did not allow it.
    pub missed: u32,
    /// Counted only for an opening.
    pub games: u32,
    /// What the mistakes gave away, in thousandths of the point.
    cost: u32,
    has_exercise: bool,
}

impl Weakness {
    pub fn can_be_trained(&self) -> bool {
        self.has_exercise || self.group.motif().is_some()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Weaknesses {
    pub games: usize,
    /// How many of them count as recent: none, while they are too few for a trend.
    pub recent_games: usize,
    pub all: Periods,
    /// Those of a facet are in the order in which they are shown.
    groups: Vec<Weakness>,
    pub(super) motifs: Vec<Motif>,
}

impl Weaknesses {
    /// `games` are newest first.
    pub(super) fn of(games: &[(&Entry, &Review)]) -> Self {
        let has_trend = games.len() >= GAMES_FOR_TREND;
        let recent_games = if has_trend { (games.len() / 2).min(MOST_RECENT_GAMES) } else { 0 };
        let mut found = Self { games: games.len(), recent_games, ..Self::default() };
        for (place, (entry, review)) in games.iter().enumerate() {
            for color in entry.own_colors() {
                found.add_moves(entry, review, color, usize::from(place >= recent_games));
                found.add_mistakes(entry, review, color, usize::from(place >= recent_games));
            }
        }
        // Any move could have been a mistake of any cause.
        for cause in found.groups.iter_mut().filter(|it| it.group.facet() == Facet::Cause) {
            for period in 0..2 {
                cause.periods.add_moves(period, found.all.0[period].moves);
            }
        }
        found.groups.retain(|it| it.periods.whole().moves > 0);
        found.groups.order_by_key(|it| Reverse(it.cost));
        found.motifs = found.groups.iter().filter_map(|it| it.group.motif()).collect();
        found.groups.order_by_key(|it| match it.group {
            Group::Cause(None) => i64::MAX,
            Group::Cause(_) => -i64::from(it.periods.whole().mistakes),
            Group::Phase(phase) => phase as i64,
            Group::Opening(..) => -i64::from(it.games),
            Group::Time(left) => left as i64,
        });
        found
    }

    fn group(&mut self, group: Group) -> &mut Weakness {
        let place = self.groups.iter().position(|it| it.group == group).unwrap_or_else(|| {
            let (periods, missed, games, cost, has_exercise) = Default::default();
            self.groups.push(Weakness { group, periods, missed, games, cost, has_exercise });
            self.groups.len() - 1
        });
        &mut self.groups[place]
    }

    fn add_moves(&mut self, entry: &Entry, review: &Review, color: Color, period: usize) {
        self.group(Group::opening(review, color)).games += 1;
        for (phase, moves) in Phase::ALL.into_iter().zip(review.sides[color.index()].moves) {
            self.all.add_moves(period, moves);
            self.group(Group::Phase(phase)).periods.add_moves(period, moves);
            self.group(Group::opening(review, color)).periods.add_moves(period, moves);
        }
        let first = usize::from(entry.facts.is_black_first != (color == Color::Black));
        for left in TimeLeft::ALL {
            let own = entry.facts.clocks.bytes().skip(first).step_by(2);
            let moves = own.filter(|&letter| TimeLeft::of_letter(letter) == Some(left)).count();
            self.group(Group::Time(left)).periods.add_moves(period, moves as u32);
        }
    }

    fn add_mistakes(&mut self, entry: &Entry, review: &Review, color: Color, period: usize) {
        let is_mistake = |it: &&Finding| it.mover == color && it.verdict >= Verdict::Mistake;
        for finding in review.findings.iter().filter(is_mistake) {
            self.all.0[period].mistakes += 1;
            for group in Group::all_of(entry, review, finding) {
                let weakness = self.group(group);
                weakness.periods.0[period].mistakes += 1;
                weakness.missed += u32::from(finding.is_missed);
                weakness.cost += finding.loss().unwrap_or(0).max(0).unsigned_abs();
                weakness.has_exercise |= finding.is_exercise;
            }
        }
    }

    pub fn of_facet(&self, facet: Facet) -> impl Iterator<Item = &Weakness> {
        let most = if facet == Facet::Opening { MOST_OPENINGS } else { usize::MAX };
        self.groups.iter().filter(move |it| it.group.facet() == facet).take(most)
    }

    /// The cause that has given away the most, and its share in percent of what all mistakes have.
    pub fn costliest(&self) -> Option<(Cause, &Weakness, u32)> {
        let all: u64 = self.of_facet(Facet::Cause).map(|it| u64::from(it.cost)).sum();
        let named = self.groups.iter().rev().filter_map(|it| match it.group {
            Group::Cause(cause) => Some((cause?, it)),
            _ => None,
        });
        let (cause, weakness) = named.max_by_key(|(_, it)| it.cost)?;
        let share = (100 * u64::from(weakness.cost) + all / 2).checked_div(all)?;
        Some((cause, weakness, share as u32))
    }

    /// How many times as often the user goes wrong when short of time, if that is clearly so.
    pub fn haste(&self) -> Option<f64> {
        let mut rates = [Rate::default(); 2];
        for weakness in self.of_facet(Facet::Time) {
            let rate = &mut rates[usize::from(weakness.group == Group::Time(TimeLeft::Short))];
            *rate = rate.plus(weakness.periods.whole());
        }
        let [calm, short] = rates;
        let times = short.in_hundred_moves() / calm.in_hundred_moves();
        (short.differs_from(calm) && calm.mistakes > 0 && times > 1.0).then_some(times)
    }
}
