//! The game in words, for the status line and for screen readers.

use std::fmt;

use super::{Ending, GameState, Lock, Message, Refusal, Study, move_list};
use crate::app::chess::board::MoveRefusal;
use crate::app::chess::letters;
use crate::app::chess::wording::{role_name, side_key, side_name};
use crate::app::words::{Worded, t};
use crate::chess::game::{NodeId, Outcome, Status};
use crate::chess::{CastlingSide, Color, MoveKind, Piece, Position, Role, Square};

/// So many plies of a game's beginning stand in its title.
const PLIES_IN_TITLE: usize = 4;

impl fmt::Display for Lock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::GameOver => t!("board-lock-over"),
            Self::Paused => t!("board-lock-paused"),
            Self::ComputersTurn => t!("board-lock-computer"),
        })
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Locked(lock) => lock.fmt(f),
            Self::Board(MoveRefusal::Closed) => f.write_str(t!("board-refusal-closed")),
            Self::Board(MoveRefusal::TurnOf(side)) => {
                f.write_str(&t!("board-refusal-turn", side = side_key(*side)))
            }
            Self::Board(MoveRefusal::PlayingAs(side)) => {
                f.write_str(&t!("board-refusal-your-side", side = side_key(*side)))
            }
            Self::Board(MoveRefusal::Illegal(reason)) => {
                f.write_str(&t!("board-refusal-illegal", reason = reason.words()))
            }
            Self::Edit(error) => f.write_str(&t!("board-refusal-edit", reason = error.words())),
            Self::CannotPass => f.write_str(t!("board-refusal-pass")),
            Self::NothingToTakeBack => f.write_str(t!("board-refusal-take-back")),
            Self::DrawDeclined => f.write_str(t!("board-refusal-draw")),
        }
    }
}

fn describe(outcome: Outcome, ending: Option<Ending>, status: Status) -> String {
    let side = side_key(if outcome == Outcome::WhiteWins { Color::White } else { Color::Black });
    let drawn_by_rule = status != Status::Checkmate && status != Status::Ongoing;
    match (outcome, ending) {
        (Outcome::Draw, Some(Ending::Agreement)) => t!("board-draw-agreed").into(),
        (Outcome::Draw, Some(Ending::Time)) => t!("board-draw-on-time").into(),
        (Outcome::Draw, Some(Ending::Resignation)) => t!("board-draw-on-resignation").into(),
        (Outcome::Draw, _) if drawn_by_rule => status.words(),
        (Outcome::Draw, _) => t!("board-draw").into(),
        (_, Some(Ending::Resignation)) => t!("board-wins-by-resignation", side),
        (_, Some(Ending::Time)) => t!("board-wins-on-time", side),
        _ if status == Status::Checkmate => t!("board-wins-by-checkmate", side),
        _ => t!("board-wins", side),
    }
}

/// `White knight`, to begin what a screen reader says.
fn spoken_piece(piece: Piece) -> String {
    t!("board-spoken-piece", side = side_key(piece.color), role = piece.role.name())
}

/// An endgame by its material, `KRP v KR`; a fuller board by its first rank or its number of pieces.
fn describe_start(position: &Position) -> String {
    let army = |color| -> String {
        let signs = |role: Role| {
            position.pieces(color, role).into_iter().map(move |_| letters::letter(role))
        };
        Role::ALL.into_iter().rev().flat_map(signs).collect()
    };
    match position.occupied().len() {
        32 if position.fullmoves() == 1 => {
            let first_rank = Square::all().take(8).filter_map(|square| position.role_at(square));
            first_rank.map(letters::letter).collect()
        }
        pieces @ 13.. => t!("board-title-pieces", pieces, side = side_key(position.turn())),
        _ => t!("board-title-armies", white = army(Color::White), black = army(Color::Black)),
    }
}

