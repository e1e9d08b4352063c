//! The editions of a catalogue: a whole one, and for each section one without the messages of
//! other pages.

use std::collections::HashSet;
use std::path::Path;
use std::{fs, io};

use crate::files;

/// The reviewer and the devices go on, and speak, on any page.
const ON_EVERY_PAGE: [&str; 2] = ["app/chess/reviewing/", "app/cube/devices/"];

/// The pages of these folders fetch the whole catalogue.
const WITH_WHOLE: [&str; 3] = ["/learn/", "ui/library/", "ui/start/"];

pub struct Edition {
    /// What follows the language in its name.
    pub suffix: &'static str,
    pub left_out: HashSet<String>,
}

pub fn all(source: &Path) -> io::Result<[Edition; 3]> {
    Ok([
        Edition { suffix: "", left_out: HashSet::new() },
        Edition { suffix: "-cube", left_out: quoted_only_in("/chess/", source)? },
        Edition { suffix: "-chess", left_out: quoted_only_in("/cube/", source)? },
    ])
}

/// What only `folder` and the pages with the whole catalogue say. A message's id always stands in quotes where it is used.
fn quoted_only_in(folder: &str, source: &Path) -> io::Result<HashSet<String>> {
    let (mut inside, mut outside) = (HashSet::new(), HashSet::new());
    for file in files(source)? {
        let is_everywhere = ON_EVERY_PAGE.iter().any(|start| file.starts_with(start));
        let is_elsewhere = file.contains(folder) || WITH_WHOLE.iter().any(|it| file.contains(it));
        let is_inside = is_elsewhere && !is_everywhere;
        let text = fs::read_to_string(source.join(&file))?;
        if is_inside { &mut inside } else { &mut outside }
            .extend(text.split('"').map(String::from));
    }
    Ok(&inside - &outside)
}
