//! Tables: that of the lichess puzzle database, with or without its header, and those that have a
//! position and its solution.

use csv::{ReaderBuilder, StringRecord, Trim};

use super::{
    Choice, Flaw, Puzzle, game, label, line, marks, position, rating, starts_with_board, themes,
    write_line,
};
use crate::text::is_fence;

const SEPARATORS: [u8; 4] = *b",;\t|";
const MOST_LINES_OF_A_ROW: usize = 50;

/// The bytes of the first row. A cell in quotes may have line breaks, but a quote that is never
/// closed must not swallow the next puzzle.
pub fn row_length(text: &str) -> usize {
    let lines = text.split_inclusive('\n');
    let (mut length, mut quotes, mut boards) = (0, 0, 0);
    for line in lines.clone().take(MOST_LINES_OF_A_ROW) {
        let is_first = length == 0;
        length += line.len();
        quotes += line.matches('"').count();
        let is_closed = quotes.is_multiple_of(2);
        if !(is_first && is_closed) {
            boards += line
                .split(['"', ',', ';', '\t', '|'])
                .filter(|it| starts_with_board(it.trim()))
                .count();
        }
        if is_closed && boards <= 1 {
            return length;
        }
    }
    lines.take(1).map(str::len).sum()
}

#[derive(Clone, Copy)]
struct Columns {
    name: Option<usize>,
    fen: usize,
    moves: usize,
    /// lichess's `Moves` start with the opponent's, and a `Solution` with the solver's.
    has_lead: bool,
    rating: Option<usize>,
    themes: Option<usize>,
    count: usize,
}

impl Columns {
    /// For a file that has no header.
    const LICHESS: Self = Self {
        name: Some(0),
        fen: 1,
        moves: 2,
        has_lead: true,
        rating: Some(3),
        themes: Some(7),
        count: 10,
    };

    fn of(header: &StringRecord) -> Option<Self> {
        let plain = |cell: &str| cell.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let names: Vec<String> = header.iter().map(plain).collect();
        let find = |headings: &[&str]| {
            headings.iter().find_map(|heading| names.iter().position(|name| name == heading))
        };
        let solution = find(&["solution", "answer"]);
        let with_lead = find(&["moves"]).filter(|_| solution.is_none());
        Some(Self {
            name: find(&["puzzleid", "id", "name", "title"]),
            fen: find(&["fen", "position"])?,
            moves: solution.or(with_lead).or_else(|| find(&["bestmove"]))?,
            has_lead: with_lead.is_some(),
            rating: find(&["rating"]),
            themes: find(&["themes", "theme"]),
            count: names.iter().rposition(|name| !name.is_empty())? + 1,
        })
    }

    fn puzzle(self, cells: &StringRecord) -> Result<Puzzle, Flaw> {
        let cell = |column: Option<usize>| column.and_then(|it| cells.get(it)).unwrap_or_default();
        let (fen, moves) = (cell(Some(self.fen)), cell(Some(self.moves)));
        if fen.is_empty() {
            return Err(Flaw::NoPosition);
        }
        // Otherwise `Re8+, Rxe8, Rxe8#` without quotes would be cut to its first move.
        if self.moves + 1 == self.count && cells.iter().skip(self.count).any(|it| !it.is_empty()) {
            return Err(Flaw::ExtraCells);
        }
        let start = position(fen)?;
        let puzzle = if self.has_lead {
            let moves = line(&start, moves)?;
            if moves.is_empty() || moves.len() % 2 == 1 {
                return Err(Flaw::WrongMover);
            }
            let (lead, line) = (write_line(&start, &moves[..1]), write_line(&start, &moves[1..]));
            Puzzle { fen: start.portable_fen(), lead, line, ..Puzzle::default() }
        } else {
            marks::solved_by_side_to_move(&game(&start, moves)?)?
        };
        Ok(Puzzle {
            name: label(cell(self.name)),
            rating: rating(cell(self.rating))?,
            themes: themes(cell(self.themes)),
            ..puzzle
        })
    }
}

pub struct Layout {
    reader: ReaderBuilder,
    separator: char,
    columns: Columns,
    /// Whatever comes before the header or the first puzzle is a title.
    has_begun: bool,
}

impl Layout {
    /// Given the header, or a row.
    pub fn of(row: &str) -> Option<Self> {
        SEPARATORS.into_iter().find_map(|separator| {
            let mut reader = ReaderBuilder::new();
            reader.delimiter(separator).has_headers(false).trim(Trim::All).buffer_capacity(512);
            let layout = Self {
                reader,
                separator: separator.into(),
                columns: Columns::LICHESS,
                has_begun: false,
            };
            let cells = layout.cells(row);
            (Columns::of(&cells).is_some() || cells.get(1).is_some_and(starts_with_board))
                .then_some(layout)
        })
    }

    fn cells(&self, row: &str) -> StringRecord {
        self.reader.from_reader(row.as_bytes()).into_records().flatten().next().unwrap_or_default()
    }

    /// Whether a row is plainly not of the choice. This is many times quicker than reading it.
    pub fn passes_over(&self, row: &str, choice: &Choice) -> bool {
        let cell = |column: Option<usize>| row.split(self.separator).nth(column?).map(str::trim);
        let Some(rating) = cell(self.columns.rating).and_then(|it| it.parse().ok()) else {
            return false;
        };
        let lacks_theme =
            || cell(self.columns.themes).is_some_and(|it| !choice.has_themes(&themes(it)));
        self.has_begun
            && !row.contains('"')
            && (!choice.has_rating(Some(rating)) || choice.theme.is_some() && lacks_theme())
    }

    /// `None` for a title, a header or an empty row.
    pub fn read(&mut self, row: &str) -> Option<Result<Puzzle, Flaw>> {
        let cells = self.cells(row);
        let has_board = cells.iter().any(starts_with_board);
        if let Some(columns) = (!has_board).then(|| Columns::of(&cells)).flatten() {
            (self.columns, self.has_begun) = (columns, true);
            return None;
        }
        self.has_begun |= has_board;
        let is_puzzle = self.has_begun && !is_fence(row) && cells.iter().any(|it| !it.is_empty());
        is_puzzle.then(|| self.columns.puzzle(&cells))
    }
}
