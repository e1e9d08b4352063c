//! Importing a file of puzzles. Its pieces are stored as they come, and its document at the end.

use super::{Choice, Filter, Offer, PuzzleSet, Puzzles, PuzzlesAction};
use crate::app::chess::files::Work;
use crate::app::chess::train::{Action, Effects, Tab, TrainPage};
use crate::app::model::{Effect, JobEvent};
use crate::app::saved::{Command, Draft, Id, Item, Unreadable};
use crate::app::upload::Upload;
use crate::app::words::{self, Worded, t};
use crate::chess::game::Limit;
use crate::jobs::chess::puzzles::{Damage, PartJob, PuzzlesJob, Reply, Report, Request};

const SLOT: &str = "puzzle-import";
/// How much of a large file the worker is given at a time.
const SLICE_BYTES: u64 = if cfg!(test) { 1 << 16 } else { 4 << 20 };

pub struct Import {
    set: PuzzleSet,
    source: Source,
    percent: u32,
    /// Once all of the file has been read.
    report: Option<Report>,
}

enum Source {
    Whole(Upload),
    /// With the bytes that the worker has been given.
    Part(Offer, u64),
}

fn on_event(event: JobEvent<Reply>) -> Action {
    Action::Puzzles(PuzzlesAction::Importing(event))
}

impl Import {
    fn new(name: String, source: Source) -> Self {
        Self { set: PuzzleSet { name, pieces: Vec::new() }, source, percent: 0, report: None }
    }

    fn next_slice(&mut self) -> Option<Effect<Action>> {
        let Source::Part(Offer { file, part }, given) = &mut self.source else { return None };
        let offset = Some(*given).filter(|&given| given < file.bytes)?;
        *given = file.bytes.min(offset + SLICE_BYTES);
        let request = Request { part: part.clone(), offset, file_bytes: file.bytes };
        Some(Effect::start_job_with::<PartJob>(
            SLOT,
            &request,
            file.slice(offset..*given),
            on_event,
        ))
    }
}

impl Puzzles {
    pub fn work(&self) -> Option<Work> {
        self.import
            .as_ref()
            .map(|import| Work { label: t!("training-reading-puzzles"), percent: import.percent })
    }

    pub fn import_part(&mut self, offer: Offer) -> Effects {
        let import = self.import.insert(Import::new(offer.set_name(), Source::Part(offer, 0)));
        import.next_slice().into_iter().collect()
    }

    /// Pieces that no document names are removed in time. Ending the worker frees the file's memory.
    pub fn stop_importing(&mut self) -> Effects {
        self.import = None;
        vec![Effect::EndWorker(SLOT.into())]
    }
}

impl TrainPage {
    pub fn import_puzzles(&mut self, file: Upload) -> Effects {
        if file.bytes > Limit::FileBytes.maximum() as u64 {
            return self.offer_part(file);
        }
        self.puzzles.import = Some(Import::new(file.name.clone(), Source::Whole(file.clone())));
        vec![Effect::start_job_with::<PuzzlesJob>(SLOT, &(), file, on_event)]
    }

    fn offer_part(&mut self, file: Upload) -> Effects {
        self.picker.is_busy = false;
        self.picker.offer = Some(Offer::new(file));
        self.puzzles.stop_importing()
    }

