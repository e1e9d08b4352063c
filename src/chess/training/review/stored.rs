//! A review as JSON: `{"engine-1": [sides, opening, scores, findings]}`.
//!
//! Rows that two devices wrote merge field by field. Each engine has a field of its own, so the
//! merged row has both reviews whole, and the later engine's is the one that is read.

use std::fmt;

use serde::de::{Error, MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Finding, Review};

const PREFIX: &str = "engine-";

/// A finding without the names of its fields, which would be a third of it.
struct Bare<'a>(&'a Finding);

impl Serialize for Bare<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Finding {
            ply,
            mover,
            fen,
            played,
            best,
            chance,
            engine,
            verdict,
            is_exercise,
            played_score,
            best_score,
            cause,
            is_missed,
            previous,
        } = self.0;
        let fields = (
            ply,
            mover,
            fen,
            played,
            best,
            chance,
            engine,
            verdict,
            is_exercise,
            played_score,
            best_score,
            cause,
            is_missed,
            previous,
        );
        fields.serialize(serializer)
    }
}

impl Serialize for Review {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { engine, sides, opening, scores, findings } = self;
        let findings: Vec<_> = findings.iter().map(Bare).collect();
        let mut map = serializer.serialize_map(Some(1))?;
        map.serialize_entry(&format!("{PREFIX}{engine}"), &(sides, opening, scores, findings))?;
        map.end()
    }
}

/// It also reads the rows of version 1, whose fields are `sides`, `opening` and `exercises`.
impl<'de> Deserialize<'de> for Review {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Latest)
    }
}

struct Latest;

impl<'de> Visitor<'de> for Latest {
    type Value = Review;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a review")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Review, M::Error> {
        let (mut latest, mut unstamped) = (None::<Review>, None::<Review>);
        while let Some(name) = map.next_key::<String>()? {
            match &*name {
                "sides" => unstamped.get_or_insert_default().sides = map.next_value()?,
                "opening" => unstamped.get_or_insert_default().opening = map.next_value()?,
                "exercises" => unstamped.get_or_insert_default().findings = map.next_value()?,
                _ => {
                    let engine = name.strip_prefix(PREFIX).and_then(|number| number.parse().ok());
                    let engine = engine.ok_or_else(|| Error::custom("no engine is named"))?;
                    let (sides, opening, scores, findings) = map.next_value()?;
                    if latest.as_ref().is_none_or(|known| known.engine < engine) {
                        latest = Some(Review { engine, sides, opening, scores, findings });
                    }
                }
            }
        }
        latest.or(unstamped).ok_or_else(|| Error::custom("it is empty"))
    }
}
