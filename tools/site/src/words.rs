//! Publishes each language's catalogue, and puts into the page what must be said before it is there.

use std::path::Path;
use std::{fs, io};

use fluent_syntax::ast::{Entry, PatternElement, Resource};
use fluent_syntax::{parser, serializer};
use html_escape::encode_double_quoted_attribute as escaped;

use crate::editions::Edition;
use crate::{files, publish_data};

/// Gives the tags for the page's head. Every folder of `locales` is a language.
pub fn publish(locales: &Path, editions: &[Edition], site: &Path) -> io::Result<String> {
    let all = files(locales)?;
    let mut languages: Vec<_> =
        all.iter().filter_map(|file| Some(file.split_once('/')?.0)).collect();
    languages.dedup();
    let mut tags = String::new();
    for language in languages {
        let folder = locales.join(language);
        let sources = files(&folder)?.into_iter().map(|file| fs::read_to_string(folder.join(file)));
        let source = sources.collect::<io::Result<Vec<_>>>()?.join("\n");
        let catalogue = parser::parse_runtime(&*source).map_err(|_| {
            io::Error::other(format!("{language} is unsound; run `cargo run -p cubemate-words`"))
        })?;
        for Edition { suffix, left_out } in editions {
            let mut edition = catalogue.clone();
            edition
                .body
                .retain(|it| !matches!(it, Entry::Message(it) if left_out.contains(it.id.name)));
            let (name, text) =
                (format!("words-{language}{suffix}"), serializer::serialize(&edition));
            // Hosts compress `.txt`, but not an ending that they do not know.
            tags += &publish_data(site, &name, "txt", text.as_bytes())?;
        }
        tags += &language_tag(language, &catalogue);
    }
    Ok(tags)
}

fn language_tag(language: &str, catalogue: &Resource<&str>) -> String {
    let mut tag = format!(r#"<meta name="cubemate-language" lang="{language}""#);
    for entry in &catalogue.body {
        if let Entry::Message(message) = entry
            && let Some([PatternElement::TextElement { value }]) =
                message.value.as_ref().map(|pattern| &pattern.elements[..])
        {
            match message.id.name {
                "boot-language" => tag += &format!(r#" content="{}""#, escaped(value)),
                id if id.starts_with("boot-") => {
                    tag += &format!(r#" data-{id}="{}""#, escaped(value))
                }
                _ => {}
            }
        }
    }
    tag + ">"
}
