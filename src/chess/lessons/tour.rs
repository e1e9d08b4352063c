//! One white piece that visits some squares, on a board where nothing else moves and no king is needed.

use crate::chess::notation::{Illegal, Reason};
use crate::chess::{Bitboard, Color, Piece, Role, Square, attacks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tour {
    pub board: [Option<Piece>; 64],
    /// Where the piece that moves stands.
    pub at: Square,
    /// The squares that are still to be visited.
    pub targets: Bitboard,
}

impl Tour {
    /// Reads pieces such as `Rd4 Pd6 nf4`, of which the first moves, and squares such as `f4 f8`.
    pub fn new(pieces: &str, targets: &str) -> Option<Self> {
        let (mut board, mut at) = ([None; 64], None);
        for word in pieces.split_whitespace() {
            let square: Square = word.get(1..)?.parse().ok()?;
            board[square.index()] = Some(Piece::from_letter(word.chars().next()?)?);
            at.get_or_insert(square);
        }
        let add = |all: Bitboard, word: &str| Some(all | word.parse::<Square>().ok()?);
        Some(Self {
            board,
            at: at?,
            targets: targets.split_whitespace().try_fold(Bitboard::EMPTY, add)?,
        })
    }

    pub fn role(&self) -> Role {
        self.board[self.at.index()].map_or(Role::Pawn, |piece| piece.role)
    }

    pub fn squares_of(&self, color: Color) -> Bitboard {
        let holds =
            |square: &Square| self.board[square.index()].is_some_and(|it| it.color == color);
        Square::all().filter(holds).fold(Bitboard::EMPTY, |all, square| all | square)
    }

    fn occupied(&self) -> Bitboard {
        self.squares_of(Color::White) | self.squares_of(Color::Black)
    }

    pub fn destinations(&self) -> Bitboard {
        let is_open = |&to: &Square| self.refusal(to).is_none();
        Square::all().filter(is_open).fold(Bitboard::EMPTY, |all, square| all | square)
    }

    /// Why the piece cannot go there.
    pub fn refusal(&self, to: Square) -> Option<Illegal> {
        let (from, role) = (self.at, self.role());
        let is_step = role == Role::Pawn
            && (from.offset(0, 1) == Some(to)
                || (from.rank() == 1 && from.offset(0, 2) == Some(to)));
        if !is_step
            && !attacks::of(Piece::new(Color::White, role), from, Bitboard::EMPTY).contains(to)
        {
            return Some(Illegal(Reason::WrongShape(role)));
        }
        let way =
            if is_step { attacks::between(from, to) | to } else { attacks::between(from, to) };
        let blocker =
            (way & self.occupied()).first().and_then(|it| Some((self.board[it.index()]?, it)));
        Some(Illegal(match (blocker, self.board[to.index()]) {
            (Some((piece, square)), _) => Reason::Blocked(piece.role, square),
            (_, Some(Piece { color: Color::White, role })) => Reason::Occupied(role, to),
            (_, None) if role == Role::Pawn && !is_step => Reason::NothingToCapture,
            _ if role == Role::King && self.attacker_of(to).is_some() => Reason::KingAttacked(to),
            _ => return None,
        }))
    }

    /// A black piece that could take the white one there.
    pub fn attacker_of(&self, square: Square) -> Option<Square> {
        let occupied = self.occupied() ^ self.at;
        self.squares_of(Color::Black).into_iter().find(|&from| {
            self.board[from.index()]
                .is_some_and(|it| attacks::of(it, from, occupied).contains(square))
        })
    }

    /// `to` must be one of its destinations.
    pub fn after(mut self, to: Square) -> Self {
        self.board[to.index()] = self.board[self.at.index()].take();
        Self { at: to, targets: self.targets & !Bitboard::from(to), ..self }
    }

    /// The first move of a shortest way round. `None` at the end, and when a pawn has gone past a target.
    pub fn next_move(&self) -> Option<Square> {
        let mut reached =
            Vec::from_iter(self.destinations().into_iter().map(|to| (self.after(to), to)));
        let mut looked_at = 0;
        while let Some(&(tour, first)) = reached.get(looked_at).filter(|_| self.targets.any()) {
            if tour.targets.is_empty() {
                return Some(first);
            }
            for next in tour.destinations().into_iter().map(|to| tour.after(to)) {
                if reached
                    .iter()
                    .all(|(known, _)| (known.at, known.targets) != (next.at, next.targets))
                {
                    reached.push((next, first));
                }
            }
            looked_at += 1;
        }
        None
    }
}
