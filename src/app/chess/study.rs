//! The chess page's reducer.

use std::rc::Rc;

use super::board::Gesture;
use super::clock::Timestamp;
use super::gestures::Hand;
use super::history::{Change, History};
use super::sheet::{Ending, Reply, Sheet};
use super::wording::sentence;
use crate::chess::game::{Game, Nag, NodeId, Outcome, Shape};
use crate::chess::{Move, Square};

/// The computer agrees to a draw when it is this far behind, or late in a level game.
const LOSING: i32 = -100;
const LEVEL: i32 = 20;
const LATE_PLY: usize = 60;

#[derive(Clone, Debug)]
pub enum Action {
    Gesture(Gesture),
    /// Selects a piece, to show where it can go.
    Show(Square),
    /// Plays these moves from the position on show.
    Play(Vec<Move>),
    Reply(Reply),
    /// Shows the position after so many moves of the line.
    Step(usize),
    Visit(NodeId),
    /// Shows the next or the previous alternative to the move on show.
    Alternative {
        forward: bool,
    },
    /// Leaves a variation for the main line's move at the place where it branched.
    LeaveVariation,
    Flip,
    TakeBack,
    Resign,
    /// Breaks the game off without a result.
    Stop,
    /// Claims a draw if the position allows, and otherwise offers one.
    Draw,
    Pause,
    /// Lets the clock notice that time is up.
    Tick,
    AutomaticClaims(bool),
    /// Puts another game on the board.
    Open(Sheet),
    Edit(Edit),
    Undo,
    Redo,
}

/// A change to the move on show, or to the whole game.
#[derive(Clone, Debug)]
pub enum Edit {
    Promote,
    MakeMainLine,
    Delete,
    /// Rewrites a comment, counting those before the move first; one past the last adds one.
    Comment(usize, String),
    Glyph(Nag),
    Shape(Shape),
    ClearShapes,
    /// Sets a tag, or removes it if the value is empty.
    Tag(String, String),
    Result(Option<Outcome>),
    /// The same game with a review's annotations.
    Reviewed(Game),
}

/// A word to the user that stands until they do something else.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Refusal(String),
    /// What is wrong with the link that was followed.
    BadLink(String),
    /// How that link was read, where this was a judgement.
    Remark(String),
    /// Work was removed, and undo is offered.
    Undoable(&'static str),
}

#[derive(Clone, Debug)]
pub struct Study {
    pub sheet: Sheet,
    /// The moves that the timeline runs along; the cursor is on it.
    pub line: Rc<Vec<NodeId>>,
    pub flipped: bool,
    pub notice: Option<Notice>,
    pub history: History,
    pub(super) hand: Hand,
    automatic_claims: bool,
    /// How the computer thought it stood at its last move.
    computer_score: Option<i32>,
}

impl Default for Study {
    fn default() -> Self {
        Self::new(Sheet::new(Game::default()))
    }
}

impl Study {
    pub fn new(sheet: Sheet) -> Self {
        Self {
            line: Rc::new(sheet.game.line(sheet.cursor)),
            sheet,
            flipped: false,
            notice: None,
            history: History::default(),
            hand: Hand::default(),
            automatic_claims: false,
            computer_score: None,
        }
    }

    pub fn step(&self) -> usize {
        self.sheet.game.ply(self.sheet.cursor)
    }

    pub fn is_in_variation(&self) -> bool {
        self.line.last().is_some_and(|&last| !self.sheet.game.is_main_line(last))
    }

