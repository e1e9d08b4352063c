//! Merging, field by field, revisions that were made without knowing of each other.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::record::{Past, Revision};
use super::stamp::Stamp;
use crate::sorting::Sorting;

pub type Json = Box<RawValue>;

/// Where rivals have both typed into one of these fields, it keeps both texts, set apart so.
/// A list of texts keeps the items of both. Any other field is a choice, and the later one counts.
const TEXT_FIELDS: [(&str, &str); 4] =
    [("comment", "\n"), ("list", "\n"), ("name", " / "), ("label", " / ")];
const LIST_FIELDS: [&str; 2] = ["typed", "texts"];

pub fn to_raw(value: &impl Serialize) -> Json {
    serde_json::value::to_raw_value(value).expect("a stored value has only string keys")
}

/// The top level of a JSON object.
#[derive(Default, Serialize, Deserialize)]
pub struct Fields(BTreeMap<String, Json>);

impl Fields {
    pub fn of(data: &RawValue) -> Self {
        serde_json::from_str(data.get()).unwrap_or_default()
    }

    pub fn set(&mut self, name: &str, value: &impl Serialize) {
        self.0.insert(name.into(), to_raw(value));
    }

    fn text(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(|value| value.get())
    }
}

pub fn changed_fields(before: &RawValue, after: &RawValue) -> Vec<String> {
    let (before, after) = (Fields::of(before), Fields::of(after));
    let names: BTreeSet<&String> = before.0.keys().chain(after.0.keys()).collect();
    names.into_iter().filter(|name| before.text(name) != after.text(name)).cloned().collect()
}

#[derive(Clone)]
pub struct Merged {
    pub data: Json,
    pub format: u32,
    /// What a revision that is made from it grows from.
    pub past: Past,
    /// The choices that lost to a later one, each with its field, the latest first.
    pub outvoted: Vec<(String, Json)>,
}

/// What one revision says of one field.
struct Claim<'a> {
    source: &'a Revision,
    value: Option<&'a RawValue>,
    stamp: Stamp,
    is_touched: bool,
}

impl<'a> Claim<'a> {
    fn new(source: &'a Revision, fields: &'a Fields, name: &str) -> Self {
        let touched = source.past.touched.get(name).copied();
        Self {
            source,
            value: fields.0.get(name).map(|value| &**value),
            stamp: touched.or(source.past.origin).unwrap_or(source.stamp),
            is_touched: touched.is_some(),
        }
    }

    fn text(&self) -> Option<&'a str> {
        self.value.map(RawValue::get).filter(|text| !["null", "\"\"", "[]"].contains(text))
    }

    /// A blank that nobody ever set says nothing.
    fn is_deliberate(&self) -> bool {
        self.is_touched || self.text().is_some()
    }

    fn replaces(&self, other: &Self) -> bool {
        self.source.knows(other.stamp) && !other.source.knows(self.stamp)
    }
}

/// `None` if there is no data among them.
pub fn merge(sources: &[&Revision]) -> Option<Merged> {
    let latest = sources.last()?;
    let (data, format, mut past) = (latest.act.data()?.clone(), latest.format, latest.as_past());
    if sources.len() == 1 {
        return Some(Merged { data, format, past, outvoted: Vec::new() });
    }
    past.touched.clear();
    sources.iter().for_each(|source| past.saw.extend(source.as_past().saw.iter()));
    let all: Vec<Fields> = sources
        .iter()
        .map(|it| it.act.data().map(|data| Fields::of(data)).unwrap_or_default())
        .collect();
    let touched = sources.iter().flat_map(|source| source.past.touched.keys());
    let names: BTreeSet<&String> = all.iter().flat_map(|it| it.0.keys()).chain(touched).collect();

    let (mut fields, mut outvoted) = (Fields::default(), Vec::new());
    for name in names {
        let claims = sources.iter().zip(&all).map(|(source, it)| Claim::new(source, it, name));
        let claims: Vec<Claim> = claims.collect();
        let rivals = rivals(&claims);
        let winner = rivals[0];
        if winner.is_touched || (winner.is_deliberate() && Some(winner.stamp) != past.origin) {
            past.touched.insert(name.clone(), winner.stamp);
        }
        let joined = joined(name, &rivals);
        if joined.as_ref().is_some_and(|joined| Some(joined.get()) != winner.text()) {
            past.joined.push(name.clone());
        }
        let value = joined.or_else(|| {
            let losers = rivals.iter().filter(|it| it.text() != winner.text());
            outvoted.extend(losers.filter_map(|it| Some((name.clone(), it.value?.to_owned()))));
            winner.value.map(RawValue::to_owned)
        });
        fields.0.extend(value.map(|value| (name.clone(), value)));
    }
    Some(Merged { data: to_raw(&fields), format, past, outvoted })
}

/// The claims that still count, of which there is at least one, the winner first.
fn rivals<'a>(claims: &'a [Claim<'a>]) -> Vec<&'a Claim<'a>> {
    let is_replaced = |claim: &Claim| claims.iter().any(|other| other.replaces(claim));
    let mut ranked: Vec<&Claim> = claims.iter().collect();
    ranked.order_by_key(|it| {
        std::cmp::Reverse((!is_replaced(it), it.is_deliberate(), it.stamp, it.text()))
    });
    let counts = |it: &&Claim| !is_replaced(it) && it.is_deliberate() && !it.stamp.is_untouched();
    ranked[..1].iter().copied().chain(ranked[1..].iter().copied().filter(counts)).collect()
}

/// `None` unless it is a field of typed text, and some rival has any.
fn joined(name: &str, rivals: &[&Claim]) -> Option<Json> {
    let texts = rivals.iter().rev().filter_map(|claim| claim.text());
    if LIST_FIELDS.contains(&name) {
        let lists = texts.map(|text| serde_json::from_str(text).ok());
        return union(lists.collect::<Option<_>>()?).map(|items| to_raw(&items));
    }
    let (_, separator) = TEXT_FIELDS.into_iter().find(|(field, _)| *field == name)?;
    let parts = |text| {
        let text: String = serde_json::from_str(text).ok()?;
        Some(text.split(separator).map(String::from).collect())
    };
    union(texts.map(parts).collect::<Option<_>>()?).map(|parts| to_raw(&parts.join(separator)))
}

/// The first list, followed by what the others add to it.
fn union(lists: Vec<Vec<String>>) -> Option<Vec<String>> {
    lists.into_iter().reduce(|mut all, mut next| {
        let known: BTreeSet<&String> = all.iter().collect();
        next.retain(|item| !known.contains(item));
        all.extend(next);
        all
    })
}
