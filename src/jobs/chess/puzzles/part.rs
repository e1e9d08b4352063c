//! Takes a part of a table of any size, packed or not. Each request brings the next slice of the
//! file, and ends when that is used up, so neither the file nor its text is ever held whole.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::unpacker::{Unpacked, Unpacker};
use super::{Reply, Sorter};
use crate::chess::training::puzzle_file::{Choice, TableStream};
use crate::jobs::Job;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    pub choice: Choice,
    /// The first so many of that choice.
    pub puzzles: usize,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Request {
    pub part: Part,
    /// Where the attached slice starts. At 0 the job starts afresh.
    pub offset: u64,
    pub file_bytes: u64,
}

#[derive(Default)]
pub struct PartJob {
    slice: Vec<u8>,
    request: Request,
    /// How much of the file has come.
    received: u64,
    unpacker: Unpacker,
    table: TableStream,
    sorter: Sorter,
    percent: u32,
}

impl Job for PartJob {
    const KIND: &'static str = "puzzles-part";
    type Request = Request;
    type Reply = Reply;

    fn attach(&mut self, bytes: Vec<u8>) {
        self.slice = bytes;
    }

    fn start(&mut self, request: Request) {
        let slice = std::mem::take(&mut self.slice);
        if request.offset == 0 {
            *self = Self::default();
        }
        self.received = request.offset + slice.len() as u64;
        self.unpacker.add(&slice, self.received >= request.file_bytes);
        self.request = request;
    }

    fn advance(&mut self, reply: &mut dyn FnMut(Reply)) -> ControlFlow<()> {
        let is_end = match self.unpacker.advance() {
            Ok(Unpacked::Bytes(bytes)) => {
                self.table.add(&bytes);
                false
            }
            Ok(Unpacked::End) => {
                self.table.end();
                true
            }
            Ok(Unpacked::NeedsSlice) => return ControlFlow::Break(()),
            Err(damage) => {
                reply(Reply::Damaged(damage));
                return ControlFlow::Break(());
            }
        };
        let Part { choice, puzzles } = &self.request.part;
        while self.sorter.count < *puzzles
            && let Some(read) = self.table.next_of(choice)
        {
            self.sorter.take(read, reply);
        }
        if self.table.is_no_table() {
            reply(Reply::NoTable);
            return ControlFlow::Break(());
        }
        if is_end || self.sorter.count >= *puzzles {
            std::mem::take(self).sorter.finish(reply);
            return ControlFlow::Break(());
        }
        let used = self.received.saturating_sub(self.unpacker.unused_bytes() as u64);
        let of_file = used * 100 / self.request.file_bytes.max(1);
        let percent = (of_file as u32).max((self.sorter.count * 100 / puzzles) as u32);
        if std::mem::replace(&mut self.percent, percent) != percent {
            reply(Reply::Percent(percent));
        }
        ControlFlow::Continue(())
    }
}

#[cfg(test)]
mod tests {
    use ruzstd::encoding::{CompressionLevel, compress_to_vec};

    use super::super::Damage;
    use super::*;
    use crate::chess::training::puzzle::Puzzle;

    const ROWS: usize = 2400;

    /// Half a megabyte. Row `n` is named `n` and rated `500 + n`, and every hundredth is a fork.
    fn table() -> String {
        let row = |n: usize| {
            let (rating, theme) = (500 + n, if n.is_multiple_of(100) { "fork" } else { "mate" });
            let (fen, game) = ("6k1/p4ppp/8/8/8/8/8/4R1K1 b - - 0 30", "é".repeat(70));
            format!("{n},{fen},a7a6 e1e8,{rating},80,90,100,short {theme},{game},\r\n")
        };
        (0..ROWS).map(row).collect()
    }

    /// Its blocks are stored as they are, so that they straddle the slices.
    fn frame(text: &[u8]) -> Vec<u8> {
        compress_to_vec(text, CompressionLevel::Uncompressed)
    }

    fn skipped(length: u32) -> Vec<u8> {
        [&b"\x50\x2a\x4d\x18"[..], &length.to_le_bytes(), &vec![7; length as usize]].concat()
    }

