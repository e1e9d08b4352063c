//! Setting up a position.

use serde::{Deserialize, Serialize};

use crate::app::chess::board::Gesture;
use crate::app::undo::{Direction, History};
use crate::app::words::{Worded, t};
use crate::chess::game::NodeId;
use crate::chess::notation::read_game;
use crate::chess::{
    Bitboard, CastlingSide, Color, Piece, Position, Role, Setup, Square, Variant, fen,
};

/// What a tap on a square does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Move,
    Place(Piece),
    Erase,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Gesture(Gesture),
    Pick(Tool),
    /// A piece was dragged here from the palette.
    Land(Piece, Square),
    Turn(Color),
    ToggleCastling(Color, CastlingSide),
    EnPassant(Option<Square>),
    ToggleChess960,
    Fen(String),
    /// A FEN, or a game whose last position is wanted.
    Paste(String),
    Load(Position),
    Clear,
    History(Direction),
}

#[derive(Clone, Debug)]
pub struct Editor {
    /// Keeps rights that the pieces do not allow just now, so that they return with the pieces.
    draft: Setup,
    pub tool: Tool,
    pub selected: Option<Square>,
    /// The FEN field while it is being typed in.
    typed: Option<String>,
    pub history: History<Setup>,
}

/// The position being set up, as it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedEditor {
    fen: String,
    chess960: bool,
    typed: Option<String>,
}

/// Why the position cannot be used, and the squares at fault.
#[derive(Debug)]
pub struct InvalidPosition {
    pub message: String,
    pub squares: Bitboard,
}

impl Editor {
    pub fn new(start: &Position) -> Self {
        Self::with_draft(start.to_setup())
    }

    fn with_draft(draft: Setup) -> Self {
        Self { draft, tool: Tool::Move, selected: None, typed: None, history: History::default() }
    }

    pub fn saved(&self) -> SavedEditor {
        let chess960 = self.draft.variant == Variant::Chess960;
        SavedEditor { fen: self.setup().fen(), chess960, typed: self.typed.clone() }
    }

    pub fn restore(saved: SavedEditor) -> Option<Self> {
        let variant = if saved.chess960 { Variant::Chess960 } else { Variant::Standard };
        let draft = fen::read(&saved.fen, variant).ok()?.setup;
        Some(Self { typed: saved.typed, ..Self::with_draft(draft) })
    }

    /// The draft with only those rights that its pieces allow.
    pub fn setup(&self) -> Setup {
        let mut setup = self.draft.clone();
        setup.castling = setup.sound_castling();
        setup.en_passant =
            setup.en_passant.filter(|&to| setup.en_passant_candidates().contains(to));
        setup
    }

    pub fn fen(&self) -> String {
        self.typed.clone().unwrap_or_else(|| self.setup().fen())
    }

    pub fn position(&self) -> Result<Position, InvalidPosition> {
        let setup = match &self.typed {
            None => self.setup(),
            Some(text) => {
                fen::parse(text, self.draft.variant).map(|fen| fen.setup).map_err(|error| {
                    InvalidPosition {
                        message: t!("board-fen-malformed", reason = error.flaw.words()),
                        squares: Bitboard::EMPTY,
                    }
                })?
            }
        };
        setup.validate().map_err(|error| InvalidPosition {
            message: t!("board-position-impossible", reason = error.words()),
            squares: error.squares(),
        })
    }

    /// Whether a side may castle on a wing; `None` when its king or rook is not placed for it.
    pub fn castling(&self, color: Color, side: CastlingSide) -> Option<bool> {
        let wing = self.wing(color, side)?;
        Some((self.draft.sound_castling() & wing).any())
    }

    fn wing(&self, color: Color, side: CastlingSide) -> Option<Bitboard> {
        let rook = self.draft.castling_candidate(color, side)?;
        let king = Some(Piece::new(color, Role::King));
        let king = Square::all().find(|square| self.draft.board[square.index()] == king)?;
        Some(crate::chess::attacks::between(king, rook) | rook)
    }

    pub fn apply(&mut self, edit: Edit) {
        let before = self.draft.clone();
        let is_step = match edit {
            Edit::History(_) => false,
            // A run of keystrokes is undone together.
            Edit::Fen(_) => self.typed.is_none(),
            _ => true,
        };
        let is_typing = matches!(edit, Edit::Fen(_));
        self.change(edit);
        if is_step && (is_typing || self.draft != before) {
            self.history.record(before);
        }
    }

