//! The game in words, for the status line and for screen readers.

use std::fmt;

use super::{Ending, GameState, Lock, Loss, Message, Refusal, Study, move_list};
use crate::app::chess::board::{Objection, piece_name};
use crate::chess::game::{NodeId, Outcome, Status};
use crate::chess::{CastlingSide, Color, MoveKind, Position, Role, Square};
use crate::text::counted;

/// So many plies of a game's beginning stand in its title.
const PLIES_IN_TITLE: usize = 4;

impl fmt::Display for Lock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::GameOver => "The game is over",
            Self::Paused => "The clock is paused. Start it to play on",
            Self::ComputersTurn => "It is the computer’s move",
        })
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Locked(lock) => lock.fmt(f),
            Self::Board(Objection::Closed) => f.write_str("No move can be made now"),
            Self::Board(Objection::TurnOf(side)) => write!(f, "It is {}’s move", side.name()),
            Self::Board(Objection::PlayingAs(side)) => write!(f, "You play {}", side.name()),
            Self::Board(Objection::Illegal(reason)) => f.write_str(&sentence(&reason.to_string())),
            Self::Edit(error) => f.write_str(&sentence(&error.to_string())),
            Self::CannotPass => f.write_str("A player cannot pass"),
            Self::NothingToTakeBack => f.write_str("There is no move to take back"),
            Self::DrawDeclined => f.write_str("The computer declines the draw"),
        }
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Game => "Game replaced",
            Self::Moves => "Moves deleted",
            Self::Result => "Result removed",
        })
    }
}

/// Gives a clause its capital letter.
fn sentence(clause: &str) -> String {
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
        (Outcome::Draw, Some(Ending::Resignation)) => {
            "Draw: resigned, but no mate is possible".to_owned()
        }
        (Outcome::Draw, _) if drawn_by_rule => status.to_string(),
        (Outcome::Draw, _) => "Draw".to_owned(),
        (_, Some(Ending::Resignation)) => format!("{winner} by resignation"),
        (_, Some(Ending::Time)) => format!("{winner} on time"),
        _ if status == Status::Checkmate => format!("{winner} by checkmate"),
        _ => winner.to_owned(),
    }
}

/// An endgame by its material, `KRP v KR`; a fuller board by its first rank or its number of pieces.
fn describe_start(position: &Position) -> String {
    let army = |color| -> String {
        let letters =
            |role: Role| position.pieces(color, role).into_iter().map(move |_| role.letter());
        Role::ALL.into_iter().rev().flat_map(letters).collect()
    };
    match position.occupied().len() {
        32 if position.fullmoves() == 1 => {
            let first_rank = Square::all().take(8).filter_map(|square| position.role_at(square));
            first_rank.map(Role::letter).collect()
        }
        pieces @ 13.. => format!("{pieces} pieces, {} to move", position.turn().name()),
        _ => format!("{} v {}", army(Color::White), army(Color::Black)),
    }
}

impl GameState {
    pub fn player(&self, color: Color) -> &str {
        self.game
            .tag(color.name())
            .filter(|name| !matches!(*name, "" | "?"))
            .unwrap_or(color.name())
    }

    pub fn players(&self) -> String {
        Color::ALL.map(|color| self.player(color)).join(" – ")
    }

    /// Names the game in the Library: by its players, and then by whatever else sets it apart.
    pub fn title(&self) -> String {
        let game = &self.game;
        let moves = counted(game.ply(self.tip()).div_ceil(2), "move");
        let event = game.tag("Event").filter(|event| !matches!(*event, "" | "?"));
        let start = (*game.start() != Position::start()).then(|| describe_start(game.start()));
        let details = [event.map(String::from), start, self.outline()];
        let details: Vec<String> = details.into_iter().flatten().collect();
        let colon = if details.is_empty() { "" } else { ": " };
        format!("{}, {moves}{colon}{}", self.players(), details.join(", "))
    }

    /// The first moves and the last: `1.e4 e5 2.Nf3 d6 … 17.Rd8#`.
    fn outline(&self) -> Option<String> {
        let first: Vec<NodeId> = self.game.main_line().take(PLIES_IN_TITLE).collect();
        let written = |moves: &[NodeId]| {
            let with_number = |(index, &node): (usize, &NodeId)| {
                let is_numbered = index == 0 || self.game.move_number(node).1 == Color::White;
                let number =
                    if is_numbered { move_list::number(&self.game, node) } else { String::new() };
                number + &move_list::annotated_move(&self.game, node)
            };
            moves.iter().enumerate().map(with_number).collect::<Vec<_>>().join(" ")
        };
        Some(match *first.last()? == self.tip() {
            true => written(&first),
            false => format!("{} … {}", written(&first), written(&[self.tip()])),
        })
    }

    /// `1-0`, `½-½`, or `*` without a result.
    pub fn score(&self) -> String {
        self.outcome().map_or("*".to_owned(), |outcome| outcome.to_string().replace("1/2", "½"))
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
        let to_move = match self.opponent.filter(|_| self.is_in_play()) {
            _ if self.is_paused() => return "The clock is paused".to_owned(),
            Some(_) if !self.game.is_main_line(self.cursor) => {
                return "A side line: the computer only answers in the game".to_owned();
            }
            Some(_) if !at_tip => return "An earlier position: the game has gone on".to_owned(),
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
            .and_then(|square| Some((square, self.state.position().piece_at(square)?)));
        match (&self.message, held) {
            (Some(Message::Refusal(refusal)), _) => refusal.to_string(),
            (_, Some((square, piece))) if marks.promotion.is_none() => {
                let squares: Vec<String> =
                    marks.destinations.into_iter().map(|it| it.to_string()).collect();
                let moves = if squares.is_empty() { "none".to_owned() } else { squares.join(", ") };
                format!("{} {square} selected. Moves: {moves}", sentence(&piece_name(piece)))
            }
            _ => format!("{}. {}", self.state.spoken_move(), self.state.situation()),
        }
    }
}
