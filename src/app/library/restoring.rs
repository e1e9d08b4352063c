//! Restoring a backup: a worker cuts the file into parts, and the store takes in one at a time.

use std::collections::VecDeque;

use crate::app::model::{Effect, JobEvent, Upload};
use crate::app::saved::{Importer, Read};
use crate::jobs::backup::{BackupJob, Contents, Refusal, Reply};
use crate::text::counted;

const WORKER: &str = "backup";
/// Room for several files of games at their own limit.
const MOST_MEGABYTES: u64 = 500;

pub enum RestoringAction {
    Pick(Upload),
    Job(JobEvent<Reply>),
    Stored(Importer),
    Stop,
}

#[derive(Default)]
pub struct Restoring {
    run: Option<Run>,
    pub error: Option<String>,
}

#[derive(Default)]
struct Run {
    file_name: String,
    /// `None` until the worker has read the file.
    parts: Option<usize>,
    stored: usize,
    waiting: VecDeque<Contents>,
    /// `None` while the store has it.
    importer: Option<Importer>,
    is_whole: bool,
    is_stopped: bool,
}

impl Restoring {
    /// `None` while no backup is being restored.
    pub fn percent(&self) -> Option<u32> {
        self.run.as_ref().map(|run| run.parts.map_or(0, |parts| run.stored * 100 / parts) as u32)
    }

    pub fn update(&mut self, action: RestoringAction) -> Vec<Effect<RestoringAction>> {
        let Some(run) = &mut self.run else {
            return if let RestoringAction::Pick(upload) = action {
                self.begin(upload)
            } else {
                vec![]
            };
        };
        match action {
            RestoringAction::Job(JobEvent::Reply(Reply::Refused(refusal))) => {
                self.error = Some(refused(&run.file_name, &reason(refusal)));
                self.run = None;
                return vec![Effect::EndWorker(WORKER.into())];
            }
            RestoringAction::Job(JobEvent::Reply(Reply::Accepted { parts, is_whole })) => {
                (run.parts, run.is_whole) = (Some(parts), is_whole);
            }
            RestoringAction::Job(JobEvent::Reply(Reply::Part(part))) => run.waiting.push_back(part),
            RestoringAction::Job(JobEvent::Failed) | RestoringAction::Stop => run.is_stopped = true,
            RestoringAction::Stored(importer) => {
                run.importer = Some(importer);
                run.stored += 1;
            }
            RestoringAction::Job(JobEvent::Done) | RestoringAction::Pick(_) => {}
        }
        let is_over = run.is_stopped || run.parts == Some(run.stored);
        let Some(importer) = run.importer.take_if(|_| is_over || !run.waiting.is_empty()) else {
            return vec![Effect::SkipRedraw];
        };
        if let Some(part) = run.waiting.pop_front().filter(|_| !is_over) {
            return vec![Effect::Read(Read::Import(
                importer,
                part,
                Box::new(RestoringAction::Stored),
            ))];
        }
        let outcome = run.outcome(&importer);
        self.run = None;
        vec![Effect::EndWorker(WORKER.into()), outcome]
    }

    fn begin(&mut self, upload: Upload) -> Vec<Effect<RestoringAction>> {
        if upload.bytes > MOST_MEGABYTES * 1_000_000 {
            let reason = format!("it is over the limit of {MOST_MEGABYTES} MB");
            self.error = Some(refused(&upload.name, &reason));
            return Vec::new();
        }
        let (file_name, importer) = (upload.name.clone(), Some(Importer::default()));
        *self = Self { run: Some(Run { file_name, importer, ..Run::default() }), error: None };
        vec![Effect::start_job_with::<BackupJob>(WORKER, &(), upload, RestoringAction::Job)]
    }
}

impl Run {
    fn outcome(&self, importer: &Importer) -> Effect<RestoringAction> {
        let added = counted(importer.added, "new item");
        if importer.is_uncommitted {
            Effect::warn(format!(
                "Read {added}, but not all could be stored. Keep the backup file."
            ))
        } else if self.parts != Some(self.stored) {
            Effect::warn(format!("Stopped after {added}. Import the file again to add the rest."))
        } else if !self.is_whole {
            Effect::warn(format!("Imported {added}. This backup was not whole when it was made."))
        } else {
            Effect::notify(format!("Imported {added}."))
        }
    }
}

fn refused(file_name: &str, reason: &str) -> String {
    format!("{file_name} was not imported: {reason}.")
}

fn reason(refusal: Refusal) -> String {
    match refusal {
        Refusal::NotABackup => "it is not a Cubemate backup".into(),
        Refusal::Newer => "it was saved by a newer release".into(),
        Refusal::Broken { line, column } => format!(
            "it is not a whole Cubemate backup, and cannot be read past line {line}, column {column}"
        ),
    }
}