    fn forks(puzzles: usize) -> Part {
        Part { choice: Choice { theme: Some("fork".into()), ..Choice::default() }, puzzles }
    }

    /// The names of the puzzles in order, the last reply, and how many bytes it took.
    fn read(file: &[u8], part: &Part) -> (Vec<usize>, Reply, usize) {
        let (mut job, mut names, mut offset) = (PartJob::default(), Vec::new(), 0);
        for slice in file.chunks(50_001) {
            job.attach(slice.to_vec());
            job.start(Request { part: part.clone(), offset, file_bytes: file.len() as u64 });
            offset += slice.len() as u64;
            let mut last = None;
            let mut take = |reply| match reply {
                Reply::Percent(percent) => assert!(percent <= 100),
                Reply::Piece(_, text) => {
                    let puzzles: Vec<Puzzle> = serde_json::from_str(&text).unwrap();
                    names.extend(puzzles.iter().map(|it| it.name.parse::<usize>().unwrap()));
                }
                reply => last = Some(reply),
            };
            while job.advance(&mut take).is_continue() {}
            if let Some(last) = last {
                names.sort();
                return (names, last, offset as usize);
            }
        }
        panic!("the job asks for more than the file has");
    }

    #[test]
    fn frames_and_slices_may_end_anywhere() {
        let text = table().into_bytes();
        let (first, second) = text.split_at(200_003);
        let packed =
            [skipped(4), frame(first), skipped(200_000), frame(second), skipped(0)].concat();
        for file in [&text, &packed] {
            let (names, last, _) = read(file, &forks(1000));
            assert_eq!(names, (0..ROWS).step_by(100).collect::<Vec<_>>());
            assert!(matches!(last, Reply::Finished(report) if report.problem_count == 0));
        }
    }

    #[test]
    fn reading_stops_once_the_part_is_full() {
        let text = table();
        let choice = Choice { least: Some(600), most: Some(610), theme: None };
        assert_eq!(
            read(text.as_bytes(), &Part { choice, puzzles: 99 }).0,
            Vec::from_iter(100..=110)
        );
        let (names, _, bytes) = read(text.as_bytes(), &forks(2));
        assert_eq!(names, [0, 100]);
        assert!(bytes < text.len() / 2);
    }

    #[test]
    fn a_bad_row_is_reported_with_its_line_in_the_whole_file() {
        let text = table().replace("a7a6 e1e8,2800", "a7a6 e1d8,2800");
        let (_, Reply::Finished(report), _) = read(text.as_bytes(), &forks(1000)) else { panic!() };
        assert_eq!((report.problem_count, report.problems[0].line), (1, 2301));
    }

    #[test]
    fn a_file_that_is_cut_or_damaged_or_no_table_says_so() {
        let whole = compress_to_vec(&table().as_bytes()[..9000], CompressionLevel::Fastest);
        let mut changed = frame(&table().as_bytes()[..9000]);
        changed[5000] ^= 1;
        let last = |file: &[u8]| read(file, &forks(1000)).1;
        assert!(matches!(last(&whole), Reply::Finished(_)));
        for length in [4, 7, whole.len() / 2, whole.len() - 1] {
            assert_eq!(last(&whole[..length]), Reply::Damaged(Damage::Cut), "{length}");
        }
        assert_eq!(last(&skipped(9)[..12]), Reply::Damaged(Damage::Cut));
        assert_eq!(last(&changed), Reply::Damaged(Damage::Corrupt));
        assert_eq!(last(&[&whole[..], b"and some more"].concat()), Reply::Damaged(Damage::Corrupt));
        assert_eq!(last(b"\x28\xb5\x2f\xfd\x00\xa8...."), Reply::Damaged(Damage::WindowTooLarge));
        assert_eq!(last(&frame(b"[Event \"A game\"]\n\n1. e4 *")), Reply::NoTable);
        assert_eq!(last(&vec![b'x'; 400_000]), Reply::NoTable);
    }
}
