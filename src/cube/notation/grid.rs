//! Grid commands, which push rows and columns of the front face, and their numeric codes.

use std::fmt;

use super::error::{Cause, LineKind, ParseError};
use super::scanner::Scanner;
use crate::cube::geometry::Axis;
use crate::cube::{Move, Size};

/// Where the front stickers go, in the order of the operation codes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Direction {
    Right,
    Left,
    Up,
    Down,
}

impl Direction {
    const ALL: [Self; 4] = [Self::Right, Self::Left, Self::Up, Self::Down];

    fn letter(self) -> char {
        ['R', 'L', 'U', 'D'][self as usize]
    }

    fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter.to_ascii_uppercase())
    }

    fn turn(self) -> (Axis, i32) {
        [(Axis::Y, -1), (Axis::Y, 1), (Axis::X, 1), (Axis::X, -1)][self as usize]
    }

    fn line_kind(self) -> LineKind {
        if self.turn().0 == Axis::Y { LineKind::Row } else { LineKind::Column }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Command {
    direction: Direction,
    /// The row or column; `None` turns the whole cube.
    line: Option<u32>,
}

impl Command {
    pub fn code(self) -> u32 {
        let operation = self.direction as u32 + if self.line.is_some() { 0 } else { 4 };
        operation << 4 | self.line.unwrap_or(0)
    }

    fn to_move(self, size: Size) -> Result<Move, Cause> {
        let (axis, quarters) = self.direction.turn();
        match self.line {
            None => Ok(Move::rotation(size, axis, quarters)),
            Some(line) if line < size.layers().into() => {
                Ok(Move::layer(size, axis, swap_line_and_layer(size, axis, line as u8), quarters))
            }
            Some(line) => Err(Cause::NoSuchLine { size, kind: self.direction.line_kind(), line }),
        }
    }
}

/// Rows count from the top as layers do, but columns count from the left and layers from R.
fn swap_line_and_layer(size: Size, axis: Axis, index: u8) -> u8 {
    if axis == Axis::Y { index } else { size.layers() - 1 - index }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}", self.direction.letter()),
            None => write!(f, "G{}", self.direction.letter()),
        }
    }
}

/// Whether what is in view has the form of a grid command, valid or not.
pub(super) fn at_command(scanner: &Scanner) -> bool {
    let (first, second) = (scanner.peek(), scanner.peek_second());
    first.is_ascii_alphabetic() && second == ':'
        || first.eq_ignore_ascii_case(&'G') && Direction::from_letter(second).is_some()
}

pub(super) fn read_command(scanner: &mut Scanner, size: Size) -> Result<Move, ParseError> {
    let start = scanner.offset();
    let unknown = *scanner;
    let whole_cube = scanner.eat('G') || scanner.eat('g');
    let direction = Direction::from_letter(scanner.peek());
    scanner.advance();
    let Some(direction) = direction.filter(|_| whole_cube || scanner.eat(':')) else {
        return Err(unknown.unreadable(start, Cause::UnknownCommand));
    };
    let mut line = None;
    if !whole_cube {
        let missing = Cause::MissingLine(direction.line_kind()).at(scanner.since(start));
        scanner.skip_blanks();
        line = Some(scanner.number()?.ok_or(missing)?);
    }
    Command { direction, line }.to_move(size).map_err(|cause| cause.at(scanner.since(start)))
}

pub(super) fn read_code(scanner: &mut Scanner, size: Size) -> Result<Move, ParseError> {
    let start = scanner.offset();
    let mut word = *scanner;
    word.skip_while(|c| c.is_alphanumeric() || matches!(c, '\'' | '-'));
    let code = scanner.number()?.ok_or_else(|| scanner.unreadable(start, Cause::NotACode))?;
    if word.offset() > scanner.offset() {
        return Err(Cause::NotACode(word.quote(word.since(start))).at(word.since(start)));
    }
    let direction = Direction::ALL[(code >> 4) as usize % 4];
    let turn = match (code >> 4, code & 15) {
        (0..4, line) => Command { direction, line: Some(line) }.to_move(size),
        (4..8, 0) => Command { direction, line: None }.to_move(size),
        _ => Err(Cause::UnknownCode(code)),
    };
    turn.map_err(|cause| cause.at(scanner.since(start)))
}

/// Commands that leave the cube exactly as `moves` do.
pub(super) fn commands(moves: &[Move]) -> Vec<Command> {
    let whole_cube = |direction| Command { direction, line: None };
    let mut commands = Vec::new();
    let turning: Vec<Move> = moves.iter().copied().filter(|turn| turn.quarters() != 0).collect();
    for run in turning.chunk_by(|a, b| a.axis() == b.axis()) {
        // No command turns a layer parallel to the front, so bring F to R's place meanwhile.
        let sideways = run[0].axis() == Axis::Z;
        commands.extend(sideways.then_some(whole_cube(Direction::Right)));
        for &turn in run {
            push_turn(&mut commands, turn);
        }
        commands.extend(sideways.then_some(whole_cube(Direction::Left)));
    }
    commands
}

fn push_turn(commands: &mut Vec<Command>, turn: Move) {
    let direction = match (turn.axis(), turn.quarters()) {
        (Axis::Y, 3) => Direction::Right,
        (Axis::Y, _) => Direction::Left,
        (_, 3) => Direction::Down,
        _ => Direction::Up,
    };
    let layers = if turn.is_rotation() { 0..=0 } else { turn.layers() };
    for layer in layers {
        let line = swap_line_and_layer(turn.size(), turn.axis(), layer).into();
        let command = Command { direction, line: (!turn.is_rotation()).then_some(line) };
        commands.extend(std::iter::repeat_n(command, if turn.quarters() == 2 { 2 } else { 1 }));
    }
}
