//! Reading, storing and writing whole files, with pauses in which the page stays alive.

use std::rc::Rc;

use gloo::utils::window;
use js_sys::Promise;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;

use super::game_file::Desk;
use crate::app::chess::files::catalog::{Catalog, Indexing, PIECE_BYTES};
use crate::app::chess::files::listing::Order;
use crate::app::chess::files::shelf::OpenFile;
use crate::chess::game::Limit;
use crate::ui::platform::browser;
use crate::ui::{notices, storage};

/// How long the page may go without drawing.
const SLICE_MS: u64 = 25;

pub enum Source {
    File(File),
    Pasted(String),
}

/// Why a task ended early: a fault to report, or `None` if it was stopped.
type Halt = Option<String>;

struct Task {
    desk: Rc<Desk>,
    /// `None` for one that no other task replaces.
    number: Option<u32>,
    resumed: u64,
}

impl Task {
    fn begin(desk: &Rc<Desk>) -> Self {
        desk.stop();
        Self { desk: desk.clone(), number: Some(desk.task.get()), resumed: browser::now() }
    }

    fn is_stopped(&self) -> bool {
        self.number.is_some_and(|number| number != self.desk.task.get())
    }

    /// Shows progress and lets the page draw, if it is time to.
    async fn pause(&mut self, label: &'static str, percent: usize) -> Result<(), Halt> {
        if browser::now().abs_diff(self.resumed) >= SLICE_MS {
            let work = Some((label, percent as u32));
            if self.number.is_some() && !self.is_stopped() && self.desk.state().work != work {
                self.desk.update(&mut |state| state.work = work);
            }
            let timer =
                Promise::new(&mut |wake, _| drop(window().set_timeout_with_callback(&wake)));
            let _ = JsFuture::from(timer).await;
            self.resumed = browser::now();
        }
        if self.is_stopped() { Err(None) } else { Ok(()) }
    }

    fn finish(self, outcome: Result<(), Halt>) {
        if !self.is_stopped() {
            self.desk.stop();
        }
        if let Err(Some(fault)) = outcome {
            self.desk.report(Some(format!("Nothing was loaded: {fault}.")), Vec::new());
        }
    }

    async fn decode(&mut self, file: &File) -> Result<String, Halt> {
        within_limit(file.size() as usize)?;
        let bytes = browser::read_bytes(file).await;
        Ok(crate::text::decode(&bytes.ok_or(Some("the file could not be read".into()))?).into())
    }

    async fn index(&mut self, text: String) -> Result<Catalog, Halt> {
        let mut catalog = Catalog::new(text);
        while let Indexing::Percent(percent) = catalog.advance()? {
            self.pause("Finding games", percent).await?;
        }
        Ok(catalog)
    }

    async fn import(&mut self, source: Source) -> Result<(), Halt> {
        let (name, text) = match source {
            Source::File(file) => (file.name(), self.decode(&file).await?),
            Source::Pasted(text) => {
                within_limit(text.len()).map(|()| ("Pasted games".into(), text))?
            }
        };
        let catalog = self.index(text).await?;
        match catalog.len() {
            0 => return Err(Some("there is no game or position to read".into())),
            1 => {
                let reading = catalog.read(0);
                let is_in_field = *self.desk.pasted.borrow() == catalog.text();
                let fault = reading.error.as_ref().filter(|_| is_in_field).map(|e| e.at.clone());
                self.desk.show(reading, None);
                self.desk.update(&mut |state| state.fault = fault.clone());
            }
            _ => {
                let mut pieces = Vec::new();
                for piece in catalog.pieces() {
                    let percent = pieces.len() * PIECE_BYTES / catalog.text().len().div_ceil(100);
                    self.pause("Storing", percent).await?;
                    pieces.push(storage::save_file(piece));
                }
                let file = OpenFile::new(crate::random::fresh_seed() as u32, name, catalog, pieces);
                self.desk.query.take();
                self.desk.order.set(Order::default());
                self.desk.update_shelf(|shelf| shelf.open(file.clone()));
                self.desk.open_game(&file, 0);
            }
        }
        Ok(())
    }

    async fn export(&mut self, file: &OpenFile) -> Result<(), Halt> {
        let (games, size) = (file.catalog.len(), file.catalog.text().len());
        let mut pgn = String::with_capacity(size + size / 8);
        for game in 0..games {
            pgn.push_str(&file.export(game));
            self.pause("Writing", game * 100 / games).await?;
        }
        let name = format!("{}.pgn", file.name.rsplit_once('.').map_or(&*file.name, |name| name.0));
        browser::download(&name, super::export::PGN, &pgn);
        Ok(())
    }
}

fn within_limit(bytes: usize) -> Result<(), Halt> {
    match bytes > Limit::FileBytes.maximum() {
        true => Err(Some(Limit::FileBytes.to_string())),
        false => Ok(()),
    }
}

/// One game goes to the board; several open as a list, with the first on the board.
pub fn import(desk: &Rc<Desk>, source: Source) {
    let mut task = Task::begin(desk);
    desk.report(None, Vec::new());
    desk.update(&mut |state| state.imports += 1);
    spawn_local(async move {
        let outcome = task.import(source).await;
        task.finish(outcome);
    });
}

/// Saves the file on show, with its changes.
pub fn export(desk: &Rc<Desk>) {
    let Some(file) = desk.state().shelf.current().cloned() else { return };
    let mut task = Task::begin(desk);
    spawn_local(async move {
        let outcome = task.export(&file).await;
        task.finish(outcome);
    });
}

async fn stored_text(pieces: &[String]) -> Option<String> {
    let mut text = String::new();
    // Damaged data may list more pieces than any file has.
    text.try_reserve_exact(pieces.len().saturating_mul(PIECE_BYTES)).ok()?;
    for id in pieces {
        text.push_str(&storage::load_file(id).await?);
    }
    text.shrink_to_fit();
    Some(text)
}

/// Brings back the files that were open before a reload.
pub async fn restore(desk: Rc<Desk>) {
    let mut task = Task { desk: desk.clone(), number: None, resumed: browser::now() };
    for saved in desk.state().shelf.awaited() {
        if let Some(text) = stored_text(&saved.pieces).await
            && let Ok(catalog) = task.index(text).await
        {
            desk.update_shelf(|shelf| shelf.restore(saved.id, catalog));
            continue;
        }
        notices::warn(format!(
            "{} is no longer stored. Any games you changed are kept.",
            saved.name
        ));
        let changed: String = saved.edits.iter().map(|(_, pgn)| format!("{pgn}\n")).collect();
        let pieces = vec![storage::save_file(&changed)];
        let catalog = task.index(changed).await.ok().filter(|catalog| catalog.len() > 0);
        desk.update_shelf(|shelf| {
            shelf.close(saved.id);
            if let Some(catalog) = catalog {
                shelf.open(OpenFile::new(
                    !saved.id,
                    format!("Changes to {}", saved.name),
                    catalog,
                    pieces,
                ));
            }
        });
    }
}