    pub fn apply(&mut self, action: Action, now: Timestamp) {
        // First, so that a move made after the flag fell does not count.
        if self.sheet.check_flag(now) {
            self.hand = Hand::default();
            self.notice = None;
        }
        if !matches!(action, Action::Tick | Action::Reply(_) | Action::AutomaticClaims(_)) {
            self.notice = None;
        }
        match action {
            Action::Gesture(gesture) => self.gesture(gesture, now),
            Action::Show(square) => self.hand = Hand::holding(square),
            Action::Play(moves) => self.play(&moves, now),
            Action::Reply(reply) => self.take_reply(reply, now),
            Action::Step(step) => {
                let shown = self.line[..step.min(self.line.len())].last();
                self.sheet.cursor = shown.copied().unwrap_or(NodeId::ROOT);
                self.hand = Hand::default();
            }
            Action::Visit(node) => self.visit(Some(node)),
            Action::Alternative { forward } => self.visit(self.alternative(forward)),
            Action::LeaveVariation => {
                let mut pairs = self.sheet.game.main_line().zip(self.line.iter());
                let fork = pairs.find(|(main, shown)| main != *shown).map(|(main, _)| main);
                drop(pairs);
                self.visit(fork);
            }
            Action::Flip => self.flipped = !self.flipped,
            Action::TakeBack if self.sheet.can_take_back() => {
                self.record(Change::Edit, now);
                self.sheet.take_back(now);
                self.refresh();
            }
            Action::Resign if !self.sheet.is_over() => {
                self.record(Change::Edit, now);
                self.sheet.resign(now);
                self.refresh();
            }
            Action::Stop if !self.sheet.is_over() => {
                self.record(Change::Edit, now);
                self.sheet.close(Ending::Stopped, now);
                self.visit(Some(self.sheet.tip()));
            }
            Action::Draw if !self.sheet.is_over() => self.draw(now),
            Action::TakeBack => self.refuse("There is no move to take back"),
            Action::Resign | Action::Stop | Action::Draw => self.refuse("The game is over"),
            Action::Pause => self.sheet.toggle_pause(now),
            Action::Tick => {}
            Action::AutomaticClaims(on) => self.automatic_claims = on,
            Action::Open(sheet) => self.open(sheet, now),
            Action::Edit(edit) => self.edit(edit, now),
            Action::Undo => {
                self.history.undo(&mut self.sheet, now);
                self.refresh();
            }
            Action::Redo => {
                self.history.redo(&mut self.sheet, now);
                self.refresh();
            }
        }
    }

    pub(super) fn refuse(&mut self, reason: &str) {
        self.notice = Some(Notice::Refusal(sentence(reason)));
    }

    fn record(&mut self, change: Change, now: Timestamp) {
        self.history.record(self.sheet.clone(), change, now);
    }

    /// Catches up with a cursor that has jumped or a tree that has changed shape.
    fn refresh(&mut self) {
        self.line = Rc::new(self.sheet.game.line(self.sheet.cursor));
        self.hand = Hand::default();
    }

    fn visit(&mut self, node: Option<NodeId>) {
        if let Some(node) = node.filter(|&node| self.sheet.game.contains(node)) {
            self.sheet.cursor = node;
            self.refresh();
        }
    }

    fn alternative(&self, forward: bool) -> Option<NodeId> {
        let Sheet { game, cursor, .. } = &self.sheet;
        let moves: Vec<NodeId> = game.children(game.parent(*cursor)?).collect();
        let place = moves.iter().position(|node| node == cursor)?;
        let shift = if forward { 1 } else { moves.len() - 1 };
        Some(moves[(place + shift) % moves.len()])
    }

    fn open(&mut self, sheet: Sheet, now: Timestamp) {
        self.record(Change::Replace, now);
        // A game from a file is still in that file's list.
        let is_browsing = self.sheet.origin.is_some() && sheet.origin.is_some();
        if !self.sheet.is_blank() && !is_browsing {
            self.notice = Some(Notice::Undoable("Game replaced"));
        }
        if let Some(opponent) = sheet.opponent {
            self.flipped = opponent.plays_white;
        }
        self.sheet = sheet;
        self.computer_score = None;
        self.refresh();
    }

    pub(super) fn play(&mut self, moves: &[Move], now: Timestamp) {
        let before = self.sheet.clone();
        for &mv in moves {
            let cursor = self.sheet.cursor;
            let is_game_move = self.sheet.is_in_play() && cursor == self.sheet.tip();
            let played = match self.sheet.lock() {
                Some(reason) => Err(reason.to_owned()),
                None if is_game_move && mv.is_null() => Err("A player cannot pass".to_owned()),
                None => (self.sheet.play(cursor, mv, self.automatic_claims, now))
                    .map_err(|error| error.to_string()),
            };
            if let Err(reason) = &played {
                self.refuse(reason);
            }
            // A line of analysis must not make the other player's moves.
            if played.is_err() || is_game_move {
                break;
            }
        }
        if self.sheet.game.move_count() != before.game.move_count() {
            self.history.record(before, Change::Edit, now);
        }
        self.refresh();
    }