    pub(super) fn take_import(&mut self, event: JobEvent<Reply>) -> Effects {
        let Some(import) = &mut self.puzzles.import else { return Vec::new() };
        let error = match event {
            JobEvent::Reply(Reply::Percent(percent)) => {
                import.percent = percent;
                return Vec::new();
            }
            JobEvent::Reply(Reply::Piece(contents, text)) => {
                let id = Id::of_piece(&text);
                import.set.pieces.push((id.clone(), contents));
                return vec![Effect::store_file(&id, text), Effect::SkipRedraw];
            }
            JobEvent::Reply(Reply::Finished(report)) if import.set.pieces.is_empty() => {
                match report.problems.first() {
                    Some(problem) => words::sentences([
                        Some(t!("training-no-puzzle-read").into()),
                        Some(problem.words()),
                    ]),
                    None if matches!(import.source, Source::Part(..)) => {
                        t!("puzzles-none-chosen").into()
                    }
                    None => t!("training-no-puzzle").into(),
                }
            }
            JobEvent::Reply(Reply::Finished(report)) => {
                let id = set_id(import.report.insert(report));
                let look = Effect::load(&id.clone(), move |document| {
                    let set = document.as_ref().map(|document| document.read());
                    let name = document.and_then(|document| document.name);
                    Action::Puzzles(PuzzlesAction::Earlier(id, set, name))
                });
                return vec![Effect::EndWorker(SLOT.into()), look];
            }
            JobEvent::Reply(Reply::Packed) if let Source::Whole(file) = &import.source => {
                let file = file.clone();
                return self.offer_part(file);
            }
            JobEvent::Reply(Reply::NotText | Reply::Packed) => t!("training-not-text").into(),
            JobEvent::Reply(Reply::NoTable) => self.refuse_file(t!("puzzles-no-table")),
            JobEvent::Reply(Reply::Damaged(damage)) => self.refuse_file(match damage {
                Damage::Cut => t!("puzzles-file-cut"),
                Damage::Corrupt => t!("puzzles-file-damaged"),
                Damage::WindowTooLarge => t!("puzzles-window-too-large"),
            }),
            JobEvent::Done if let Some(next) = import.next_slice() => {
                return vec![next, Effect::SkipRedraw];
            }
            JobEvent::Done | JobEvent::Failed => self.refuse_file(t!("training-file-unread")),
        };
        let mut effects = self.puzzles.stop_importing();
        effects.extend(self.end_picking(Err(error)));
        effects
    }

    /// No other part of it would fare better, so the dialog asks for a file again.
    fn refuse_file(&mut self, cause: &str) -> String {
        self.picker.offer = None;
        cause.into()
    }

    /// Importing twice adds nothing, and mends a set that has lost pieces.
    pub(super) fn keep_set(
        &mut self,
        id: Id,
        earlier: Option<Result<PuzzleSet, Unreadable>>,
        given_name: Option<String>,
    ) -> Effects {
        let is_awaited = |it: &mut Import| it.report.as_ref().is_some_and(|it| set_id(it) == id);
        let Some(Import { mut set, report, .. }) = self.puzzles.import.take_if(is_awaited) else {
            return Vec::new();
        };
        self.puzzles.report = report.filter(|report| report.problem_count > 0);
        let mut notice = t!("training-imported", count = set.count(&Filter::default()));
        if let Some(Ok(earlier)) = &earlier {
            set.name = earlier.name.clone();
            let name = given_name.as_ref().unwrap_or(&set.name);
            notice = t!("training-already-imported", name);
        }
        let files = set.pieces.iter().map(|(id, _)| id.clone()).collect();
        let draft = Draft::new(&set.name, set.clone()).with_files(files);
        let mut effects = match &earlier {
            None => vec![Effect::edit(&id, draft.untouched())],
            Some(Ok(earlier)) if *earlier == set => Vec::new(),
            Some(Err(Unreadable::Newer)) => Vec::new(),
            // It names other pieces than those just stored, and they may be missing.
            Some(Ok(_) | Err(Unreadable::Damaged)) => vec![Effect::edit(&id, draft)],
        };
        effects
            .extend(earlier.map(|_| Effect::run(Command::Restore(Item::documents([id.clone()])))));
        self.puzzles.choice = Choice { set: Some(id), ..Choice::default() };
        self.puzzles.take_set(Some(PuzzleSet { name: given_name.unwrap_or(set.name), ..set }));
        effects.extend([self.puzzles.remember(), Effect::notify(notice)]);
        effects.extend(self.end_picking(Ok(Tab::Puzzles)));
        effects
    }
}

/// The same puzzles make the same document, however their file was saved.
fn set_id(report: &Report) -> Id {
    Id::of_text(&format!("puzzles {}", report.fingerprint))
}
