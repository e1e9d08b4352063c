//! One game on the board, played or studied: its moves, annotations and clock.

pub mod clock;
mod edit;
mod link;
mod link_text;
pub mod material;
pub mod move_list;
pub mod new_game;
mod saved;
mod snapshot;
mod state;
mod strength;
#[cfg(test)]
mod tests;
mod wording;

use std::rc::Rc;

pub use edit::Edit;
pub use saved::{Play, SavedGame};
pub use snapshot::Snapshot;
pub use state::{ClockFace, Ending, GameState, Lock, Opponent, Turn};
pub use strength::Strength;

use self::clock::Timestamp;
use self::snapshot::Change;
use crate::app::chess::board::{Gesture, Intent, Marks, MoveInput, MoveRefusal};
use crate::chess::game::{EditError, Game, NodeId, Outcome};
use crate::chess::{Color, Move, Position, Square};

#[derive(Clone, Debug)]
pub enum Action {
    Gesture(Gesture),
    /// Selects a piece, to show where it can go.
    Show(Square),
    /// Plays these moves from the position on show.
    Play(Vec<Move>),
    ComputerMove(ComputerMove),
    /// Shows the position after so many moves of the line.
    Step(usize),
    Visit(NodeId),
    NextAlternative,
    PreviousAlternative,
    /// Shows the present position of a game in play; otherwise leaves a variation where it branched.
    BackToGame,
    /// Leaves a variation for the position before it, which gives away no move of the game.
    BackToFork,
    /// Makes the variation on show the game, and shows its end.
    PlayOnFromHere,
    Flip,
    TakeBack,
    Resign,
    /// Breaks the game off without a result.
    Stop,
    /// Ends the game by a claim if the position allows one, and otherwise by agreement.
    Draw,
    DeclineDraw,
    TogglePause,
    /// The user has had the engine's advice.
    NoteHelp,
    TurnCoachOff,
    /// Lets the clock notice that time is up.
    Tick,
    Edit(Edit),
    DismissBadLink,
}

/// The computer's answer to a [`Turn`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ComputerMove {
    pub node: NodeId,
    /// The position that was searched.
    pub position: Position,
    pub mv: Move,
}

/// A word to the user that stands until they do something else.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Refusal(Refusal),
    /// How the link that was followed was read, where this was a judgement.
    Remark(String),
    Undoable(Loss),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Locked(Lock),
    Board(MoveRefusal),
    Edit(EditError),
    CannotPass,
    NothingToTakeBack,
    DrawDeclined,
}

/// What has just left the board, and can be brought back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loss {
    Game,
    Moves,
    Result,
}

#[derive(Clone, Debug)]
pub struct Study {
    pub state: GameState,
    /// The moves that the timeline runs along; the cursor is on it.
    pub line: Rc<Vec<NodeId>>,
    pub flipped: bool,
    pub message: Option<Message>,
    /// Fifty moves and threefold repetition end the game without a claim.
    pub automatic_claims: bool,
    input: MoveInput,
    /// What the action in hand has replaced.
    replaced: Option<Snapshot>,
}

impl Default for Study {
    fn default() -> Self {
        Self::new(GameState::new(Game::default()))
    }
}

impl Study {
    /// The board is turned so that a person who plays the computer sits below.
    pub fn new(state: GameState) -> Self {
        Self {
            line: Rc::new(state.game.line(state.cursor)),
            flipped: state.opponent.is_some_and(|opponent| opponent.plays_white),
            state,
            message: None,
            automatic_claims: false,
            input: MoveInput::default(),
            replaced: None,
        }
    }

    pub fn step(&self) -> usize {
        self.state.game.ply(self.state.cursor)
    }

    pub fn is_in_variation(&self) -> bool {
        self.line.last().is_some_and(|&last| !self.state.game.is_main_line(last))
    }

    /// Whose pieces can be picked up.
    pub fn mover(&self) -> Color {
        self.state.access().mover(&self.state.position())
    }

