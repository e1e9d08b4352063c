//! Where the source asks for messages.

use std::collections::BTreeSet;
use std::io;

use proc_macro2::{TokenStream, TokenTree};

const MACROS: [&str; 2] = ["t", "rich"];

pub struct Use {
    pub file: String,
    pub id: String,
    pub arguments: BTreeSet<String>,
}

pub fn uses(file: &str, rust: &str) -> io::Result<Vec<Use>> {
    let tokens = rust.parse().map_err(|error| io::Error::other(format!("{file}: {error}")))?;
    let mut found = Vec::new();
    gather(file, tokens, &mut found);
    Ok(found)
}

/// Outside the wasm, a message of `boot.ftl` is named by its id in quotes.
pub fn boot_uses(file: &str, text: &str) -> Vec<Use> {
    let ids = text.split('"').filter(|part| part.starts_with("boot-") && !part.ends_with('-'));
    ids.map(|id| Use { file: file.into(), id: id.into(), arguments: BTreeSet::new() }).collect()
}

fn gather(file: &str, stream: TokenStream, found: &mut Vec<Use>) {
    let tokens: Vec<_> = stream.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if let [.., TokenTree::Ident(name), mark] = &tokens[..index]
            && is_mark(mark, '!')
            && MACROS.iter().any(|known| name == known)
        {
            found.extend(read_call(file, group.stream()));
        }
        gather(file, group.stream(), found);
    }
}

fn read_call(file: &str, stream: TokenStream) -> Option<Use> {
    let tokens: Vec<_> = stream.into_iter().collect();
    let mut parts = tokens.split(|token| is_mark(token, ','));
    let [TokenTree::Literal(id)] = parts.next()? else { return None };
    let name = |part: &[TokenTree]| match part {
        [TokenTree::Ident(name)] => Some(name.to_string()),
        [TokenTree::Ident(name), mark, ..] if is_mark(mark, '=') => Some(name.to_string()),
        _ => None,
    };
    let id = id.to_string().trim_matches('"').into();
    Some(Use { file: file.into(), id, arguments: parts.filter_map(name).collect() })
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(found) if found.as_char() == mark)
}
