//! The captures and pawn moves of a row, whose values are in tables that have been made already.

use super::Tables;
use super::layout::Row;
use super::material::Man;
use super::value::{Metric, Value};
use crate::chess::{Bitboard, Color, Piece, Position, Role, Setup, Square, attacks};

const MADE_FIRST: &str = "a table is made after those that it leads to";

pub struct Exits<'a> {
    tables: &'a Tables,
    metric: Metric,
    /// The black king's squares that make a legal position.
    legal: Bitboard,
    best: [Value; 64],
}

impl<'a> Exits<'a> {
    /// For each square of the black king, the value of the best such move.
    pub fn of(row: &Row, metric: Metric, tables: &'a Tables) -> [Value; 64] {
        let mut exits = Self { tables, metric, legal: row.legal(), best: [Value::NONE; 64] };
        if exits.legal.is_empty() {
            return exits.best;
        }
        let after = Row { turn: !row.turn, ..*row };
        for (place, man) in row.men.iter() {
            if man.piece.color == row.turn {
                exits.add_pushes(&after, place, man);
                exits.add_capture_by_man(&after, place, man);
            } else {
                exits.add_capture_by_king(&Row { men: row.men.with(place, None), ..after }, man);
            }
        }
        exits.best
    }

    fn add_capture_by_king(&mut self, after: &Row, taken: Man) {
        let around = attacks::king(taken.square);
        if after.turn == Color::White {
            let value = self.tables.row(after, Metric::Mate).expect(MADE_FIRST).get(taken.square);
            self.add(around, |_| value);
        } else if around.contains(after.white_king) {
            self.add_row(Bitboard::FULL, &Row { white_king: taken.square, ..*after });
        }
    }

    fn add_capture_by_man(&mut self, row: &Row, place: usize, man: Man) {
        let Some(taken) = row.men.beside(place) else { return };
        if taken.piece.color != man.piece.color
            && attacks::of(man.piece, man.square, row.occupied()).contains(taken.square)
        {
            for moved in man.arrivals(taken.square) {
                let men = row.men.with(place, Some(moved)).with(1 - place, None);
                self.add_row(!attacks::between(man.square, taken.square), &Row { men, ..*row });
            }
        }
    }

    fn add_pushes(&mut self, row: &Row, place: usize, pawn: Man) {
        for moved in pawn.pushes(row.occupied()).flat_map(|to| pawn.arrivals(to)) {
            let after = Row { men: row.men.with(place, Some(moved)), ..*row };
            let passed = attacks::between(pawn.square, moved.square);
            let can_be_taken =
                row.men.beside(place).is_some_and(|other| other.could_take_en_passant(moved));
            match passed.first().filter(|_| can_be_taken) {
                Some(square) => self.add_with_en_passant(&after, square),
                None => self.add_row(!passed, &after),
            }
        }
    }

    /// No table has a position with that right, so its value comes from its moves.
    fn add_with_en_passant(&mut self, after: &Row, passed: Square) {
        let mut setup = Setup { turn: after.turn, en_passant: Some(passed), ..Setup::empty() };
        setup.board[after.white_king.index()] = Some(Piece::new(Color::White, Role::King));
        for (_, man) in after.men.iter() {
            setup.board[man.square.index()] = Some(man.piece);
        }
        let tables = self.tables;
        self.add(after.legal() & !Bitboard::from(passed), |king| {
            let mut setup = setup.clone();
            setup.board[king.index()] = Some(Piece::new(Color::Black, Role::King));
            tables.value(&Position::unchecked(&setup), Metric::Mate).expect(MADE_FIRST)
        });
    }

    fn add_row(&mut self, kings: Bitboard, after: &Row) {
        let values = self.tables.row(after, Metric::Mate).expect(MADE_FIRST);
        self.add(kings, |king| values.get(king));
    }

    #[inline]
    fn add(&mut self, kings: Bitboard, value_after: impl Fn(Square) -> Value) {
        for king in kings & self.legal {
            let best = &mut self.best[king.index()];
            *best = value_after(king).before_zeroing(self.metric).max(*best);
        }
    }
}