    pub fn marks(&self) -> Marks {
        let state = &self.state;
        self.input.marks(&state.position(), state.access(), state.game.move_at(state.cursor))
    }

    /// Gives the state to go back to, if the action is one to undo.
    pub fn apply(&mut self, action: Action, now: Timestamp) -> Option<Snapshot> {
        // First, so that a move made after the flag fell does not count.
        if self.state.check_flag(now) {
            (self.input, self.message) = Default::default();
        }
        if !matches!(action, Action::Tick | Action::ComputerMove(_) | Action::NoteHelp) {
            self.message = None;
        }
        match action {
            Action::Gesture(gesture) => {
                let intent = self.input.apply(gesture, &self.state.position(), self.state.access());
                self.carry_out(intent, now);
            }
            Action::Show(square) => self.input = MoveInput::holding(square),
            Action::Play(moves) => self.play(&moves, now),
            Action::ComputerMove(reply) => self.play_for_computer(reply, now),
            Action::Step(step) => {
                let shown = self.line[..step.min(self.line.len())].last();
                self.state.cursor = shown.copied().unwrap_or(NodeId::ROOT);
                self.input = MoveInput::default();
            }
            Action::Visit(node) => self.visit(Some(node)),
            Action::NextAlternative => self.visit(self.alternative(1)),
            Action::PreviousAlternative => self.visit(self.alternative(-1)),
            Action::BackToGame if self.state.is_in_play() => self.visit(Some(self.state.tip())),
            Action::BackToGame => self.visit(self.fork()),
            Action::BackToFork => {
                self.visit(self.fork().and_then(|node| self.state.game.parent(node)));
            }
            Action::PlayOnFromHere => {
                self.edit(Edit::MakeMainLine, now);
                self.visit(Some(self.state.tip()));
            }
            Action::Flip => self.flipped = !self.flipped,
            Action::TakeBack if self.state.can_take_back() => {
                self.change_game(now, |state| state.take_back(now));
            }
            Action::TakeBack => self.refuse(Refusal::NothingToTakeBack),
            Action::Resign | Action::Stop | Action::Draw if self.state.is_over() => {
                self.refuse(Refusal::Locked(Lock::GameOver));
            }
            Action::Resign => self.change_game(now, |state| state.resign(now)),
            Action::Stop => self.change_game(now, |state| state.close(Ending::Stopped, now)),
            Action::Draw => self.change_game(now, |state| {
                let ending = if state.can_claim_draw() { Ending::Claim } else { Ending::Agreement };
                state.end(Outcome::Draw, ending, now);
            }),
            Action::DeclineDraw => self.refuse(Refusal::DrawDeclined),
            Action::TogglePause => {
                self.state.toggle_pause(now);
                self.input = MoveInput::default();
            }
            Action::NoteHelp => self.state.note_help(),
            Action::TurnCoachOff => {
                if let Some(opponent) = &mut self.state.opponent {
                    opponent.has_coach = false;
                }
            }
            Action::Tick => {}
            Action::Edit(edit) => self.edit(edit, now),
            Action::DismissBadLink => {
                self.replaced = Some(Snapshot::new(self.state.clone(), Change::Edit, now));
                self.state.bad_link = None;
            }
        }
        self.replaced.take()
    }

    /// Goes back to a snapshot, and gives one that leads here again.
    pub fn restore(&mut self, snapshot: Snapshot, now: Timestamp) -> Snapshot {
        let present = snapshot.swap_with(&mut self.state, now);
        self.refresh();
        self.message = None;
        present
    }

    fn refuse(&mut self, refusal: Refusal) {
        self.message = Some(Message::Refusal(refusal));
    }

    /// Changes how the game stands, which shows at its tip.
    fn change_game(&mut self, now: Timestamp, change: impl FnOnce(&mut GameState)) {
        self.replaced = Some(Snapshot::new(self.state.clone(), Change::Edit, now));
        change(&mut self.state);
        self.visit(Some(self.state.tip()));
    }

    /// Catches up with a cursor that has jumped or a tree that has changed shape.
    fn refresh(&mut self) {
        self.line = Rc::new(self.state.game.line(self.state.cursor));
        self.input = MoveInput::default();
    }

