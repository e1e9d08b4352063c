//! The game in words, for the status line and for screen readers.

use super::board::piece_name;
use super::sheet::{Ending, Sheet};
use super::study::{Notice, Study};
use crate::chess::game::{NodeId, Outcome, Status};
use crate::chess::{CastlingSide, Color, MoveKind};
use crate::text::counted;

/// Gives a clause its capital letter.
pub fn sentence(clause: &str) -> String {
    let mut text = clause.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

fn describe(outcome: Outcome, ending: Option<Ending>, status: Status) -> String {
    let winner = if outcome == Outcome::WhiteWins { "White wins" } else { "Black wins" };
    let drawn_by_rule = status != Status::Checkmate && status != Status::Ongoing;
    match (outcome, ending) {
        (Outcome::Draw, Some(Ending::Agreement)) => "Draw by agreement".to_owned(),
        (Outcome::Draw, Some(Ending::Time)) => {
            "Draw: time ran out, but no mate is possible".to_owned()
        }
        (Outcome::Draw, _) if drawn_by_rule => status.to_string(),
        (Outcome::Draw, _) => "Draw".to_owned(),
        (_, Some(Ending::Resignation)) => format!("{winner} by resignation"),
        (_, Some(Ending::Time)) => format!("{winner} on time"),
        _ if status == Status::Checkmate => format!("{winner} by checkmate"),
        _ => winner.to_owned(),
    }
}

impl Sheet {
    pub fn player(&self, color: Color) -> &str {
        self.game
            .tag(color.name())
            .filter(|name| !matches!(*name, "" | "?"))
            .unwrap_or(color.name())
    }

    /// Names the game in the library.
    pub fn title(&self) -> String {
        let moves = self.game.ply(self.tip()).div_ceil(2);
        let [white, black] = Color::ALL.map(|color| self.player(color));
        format!("{white} – {black}, {}", counted(moves, "move"))
    }

    /// The result and its reason, if the game is over at `node`.
    pub fn verdict(&self, node: NodeId) -> Option<String> {
        let at_tip = node == self.tip();
        if at_tip && self.ending == Some(Ending::Stopped) {
            return Some("Game ended without a result".to_owned());
        }
        let recorded = self.game.outcome().filter(|_| at_tip);
        let outcome = self.forced_outcome(node).or(recorded)?;
        Some(describe(outcome, self.ending.filter(|_| at_tip), self.game.status(node)))
    }

    /// How things stand in the position on show.
    pub fn situation(&self) -> String {
        if let Some(verdict) = self.verdict(self.cursor) {
            return verdict;
        }
        let position = self.position();
        let at_tip = self.cursor == self.tip();
        let check = if position.is_check() { "Check. " } else { "" };
        let to_move = match self.opponent.filter(|_| at_tip) {
            _ if self.is_paused() => return "The clock is paused".to_owned(),
            Some(opponent) if opponent.color() == position.turn() => "The computer is thinking",
            Some(_) => "Your move",
            None => position.turn().fold("White to move", "Black to move"),
        };
        let claim = match self.game.status(self.cursor) {
            _ if !at_tip => "",
            Status::Threefold => ". Threefold repetition: a draw can be claimed",
            Status::FiftyMoves => ". Fifty moves: a draw can be claimed",
            _ => "",
        };
        format!("{check}{to_move}{claim}")
    }

    /// The move on show, spelled out: `White knight g1 takes pawn f3`.
    pub fn spoken_move(&self) -> String {
        let Some(parent) = self.game.parent(self.cursor) else {
            return "Starting position".to_owned();
        };
        let before = self.game.position(parent);
        let side = before.turn().name();
        let Some(mv) = self.game.move_at(self.cursor) else { return format!("{side} passes") };
        if let Some(wing) = mv.castling_side() {
            let wing = if wing == CastlingSide::King { "kingside" } else { "queenside" };
            return format!("{side} castles {wing}");
        }
        let role = before.role_at(mv.from()).map_or("", |role| role.name());
        let verb = before.captured(mv).map_or("to".to_owned(), |it| format!("takes {}", it.name()));
        let extra = match mv.promotion() {
            Some(role) => format!(", promotes to {}", role.name()),
            None if mv.kind() == MoveKind::EnPassant => " en passant".to_owned(),
            None => String::new(),
        };
        format!("{side} {role} {} {verb} {}{extra}", mv.from(), mv.to())
    }
}

impl Study {
    /// What a screen reader should say now.
    pub fn announcement(&self) -> String {
        let marks = self.marks();
        let held = marks
            .selected
            .and_then(|square| Some((square, self.sheet.position().piece_at(square)?)));
        match (&self.notice, held) {
            (Some(Notice::Refusal(reason)), _) => reason.clone(),
            (_, Some((square, piece))) if marks.promotion.is_none() => {
                let squares: Vec<String> =
                    marks.destinations.into_iter().map(|it| it.to_string()).collect();
                let moves = if squares.is_empty() { "none".to_owned() } else { squares.join(", ") };
                format!("{} {square} selected. Moves: {moves}", sentence(&piece_name(piece)))
            }
            _ => format!("{}. {}", self.sheet.spoken_move(), self.sheet.situation()),
        }
    }
}
