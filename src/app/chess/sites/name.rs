//! The name of an account, as people give it.

use super::Site;

const LONGEST: usize = 50;

/// What comes before the name in the address of a profile or of a player's games.
const BEFORE_NAME: [&str; 5] = ["@", "%40", "member", "archive", "player"];

/// It has only characters that can stand in an address as they are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// Reads `name`, `@name` or the address of a profile on `site`.
    pub fn read(text: &str, site: Site) -> Option<Self> {
        let text = text.trim_matches(|c: char| c.is_whitespace() || crate::text::is_blank(c));
        let name = match site.path_of(text) {
            Some(path) => *path.iter().skip_while(|part| !BEFORE_NAME.contains(part)).nth(1)?,
            None => text.trim_start_matches('@'),
        };
        let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"_-".contains(&byte);
        ((1..=LONGEST).contains(&name.len()) && name.bytes().all(is_allowed))
            .then(|| Self(name.into()))
    }

    pub fn as_typed(&self) -> &str {
        &self.0
    }

    /// Both sites ignore case, and chess.com redirects capitals.
    pub fn in_lower_case(&self) -> String {
        self.0.to_ascii_lowercase()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str, site: Site) -> Option<String> {
        Name::read(text, site).map(|name| name.in_lower_case())
    }

    #[test]
    fn a_name_is_read_alone_or_from_the_address_of_its_profile() {
        for text in
            [" Ann_1\n", "@ANN_1", "https://lichess.org/@/Ann_1/all", "lichess.org/@/ann_1?a"]
        {
            assert_eq!(read(text, Site::Lichess).as_deref(), Some("ann_1"), "{text}");
        }
        for text in ["https://www.chess.com/it/member/Ann-1#x", "chess.com/games/archive/ann-1/"] {
            assert_eq!(read(text, Site::ChessCom).as_deref(), Some("ann-1"), "{text}");
        }
    }

    #[test]
    fn nothing_else_can_get_into_an_address() {
        let others =
            ["", "@", "a b", "..", "a/b", "a?max=1", "안", "lichess.org", "chess.com/member/a"];
        for text in others.into_iter().chain([&*"a".repeat(51)]) {
            assert_eq!(read(text, Site::Lichess), None, "{text}");
        }
    }
}
