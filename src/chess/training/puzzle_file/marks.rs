//! Which moves of a game solve it, going by their marks.

use super::Flaw;
use crate::chess::game::{Game, Nag, NodeId, Outcome};
use crate::chess::training::puzzle::Puzzle;
use crate::chess::training::{is_marked, oriented_side, write_line};

/// The position and the moves of a puzzle, for whichever side the game shows to be the solver.
pub fn puzzle(game: &Game) -> Result<Puzzle, Flaw> {
    let is_unmarked = |&node: &NodeId| !is_marked(game, node, |it| it.praises() || it.condemns());
    match game.next(NodeId::ROOT).filter(is_unmarked) {
        Some(first) if is_solved_by_second_player(game) => solved_after(game, Some(first)),
        _ => solved_by_side_to_move(game),
    }
}

/// A first move that is marked as a mistake is the opponent's, unless a variation has a better one.
pub fn solved_by_side_to_move(game: &Game) -> Result<Puzzle, Flaw> {
    let first = game.next(NodeId::ROOT).ok_or(Flaw::NoSolution)?;
    solved_after(game, solving_move(game, NodeId::ROOT).is_none().then_some(first))
}

fn solved_after(game: &Game, lead: Option<NodeId>) -> Result<Puzzle, Flaw> {
    let start = game.start();
    let (mut line, mut others) = (Vec::new(), Vec::new());
    let mut asked_at = Some(lead.unwrap_or(NodeId::ROOT));
    while let Some(question) = asked_at
        && let Some(answer) = solving_move(game, question)
    {
        let is_right_too = |&node: &NodeId| node != answer && is_marked(game, node, Nag::praises);
        let right_too = game.children(question).filter(is_right_too);
        others.extend(right_too.map(|node| (line.len(), write_line(start, &[game.played(node)]))));
        asked_at = game.next(answer);
        line.extend([answer].into_iter().chain(asked_at).map(|node| game.played(node)));
    }
    let lead = Vec::from_iter(lead.map(|node| game.played(node)));
    if line.is_empty() {
        return Err(Flaw::OnlyMistakes);
    } else if lead.iter().chain(&line).any(|played| played.is_null()) {
        return Err(Flaw::Pass);
    }
    let (first_others, later_others): (Vec<_>, _) = others.into_iter().partition(|it| it.0 == 0);
    Ok(Puzzle {
        fen: start.portable_fen(),
        lead: write_line(start, &lead),
        line: write_line(start, &line),
        others: first_others.into_iter().map(|it| it.1).collect::<Vec<_>>().join(" "),
        later_others,
        ..Puzzle::default()
    })
}

/// The line's own move or, if that is a mistake, the best that a variation offers in its place.
fn solving_move(game: &Game, question: NodeId) -> Option<NodeId> {
    let main = game.next(question)?;
    if !is_marked(game, main, Nag::condemns) {
        return Some(main);
    }
    let is_sound =
        |&node: &NodeId| !is_marked(game, node, |it| it.condemns() || it == Nag::DUBIOUS);
    let praised = game.children(question).find(|&node| is_marked(game, node, Nag::praises));
    praised.or_else(|| game.children(question).find(is_sound))
}

/// The side that is not to move makes the last move, and either wins or is at the bottom.
fn is_solved_by_second_player(game: &Game) -> bool {
    let (second, end) = (!game.start().turn(), game.line_end(NodeId::ROOT));
    game.ply(end).is_multiple_of(2)
        && (game.position(end).is_checkmate()
            || game.outcome() == Some(Outcome::win_for(second))
            || game.tag("Orientation").and_then(oriented_side) == Some(second))
}
