//! The reasons that follow an answer, and the place in their lines that the board shows.

use crate::app::chess::explanation::{Branch, Line, arrow};
use crate::app::chess::reasons;
use crate::app::timeline::Jump;
use crate::app::words::t;
use crate::chess::game::{Brush, Shape};
use crate::chess::{Move, Position};

/// A line, and how many of its moves have been played.
pub type Place = (Branch, usize);

#[derive(Default)]
pub struct Explanations {
    /// Where both lines start.
    pub before: Position,
    /// That of the answer, with its reason if one is known.
    pub own: Option<Line>,
    /// Once a mistake has been put right, what was wrong with the move of the game.
    pub of_game: Option<Line>,
    /// `None` while the board shows the answer and no line passes through there.
    pub place: Option<Place>,
}

impl Explanations {
    /// `on_board` is the position after the answer.
    pub fn new(
        before: Position,
        own: Option<Line>,
        of_game: Option<Line>,
        on_board: &Position,
    ) -> Self {
        let mut new = Self { before, own, of_game, place: None };
        let reaches = |line: &Line| {
            let mut places = (1..=line.moves.len()).map(|plies| (line.branch, plies));
            places.find(|&place| new.board_at(place).is_some_and(|it| it.0 == *on_board))
        };
        let place = new.lines().find_map(reaches);
        new.place = place;
        new
    }

    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        self.own.iter().chain(&self.of_game)
    }

    fn line(&self, branch: Branch) -> Option<&Line> {
        self.lines().find(|line| line.branch == branch)
    }

    /// The first belongs with the verdict.
    pub fn sentences(&self) -> impl Iterator<Item = String> {
        let sentence = |line: &Option<Line>| {
            Some(reasons::sentence(line.as_ref()?.reason.as_ref()?, &self.before))
        };
        let of_game = sentence(&self.of_game).map(|reason| t!("session-in-the-game", reason));
        sentence(&self.own).into_iter().chain(of_game)
    }

    /// An earlier place in the answer's line that pictures its reason better than the board does,
    /// such as a fork whose prize has since been taken. A mate stays on the board.
    pub fn telling_place(&self) -> Option<Place> {
        let own = self.own.as_ref()?;
        let (branch, shown) = self.place.unwrap_or((own.branch, own.moves.len()));
        let is_mate = self.board_at((branch, shown))?.0.is_checkmate();
        let places = (1..=shown).rev().map(|plies| (branch, plies));
        let best = places.max_by_key(|&place| self.shapes_at(place).len())?;
        let is_better = Some(best) != self.place && !self.shapes_at(best).is_empty();
        (is_better && !is_mate).then_some(best)
    }

    pub fn show(&mut self, place: Place) {
        if self.board_at(place).is_some() {
            self.place = Some(place);
        }
    }

    pub fn jump(&mut self, jump: Jump) {
        let first = || self.lines().next().map(|line| (line.branch, 0));
        if let Some((branch, plies)) = self.place.or_else(first)
            && let Some(line) = self.line(branch)
        {
            self.place = Some((branch, jump.target(plies, line.moves.len())));
        }
    }

    /// The position at the place, and the move that led there.
    pub fn board(&self) -> Option<(Position, Option<Move>)> {
        self.board_at(self.place?)
    }

    fn board_at(&self, (branch, plies): Place) -> Option<(Position, Option<Move>)> {
        let moves = self.line(branch)?.moves.get(..plies)?;
        let position = moves.iter().fold(self.before, |position, &played| position.after(played));
        Some((position, moves.last().copied()))
    }

    /// A good move that has made its point by itself is given its own arrow.
    pub fn shapes(&self) -> Vec<Shape> {
        let mut shapes = self.place.map(|place| self.shapes_at(place)).unwrap_or_default();
        if shapes.is_empty() && self.place == Some((Branch::Better, 1)) {
            shapes.extend(self.board().and_then(|(_, last)| Some(arrow(Brush::Green, last?))));
        }
        shapes
    }

    fn shapes_at(&self, (branch, plies): Place) -> Vec<Shape> {
        let reason = self.line(branch).and_then(|line| line.reason.as_ref());
        reason.map(|reason| reason.shapes(plies)).unwrap_or_default()
    }
}