    fn visit(&mut self, node: Option<NodeId>) {
        if let Some(node) = node.filter(|&node| self.state.game.contains(node)) {
            self.state.cursor = node;
            self.refresh();
        }
    }

    /// The main line's move at the place where the line on show leaves it.
    fn fork(&self) -> Option<NodeId> {
        let mut pairs = self.state.game.main_line().zip(self.line.iter());
        pairs.find(|(main, shown)| main != *shown).map(|(main, _)| main)
    }

    fn alternative(&self, shift: isize) -> Option<NodeId> {
        let GameState { game, cursor, .. } = &self.state;
        let moves: Vec<NodeId> = game.children(game.parent(*cursor)?).collect();
        let place = moves.iter().position(|node| node == cursor)?;
        Some(moves[(place + moves.len()).wrapping_add_signed(shift) % moves.len()])
    }

    fn carry_out(&mut self, intent: Option<Intent>, now: Timestamp) {
        match (intent, self.state.lock()) {
            (Some(Intent::Play(mv)), _) => self.play(&[mv], now),
            (Some(Intent::Draw(shape)), _) => self.edit(Edit::Shape(shape), now),
            (Some(Intent::Explain(MoveRefusal::Closed)), Some(lock)) => {
                self.refuse(Refusal::Locked(lock));
            }
            (Some(Intent::Explain(refusal)), _) => self.refuse(Refusal::Board(refusal)),
            (None, _) => {}
        }
    }

    fn play(&mut self, moves: &[Move], now: Timestamp) {
        let before = self.state.clone();
        for &mv in moves {
            let cursor = self.state.cursor;
            let is_game_move = self.state.is_in_play() && cursor == self.state.tip();
            let played = match self.state.lock() {
                Some(lock) => Err(Refusal::Locked(lock)),
                None if is_game_move && mv.is_null() => Err(Refusal::CannotPass),
                None => {
                    self.state.play(cursor, mv, self.automatic_claims, now).map_err(Refusal::Edit)
                }
            };
            if let Err(refusal) = played {
                self.refuse(refusal);
            }
            // A line of analysis must not make the other player's moves.
            if played.is_err() || is_game_move {
                break;
            }
        }
        if self.state.game.move_count() != before.game.move_count() {
            self.replaced = Some(Snapshot::new(before, Change::Edit, now));
        } else {
            self.state.game = before.game;
        }
        self.refresh();
    }

    fn play_for_computer(&mut self, reply: ComputerMove, now: Timestamp) {
        let is_awaited = self.state.turn().is_some_and(|turn| turn.node == reply.node)
            && self.state.game.position(reply.node) == reply.position;
        if !is_awaited {
            return;
        }
        let is_watched = self.state.cursor == reply.node;
        if let Err(error) = self.state.play(reply.node, reply.mv, self.automatic_claims, now) {
            return self.refuse(Refusal::Edit(error));
        }
        self.line = Rc::new(self.state.game.line(self.state.cursor));
        if is_watched {
            self.message = None;
            let premove = self.input.resume(&self.state.position(), self.state.access());
            self.carry_out(premove, now);
        }
    }

    fn edit(&mut self, edit: Edit, now: Timestamp) {
        let before = self.state.clone();
        let (change, is_deletion) = (edit.change(before.cursor), matches!(edit, Edit::Delete));
        if let Err(error) = edit.apply(&mut self.state, now) {
            self.refuse(Refusal::Edit(error));
        }
        if self.state.game == before.game {
            // The page tells a change by the game being another one.
            self.state.game = before.game;
        } else {
            let lost_result = self.state.tip() != before.tip()
                && before.outcome().is_some()
                && self.state.outcome().is_none();
            let loss = is_deletion.then_some(Loss::Moves).or(lost_result.then_some(Loss::Result));
            self.message = loss.map(Message::Undoable);
            self.replaced = Some(Snapshot::new(before, change, now));
        }
        self.refresh();
    }
}
