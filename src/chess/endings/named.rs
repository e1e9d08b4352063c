//! The named endings, from easy to hard. Their names and ideas are in the catalogues, by id.

use super::playout::Goal::{self, Hold, Win};
use crate::chess::Position;

#[derive(Debug, PartialEq, Eq)]
pub struct Ending {
    /// Links and stored cards have it, so it never changes.
    pub id: &'static str,
    pub goal: Goal,
    /// The solver is to move.
    fen: &'static str,
    /// The textbook's play, where the tables or the engine would choose a move that hides the idea.
    /// Hints and replies come from it until the solver leaves it.
    pub main_line: &'static str,
}

pub struct Group {
    pub id: &'static str,
    pub endings: &'static [Ending],
}

impl Ending {
    const fn new(id: &'static str, goal: Goal, fen: &'static str) -> Self {
        Self { id, goal, fen, main_line: "" }
    }

    const fn along(self, main_line: &'static str) -> Self {
        Self { main_line, ..self }
    }

    pub fn all() -> impl Iterator<Item = &'static Self> {
        GROUPS.iter().flat_map(|group| group.endings)
    }

    pub fn find(id: &str) -> Option<&'static Self> {
        Self::all().find(|ending| ending.id == id)
    }

    /// The tests check each against its goal.
    pub fn start(&self) -> Position {
        Position::from_fen(self.fen).unwrap_or_default()
    }

    /// Those that follow it in its group.
    pub fn rest_of_group(&self) -> impl Iterator<Item = &'static Self> {
        let after = |group: &'static Group| group.endings.iter().skip_while(|it| it.id != self.id);
        GROUPS.iter().flat_map(after).skip(1)
    }
}

