//! The table of the lichess puzzle database, with or without its header.

use csv::{ReaderBuilder, StringRecord, Trim};

use super::{Puzzle, label, line, position, rating, starts_with_board, themes, write_line};

const SEPARATORS: [u8; 4] = *b",;\t|";
/// The columns that are read, in the order of the fields of [`Layout::columns`].
const HEADINGS: [&str; 5] = ["puzzleid", "fen", "moves", "rating", "themes"];
/// Their places in a file that has no header.
const USUAL_COLUMNS: [Option<usize>; 5] = [Some(0), Some(1), Some(2), Some(3), Some(7)];

pub struct Layout {
    reader: ReaderBuilder,
    columns: [Option<usize>; 5],
    /// Whatever comes before the header or the first puzzle is a title.
    has_begun: bool,
}

impl Layout {
    /// Given the header, or a row.
    pub fn of(row: &str) -> Option<Self> {
        SEPARATORS.into_iter().find_map(|separator| {
            let mut reader = ReaderBuilder::new();
            reader.delimiter(separator).has_headers(false).trim(Trim::All).buffer_capacity(512);
            let layout = Self { reader, columns: USUAL_COLUMNS, has_begun: false };
            let cells = layout.cells(row);
            (columns(&cells).is_some() || cells.get(1).is_some_and(starts_with_board))
                .then_some(layout)
        })
    }

    fn cells(&self, row: &str) -> StringRecord {
        self.reader.from_reader(row.as_bytes()).into_records().flatten().next().unwrap_or_default()
    }

    /// `None` for a title, a header or an empty row.
    pub fn read(&mut self, row: &str) -> Option<Result<Puzzle, String>> {
        let cells = self.cells(row);
        let has_board = cells.iter().any(starts_with_board);
        if let Some(columns) = (!has_board).then(|| columns(&cells)).flatten() {
            (self.columns, self.has_begun) = (columns, true);
            return None;
        }
        self.has_begun |= has_board;
        let fields =
            self.columns.map(|column| column.and_then(|it| cells.get(it)).unwrap_or_default());
        (self.has_begun && cells.iter().any(|cell| !cell.is_empty())).then(|| puzzle(fields))
    }
}

fn columns(header: &StringRecord) -> Option<[Option<usize>; 5]> {
    let names: Vec<_> =
        header.iter().map(|it| it.to_lowercase().replace([' ', '_', '-'], "")).collect();
    let columns = HEADINGS.map(|heading| names.iter().position(|name| name == heading));
    matches!(columns, [_, Some(_), Some(_), ..]).then_some(columns)
}

fn puzzle([name, fen, moves, rated, themed]: [&str; 5]) -> Result<Puzzle, String> {
    if fen.is_empty() {
        return Err("the row has no position".into());
    }
    let start = position(fen)?;
    let moves = line(&start, moves)?;
    if moves.is_empty() || moves.len() % 2 == 1 {
        return Err("the moves must start with the opponent’s and end with the solver’s".into());
    }
    Ok(Puzzle {
        name: label(name),
        fen: start.portable_fen(),
        lead: write_line(&start, &moves[..1]),
        line: write_line(&start, &moves[1..]),
        rating: rating(rated)?,
        themes: themes(themed),
        ..Puzzle::default()
    })
}
