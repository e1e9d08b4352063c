//! The two name fields, and what stands under them.

use super::record::Record;
use super::{Report, Whose};
use crate::app::chess::my_games::Target;
use crate::app::chess::sites::{Name, Site};
use crate::app::model::Context;
use crate::app::saved::Id;
use crate::app::words::t;
use crate::text::shortened;

#[derive(Default)]
pub struct Form {
    /// By site, as typed.
    pub names: [String; 2],
    /// Why the last press has sent nothing.
    pub error: Option<String>,
    /// By site, how its last fetch ended.
    pub reports: [Option<Report>; 2],
    /// The collection into which these names have been fetched.
    pub collection: Option<Id>,
}

impl Form {
    pub(super) fn read_names(&self) -> Result<Vec<(Site, Name)>, String> {
        let mut names = Vec::new();
        for (site, text) in Site::ALL.into_iter().zip(&self.names) {
            if !text.trim().is_empty() {
                let refusal =
                    || t!("sites-bad-name", site = site.name(), text = shortened(text.trim()));
                names.push((site, Name::read(text, site).ok_or_else(refusal)?));
            }
        }
        if names.is_empty() { Err(t!("sites-no-name").into()) } else { Ok(names) }
    }

    /// Looks whether an earlier fetch has brought any games of these names.
    pub(super) fn look_for_collection(&mut self, whose: Whose, context: &Context) {
        let names = self.read_names().unwrap_or_default();
        let target = target(whose, &names);
        let is_known =
            |(site, name): &(Site, Name)| Record::of(&target, *site, name, context).has_witnesses();
        self.collection = names.iter().any(is_known).then(|| target.id());
    }
}

/// An opponent's collection goes by the first of their names.
pub(super) fn target(whose: Whose, names: &[(Site, Name)]) -> Target {
    match (whose, names.first()) {
        (Whose::Opponent, Some((_, name))) => Target::Opponent(name.as_typed().into()),
        _ => Target::Mine,
    }
}
