//! Exporting and importing, as far as the page has a part in them. The store does the work.

use crate::app::model::{Effect, Upload};
use crate::app::saved::{Export, Importing, Manage, Read, Write};

pub const NOT_WHOLE: &str = "This export is not whole: some stored work could not be read, so it \
    holds only the rest. Keep your earlier backups.";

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
    pub export_warning: Option<&'static str>,
    pub importing: Importing,
}

type Effects = Vec<Effect<BackupAction>>;

impl Backups {
    pub fn read() -> Effects {
        vec![Effect::Read(Read::Importing(Box::new(BackupAction::Importing)))]
    }

    pub fn update(&mut self, action: BackupAction) -> Effects {
        match action {
            BackupAction::Export(_) if self.exporting.is_some() => Vec::new(),
            BackupAction::Export(to) => {
                (self.exporting, self.export_warning) = (Some(to), None);
                vec![Effect::Manage(Manage::Export(Box::new(move |export| {
                    BackupAction::Exported(to, export)
                })))]
            }
            BackupAction::Exported(to, Export { parts, is_whole }) => {
                (self.exporting, self.export_warning) = (None, (!is_whole).then_some(NOT_WHOLE));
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
                self.export_warning.map(Effect::warn).into_iter().chain([file]).collect()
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
