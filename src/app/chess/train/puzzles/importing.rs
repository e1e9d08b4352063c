//! Importing a file of puzzles. Its pieces are stored as they come, and its document at the end.

use super::{Choice, Filter, PuzzleSet, Puzzles, PuzzlesAction};
use crate::app::chess::files::Work;
use crate::app::chess::train::{Action, Effects, Tab, TrainPage};
use crate::app::model::{Context, Effect, JobEvent, Upload};
use crate::app::saved::{Draft, Id, Kind};
use crate::chess::game::Limit;
use crate::chess::training::puzzle_file::Problem;
use crate::jobs::chess::puzzles::{PuzzlesJob, Reply, Report, Source};
use crate::text::counted;

const SLOT: &str = "puzzle-import";

pub struct Import {
    set: PuzzleSet,
    percent: u32,
}

impl Puzzles {
    pub fn work(&self) -> Option<Work> {
        self.import
            .as_ref()
            .map(|import| Work { label: "Reading puzzles", percent: import.percent })
    }

    pub fn import(&mut self, upload: Upload) -> Result<Effects, String> {
        if upload.bytes > Limit::FileBytes.maximum() as u64 {
            let size = upload.bytes.div_ceil(1_000_000);
            return Err(format!(
                "The file has {size} MB, and the limit is 100 MB. Import a part of it: 500,000 rows of \
                 the lichess database fit."
            ));
        }
        let set = PuzzleSet { name: upload.name.clone(), pieces: Vec::new() };
        self.import = Some(Import { set, percent: 0 });
        let on_event = |event| Action::Puzzles(PuzzlesAction::Importing(event));
        Ok(vec![Effect::start_job_with::<PuzzlesJob>(SLOT, &Source::Attached, upload, on_event)])
    }

    /// Pieces that no document names are removed in time. Ending the worker frees the file's memory.
    pub fn stop_importing(&mut self) -> Effects {
        self.import = None;
        vec![Effect::EndWorker(SLOT.into())]
    }
}

impl TrainPage {
    pub(super) fn take_import(&mut self, event: JobEvent<Reply>, context: &Context) -> Effects {
        let Some(import) = &mut self.puzzles.import else { return Vec::new() };
        let outcome = match event {
            JobEvent::Reply(Reply::Percent(percent)) => {
                import.percent = percent;
                return Vec::new();
            }
            JobEvent::Reply(Reply::Piece(contents, text)) => {
                let id = context.new_id();
                import.set.pieces.push((id.clone(), contents));
                return vec![Effect::store_file(&id, text), Effect::SkipRedraw];
            }
            JobEvent::Reply(Reply::Finished(report)) if import.set.pieces.is_empty() => {
                Err(match report.problems.first() {
                    Some(Problem { line, cause }) => {
                        format!("No puzzle could be read. Line {line}: {cause}.")
                    }
                    None => "There is no puzzle in it.".into(),
                })
            }
            JobEvent::Reply(Reply::Finished(report)) => {
                Ok((std::mem::take(&mut import.set), report))
            }
            JobEvent::Reply(Reply::NotText) => {
                Err("The file is not text. Unpack an archive first.".into())
            }
            JobEvent::Done | JobEvent::Failed => {
                Err("The file could not be read. Choose it again.".into())
            }
        };
        let mut effects = self.puzzles.stop_importing();
        let outcome = outcome.map(|(set, report)| effects.extend(self.keep_set(set, report)));
        effects.extend(self.end_picking(outcome.map(|()| Tab::Puzzles)));
        effects
    }

    /// The same puzzles make the same document, so importing twice adds nothing.
    fn keep_set(&mut self, set: PuzzleSet, report: Report) -> Effects {
        let id = Id::of_text(&format!("puzzles {}", report.fingerprint));
        let known = self.stored(&[Kind::Puzzles]).find(|it| it.id == id).map(|it| it.title.clone());
        self.puzzles.report = Some(report).filter(|report| report.problem_count > 0);
        if let Some(name) = known {
            let notice = Effect::notify(format!("You have these puzzles already, as {name}."));
            return self.puzzles.choose(Some(id)).into_iter().chain([notice]).collect();
        }
        let notice = Effect::notify(format!(
            "Imported {}.",
            counted(set.count(&Filter::default()), "puzzle")
        ));
        let files = set.pieces.iter().map(|(id, _)| id.clone()).collect();
        let write = Effect::edit(&id, Draft::new(&set.name, set.clone()).with_files(files));
        self.puzzles.choice = Choice { set: Some(id), ..Choice::default() };
        self.puzzles.take_set(Some(set));
        vec![Effect::stop_job(super::SLOT), write, self.puzzles.remember(), notice]
    }
}