    fn change(&mut self, edit: Edit) {
        if !matches!(edit, Edit::Gesture(Gesture::Lift(_) | Gesture::Draw(_)) | Edit::Pick(_)) {
            self.typed = None;
        }
        match edit {
            Edit::Gesture(gesture) => self.gesture(gesture),
            Edit::Pick(tool) => (self.tool, self.selected) = (tool, None),
            Edit::Land(piece, square) => self.put(square, Some(piece)),
            Edit::Turn(color) => self.draft.turn = color,
            Edit::ToggleCastling(color, side) => self.toggle_castling(color, side),
            Edit::EnPassant(square) => self.draft.en_passant = square,
            Edit::ToggleChess960 => {
                let is_standard = self.draft.variant == Variant::Standard;
                self.draft.variant =
                    if is_standard { Variant::Chess960 } else { Variant::Standard };
            }
            Edit::Fen(text) => {
                if let Ok(fen) = fen::read(&text, self.draft.variant) {
                    self.draft = fen.setup;
                }
                self.typed = Some(text);
            }
            Edit::Paste(text) => {
                let game = read_game(&text).into_result().ok().filter(|game| game.move_count() > 0);
                self.change(match game {
                    Some(game) => Edit::Load(game.position(game.line_end(NodeId::ROOT))),
                    None => Edit::Fen(text.trim().replace(['\r', '\n'], " ")),
                });
            }
            Edit::Load(position) => (self.draft, self.selected) = (position.to_setup(), None),
            Edit::History(direction) => {
                if let Some(draft) = self.history.step(direction, self.draft.clone()) {
                    (self.draft, self.selected) = (draft, None);
                }
            }
            Edit::Clear => self.draft = Setup { variant: self.draft.variant, ..Setup::empty() },
        }
    }

    fn toggle_castling(&mut self, color: Color, side: CastlingSide) {
        let rook = self.draft.castling_candidate(color, side);
        match (self.castling(color, side), self.wing(color, side), rook) {
            (Some(true), Some(wing), _) => self.draft.castling &= !wing,
            (_, _, Some(rook)) => self.draft.castling |= rook,
            _ => {}
        }
    }

    fn gesture(&mut self, gesture: Gesture) {
        match (gesture, self.tool, self.selected) {
            (Gesture::Drop(from, to), ..) => self.carry(from, to),
            (Gesture::Tap(to), Tool::Move, Some(from)) => self.carry(from, Some(to)),
            (Gesture::Tap(square), Tool::Move, None) => {
                self.selected = self.draft.board[square.index()].map(|_| square);
            }
            (Gesture::Tap(square), Tool::Place(piece), _) => {
                let is_there = self.draft.board[square.index()] == Some(piece);
                self.put(square, (!is_there).then_some(piece));
            }
            (Gesture::Tap(square), Tool::Erase, _) => self.put(square, None),
            (Gesture::Cancel, ..) => self.selected = None,
            _ => {}
        }
    }

    fn carry(&mut self, from: Square, to: Option<Square>) {
        self.selected = None;
        if let Some(piece) = self.draft.board[from.index()].filter(|_| to != Some(from)) {
            self.put(from, None);
            to.into_iter().for_each(|to| self.put(to, Some(piece)));
        }
    }

