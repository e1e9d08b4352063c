//! Hints that follow a human method.

use super::game::{Game, Part, Taught};
use crate::app::cube::solve::wording::refusal;
use crate::app::model::{Effect, JobEvent};
use crate::cube::method::{Method, furthest_colour};
use crate::cube::{Cube, Face, Size, notation};
use crate::jobs::cube::teach::{Reply, Request, WrittenStep};

pub const SETTING: &str = "play-hint-method";

/// White, unless the player has built the cross of another colour.
fn first_colour(cube: &Cube) -> Face {
    if cube.size() == Size::THREE { furthest_colour(cube, Face::U) } else { Face::U }
}

/// `None` if the shortest solution is wanted, or the method is not for this size.
pub fn request(game: &Game, method: Option<Method>) -> Option<Request> {
    let cube = game.attempt.cube().clone();
    let method = method.filter(|method| method.suits(cube.size()))?;
    Some(Request { first: first_colour(&cube), cube, method })
}

fn parts(steps: Vec<WrittenStep>, cube: &Cube) -> Vec<Part> {
    let first = first_colour(cube);
    let part = |WrittenStep { aim, mut pieces, sequence, .. }| {
        let moves = notation::parse(&sequence, cube.size()).unwrap_or_default().moves().to_vec();
        Part { moves, step: Some(Taught { aim, piece: pieces.pop().unwrap_or_default(), first }) }
    };
    steps.into_iter().map(part).collect()
}

pub fn receive<A: 'static>(game: &mut Game, event: JobEvent<Reply>) -> Vec<Effect<A>> {
    match event {
        JobEvent::Done => {}
        JobEvent::Failed => game.waiting = None,
        JobEvent::Reply(Ok(steps)) => game.give_hint(parts(steps, game.attempt.cube())),
        JobEvent::Reply(Err(why)) => {
            game.waiting = None;
            return vec![Effect::warn(refusal(why))];
        }
    }
    Vec::new()
}
