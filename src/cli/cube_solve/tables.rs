//! The optimal solver's table, as a file in a cache folder.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use etcetera::{BaseStrategy, choose_base_strategy};
use indicatif::ProgressBar;

use crate::cli::io::Output;
use crate::cube::solver::optimal::{Blank, Checksum, Loaded, Loading, Making, Table, TableSize};

pub struct Tables<'a> {
    size: TableSize,
    folder: Option<PathBuf>,
    threads: usize,
    /// `None` until a cube needs it.
    table: Option<Table>,
    bar: &'a ProgressBar,
    output: &'a Output,
}

impl<'a> Tables<'a> {
    pub fn new(
        size: TableSize,
        folder: Option<PathBuf>,
        threads: usize,
        bar: &'a ProgressBar,
        output: &'a Output,
    ) -> Self {
        let folder =
            folder.or_else(|| Some(choose_base_strategy().ok()?.cache_dir().join("cubemate")));
        Self { size, folder, threads, table: None, bar, output }
    }

    /// `None` if there is no memory for any table.
    pub fn get(&mut self) -> Option<&Table> {
        self.table = self.table.take().or_else(|| self.load_or_make());
        self.table.as_ref()
    }

    fn load_or_make(&self) -> Option<Table> {
        let mut blank = Blank::fitting(self.size, TableSize::Instant).ok()?;
        let (size, megabytes) = (blank.size(), blank.size().megabytes());
        if size < self.size {
            self.note(format!("there is memory only for a table of {megabytes} MB"));
        }
        let folder = self.folder.as_ref().filter(|_| size != TableSize::Instant);
        let path = folder.map(|folder| folder.join(size.name() + ".table"));
        if let Some((path, file)) = path.as_ref().and_then(|it| Some((it, File::open(it).ok()?))) {
            match load(blank, file) {
                Ok(table) => return Some(table),
                Err(room) => blank = room,
            }
            self.note(format!("{} is damaged, so it is made again", path.display()));
        }
        let table = Making::new(blank).finish(self.threads, |percent| {
            self.bar.set_message(format!("· making a table of {megabytes} MB: {percent}%"));
        });
        if let Some(path) = path {
            self.note(match keep(&table, &path) {
                Ok(()) => format!("the table of {megabytes} MB is kept in {}", path.display()),
                Err(error) => format!(
                    "cannot keep the table in {}: {error}; it will be made again next time",
                    path.display()
                ),
            });
        }
        Some(table)
    }

    fn note(&self, note: String) {
        self.bar.suspend(|| self.output.note(note));
    }
}

/// Hands the room back if the file is damaged.
fn load(blank: Blank, mut file: File) -> Result<Table, Blank> {
    let mut loading = Loading::new(blank);
    loop {
        let loaded = loading.take(|bytes| {
            let mut checksum = Checksum::default();
            file.read_exact(bytes).and_then(|()| file.read_exact(&mut checksum)).ok()?;
            Some(checksum)
        });
        match loaded {
            Loaded::Partly(more) => loading = more,
            Loaded::Whole(table) => return Ok(table),
            Loaded::Damaged(blank) => return Err(blank),
        }
    }
}

/// Under another name until it is whole, so that a second run never meets half a table.
fn keep(table: &Table, path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let unfinished = path.with_extension(format!("{}.part", std::process::id()));
    let write = |mut file: File| {
        let mut pieces = (0..table.size().pieces()).map(|piece| table.piece(piece));
        pieces
            .try_for_each(|(bytes, sum)| file.write_all(bytes).and_then(|()| file.write_all(&sum)))
    };
    let written =
        File::create(&unfinished).and_then(write).and_then(|()| fs::rename(&unfinished, path));
    written.inspect_err(|_| drop(fs::remove_file(&unfinished)))
}
