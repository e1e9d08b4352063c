//! Exporting and importing, as far as the page has a part in them. The store does the work.

use crate::app::incoming::Contents;
use crate::app::model::Effect;
use crate::app::saved::{Export, Importing, Manage, Read, Write};
use crate::app::upload::Upload;
use crate::app::words::t;
use crate::text::shortened;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Download,
    ShareSheet,
}

pub enum BackupAction {
    Export(Destination),
    Exported(Destination, Export),
    Pick(Upload),
    Confirm,
    /// Declines a preview, or stops what is under way.
    Cancel,
    Importing(Importing),
}

#[derive(Default)]
pub struct Backups {
    pub exporting: Option<Destination>,
    /// Whether the last export lacked work that could not be read.
    was_partial: bool,
    pub importing: Importing,
}

type Effects = Vec<Effect<BackupAction>>;

impl Backups {
    pub fn read() -> Effects {
        vec![Effect::Read(Read::Importing(Box::new(BackupAction::Importing)))]
    }

    pub fn export_warning(&self) -> Option<&'static str> {
        self.was_partial.then(|| t!("library-export-not-whole"))
    }

    /// Previews a paste or a file as a backup.
    pub fn take_in(&mut self, contents: Contents) -> Effects {
        let files = match contents {
            Contents::Text(text) => vec![Upload::of_bytes(t!("library-pasted"), text)],
            Contents::Files(files) => files,
        };
        let Some(first) = files.first() else { return Vec::new() };
        let mut effects = self.update(BackupAction::Pick(first.clone()));
        if files.len() > 1 {
            effects.push(Effect::warn(t!("library-one-file", name = shortened(&first.name))));
        }
        effects
    }

    pub fn update(&mut self, action: BackupAction) -> Effects {
        match action {
            BackupAction::Export(_) if self.exporting.is_some() => Vec::new(),
            BackupAction::Export(to) => {
                self.exporting = Some(to);
                self.was_partial = false;
                vec![Effect::Manage(Manage::Export(Box::new(move |export| {
                    BackupAction::Exported(to, export)
                })))]
            }
            BackupAction::Exported(to, Export { parts, is_whole }) => {
                self.exporting = None;
                self.was_partial = !is_whole;
                let name = if is_whole { "cubemate-backup" } else { "cubemate-partial-backup" };
                let file = match to {
                    Destination::Download => Effect::Download {
                        name: format!("{name}.json"),
                        media_type: "application/json",
                        parts,
                    },
                    // Chromium shares no file that ends in `.json`.
                    Destination::ShareSheet => Effect::Share { name: format!("{name}.txt"), parts },
                };
                self.export_warning().map(Effect::warn).into_iter().chain([file]).collect()
            }
            BackupAction::Pick(upload) => vec![Effect::Manage(Manage::PreviewImport(upload))],
            BackupAction::Confirm => vec![Effect::Manage(Manage::ConfirmImport)],
            BackupAction::Cancel => vec![Effect::Write(Write::CancelImport)],
            BackupAction::Importing(importing) => {
                self.importing = importing;
                Vec::new()
            }
        }
    }
}
