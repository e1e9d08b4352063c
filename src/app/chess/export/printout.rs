//! A game laid out for paper: running text, with diagrams where they help.

use super::picture;
use crate::app::chess::study::GameState;
use crate::app::chess::study::move_list::{self, Row};
use crate::chess::game::{Game, Nag, NodeId};
use crate::chess::{Color, Position};

/// How ChessBase and others ask for a diagram, in a comment and as a glyph.
const DIAGRAM_SIGN: &str = "[#]";
const DIAGRAM_GLYPH: Nag = Nag(201);
const STRIKING: [Nag; 2] = [Nag::BRILLIANT, Nag::BLUNDER];
/// A reader can follow about ten moves without a picture.
const LONGEST_GAP: usize = 20;
/// In a very long game the gaps grow, so that they call for no more diagrams than this.
const MOST_GAPS: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Moves(String),
    Comment(String),
    Variation { depth: usize, text: String },
    Diagram { node: NodeId, caption: String },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Printout {
    pub title: String,
    /// Event, place, round and date, as far as they are known.
    pub details: String,
    pub blocks: Vec<Block>,
}

impl Printout {
    /// With the coming moves hidden it ends at the position on show, and so sets an exercise.
    pub fn of(state: &GameState, hides_coming: bool) -> Self {
        let game = &*state.game;
        let mut layout = Layout { game, blocks: Vec::new(), run: Vec::new() };
        let last = hides_coming.then_some(state.cursor);
        let (tip, mut last_diagram) = (last.unwrap_or(state.tip()), 0);
        let gap = LONGEST_GAP.max(game.ply(tip) / MOST_GAPS);
        if *game.start() != Position::start() || tip == NodeId::ROOT {
            layout.diagram(NodeId::ROOT);
        }
        for row in move_list::rows(game, last) {
            match row {
                Row::Pair { white, black, .. } => {
                    for node in white.into_iter().chain(black) {
                        layout.run.push(node);
                        let ply = game.ply(node);
                        if node == tip || ply >= last_diagram + gap || asks_for_diagram(game, node)
                        {
                            layout.diagram(node);
                            last_diagram = ply;
                        }
                    }
                }
                Row::Comment(text) => layout.comment(&text),
                Row::Variation { depth, moves, .. } => layout.variation(depth, &moves),
            }
        }
        if let Some(verdict) = state.verdict(tip).filter(|_| tip == state.tip()) {
            layout.push(Block::Moves(format!("{} ({verdict})", state.score())));
        }
        Self { title: picture::title(game), details: details(game), blocks: layout.blocks }
    }
}

fn asks_for_diagram(game: &Game, node: NodeId) -> bool {
    let notes = game.annotations(node);
    !notes.shapes.is_empty()
        || notes.nags.iter().any(|nag| *nag == DIAGRAM_GLYPH || STRIKING.contains(nag))
        || notes.comments.iter().any(|comment| comment.contains(DIAGRAM_SIGN))
}

fn details(game: &Game) -> String {
    let known = |name| {
        let value = game.tag(name)?.trim_end_matches(['?', '.']);
        (!matches!(value, "" | "-")).then(|| value.to_owned())
    };
    let ratings = known("WhiteElo").zip(known("BlackElo"));
    let parts = [
        known("Event"),
        known("Site"),
        known("Round").map(|round| format!("round {round}")),
        known("Date"),
        ratings.map(|(white, black)| format!("rated {white} and {black}")),
        known("Annotator").map(|name| format!("notes by {name}")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

struct Layout<'a> {
    game: &'a Game,
    blocks: Vec<Block>,
    /// Moves of the main line that wait for something to interrupt them.
    run: Vec<NodeId>,
}

impl Layout<'_> {
    fn push(&mut self, block: Block) {
        let moves = move_list::numbered(self.game, &std::mem::take(&mut self.run));
        if !moves.is_empty() {
            let texts: Vec<String> = moves.into_iter().map(|(_, text)| text).collect();
            self.blocks.push(Block::Moves(without_signs(&texts.join(" "))));
        }
        self.blocks.push(block);
    }

    fn comment(&mut self, text: &str) {
        let text = without_signs(text);
        if !text.is_empty() {
            self.push(Block::Comment(text));
        }
    }

    fn variation(&mut self, depth: usize, moves: &[NodeId]) {
        let mut words = Vec::new();
        for (node, text) in move_list::numbered(self.game, moves) {
            let notes = self.game.annotations(node);
            words.extend(notes.comments_before.iter().cloned());
            words.push(text);
            words.extend(notes.comments.iter().cloned());
        }
        self.push(Block::Variation { depth, text: without_signs(&words.join(" ")) });
    }

    fn diagram(&mut self, node: NodeId) {
        let turn: Color = self.game.position(node).turn();
        let caption = match self.game.san(node) {
            Some(san) => format!("After {}{san}", move_list::number(self.game, node)),
            None => format!("{} to move", turn.name()),
        };
        self.push(Block::Diagram { node, caption });
    }
}

fn without_signs(text: &str) -> String {
    text.replace(DIAGRAM_SIGN, "").replace(&format!(" {DIAGRAM_GLYPH}"), "").trim().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::notation::read_game;

    fn lines(text: &str) -> Vec<String> {
        let line = |block| match block {
            Block::Moves(text) | Block::Comment(text) => text,
            Block::Variation { depth, text } => format!("{}{text}", ">".repeat(depth)),
            Block::Diagram { caption, .. } => format!("[{caption}]"),
        };
        Printout::of(&GameState::new(read_game(text).game), false)
            .blocks
            .into_iter()
            .map(line)
            .collect()
    }

    #[test]
    fn diagrams_follow_the_moves_that_ask_for_one_and_the_last() {
        assert_eq!(
            lines("1. f3 {[#] Weak.} e5 2. g4?? (2. e4 {holds} Nf6) Qh4# 0-1"),
            [
                "1.f3",
                "[After 1.f3]",
                "Weak.",
                "1…e5 2.g4??",
                "[After 2.g4]",
                ">2.e4 holds 2…Nf6",
                "2…Qh4#",
                "[After 2…Qh4#]",
                "0-1 (Black wins by checkmate)"
            ]
        );
        assert_eq!(lines("k7/8/8/8/8/8/8/KR6 b"), ["[Black to move]"]);
    }

    #[test]
    fn hidden_moves_and_the_result_stay_off_the_page() {
        let state = GameState::new(read_game("1. f3 e5 2. g4 Qh4# 0-1").game).at_ply(3);
        let diagram = Block::Diagram { node: state.cursor, caption: "After 2.g4".into() };
        assert_eq!(
            Printout::of(&state, true).blocks,
            [Block::Moves("1.f3 e5 2.g4".into()), diagram]
        );
    }

    #[test]
    fn a_game_without_notes_gets_a_diagram_every_ten_moves_up_to_a_limit() {
        let diagrams = |rounds| {
            let lines = lines(&"Nf3 Nf6 Ng1 Ng8 ".repeat(rounds));
            lines.iter().filter(|line| line.starts_with('[')).count()
        };
        assert_eq!([diagrams(11), diagrams(1000)], [3, MOST_GAPS]);
    }
}
