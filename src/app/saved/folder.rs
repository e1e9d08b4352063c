//! Keeping a copy in a folder. Each device writes one file of its own, which is a backup, and
//! takes in the others'. No file has two writers, so whatever carries the folder has no conflict.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::backup::{Backup, Refusal, Sink, Writer};
use super::intake::Mode;
use super::keys::{DEVICE, DOCUMENTS, FOLDER, PIECES, ROWS, key};
use super::outbox::Operation;
use super::tally::Tally;
use super::versioned::{read_bookkeeping, write_bookkeeping};
use super::{Entry, Event, Host, Store, Unavailable};
use crate::app::id::fingerprint;
use crate::app::upload::Upload;

const FILE_START: &str = "cubemate-device-";
const FILE_END: &str = ".json";

pub fn is_device_file(name: &str) -> bool {
    name.starts_with(FILE_START) && name.ends_with(FILE_END)
}

pub struct FolderFile {
    pub upload: Upload,
    /// Milliseconds since 1970. It only tells one state of the file from another.
    pub modified: u64,
}

pub trait Folder {
    type Draft: Sink;

    /// Those for which [`is_device_file`] holds.
    async fn files(&self) -> Result<Vec<FolderFile>, Unavailable>;

    /// Begins a file. The one of that name stays as it is until the draft is finished.
    async fn draft(&self, name: &str) -> Result<Self::Draft, Unavailable>;

    async fn finish(&self, draft: Self::Draft) -> Result<(), Unavailable>;
}

/// What this device knows of a file. It can be lost: taking a file in twice changes nothing.
#[derive(Default, Serialize, Deserialize)]
struct Known {
    /// When it was modified, and its size.
    state: (u64, u64),
    /// The sums of the parts that have been taken in.
    sums: BTreeSet<String>,
    /// For this device's own file, a hash of the keys that it was written from.
    source: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SyncFailure {
    Folder,
    Storage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsound {
    /// It may only be half written or half copied, and is tried again.
    Damaged,
    Newer,
}

#[derive(Debug, Default)]
pub struct Synced {
    /// What each file that had news brought.
    pub arrivals: Vec<Tally>,
    /// The files of which nothing was taken in.
    pub unsound: Vec<(String, Unsound)>,
    pub other_devices: usize,
    pub has_written: bool,
}

impl FolderFile {
    fn state(&self) -> (u64, u64) {
        (self.modified, self.upload.bytes)
    }
}

impl<H: Host> Store<H> {
    /// Takes in the files that have changed, and then writes this device's if it is out of date.
    /// `synced` says how far that got. Tabs must take turns at it.
    pub async fn sync(&self, folder: &impl Folder, synced: &mut Synced) -> Result<(), SyncFailure> {
        let own_name = self.own_file_name().await.map_err(|_| SyncFailure::Storage)?;
        let files = folder.files().await.map_err(|_| SyncFailure::Folder)?;
        synced.other_devices = files.iter().filter(|file| file.upload.name != own_name).count();
        let mut taken_in = Ok(());
        // Its own file is read too if it has changed, as when a profile has been copied.
        for file in &files {
            taken_in = taken_in.and(self.take_in_file(file, synced).await);
        }
        // Own damage is mended by writing the file again, but a later release's work must stay.
        synced.unsound.retain(|(name, cause)| *name != own_name || *cause == Unsound::Newer);
        if synced.unsound.iter().all(|(name, _)| *name != own_name) {
            let own = files.iter().find(|file| file.upload.name == own_name);
            synced.has_written = self.write_own_file(folder, &own_name, own).await?;
        }
        taken_in.map_err(|_| SyncFailure::Storage)
    }

    async fn own_file_name(&self) -> Result<String, Unavailable> {
        let device = match self.get(DEVICE).await? {
            Some(device) => String::from(&*device),
            None => {
                let device = format!("{:016x}", self.host.seed());
                self.host.write(&[(DEVICE, Some(&device))]).await?;
                device
            }
        };
        Ok(format!("{FILE_START}{device}{FILE_END}"))
    }

    async fn known(&self, name: &str) -> Result<Option<Known>, Unavailable> {
        Ok(self.get(&key(FOLDER, name)).await?.and_then(|text| read_bookkeeping(&text)))
    }

    async fn take_in_file(
        &self,
        file: &FolderFile,
        synced: &mut Synced,
    ) -> Result<(), Unavailable> {
        let name = &file.upload.name;
        let known = self.known(name).await?;
        if known.as_ref().is_some_and(|known| known.state == file.state()) {
            return Ok(());
        }
        let (is_first_time, sums) = (known.is_none(), known.unwrap_or_default().sums);
        let backup = match Backup::read(&self.host, file.upload.clone(), &sums, &|_| true).await {
            Ok(backup) if backup.damaged == 0 => backup,
            refused => {
                let is_newer = matches!(refused, Err(Refusal::Newer));
                synced
                    .unsound
                    .push((name.clone(), if is_newer { Unsound::Newer } else { Unsound::Damaged }));
                return Ok(());
            }
        };
        let known = Known { state: file.state(), sums: backup.sums.clone(), source: None };
        let mut ending = Operation::default();
        ending.put(key(FOLDER, name), write_bookkeeping(&known));
        let (tally, _) = self.take_backup(&backup, Mode::Sync, ending, &|_| true).await?;
        synced.arrivals.extend((!tally.0.is_empty()).then_some(tally));

        // A phone and a laptop may each have their own settings, but a new browser starts with some.
        let own = self.host.settings();
        for Entry { key, text } in backup.incoming.settings.iter().filter(|_| is_first_time) {
            if own.iter().all(|setting| setting.key != *key) {
                self.host.set_setting(key, text);
            }
        }
        Ok(())
    }

    /// The texts under these keys never change, so the keys alone tell whether any work has.
    async fn hash_of_keys(&self) -> Result<u64, Unavailable> {
        let mut all = String::new();
        for prefix in [DOCUMENTS, ROWS, PIECES] {
            let (names, read) = self.names(prefix).await;
            read?;
            all.extend(names);
        }
        Ok(fingerprint(&all))
    }

    /// Says whether it had to be written.
    async fn write_own_file(
        &self,
        folder: &impl Folder,
        name: &str,
        present: Option<&FolderFile>,
    ) -> Result<bool, SyncFailure> {
        let source = Some(self.hash_of_keys().await.map_err(|_| SyncFailure::Storage)?);
        let known = self.known(name).await.map_err(|_| SyncFailure::Storage)?.unwrap_or_default();
        if known.source == source && present.is_some_and(|file| file.state() == known.state) {
            return Ok(false);
        }
        let mut draft = folder.draft(name).await.map_err(|_| SyncFailure::Folder)?;
        let mut writer = Writer::new(self, &mut draft);
        writer.write_all().await.map_err(|_| SyncFailure::Folder)?;
        // A part of the work must not take the place of all of it.
        writer.read.map_err(|_| SyncFailure::Storage)?;
        let is_whole = writer.is_whole();
        folder.finish(draft).await.map_err(|_| SyncFailure::Folder)?;

        let files = folder.files().await.map_err(|_| SyncFailure::Folder)?;
        if let Some(file) = files.iter().find(|file| file.upload.name == name) {
            self.set_bookkeeping(
                key(FOLDER, name),
                &Known { state: file.state(), source, ..known },
            );
        }
        if is_whole {
            self.host.report(Event::Exported);
        }
        Ok(true)
    }
}
