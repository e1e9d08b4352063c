//! What makes one of the solver's moves easy or hard to find.

use crate::chess::engine::{Engine, Level, Limits, Line, Search};
use crate::chess::explain::captures::{net, reach, taken, worth_at};
use crate::chess::judgement::{score_of, winning_chance};
use crate::chess::{Move, Position, Role};

/// The weakest level is asked so many times, each with other oversights.
const BEGINNER_TRIES: u64 = 8;
const SHORT_SEARCH_NODES: u64 = 1000;

pub struct Step {
    pub role: Role,
    /// Besides kings and pawns.
    pub pieces: usize,
    /// It neither checks nor takes.
    pub is_quiet: bool,
    pub is_retreat: bool,
    /// The same piece made the solver's last move.
    pub is_same_piece: bool,
    /// In pawns, what it wins or gives away on its own square.
    pub net: i32,
    /// How much more another move would win there and then.
    pub declined: i32,
    /// Another move takes just as much.
    pub has_twin: bool,
    /// The pieces that it attacks and that are unguarded or worth more.
    pub targets: usize,
    pub replies: usize,
    pub other_checks: usize,
    pub other_safe_checks: usize,
    pub other_safe_captures: usize,
    /// The share of a beginner's tries that miss it.
    pub overlooked: f32,
    /// A short search at full strength misses it too.
    pub is_deep: bool,
    /// The solver's expected share of the point, by that search.
    pub chance: f32,
}

impl Step {
    /// `played` is legal, and `previous` is the solver's move before it.
    pub fn of(
        position: &Position,
        played: Move,
        previous: Option<Move>,
        engine: &mut Engine,
    ) -> Self {
        let (after, us) = (position.after(played), position.turn());
        let mut others = position.legal_moves();
        others.retain(|it| *it != played);
        let count =
            |is_such: &dyn Fn(Move) -> bool| others.iter().filter(|&&it| is_such(it)).count();
        let checks = |it| position.after(it).is_check();
        let is_safe = |it| net(position, it) >= 0;
        let captures = others.iter().filter(|it| it.is_capture());
        let most_elsewhere = captures.clone().map(|&it| net(position, it)).max().unwrap_or(0);

        let mut best_line = |mut search: Search| {
            engine.finish(&mut search);
            search.lines().first().cloned()
        };
        let misses = |line: &Line| {
            line.moves()[0] != played && !position.after(line.moves()[0]).is_checkmate()
        };
        let beginner = |seed| {
            let search = Search::new(*position, &[], Limits::default());
            best_line(search.at_level(Level::new(1)?, seed))
        };
        let oversights = (0..BEGINNER_TRIES).filter_map(beginner).filter(misses).count();
        let short = best_line(Search::new(*position, &[], Limits::nodes(SHORT_SEARCH_NODES)));

        let (from, to) = (played.from().rank(), played.to().rank());
        Self {
            role: position.role_at(played.from()).unwrap_or(Role::King),
            pieces: (position.occupied() ^ position.by_role(Role::Pawn)).len() - 2,
            is_quiet: taken(position, played) == 0 && !after.is_check(),
            is_retreat: us.fold(to < from, to > from),
            is_same_piece: previous.is_some_and(|it| it.to() == played.from()),
            net: net(position, played),
            declined: (most_elsewhere - net(position, played).max(0)).max(0),
            has_twin: played.is_capture()
                && captures.clone().any(|&it| taken(position, it) == taken(position, played)),
            targets: targets(&after, played),
            replies: after.legal_moves().len(),
            other_checks: count(&checks),
            other_safe_checks: count(&|it| checks(it) && is_safe(it)),
            other_safe_captures: count(&|it| it.is_capture() && is_safe(it)),
            overlooked: oversights as f32 / BEGINNER_TRIES as f32,
            is_deep: short.as_ref().is_some_and(misses),
            chance: short
                .as_ref()
                .map_or(0.5, |line| winning_chance(score_of(line)) as f32 / 1000.0),
        }
    }
}

fn targets(after: &Position, played: Move) -> usize {
    let them = after.turn();
    let pieces = after.by_color(them) & !after.by_role(Role::Pawn) & !after.by_role(Role::King);
    let is_target = |&square: &_| {
        worth_at(after, square) > worth_at(after, played.to())
            || after.attackers(square, them, after.occupied()).is_empty()
    };
    (reach(after, played.to()) & pieces).into_iter().filter(is_target).count()
}
