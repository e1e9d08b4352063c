//! A game's tags: who played, where, when, and with what result.

use super::{EditError, Game, Limit, Outcome};
use crate::chess::{Position, Variant};
use crate::text::is_blank;

/// The seven tags that every PGN game has, each with the value that means "unknown".
const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

const DERIVED: [&str; 3] = ["Variant", "SetUp", "FEN"];

impl Game {
    /// The tags in the order they came, less `FEN`, `SetUp` and `Variant`, which
    /// [`Self::start`] stands for.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        let tags = self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        tags.filter(|(name, _)| !is_derived(name))
    }

    /// The value of a tag, whatever the case of its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tag_index(name).map(|index| self.tags[index].1.as_str())
    }

    fn tag_index(&self, name: &str) -> Option<usize> {
        self.tags.iter().position(|tag| tag.0.eq_ignore_ascii_case(name))
    }

    /// Adds or changes a tag. Line breaks in the value become spaces.
    ///
    /// # Errors
    /// If PGN cannot hold the name, it is `FEN`, `SetUp` or `Variant`, or the game has as many
    /// tags as it may.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), EditError> {
        if tag_name_length(name) != Some(name.len()) {
            return Err(EditError::TagName);
        }
        if is_derived(name) {
            return Err(EditError::DerivedTag);
        }
        let before = self.tags.clone();
        self.put_tag(name, value.replace(['\r', '\n'], " "));
        if !is_within_tag_limit(&self.tags) {
            self.tags = before;
            return Err(EditError::TooLarge(Limit::Tags));
        }
        Ok(())
    }

    fn put_tag(&mut self, name: &str, value: String) {
        match self.tag_index(name) {
            Some(index) => self.tags[index].1 = value,
            None => self.tags.push((name.into(), value)),
        }
    }

    /// Removes a tag, if it is there.
    pub fn remove_tag(&mut self, name: &str) {
        self.tags.retain(|tag| !tag.0.eq_ignore_ascii_case(name));
    }

    /// The result that the `Result` tag records.
    pub fn outcome(&self) -> Option<Outcome> {
        outcome_in(self.tag("Result")?)
    }

    /// Records a result, or with `None` that there is none yet.
    pub fn set_outcome(&mut self, outcome: Option<Outcome>) {
        self.put_tag("Result", outcome.map_or("*", Outcome::as_str).into());
    }

    /// A game with a file's tags, repeated ones included.
    pub(crate) fn with_tags(start: Position, tags: Vec<(String, String)>) -> Self {
        Self { tags, ..Self::new(start) }
    }

    pub(crate) fn without_moves(&self) -> Self {
        Self::with_tags(*self.start(), self.tags.clone())
    }

    /// The tags as PGN has them: the roster, the others, then those of the starting position.
    pub(crate) fn export_tags(&self) -> Vec<(&str, String)> {
        let roster = ROSTER.map(|(name, _)| self.tag_index(name));
        let mut tags = Vec::new();
        for ((name, unknown), index) in ROSTER.into_iter().zip(roster) {
            tags.push((name, index.map_or(unknown, |index| &self.tags[index].1).to_owned()));
        }
        for (index, (name, value)) in self.tags.iter().enumerate() {
            if !roster.contains(&Some(index)) && !is_derived(name) {
                tags.push((name, value.clone()));
            }
        }
        // PGN has four results. Any other, such as a forfeit's `+/-`, gets a tag of its own.
        let mut unusual = None;
        for (_, value) in tags.iter_mut().filter(|(name, _)| name.eq_ignore_ascii_case("Result")) {
            let outcome = outcome_in(value);
            let written = std::mem::replace(value, outcome.map_or("*", Outcome::as_str).into());
            if outcome.is_none() && !matches!(written.trim_ascii(), "" | "*" | "?") {
                unusual.get_or_insert(written);
            }
        }
        tags.extend(unusual.map(|result| ("OriginalResult", result)));
        let start = self.start();
        let is_chess960 = start.variant() == Variant::Chess960;
        let as_written =
            self.tag("Variant").filter(|name| variant_named(name) == Some(start.variant()));
        tags.extend(
            as_written.or(is_chess960.then_some("Chess960")).map(|v| ("Variant", v.into())),
        );
        if *start != Position::start() || self.tag("FEN").is_some_and(|fen| fen.contains('/')) {
            tags.extend([("SetUp", "1".into()), ("FEN", start.fen())]);
        } else if self.tag("SetUp") == Some("0") {
            tags.push(("SetUp", "0".into()));
        }
        tags
    }
}

fn outcome_in(value: &str) -> Option<Outcome> {
    Outcome::at_start_of(value.trim_start_matches(is_blank)).map(|(outcome, _)| outcome)
}

/// The tags that an export adds do not count, so that whatever is written can be read again.
pub fn is_within_tag_limit(tags: &[(String, String)]) -> bool {
    let is_added = |(name, value): &&(String, String)| {
        is_derived(name) || ROSTER.contains(&(name.as_str(), value.as_str()))
    };
    let excess = tags.len().saturating_sub(Limit::Tags.maximum());
    excess == 0 || excess <= tags.iter().filter(is_added).count().min(ROSTER.len() + DERIVED.len())
}

fn is_derived(name: &str) -> bool {
    DERIVED.iter().any(|derived| derived.eq_ignore_ascii_case(name))
}

/// The length of the tag name that `text` starts with.
pub fn tag_name_length(text: &str) -> Option<usize> {
    let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || b"_+#=:-".contains(byte);
    let starts_well = text.as_bytes().first()?.is_ascii_alphabetic();
    starts_well.then(|| text.bytes().take_while(is_in_name).count())
}

/// The rules that a `Variant` tag asks for, if they are ours.
pub fn variant_named(name: &str) -> Option<Variant> {
    let letters = name.chars().filter(|c| c.is_ascii_alphanumeric() || !c.is_ascii());
    match letters.collect::<String>().to_ascii_lowercase().as_str() {
        "" | "standard" | "chess" | "normal" | "classical" | "orthodox" | "regular"
        | "fromposition" | "standardchess" | "odds" | "oddschess" => Some(Variant::Standard),
        "chess960" | "960" | "frc" | "fischerandom" | "fischerrandom" | "fischerrandomchess"
        | "freestyle" | "freestylechess" | "wildfr" | "schach960" => Some(Variant::Chess960),
        _ => None,
    }
}