#[rustfmt::skip]
pub static GROUPS: [Group; 8] = [
    Group { id: "mates", endings: &[
        Ending::new("ladder-mate", Win, "8/8/8/4k3/8/8/1R6/R5K1 w")
            .along("b2b4 e5d5 a1a5 d5c6 b4h4 c6b6 a5g5 b6c6 h4h6 c6d7 g5g7 d7e8 h6h8"),
        Ending::new("queen-and-rook", Win, "8/8/4k3/8/8/8/8/R2Q2K1 w"),
        Ending::new("stalemate-trap", Win, "7k/4Q3/8/8/8/8/8/2K5 w"),
        Ending::new("queen-mate", Win, "8/8/8/4k3/8/8/8/3QK3 w"),
        Ending::new("waiting-move", Win, "4k3/8/3K4/8/8/8/8/5R2 w"),
        Ending::new("rook-mate", Win, "8/8/8/4k3/8/8/8/R3K3 w"),
    ] },
    Group { id: "king-and-pawn", endings: &[
        Ending::new("outrun", Win, "8/8/8/8/8/6k1/P7/K7 w"),
        Ending::new("square", Hold, "8/8/8/8/1P4k1/8/8/7K b"),
        Ending::new("sixth-rank", Win, "4k3/8/4K3/4P3/8/8/8/8 w"),
        Ending::new("straight-back", Hold, "8/4k3/4P3/4K3/8/8/8/8 b")
            .along("e7e8 e5d6 e8d8 e6e7 d8e8"),
        Ending::new("opposition", Win, "8/8/4k3/8/8/3KP3/8/8 w"),
        Ending::new("opposition-in-defence", Hold, "4k3/8/8/4K3/4P3/8/8/8 b"),
        Ending::new("spare-move", Win, "8/8/4k3/8/4K3/8/4P3/8 w"),
        Ending::new("rook-pawn", Hold, "8/8/4k3/8/PK6/8/8/8 b"),
        Ending::new("shut-in", Hold, "8/K2k4/8/P7/8/8/8/8 b")
            .along("d7c7"),
        Ending::new("knight-pawn", Win, "6k1/8/5K2/6P1/8/8/8/8 w"),
        Ending::new("underpromotion", Win, "8/k1P5/2K5/8/8/8/8/8 w"),
        Ending::new("key-squares", Win, "5k2/8/8/8/8/2P5/8/3K4 w"),
        Ending::new("connected-pawns", Win, "8/8/8/1Pk5/P7/8/8/7K w"),
        Ending::new("split-pawns", Win, "8/8/6k1/8/5P1P/8/8/K7 w"),
    ] },
    Group { id: "pawns", endings: &[
        Ending::new("pawn-race", Win, "8/8/6k1/7p/P7/8/1K6/8 w"),
        Ending::new("lost-pawn", Hold, "6k1/8/8/3Kp3/4P3/8/8/8 b"),
        Ending::new("trebuchet", Win, "8/8/2K5/4p3/4P3/6k1/8/8 w"),
        Ending::new("breakthrough", Win, "7k/ppp5/8/PPP5/8/8/8/7K w"),
        Ending::new("outside-pawn", Win, "8/8/1kp3p1/6P1/PK6/8/8/8 w"),
        Ending::new("shouldering", Win, "8/p4K2/P7/8/8/8/1k6/8 w"),
        Ending::new("triangulation", Win, "8/1p1k4/1P6/2PK4/8/8/8/8 w")
            .along("d5e5 d7c6 e5d4 c6d7 d4d5 d7c8 d5e6"),
        Ending::new("distant-opposition", Hold, "8/8/8/4p1p1/8/5P2/6K1/3k4 w"),
        Ending::new("reti", Hold, "7K/8/k1P5/7p/8/8/8/8 w")
            .along("h8g7 h5h4 g7f6 a6b6 f6e5"),
    ] },
    Group { id: "minor-pieces", endings: &[
        Ending::new("wrong-bishop", Hold, "8/4k3/8/6KP/8/8/4B3/8 b"),
        Ending::new("knight-against-pawn", Hold, "8/n7/PK6/8/8/8/8/7k b"),
        Ending::new("stamma", Win, "8/8/8/8/8/p2N4/k1K5/8 w"),
        Ending::new("two-bishops", Win, "8/8/8/4k3/8/8/8/2B1KB2 w"),
    ] },
    Group { id: "queen", endings: &[
        Ending::new("queen-against-pawn", Win, "8/1K4Q1/8/8/8/8/3pk3/8 w"),
        Ending::new("rook-pawn-against-queen", Hold, "8/K7/8/8/3Q4/8/pk6/8 b")
            .along("b2b1 d4b4 b1c2 b4a3 c2b1 a3b3 b1a1"),
        Ending::new("bishop-pawn-against-queen", Hold, "8/K7/8/8/8/1Q6/2p5/1k6 b")
            .along("b1a1 b3c3 a1b1 c3d3 b1b2 d3d2 b2b1 d2b4 b1a1"),
        Ending::new("king-in-time", Win, "8/8/8/K7/8/8/pk6/4Q3 w"),
    ] },
    Group { id: "rook", endings: &[
        Ending::new("cut-off", Win, "7K/6R1/1k6/p7/8/8/8/8 w"),
        Ending::new("rook-against-pawn", Win, "7R/8/1K6/8/4pk2/8/8/8 w"),
        Ending::new("stray-knight", Win, "2k5/6n1/3K4/8/8/8/8/5R2 w"),
        Ending::new("knight-against-rook", Hold, "3kn3/7R/2K5/8/8/8/8/8 b"),
        Ending::new("knight-promotion", Hold, "8/8/8/8/8/2K5/1p5R/2k5 b"),
        Ending::new("safe-corner", Hold, "6k1/1R6/5K2/8/8/8/2b5/8 b")
            .along("g8h8"),
        Ending::new("wrong-corner", Win, "6k1/5R2/6K1/8/8/8/8/6b1 w"),
        Ending::new("saavedra", Win, "8/2P5/8/8/3r4/8/2K5/k7 w"),
    ] },
    Group { id: "rooks", endings: &[
        Ending::new("skewer", Win, "R7/P4k2/8/8/8/8/6K1/r7 w"),
        Ending::new("back-rank", Hold, "1r4k1/R7/6PK/8/8/8/8/8 b"),
        Ending::new("philidor", Hold, "4k3/R7/8/3KP3/8/8/8/7r b")
            .along("h1h6 e5e6 h6h1 d5d6 h1d1 d6e5 d1e1 e5f6 e1f1"),
        Ending::new("lucena", Win, "1K1k4/1P6/8/8/8/8/r7/2R5 w")
            .along("c1d1 d8e7 d1d4 a2a1 b8c7 a1c1 c7b6 c1b1 b6c6 b1c1 c6b5 c1b1 d4b4"),
        Ending::new("long-side", Hold, "4K3/4P1k1/8/8/8/8/r7/5R2 b"),
        Ending::new("vancura", Hold, "R7/6k1/P4r2/1K6/8/8/8/8 b")
            .along("f6f5 b5c6 f5f6 c6d5 f6b6"),
    ] },
    Group { id: "hardest", endings: &[
        Ending::new("philidor-queen", Win, "1k6/1r6/2K5/Q7/8/8/8/8 w")
            .along("a5e5 b8a8 e5a1 a8b8 a1a5"),
        Ending::new("knight-path", Win, "7k/8/5K2/4N3/8/3B4/8/8 w"),
        Ending::new("bishop-and-knight", Win, "8/8/8/4k3/8/8/8/4KBN1 w"),
        Ending::new("queen-against-rook", Win, "8/8/8/3rk3/8/8/8/2Q1K3 w"),
    ] },
];
