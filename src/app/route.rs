//! The part of the address after `#`: a page and its parameters.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::cube::{Cube, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Page {
    #[default]
    Replay,
    Play,
    Solve,
    Find,
    Chess,
    Library,
}

impl Page {
    pub const ALL: [Self; 6] =
        [Self::Replay, Self::Play, Self::Solve, Self::Find, Self::Chess, Self::Library];

    fn path(self) -> &'static str {
        ["cube", "cube/play", "cube/solve", "cube/find", "chess", "library"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Replay", "Play", "Solve", "Find", "Chess", "Library"][self as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    pub page: Page,
    params: Vec<(String, String)>,
}

impl Route {
    pub fn to(page: Page) -> Self {
        Self { page, params: Vec::new() }
    }

    pub fn replay(size: Size, setup: &str, moves: &str) -> Self {
        Self::to(Page::Replay)
            .with("size", &size.layers())
            .with("setup", &setup)
            .with("moves", &moves)
    }

    pub fn solve(cube: &Cube) -> Self {
        Self::to(Page::Solve).with("facelets", cube)
    }

    /// Adds a parameter, unless its value is empty.
    pub fn with(mut self, name: &str, value: &dyn fmt::Display) -> Self {
        let value = value.to_string();
        if !value.is_empty() {
            self.params.push((name.into(), value));
        }
        self
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.params.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn has_params(&self) -> bool {
        !self.params.is_empty()
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct NoSuchPage;

impl FromStr for Route {
    type Err = NoSuchPage;

    fn from_str(fragment: &str) -> Result<Self, NoSuchPage> {
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let page = match path.trim_matches(['#', '/']) {
            "" => Page::default(),
            path => Page::ALL.into_iter().find(|page| page.path() == path).ok_or(NoSuchPage)?,
        };
        Ok(Self { page, params: form_urlencoded::parse(query.as_bytes()).into_owned().collect() })
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let query =
            form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.params).finish();
        write!(f, "#/{}{}{query}", self.page.path(), if query.is_empty() { "" } else { "?" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn printing_then_parsing_is_the_identity() {
        for page in Page::ALL {
            let route = Route::to(page).with("moves", &"R' U2 // a+b & c=#?\n’");
            assert_eq!(route.to_string().parse(), Ok(route));
        }
    }

    #[test]
    fn an_empty_fragment_is_replay_and_a_strange_one_is_no_page() {
        assert_eq!("".parse(), Ok(Route::to(Page::Replay)));
        assert_eq!("#main".parse::<Route>(), Err(NoSuchPage));
    }
}
