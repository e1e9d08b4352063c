//! Links to this cube, here and on other pages.

use super::entry::Entry;
use super::progress::Way;
use super::solver::Solver;
use crate::app::route::{Page, Route};
use crate::cube::method::{Aim, Method, rotations};
use crate::cube::notation::{self, Notation};
use crate::cube::{Cube, Face, Move, Size, invert};

const METHODS: [(Method, &str); 2] = [(Method::Beginner, "beginner"), (Method::Cfop, "cfop")];

pub(super) fn way(link: &Route) -> Way {
    let is_given =
        |name, value: &str| link.get(name).is_some_and(|it| it.eq_ignore_ascii_case(value));
    let method = METHODS.into_iter().find(|(_, name)| is_given("method", name));
    let first = Face::ALL.into_iter().find(|face| is_given("cross", &face.to_string()));
    Way { method: method.map(|(method, _)| method), first: first.unwrap_or(Way::default().first) }
}

pub(super) fn address(entry: &Entry, way: Way) -> Route {
    let mut route = Route::to(Page::Solve);
    if !entry.is_example() || entry.size() != Size::THREE {
        route = route.with("facelets", &entry.painting.facelets());
    }
    match METHODS.iter().find(|(method, _)| way.method == Some(*method)) {
        Some((_, name)) => route.with("method", name).with("cross", &way.first),
        None => route,
    }
}

/// Replay starts from moves, so the setup is the solution backwards, after the rotation that
/// gives each face the colour it ends with.
pub fn replay(solver: &Solver) -> Option<Route> {
    let solution = Some(solver.solution()).filter(|moves| !moves.is_empty())?;
    let end = solver.cube.clone()?.after(solution);
    let size = end.size();
    let fitting = rotations(size).find(|turns| Cube::solved(size).after(turns) == end);
    let setup = [fitting.unwrap_or_default(), invert(solution)].concat();
    let setup = notation::write(&setup, Notation::Standard);
    Some(Route::replay(size, &setup, &solver.solution_text(Notation::Standard)).with("step", &0))
}

/// The search for algorithms that solve the cube on show. A method lines up the top before and
/// after an algorithm, so in a lesson those turns are free.
pub fn find(solver: &Solver) -> Option<Route> {
    let cube = solver.cube_in_hand().filter(|cube| !cube.is_solved())?;
    let Some(lesson) = solver.lesson() else {
        return Some(Route::to(Page::Find).with("facelets", &cube));
    };
    // The lesson's last layer is only on top once the cube has been turned over.
    let hold = lesson.step_at(solver.step).filter(|step| step.aim == Aim::Hold);
    let cube =
        cube.after(&solver.solution()[solver.step..hold.map_or(solver.step, |it| it.moves.end)]);
    let route = Route::to(Page::Find).with("facelets", &cube);
    // With only that turn to make, nothing would be left to find.
    let turned = |quarters| cube.clone().after(&[Move::face(cube.size(), Face::U, quarters)]);
    Some(if (1..4).any(|it| turned(it).is_solved()) { route } else { route.with("auf", &1) })
}
