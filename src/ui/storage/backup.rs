//! Exports everything to one file, and imports it again.

use super::database::{self, Table};
use super::{settings, with_store, work};
use crate::app::saved::backup::Backup;

pub async fn export() -> String {
    work::flush();
    let mut files = database::read_all(Table::Files).await.unwrap_or_default();
    with_store(|store| {
        files.retain(|file| store.mentions(&file.key));
        Backup::new(store, settings::all(), files).to_text()
    })
}

/// The number of records added, or why the text is refused.
pub async fn import(text: &str) -> Result<usize, String> {
    let backup = Backup::read(text)?;
    for file in backup.files.iter().filter(|file| file.text.is_some()) {
        if database::write(Table::Files, file).await.is_none() {
            super::warn_not_saved();
        }
    }
    let additions = with_store(|store| backup.additions(store));
    let added = additions.len();
    additions.into_iter().for_each(super::write);
    backup.settings.into_iter().for_each(settings::write);
    Ok(added)
}