impl GameState {
    pub fn player(&self, color: Color) -> &str {
        self.game
            .tag(color.name())
            .filter(|name| !matches!(*name, "" | "?"))
            .unwrap_or(side_name(color))
    }

    pub fn players(&self) -> String {
        Color::ALL.map(|color| self.player(color)).join(" – ")
    }

    /// Names the game in the Library: by its players, and then by whatever else sets it apart.
    pub fn title(&self) -> String {
        let game = &self.game;
        let (players, count) = (self.players(), game.ply(self.tip()).div_ceil(2));
        let event = game.tag("Event").filter(|event| !matches!(*event, "" | "?"));
        let start = (*game.start() != Position::start()).then(|| describe_start(game.start()));
        let details = [event.map(String::from), start, self.outline()];
        let details: Vec<String> = details.into_iter().flatten().collect();
        match details.is_empty() {
            true => t!("board-title", players, count),
            false => t!("board-title-with-details", players, count, details = details.join(", ")),
        }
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
            return Some(t!("board-stopped").to_owned());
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
        let to_move = match self.opponent.filter(|_| self.is_in_play()) {
            _ if self.is_paused() => return t!("board-paused").to_owned(),
            Some(_) if !self.game.is_main_line(self.cursor) => {
                return t!("board-side-line").to_owned();
            }
            Some(_) if !at_tip => return t!("board-earlier-position").to_owned(),
            Some(opponent) if opponent.color() == position.turn() => t!("board-computer-thinking"),
            Some(_) => t!("board-your-move"),
            None => position.turn().fold(t!("board-white-to-move"), t!("board-black-to-move")),
        };
        let claim = match self.game.status(self.cursor) {
            _ if !at_tip => None,
            Status::Threefold => Some(t!("board-claim-threefold")),
            Status::FiftyMoves => Some(t!("board-claim-fifty-moves")),
            _ => None,
        };
        let check = position.is_check().then_some(t!("board-check"));
        let sentences = [check, Some(to_move), claim].into_iter().flatten().map(String::from);
        sentences
            .reduce(|first, second| t!("board-two-sentences", first, second))
            .unwrap_or_default()
    }

    /// The move on show, spelled out: `White knight g1 takes pawn f3`.
    pub fn spoken_move(&self) -> String {
        let Some(parent) = self.game.parent(self.cursor) else {
            return t!("board-starting-position").to_owned();
        };
        let before = self.game.position(parent);
        let side = side_key(before.turn());
        let Some(mv) = self.game.move_at(self.cursor) else { return t!("board-spoken-pass", side) };
        match mv.castling_side() {
            Some(CastlingSide::King) => return t!("board-spoken-castling-kingside", side),
            Some(CastlingSide::Queen) => return t!("board-spoken-castling-queenside", side),
            None => {}
        }
        let piece = before.piece_at(mv.from()).map(spoken_piece).unwrap_or_default();
        let (from, to) = (mv.from().to_string(), mv.to().to_string());
        match (before.captured(mv).map(role_name), mv.promotion().map(role_name)) {
            _ if mv.kind() == MoveKind::EnPassant => t!("board-spoken-en-passant", piece, from, to),
            (None, None) => t!("board-spoken-move", piece, from, to),
            (Some(taken), None) => t!("board-spoken-capture", piece, from, to, taken),
            (None, Some(new)) => t!("board-spoken-promotion", piece, from, to, new),
            (Some(taken), Some(new)) => {
                t!("board-spoken-capture-promotion", piece, from, to, taken, new)
            }
        }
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
                let (piece, square) = (spoken_piece(piece), square.to_string());
                match squares.is_empty() {
                    true => t!("board-spoken-selected-stuck", piece, square),
                    false => t!("board-spoken-selected", piece, square, moves = squares.join(", ")),
                }
            }
            _ => t!(
                "board-two-sentences",
                first = self.state.spoken_move(),
                second = self.state.situation()
            ),
        }
    }
}
