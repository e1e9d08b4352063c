//! The reasons that follow an answer, and the place in their lines that the board shows.

use crate::app::chess::analysis::question;
use crate::app::chess::letters::shown;
use crate::app::chess::reasons;
use crate::app::timeline::Jump;
use crate::app::words::t;
use crate::chess::explain::reason::Reason;
use crate::chess::game::Shape;
use crate::chess::{Move, Position};

/// So much of a line is offered where no reason says how much of it matters.
const PLAIN_PLIES: usize = 4;

pub struct Explanation {
    before: Position,
    line: Vec<Move>,
    reason: Option<Reason>,
    /// It is about the move of the game, and not about the answer.
    is_of_game: bool,
}

impl Explanation {
    pub fn new(before: Position, reason: Reason) -> Self {
        Self { before, line: reason.line.clone(), reason: Some(reason), is_of_game: false }
    }

    pub fn of_game(before: Position, reason: Reason) -> Self {
        Self { is_of_game: true, ..Self::new(before, reason) }
    }

    /// How the engine goes on, with no word about it.
    pub fn bare(before: Position, line: &[Move]) -> Option<Self> {
        let line = line[..line.len().min(PLAIN_PLIES)].to_vec();
        (line.len() > 1).then_some(Self { before, line, reason: None, is_of_game: false })
    }

    pub fn sentence(&self) -> Option<String> {
        let reason = reasons::sentence(self.reason.as_ref()?, &self.before);
        Some(if self.is_of_game { t!("session-in-the-game", reason) } else { reason })
    }

    pub fn written_moves(&self) -> Vec<String> {
        question::written(&self.before, &self.line).iter().map(|it| shown(it)).collect()
    }

    fn after(&self, plies: usize) -> Position {
        self.line.iter().take(plies).fold(self.before, |position, &played| position.after(played))
    }

    fn shapes(&self, plies: usize) -> Vec<Shape> {
        self.reason.as_ref().map(|reason| reason.shapes(plies)).unwrap_or_default()
    }
}

/// One of the explanations, and how many moves of its line have been played.
pub type Place = (usize, usize);

#[derive(Default)]
pub struct Explanations {
    /// The first belongs with the verdict.
    pub list: Vec<Explanation>,
    /// `None` while the board shows a position that the first line does not reach.
    pub place: Option<Place>,
}

impl Explanations {
    /// `on_board` is the position after the answer.
    pub fn new(list: impl IntoIterator<Item = Option<Explanation>>, on_board: &Position) -> Self {
        let list: Vec<_> = list.into_iter().flatten().collect();
        let reaches =
            |it: &Explanation| (1..=it.line.len()).find(|&plies| it.after(plies) == *on_board);
        Self { place: list.first().and_then(reaches).map(|plies| (0, plies)), list }
    }

    /// Where the answer's own reason can be pointed at, if that is not on the board as it stands.
    pub fn telling_place(&self) -> Option<Place> {
        let first = self.list.first().filter(|it| !it.is_of_game && self.shapes().is_empty())?;
        let is_mate = self.board().is_some_and(|(position, _)| position.is_checkmate());
        let mut plies = (1..=first.line.len()).chain([0]).filter(|_| !is_mate);
        plies.find(|&plies| !first.shapes(plies).is_empty()).map(|plies| (0, plies))
    }

    pub fn show(&mut self, (index, plies): Place) {
        if self.list.get(index).is_some_and(|it| plies <= it.line.len()) {
            self.place = Some((index, plies));
        }
    }

    pub fn jump(&mut self, jump: Jump) {
        let (index, plies) = self.place.unwrap_or((0, 0));
        if let Some(explanation) = self.list.get(index) {
            self.place = Some((index, jump.target(plies, explanation.line.len())));
        }
    }

    /// The position at the place, and the move that led there.
    pub fn board(&self) -> Option<(Position, Option<Move>)> {
        let (index, plies) = self.place?;
        let explanation = &self.list[index];
        Some((explanation.after(plies), explanation.line[..plies].last().copied()))
    }

    pub fn shapes(&self) -> Vec<Shape> {
        self.place.map(|(index, plies)| self.list[index].shapes(plies)).unwrap_or_default()
    }
}
