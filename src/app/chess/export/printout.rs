//! A game laid out for paper: running text, with diagrams where they help.

use super::picture;
use crate::app::chess::letters;
use crate::app::chess::study::GameState;
use crate::app::chess::study::move_list::{self, DIAGRAM_SIGN, Row};
use crate::app::chess::wording::side_key;
use crate::app::words::t;
use crate::chess::Position;
use crate::chess::game::{Game, Nag, NodeId};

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
        let mut layout = Layout { game, blocks: Vec::new(), run: Vec::new(), shown: None };
        let last = hides_coming.then_some(state.cursor);
        let (tip, mut last_diagram) = (last.unwrap_or(state.tip()), 0);
        let gap = LONGEST_GAP.max(game.ply(tip) / MOST_GAPS);
        if *game.start() != Position::start()
            || tip == NodeId::ROOT
            || asks_for_diagram(game, NodeId::ROOT)
        {
            layout.diagram(NodeId::ROOT);
        }
        for row in move_list::rows(game, last) {
            match row {
                Row::Pair { white, black, .. } => {
                    for node in white.into_iter().chain(black) {
                        layout.diagram_before(node);
                        layout.run.push(node);
                        let ply = game.ply(node);
                        let is_striking =
                            game.annotations(node).nags.iter().any(|nag| STRIKING.contains(nag));
                        if node == tip
                            || ply >= last_diagram + gap
                            || is_striking
                            || asks_for_diagram(game, node)
                        {
                            layout.diagram(node);
                            last_diagram = ply;
                        }
                    }
                }
                Row::Comment(text) => layout.push(Block::Comment(text)),
                Row::Variation { depth, moves, .. } => layout.variation(depth, &moves),
            }
        }
        if let Some(verdict) = state.verdict(tip).filter(|_| tip == state.tip()) {
            layout.push(Block::Moves(t!("chess-print-result", score = state.score(), verdict)));
        }
        Self { title: picture::title(game), details: details(game), blocks: layout.blocks }
    }
}

fn asks_for_diagram(game: &Game, node: NodeId) -> bool {
    let notes = game.annotations(node);
    !notes.shapes.is_empty()
        || notes.nags.iter().any(|nag| nag.asks_for_diagram())
        || has_diagram_sign(&notes.comments)
}

fn has_diagram_sign(comments: &[String]) -> bool {
    comments.iter().any(|comment| comment.contains(DIAGRAM_SIGN))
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
        known("Round").map(|round| t!("chess-print-round", round)),
        known("Date"),
        ratings.map(|(white, black)| t!("chess-print-ratings", white, black)),
        known("Annotator").map(|name| t!("chess-print-annotator", name)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

struct Layout<'a> {
    game: &'a Game,
    blocks: Vec<Block>,
    /// Moves of the main line that wait for something to interrupt them.
    run: Vec<NodeId>,
    /// The position of the last diagram.
    shown: Option<NodeId>,
}

impl Layout<'_> {
    fn push(&mut self, block: Block) {
        let moves = move_list::numbered(self.game, &std::mem::take(&mut self.run));
        if !moves.is_empty() {
            let texts: Vec<String> = moves.into_iter().map(|(_, text)| text).collect();
            self.blocks.push(Block::Moves(without_diagram_glyph(&texts.join(" "))));
        }
        self.blocks.push(block);
    }

    /// The text breaks for each diagram, and the move after one has its number again.
    fn variation(&mut self, depth: usize, moves: &[NodeId]) {
        let game = self.game;
        let asks_before = |node| has_diagram_sign(&game.annotations(node).comments_before);
        let mut words = Vec::new();
        for run in moves.chunk_by(|&one, &next| !asks_for_diagram(game, one) && !asks_before(next))
        {
            for (node, text) in move_list::numbered(game, run) {
                words.extend(move_list::comments_before(game, node));
                if asks_before(node) {
                    self.variation_text(depth, &mut words);
                    self.diagram_before(node);
                }
                words.push(text);
                if asks_for_diagram(game, node) {
                    self.variation_text(depth, &mut words);
                    self.diagram(node);
                }
                words.extend(move_list::comments_after(game, node));
            }
        }
        self.variation_text(depth, &mut words);
    }

    fn variation_text(&mut self, depth: usize, words: &mut Vec<String>) {
        let text = without_diagram_glyph(&std::mem::take(words).join(" "));
        if !text.is_empty() {
            self.push(Block::Variation { depth, text });
        }
    }

    /// A sign in a comment that leads up to a move asks for the position before that move.
    fn diagram_before(&mut self, node: NodeId) {
        if let Some(parent) = self.game.parent(node)
            && has_diagram_sign(&self.game.annotations(node).comments_before)
            && self.shown != Some(parent)
        {
            self.diagram(parent);
        }
    }

    fn diagram(&mut self, node: NodeId) {
        let game = self.game;
        let played = game.san(node).map(|san| move_list::number(game, node) + &letters::san(san));
        let caption = match played {
            Some(played) if game.is_main_line(node) => t!("chess-diagram-after", played),
            Some(played) => t!("chess-diagram-in-variation", played),
            None => t!("chess-diagram-to-move", side = side_key(game.position(node).turn())),
        };
        self.shown = Some(node);
        self.push(Block::Diagram { node, caption });
    }
}

fn without_diagram_glyph(text: &str) -> String {
    text.replace(&format!(" {}", Nag::DIAGRAM), "").trim().to_owned()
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
    fn paper_has_the_chosen_letters_but_comments_and_copies_stay_as_they_are() {
        use crate::app::chess::export::{Export, effect};
        use crate::app::chess::study::Study;
        use crate::app::model::Effect;

        const GAME: &str = "1. Nf3 {Nc3 too.} (1. Nc3) Nf6";
        crate::app::words::use_language("it");
        assert_eq!(lines(GAME), ["1.Cf3", "Nc3 too.", ">1.Cc3", "1…Cf6", "[Dopo 1…Cf6]"]);
        letters::Lettering::Figurines.adopt();
        assert_eq!(lines(GAME), ["1.♘f3", "Nc3 too.", ">1.♘c3", "1…♘f6", "[Dopo 1…♘f6]"]);

        let study = Study::new(GameState::new(read_game(GAME).game));
        for export in [Export::CopyPgn, Export::CopySan] {
            let copied = effect::<()>(export, &study);
            assert!(matches!(copied, Effect::Copy { text, .. } if text.contains("1. Nf3")));
        }
        assert!(study.link().get("moves").unwrap().contains("Nf6"));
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

    #[test]
    fn a_variation_breaks_for_its_diagrams_and_arrows() {
        assert_eq!(
            lines(
                "1. e4 e5 (1... c5 2. Nf3 {[%cal Gd2d4] Next.} d6 (2... e6 $201) 3. d4 {[#]} cxd4 $71)"
            ),
            [
                "1.e4 e5",
                "[After 1…e5]",
                ">1…c5 2.Nf3",
                "[Variation, after 2.Nf3]",
                ">Next. 2…d6",
                ">>2…e6",
                "[Variation, after 2…e6]",
                ">3.d4",
                "[Variation, after 3.d4]",
                ">3…cxd4 Black has a poorly protected king.",
            ]
        );
    }

    #[test]
    fn a_diagram_can_be_asked_for_at_the_start_and_before_a_move() {
        assert_eq!(
            lines("{[%csl Ge4]} 1. e4 e5 ({Here [#]} 1... c5)"),
            ["[White to move]", "1.e4 e5", "[After 1…e5]", ">Here", "[After 1.e4]", ">1…c5"]
        );
    }
}