    fn take_reply(&mut self, reply: Reply, now: Timestamp) {
        let is_awaited = self.sheet.turn().is_some_and(|turn| turn.node == reply.node)
            && self.sheet.game.position(reply.node) == reply.position;
        if !is_awaited {
            return;
        }
        let is_watched = self.sheet.cursor == reply.node;
        if let Err(error) = self.sheet.play(reply.node, reply.mv, self.automatic_claims, now) {
            return self.refuse(&error.to_string());
        }
        self.computer_score = Some(reply.centipawns);
        self.line = Rc::new(self.sheet.game.line(self.sheet.cursor));
        if is_watched {
            self.notice = None;
            self.play_premove(now);
        }
    }

    fn draw(&mut self, now: Timestamp) {
        let is_claim = self.sheet.can_claim_draw();
        let is_late = self.sheet.game.ply(self.sheet.tip()) >= LATE_PLY;
        let acceptable = if is_late { LEVEL } else { LOSING };
        let is_welcome = self.computer_score.is_some_and(|score| score <= acceptable);
        if !is_claim && self.sheet.opponent.is_some() && !is_welcome {
            return self.refuse("The computer declines the draw");
        }
        self.record(Change::Edit, now);
        let ending = if is_claim { Ending::Claim } else { Ending::Agreement };
        self.sheet.end(Outcome::Draw, ending, now);
        self.visit(Some(self.sheet.tip()));
    }

    pub(super) fn edit(&mut self, edit: Edit, now: Timestamp) {
        let before = self.sheet.clone();
        let sheet = &mut self.sheet;
        let node = sheet.cursor;
        let mut change = Change::Edit;
        match edit {
            Edit::Promote | Edit::MakeMainLine | Edit::Delete | Edit::Glyph(_)
                if node == NodeId::ROOT =>
            {
                return;
            }
            Edit::Promote => sheet.rearrange(now, |game| game.promote(node)),
            Edit::MakeMainLine => sheet.rearrange(now, |game| game.make_main_line(node)),
            Edit::Delete => {
                sheet.rearrange(now, |game| game.delete(node));
                self.notice = Some(Notice::Undoable("Moves deleted"));
            }
            Edit::Comment(index, text) => {
                change = Change::Typing(node, index.to_string());
                set_comment(sheet.game_mut(), node, index, text);
            }
            Edit::Glyph(nag) => sheet.game_mut().annotations_mut(node).toggle_nag(nag),
            Edit::Shape(shape) => sheet.game_mut().annotations_mut(node).toggle_shape(shape),
            Edit::ClearShapes => sheet.game_mut().annotations_mut(node).shapes.clear(),
            Edit::Tag(name, value) => {
                if value.is_empty() {
                    sheet.game_mut().remove_tag(&name);
                } else if let Err(error) = sheet.game_mut().set_tag(&name, &value) {
                    return self.refuse(&error.to_string());
                }
                change = Change::Typing(NodeId::ROOT, name);
            }
            Edit::Result(outcome) => {
                sheet.clear_result();
                sheet.game_mut().set_outcome(outcome);
                if let Some(clock) = &mut sheet.clock {
                    clock.stop(now);
                }
            }
            Edit::Reviewed(game) if game.contains(node) => sheet.game = Rc::new(game),
            Edit::Reviewed(_) => return,
        }
        if self.sheet.game != before.game {
            self.history.record(before, change, now);
        }
        self.refresh();
    }
}

fn set_comment(game: &mut Game, node: NodeId, index: usize, text: String) {
    let notes = game.annotations_mut(node);
    let (comments, index) = match index.checked_sub(notes.comments_before.len()) {
        Some(index) => (&mut notes.comments, index),
        None => (&mut notes.comments_before, index),
    };
    if index < comments.len() {
        comments.remove(index);
    }
    if !text.trim().is_empty() {
        comments.insert(index.min(comments.len()), text);
    }
}
