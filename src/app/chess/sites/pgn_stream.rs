//! Cuts lichess's PGN into games as it arrives, and gives out only whole ones.

use super::Failure;
use crate::chess::game::Limit;
use crate::chess::notation::game_end;

const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];

#[derive(Default)]
pub struct PgnStream {
    /// The bytes since the last end of a line.
    line: Vec<u8>,
    /// The whole lines since the last end of a game.
    game: String,
    is_in_comment: bool,
    /// Those that have ended. The caller takes them from here.
    pub games: Vec<String>,
}

impl PgnStream {
    pub fn push(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        for part in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.line.extend(part);
            if self.line.len() + self.game.len() > Limit::GameBytes.maximum() {
                return Err(Failure::Garbled);
            }
            if part.ends_with(b"\n") {
                self.end_line()?;
            }
        }
        Ok(())
    }

    /// A reply that ends within a game was cut, even if the connection was closed in good order.
    pub fn end(&mut self, outcome: Result<(), Failure>) -> Result<(), Failure> {
        let last_line = self.end_line();
        outcome.and(last_line)?;
        if self.game.is_empty() { Ok(()) } else { Err(Failure::Cut) }
    }

    fn end_line(&mut self) -> Result<(), Failure> {
        let bytes = std::mem::take(&mut self.line);
        let line = String::from_utf8_lossy(&bytes);
        let text = line.trim_start_matches('\u{feff}').trim_ascii();
        let is_tag = !self.is_in_comment && text.starts_with('[');
        if self.game.is_empty() {
            if text.is_empty() {
                return Ok(());
            }
            if !is_tag || text[1..].starts_with(|next: char| !next.is_ascii_alphabetic()) {
                return Err(Failure::Garbled);
            }
        }
        self.game.push_str(text);
        self.game.push('\n');
        if is_tag {
            return Ok(());
        }
        if let Some(brace) = text.bytes().rfind(|byte| b"{}".contains(byte)) {
            self.is_in_comment = brace == b'{';
        }
        let last_word = text.rsplit([' ', '}']).next().unwrap_or_default();
        if !self.is_in_comment && RESULTS.contains(&last_word) {
            self.games.push(std::mem::take(&mut self.game));
        }
        Ok(())
    }
}

/// The value of a game's tag, which is empty if it has none.
pub fn tag<'a>(pgn: &'a str, wanted: &str) -> &'a str {
    let mut found = "";
    game_end(pgn, 0, &mut |name, value| {
        if name == wanted {
            found = value;
        }
    });
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    const GAMES: [&str; 3] = [
        "[White \"김 1-0\"]\n[Result \"1-0\"]\n\n1. e4 { [%clk 0:03:00] } 1... e5 1-0\n",
        "[Event \"Study\"]\n\n1. d4 { It ended 0-1\n[%csl Ga1]\n\n} 1... d5 *\n",
        "[Event \"No moves\"]\n\n1/2-1/2\n",
    ];

    #[test]
    fn wherever_a_reply_is_cut_it_gives_just_the_games_before_the_cut() {
        let text = GAMES.join("\n\n");
        for cut in 0..=text.len() {
            let mut stream = PgnStream::default();
            text.as_bytes()[..cut].chunks(3).for_each(|bytes| stream.push(bytes).unwrap());
            let outcome = stream.end(Ok(()));
            let arrived = String::from_utf8_lossy(&text.as_bytes()[..cut]);
            let whole: Vec<_> =
                GAMES.into_iter().filter(|it| arrived.contains(it.trim())).collect();
            assert_eq!(stream.games, whole, "{cut}");
            let is_between_games = arrived.trim() == whole.join("\n\n").trim();
            assert_eq!(outcome, if is_between_games { Ok(()) } else { Err(Failure::Cut) }, "{cut}");
        }
    }

    #[test]
    fn a_reply_that_is_not_pgn_is_refused() {
        for text in ["<!doctype html>\n<p>1-0\n", "{\"error\": \"no\"}", "[{\"id\": 1}]", "\0\u{1}"]
        {
            let mut stream = PgnStream::default();
            let pushed = stream.push(text.as_bytes());
            assert_eq!((stream.end(pushed), stream.games.len()), (Err(Failure::Garbled), 0));
        }
    }
}
