//! What a line shows to be wrong with its first move. It claims only what the moves bear out.

use std::fmt;

use crate::chess::{Color, Move, Position, Role};

/// In the order in which they are named, with their worth in pawns.
pub const MATERIAL: [(Role, i32); 5] =
    [(Role::Queen, 9), (Role::Rook, 5), (Role::Bishop, 3), (Role::Knight, 3), (Role::Pawn, 1)];
const NUMBERS: [&str; 8] = ["one", "two", "three", "four", "five", "six", "seven", "eight"];
/// So much is shown of a line that ends in nothing that can be named.
const PLAIN_PLIES: usize = 2;

/// How many more of each kind of piece one side has than the other, in the order of [`MATERIAL`].
pub type Balance = [i32; 5];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Harm {
    /// The opponent mates in so many moves.
    Mate(usize),
    Stalemate,
    /// How the balance changes for the mover.
    Material(Balance),
    Promotion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Punishment {
    /// How much of the line it takes to show.
    pub plies: usize,
    pub harm: Option<Harm>,
}

impl Punishment {
    pub fn of(start: &Position, line: &[Move]) -> Self {
        let after = |position: &mut Position, &played| {
            *position = position.after(played);
            Some(*position)
        };
        let positions: Vec<Position> = line.iter().scan(*start, after).collect();
        let whole = |harm| Self { plies: line.len(), harm: Some(harm) };
        match positions.last() {
            Some(end) if end.is_checkmate() && end.turn() == start.turn() => {
                whole(Harm::Mate(line.len() / 2))
            }
            Some(end) if end.is_stalemate() => whole(Harm::Stalemate),
            _ => Self::in_material(start, line, &positions)
                .unwrap_or(Self { plies: line.len().min(PLAIN_PLIES), harm: None }),
        }
    }

    /// Material counts only where the exchanges have ended, and only if the line never wins it back.
    fn in_material(start: &Position, line: &[Move], positions: &[Position]) -> Option<Self> {
        let mover = start.turn();
        let is_forcing = |played: &Move| played.is_capture() || played.promotion().is_some();
        let is_at_rest = |&index: &usize| match line.get(index + 1) {
            Some(next) => !is_forcing(next) && !positions[index].is_check(),
            None => !positions[index].legal_moves().iter().any(is_forcing),
        };
        let change = |index: usize| -> Balance {
            let (before, after) = (balance(start, mover), balance(&positions[index], mover));
            std::array::from_fn(|kind| after[kind] - before[kind])
        };
        let rests: Vec<usize> = (0..line.len()).filter(is_at_rest).collect();
        let last = change(*rests.last()?);
        // Once a piece is gone, a pawn more or less is not worth the further moves.
        let is_shown = |index: &&usize| {
            let worth_here = worth(change(**index));
            worth_here < 0 && (worth_here <= worth(last) || worth_here <= -3 && worth(last) < 0)
        };
        let index = *rests.iter().rev().take_while(is_shown).last().filter(|_| worth(last) < 0)?;
        let promotes = |replies: usize| {
            line[..=index].iter().skip(replies).step_by(2).any(|it| it.promotion().is_some())
        };
        let harm = match (promotes(0), promotes(1)) {
            (false, false) => Some(Harm::Material(change(index))),
            (false, true) => Some(Harm::Promotion),
            (true, _) => None,
        };
        Some(Self { plies: index + 1, harm })
    }
}

fn balance(position: &Position, color: Color) -> Balance {
    let count = |color, role| position.pieces(color, role).len() as i32;
    MATERIAL.map(|(role, _)| count(color, role) - count(!color, role))
}

fn worth(balance: Balance) -> i32 {
    MATERIAL.iter().zip(balance).map(|((_, pawns), count)| pawns * count).sum()
}

fn number(count: usize) -> String {
    NUMBERS.get(count.wrapping_sub(1)).map_or_else(|| count.to_string(), |&word| word.into())
}

/// Such as `the rook and two pawns`. One piece is `the` if it is lost, and `a` if it is gained.
fn pieces(counts: Balance, article: &str) -> String {
    let name = |(&(role, _), count): (&(Role, i32), i32)| match count {
        ..=0 => None,
        1 => Some(format!("{} {}", if role == Role::Pawn { "a" } else { article }, role.name())),
        _ => Some(format!("{} {}s", number(count as usize), role.name())),
    };
    let names: Vec<String> = MATERIAL.iter().zip(counts).filter_map(name).collect();
    match names.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}

/// Completes "That move …", for the command.
impl fmt::Display for Harm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Mate(moves) => write!(f, "allows mate in {}", number(moves)),
            Self::Stalemate => f.write_str("leads to stalemate"),
            Self::Promotion => f.write_str("lets a pawn promote"),
            Self::Material(change) => {
                write!(f, "loses {}", pieces(change.map(|count| -count), "the"))?;
                match pieces(change, "a") {
                    gained if gained.is_empty() => Ok(()),
                    gained => write!(f, " for {gained}"),
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::notation::read_game;

    fn words(game: &str, from: usize) -> (Option<String>, usize) {
        let game = read_game(game).into_result().unwrap();
        let (positions, moves): (Vec<_>, Vec<_>) =
            crate::chess::explorer::main_line(&game).skip(from).unzip();
        let line: Vec<Move> = moves.into_iter().flatten().collect();
        let Punishment { plies, harm } = Punishment::of(&positions[0], &line);
        (harm.map(|harm| harm.to_string()), plies)
    }

    #[test]
    fn the_words_are_what_the_line_shows() {
        for (game, from, harm, plies) in [
            ("f3 e5 g4 Qh4#", 2, "allows mate in one", 2),
            ("e4 e5 Ba6 Nxa6 Nf3 d6 d4", 2, "loses the bishop", 2),
            ("e4 e5 Nf3 Nc6 Nxe5 Nxe5 d4 Ng6", 4, "loses the knight for a pawn", 2),
            ("e4 d5 Nf3 dxe4 Ng1 Nf6 Nc3", 2, "loses a pawn", 2),
            ("7k/8/8/8/2K5/8/8/5Q2 w - - 0 1 Qf7", 0, "leads to stalemate", 1),
            ("7k/8/8/8/8/8/p7/6K1 w - - 0 1 Kg2 a1=Q Kf3 Kg7", 0, "lets a pawn promote", 2),
        ] {
            assert_eq!(words(game, from), (Some(harm.into()), plies), "{game}");
        }
    }

    #[test]
    fn an_exchange_a_pawn_won_back_and_a_line_cut_short_claim_nothing() {
        for (game, from) in [
            ("e4 d5 exd5 Qxd5 Nc3 Qa5", 2),
            ("d4 d5 c4 dxc4 e3 e6 Bxc4 Nf6 Nf3", 2),
            ("e4 e5 d4 exd4", 2),
        ] {
            assert_eq!(words(game, from), (None, PLAIN_PLIES), "{game}");
        }
    }
}
