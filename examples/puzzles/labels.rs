//! A puzzle's themes, and an estimate of how hard people find it.

use cubemate::chess::engine::{Engine, Limits, Search};
use cubemate::chess::{Move, Position, Role};

use crate::solution::{Solution, material, worth};

/// In points of rating: a mate in one, and what each difficulty adds.
const EASIEST: usize = 650;
const FURTHER_MOVE: usize = 300;
const QUIET_START: usize = 250;
const SACRIFICE: usize = 250;
const FURTHER_PLY_OF_SEARCH: usize = 70;
const DEEPEST_COUNTED: u32 = 8;

pub fn rating(solution: &Solution, engine: &mut Engine) -> usize {
    engine.clear();
    let is_missed = |&depth: &u32| {
        let mut limits = Limits::default();
        limits.depth = Some(depth);
        let mut search = Search::new(solution.start, &[], limits);
        engine.finish(&mut search);
        search.best_move() != Some(solution.line[0])
    };
    EASIEST
        + FURTHER_MOVE * (solution.solver_moves() - 1)
        + QUIET_START * usize::from(starts_quietly(solution))
        + SACRIFICE * usize::from(has_sacrifice(solution))
        + FURTHER_PLY_OF_SEARCH * (1..DEEPEST_COUNTED).take_while(is_missed).count()
}

pub fn themes(solution: &Solution) -> String {
    let own = || solution.line.iter().zip(&solution.positions).step_by(2);
    let (is_mate, start) = (solution.end().is_checkmate(), &solution.start);
    let pieces = start.occupied() ^ start.by_role(Role::Pawn) ^ start.by_role(Role::King);
    let discovers = |(played, after): (&Move, &Position)| {
        played.castling_side().is_none() && after.checkers().into_iter().any(|it| it != played.to())
    };
    let mate_in = format!("mateIn{}", solution.solver_moves());
    let themes = [
        (is_mate, "mate"),
        (is_mate, &mate_in),
        (!is_mate, "winsMaterial"),
        (!is_mate && has_fork(solution), "fork"),
        (has_sacrifice(solution), "sacrifice"),
        (starts_quietly(solution), "quietMove"),
        (own().any(discovers), "discoveredCheck"),
        (own().any(|(played, _)| played.promotion().is_some()), "promotion"),
        (pieces.len() <= 6, "endgame"),
    ];
    themes.into_iter().filter_map(|(has, theme)| has.then_some(theme)).collect::<Vec<_>>().join(" ")
}

fn starts_quietly(solution: &Solution) -> bool {
    let first = solution.line[0];
    !first.is_capture() && first.promotion().is_none() && !solution.positions[0].is_check()
}

/// After one of the replies the solver is down by more than a pawn.
fn has_sacrifice(solution: &Solution) -> bool {
    let lead = |position| material(position, solution.start.turn());
    solution.positions.iter().skip(1).step_by(2).any(|it| lead(it) < lead(&solution.start) - 1)
}

/// A piece attacks two at once, each either worth more or unguarded, and then takes one of them.
fn has_fork(solution: &Solution) -> bool {
    let solver = solution.start.turn();
    (0..solution.line.len().saturating_sub(2)).step_by(2).any(|place| {
        let (square, after, next) =
            (solution.line[place].to(), &solution.positions[place], solution.line[place + 2]);
        let attackers = |target, color| after.attackers(target, color, after.occupied());
        let worth_at = |square| after.role_at(square).map_or(0, worth);
        let pieces = after.by_color(!solver) & !after.by_role(Role::Pawn);
        let mut targets = pieces.into_iter().filter(|&target| {
            let is_king = target == after.king(!solver);
            attackers(target, solver).contains(square)
                && (is_king
                    || worth_at(target) > worth_at(square)
                    || attackers(target, !solver).is_empty())
        });
        next.from() == square && next.is_capture() && targets.nth(1).is_some()
    })
}