    /// A side has one king, so placing it moves it. The counters of the game that the pieces
    /// came from say nothing about the new position.
    fn put(&mut self, square: Square, piece: Option<Piece>) {
        if piece.is_some_and(|piece| piece.role == Role::King) {
            self.draft.board = self.draft.board.map(|other| other.filter(|_| other != piece));
        }
        self.draft.board[square.index()] = piece;
        (self.draft.halfmoves, self.draft.fullmoves) = (0, 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edited(edits: impl IntoIterator<Item = Edit>) -> Editor {
        let mut editor = Editor::new(&Position::start());
        edits.into_iter().for_each(|edit| editor.apply(edit));
        editor
    }

    fn tap(square: Square) -> Edit {
        Edit::Gesture(Gesture::Tap(square))
    }

    fn pick(letter: char) -> Edit {
        Edit::Pick(Tool::Place(Piece::from_letter(letter).unwrap()))
    }

    #[test]
    fn pieces_are_placed_moved_and_removed() {
        let placing =
            [Edit::Clear, pick('K'), tap(Square::A1), tap(Square::B1), pick('k'), tap(Square::H8)];
        let pawns = [pick('P'), tap(Square::C2), tap(Square::D2), tap(Square::E2), tap(Square::E2)];
        let moving =
            [Edit::Pick(Tool::Move), tap(Square::C2), tap(Square::C5), Edit::Turn(Color::Black)];
        let off_the_board = Edit::Gesture(Gesture::Drop(Square::D2, None));
        let editor = edited(placing.into_iter().chain(pawns).chain(moving).chain([off_the_board]));
        assert_eq!(editor.position().unwrap().fen(), "7k/8/8/2P5/8/8/8/1K6 b - - 0 1");
    }

    #[test]
    fn castling_follows_the_pieces_and_the_boxes() {
        let drop = |from, to| Edit::Gesture(Gesture::Drop(from, Some(to)));
        let mut editor = edited([drop(Square::H1, Square::H3)]);
        assert_eq!(editor.castling(Color::White, CastlingSide::King), None);
        editor.apply(drop(Square::H3, Square::H1));
        editor.apply(Edit::ToggleCastling(Color::Black, CastlingSide::Queen));
        assert_eq!(editor.castling(Color::Black, CastlingSide::Queen), Some(false));
        assert!(editor.fen().ends_with(" w KQk - 0 1"));
    }

    #[test]
    fn en_passant_lapses_when_the_turn_changes() {
        let fen = Edit::Fen("4k3/8/8/3pP3/8/8/8/4K3 w".into());
        let mut editor = edited([fen, Edit::EnPassant(Some(Square::D6))]);
        assert_eq!(editor.position().unwrap().en_passant(), Some(Square::D6));
        editor.apply(Edit::Turn(Color::Black));
        assert_eq!(editor.fen(), "4k3/8/8/3pP3/8/8/8/4K3 b - - 0 1");
    }

    #[test]
    fn undo_and_redo_go_a_change_at_a_time_and_typing_counts_as_one() {
        let typing = ["8/8", "k7/8/8/8/8/8/8/K7", "k7/8/8/8/8/8/8/K7 b"];
        let edits = [pick('Q'), tap(Square::D4)].into_iter();
        let mut editor = edited(edits.chain(typing.map(|text| Edit::Fen(text.into()))));
        editor.apply(Edit::History(Direction::Undo));
        assert!(editor.fen().contains("/3Q4/"));
        editor.apply(Edit::History(Direction::Undo));
        assert_eq!(
            (editor.fen(), editor.history.can(Direction::Undo)),
            (Position::start().fen(), false)
        );
        [
            Edit::History(Direction::Redo),
            Edit::History(Direction::Redo),
            Edit::History(Direction::Redo),
        ]
        .into_iter()
        .for_each(|edit| editor.apply(edit));
        assert_eq!(editor.fen(), "k7/8/8/8/8/8/8/K7 b - - 0 1");
    }

    #[test]
    fn a_paste_takes_a_fen_or_the_end_of_a_game_and_explains_anything_else() {
        let pasted = |text: &str| edited([Edit::Paste(text.into())]);
        assert_eq!(pasted(" 8/8/8/8/8/8/8/K7 w\n").setup().board.iter().flatten().count(), 1);
        assert!(pasted("1. e4 e5").fen().contains("/4p3/4P3/"));
        assert!(pasted("hello").position().is_err());
    }

    #[test]
    fn an_unfinished_position_is_stored_as_it_is() {
        let editor = edited([Edit::Clear, Edit::ToggleChess960, pick('P'), tap(Square::A8)]);
        assert_eq!(Editor::restore(editor.saved()).unwrap().setup(), editor.setup());
    }

    #[test]
    fn a_fault_is_explained_and_pointed_at() {
        let fault = edited([pick('P'), tap(Square::A8)]).position().unwrap_err();
        assert!(fault.message.contains("there is a pawn on a8"), "{}", fault.message);
        assert_eq!(fault.squares, Square::A8.into());

        let editor = edited([Edit::Fen("8/8".into())]);
        assert!(editor.position().unwrap_err().message.contains("has 8 ranks"));
        assert_eq!((editor.fen(), editor.setup()), ("8/8".into(), Position::start().to_setup()));
    }
}
