//! The lessons of the chess course.

use super::Task;
use crate::app::learn::{Lesson, Link, Step, Text};
use crate::app::route::{Page, Route};
use crate::app::words::t;
use crate::chess::Square;
use crate::chess::lessons::Quest::{self, *};

const fn show(text: Text, fen: &'static str, shapes: &'static str) -> Step<Task> {
    Step { text, task: Task::Show(fen, shapes) }
}

const fn find(text: Text, square: Square) -> Step<Task> {
    Step { text, task: Task::Find(square) }
}

const fn tour(text: Text, pieces: &'static str, targets: &'static str) -> Step<Task> {
    Step { text, task: Task::Tour(pieces, targets) }
}

const fn play(text: Text, fen: &'static str, quest: Quest) -> Step<Task> {
    Step { text, task: Task::Play(fen, quest) }
}

const fn win(points: i32, moves: u8) -> Quest {
    Win { points, moves }
}

fn train(tab: &str) -> Route {
    Route::to(Page::ChessTrain).with("tab", &tab)
}

const fn ending(route: fn() -> Route) -> Link {
    Link { label: || t!("course-onward-play-out"), route }
}

pub const ONWARD: &[Link] = &[
    Link {
        label: || t!("course-onward-computer"),
        route: || Route::to(Page::Chess).with("opponent", &400),
    },
    Link { label: || t!("course-onward-endings"), route: || train("endings") },
    Link { label: || t!("course-onward-puzzles"), route: || train("puzzles") },
];

// One line for each step reads better than five.
#[rustfmt::skip]
pub const LESSONS: &[Lesson<Task>] = &[
    Lesson::new("board", || t!("course-board-title"), &[
        show(|| t!("course-board-about"), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq", ""),
        show(|| t!("course-board-names"), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq", "e4"),
        find(|| t!("course-find-e4"), Square::E4),
        find(|| t!("course-find-a1"), Square::A1),
        find(|| t!("course-find-g6"), Square::G6),
    ]).opening(|| t!("course-chapter-pieces")),
    Lesson::new("rook", || t!("course-rook-title"), &[
        tour(|| t!("course-rook-about"), "Rd4", ""),
        tour(|| t!("course-visit-one"), "Rb2", "b7"),
        tour(|| t!("course-visit"), "Ra1", "a6 f6 f2"),
        tour(|| t!("course-rook-round"), "Rc1 Pc4 Pe1", "c7 h1"),
    ]),
    Lesson::new("bishop", || t!("course-bishop-title"), &[
        tour(|| t!("course-bishop-about"), "Bd4", ""),
        tour(|| t!("course-visit-one"), "Bc1", "g5"),
        tour(|| t!("course-visit"), "Bf1", "b5 e8 h5"),
        tour(|| t!("course-bishop-round"), "Bc1 Pe3", "g5"),
    ]),
    Lesson::new("queen", || t!("course-queen-title"), &[
        tour(|| t!("course-queen-about"), "Qd4", ""),
        tour(|| t!("course-visit"), "Qd1", "d7 h3"),
        tour(|| t!("course-visit"), "Qa1", "e5 e8 a4 h4"),
    ]),
    Lesson::new("knight", || t!("course-knight-title"), &[
        tour(|| t!("course-knight-about"), "Nd4", ""),
        tour(|| t!("course-visit-one"), "Nb1", "c3"),
        tour(|| t!("course-knight-jump"), "Ng1 Pe2 Pf2 Pg2 Ph2", "f3 e5"),
        tour(|| t!("course-visit"), "Na1", "d4 f5"),
    ]),
    Lesson::new("pawn", || t!("course-pawn-title"), &[
        tour(|| t!("course-pawn-about"), "Pe2", "e5"),
        tour(|| t!("course-pawn-captures"), "Pc2 pc3 pd3 pe4", "d3 e4"),
        tour(|| t!("course-pawn-both"), "Pe2 pd4 pe5", "d4 e5"),
    ]),
    Lesson::new("king", || t!("course-king-title"), &[
        tour(|| t!("course-king-about"), "Kd4", ""),
        tour(|| t!("course-visit"), "Ke1", "e2 f3"),
        tour(|| t!("course-king-safe"), "Ke1 nd4 pc5", "e4"),
    ]),
    Lesson::new("capturing", || t!("course-capturing-title"), &[
        tour(|| t!("course-capturing-about"), "Rd4 pd7 Pg4", "d7"),
        tour(|| t!("course-capture-all"), "Ra1 pa6 nf6 bf3", "a6 f6 f3"),
        tour(|| t!("course-capture-all"), "Bc1 pg5 rd8 na5", "g5 d8 a5"),
        tour(|| t!("course-capture-all"), "Nb1 pc3 pd5 rf6", "c3 d5 f6"),
    ]),
    Lesson::new("check", || t!("course-check-title"), &[
        show(|| t!("course-check-about"), "4k3/8/8/8/8/8/8/K3R3 b", "e1e8"),
        play(|| t!("course-give-check"), "4k3/8/8/8/8/8/8/R5K1 w", Check),
        play(|| t!("course-give-check"), "4k3/8/8/8/8/8/7P/5BK1 w", Check),
        play(|| t!("course-give-check"), "4k3/8/8/8/4N3/8/7P/6K1 w", Check),
    ]).opening(|| t!("course-chapter-rules")),
    Lesson::new("out-of-check", || t!("course-out-of-check-title"), &[
        play(|| t!("course-out-of-check-flee"), "4r1k1/8/8/8/8/8/8/4K3 w", Escape),
        play(|| t!("course-out-of-check-block"), "6k1/8/2b5/8/8/8/5P1P/6NK w", Escape),
        play(|| t!("course-out-of-check-capture"), "7k/6pp/8/8/8/8/5nPP/5RBK w", Escape),
    ]),
    Lesson::new("checkmate", || t!("course-checkmate-title"), &[
        show(|| t!("course-checkmate-about"), "R5k1/5ppp/8/8/8/8/8/6K1 b", "a8g8"),
        play(|| t!("course-mate-in-one"), "6k1/5ppp/8/8/8/8/8/3R2K1 w", Mate(1)),
        play(|| t!("course-checkmate-protected"), "7k/8/5K2/8/8/8/8/6Q1 w", Mate(1)),
        play(|| t!("course-mate-in-one"), "6rk/6pp/8/4N3/8/8/8/6K1 w", Mate(1)),
    ]),
    Lesson::new("stalemate", || t!("course-stalemate-title"), &[
        show(|| t!("course-stalemate-about"), "7k/8/6Q1/8/8/8/8/6K1 b", "g6g8 g6h7"),
        play(|| t!("course-stalemate-give"), "k7/8/8/8/8/8/8/1Q4K1 w", Stalemate),
        play(|| t!("course-stalemate-avoid"), "7k/5K2/8/8/8/8/8/1Q6 w", Mate(1)),
    ]),
    Lesson::new("castling", || t!("course-castling-title"), &[
        show(|| t!("course-castling-about"), "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq", "e1g1 f1"),
        play(|| t!("course-castling-short"), "rn2k2r/pppppppp/8/8/8/8/PPPPPPPP/RN2K2R w KQkq", Castle),
        play(|| t!("course-castling-long"), "r3k1nr/pppppppp/8/8/8/8/PPPPPPPP/R3K1NR w KQkq", Castle),
        play(|| t!("course-castling-attacked"), "r3k2r/ppp2ppp/8/8/2b5/2N5/PPP2PPP/R3K2R w KQ", Castle),
    ]),
    Lesson::new("en-passant", || t!("course-en-passant-title"), &[
        show(|| t!("course-en-passant-about"), "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "d7d5 e5d6"),
        play(|| t!("course-en-passant-take"), "4k3/8/8/5pP1/8/8/8/4K3 w - f6", EnPassant),
        play(|| t!("course-en-passant-which"), "4k3/8/8/2pPp3/8/8/8/4K3 w - c6", EnPassant),
    ]),
    Lesson::new("promotion", || t!("course-promotion-title"), &[
        play(|| t!("course-promotion-about"), "8/1P6/8/8/8/6k1/8/6K1 w", Promote),
        play(|| t!("course-promotion-mate"), "6k1/1P3ppp/8/8/8/8/8/6K1 w", Mate(1)),
        play(|| t!("course-promotion-knight"), "6bq/5Ppk/6pp/8/8/8/8/K7 w", Mate(1)),
    ]),
    Lesson::new("worth", || t!("course-worth-title"), &[
        show(|| t!("course-worth-about"), "7k/8/8/8/1PNBRQ2/8/8/K7 b", ""),
        play(|| t!("course-worth-most"), "6k1/pp3ppp/8/2n1r3/3P4/7P/PP3PP1/2B2RK1 w", win(5, 1)),
        play(|| t!("course-worth-most"), "6k1/5ppp/2r3q1/4N3/2p5/7P/5PP1/5RK1 w", win(6, 1)),
        play(|| t!("course-worth-trade"), "3r2k1/pp3pp1/2n4p/8/7B/7P/PP3PP1/5RK1 w", win(2, 1)),
    ]).opening(|| t!("course-chapter-material")),
    Lesson::new("hanging", || t!("course-hanging-title"), &[
        show(|| t!("course-hanging-about"), "6k1/5pp1/7p/3n4/8/7P/5PP1/3R2K1 w", "d1d5"),
        play(|| t!("course-hanging-take"), "6k1/5pp1/7p/1b6/8/2N4P/5PP1/6K1 w", win(3, 1)),
        play(|| t!("course-hanging-which"), "6k1/5pp1/4p2p/3n4/b7/7P/5PP1/3Q2K1 w", win(3, 1)),
        play(|| t!("course-hanging-which"), "6k1/2p2pp1/1n5p/7r/8/5B1P/1R3PP1/6K1 w", win(5, 1)),
    ]),
    Lesson::new("safety", || t!("course-safety-title"), &[
        play(|| t!("course-safety-about"), "6k1/5pp1/7p/3p4/4N3/7P/5PP1/6K1 w", Survive),
        play(|| t!("course-safety-save"), "r5k1/5pp1/2n4p/8/3Q4/7P/5PP1/6K1 w", Survive),
        play(|| t!("course-safety-save"), "6k1/5pp1/7p/8/1b6/7P/5PP1/4R1K1 w", Survive),
    ]),
    Lesson::new("fork", || t!("course-fork-title"), &[
        show(|| t!("course-fork-about"), "r3k3/2N2ppp/8/8/8/8/5PPP/6K1 b", "c7a8 c7e8"),
        play(|| t!("course-fork-knight"), "2r3k1/5ppp/8/3N4/8/7P/5PP1/6K1 w", win(5, 2)),
        play(|| t!("course-fork-pawn"), "6k1/5pp1/7p/2n1n3/8/2PP3P/5PPK/5B2 w", win(2, 2)),
        play(|| t!("course-fork-queen"), "r5k1/6pp/8/8/8/7P/5PP1/3Q2K1 w", win(5, 2)),
    ]).opening(|| t!("course-chapter-tactics")),
    Lesson::new("pin", || t!("course-pin-title"), &[
        show(|| t!("course-pin-about"), "4k3/5ppp/2n5/1B6/8/8/5PPP/6K1 b", "b5e8"),
        play(|| t!("course-pin-queen"), "4k3/5ppp/2q5/8/P7/7P/5PP1/5BK1 w", win(6, 2)),
        play(|| t!("course-pin-queen"), "4k3/5ppp/4q3/8/8/7P/5PP1/R4K2 w", win(4, 2)),
        play(|| t!("course-pin-attack"), "4k3/5ppp/3p4/4n3/8/7P/5PP1/4R1K1 w", win(2, 2)),
    ]),
    Lesson::new("skewer", || t!("course-skewer-title"), &[
        show(|| t!("course-skewer-about"), "4q3/8/8/4k3/8/8/8/4R1K1 b", "e1e8"),
        play(|| t!("course-skewer-queen"), "8/6pp/8/2k3q1/8/7P/5PP1/R5K1 w", win(9, 2)),
        play(|| t!("course-skewer-rook"), "6r1/7p/8/3k4/8/7P/5PP1/3B2K1 w", win(5, 2)),
    ]),
    Lesson::new("discovered-attack", || t!("course-discovered-attack-title"), &[
        show(|| t!("course-discovered-attack-about"), "3k4/6pp/8/8/3B3q/8/6P1/3R2K1 w", "d4f2 d1d8"),
        play(|| t!("course-discovered-attack-knight"), "4k3/1q3ppp/8/8/4N3/7P/5PP1/4R1K1 w", win(4, 2)),
        play(|| t!("course-discovered-attack-bishop"), "3q2k1/5ppp/8/8/8/3B3P/5PP1/3R2K1 w", win(7, 2)),
    ]),
    Lesson::new("back-rank", || t!("course-back-rank-title"), &[
        play(|| t!("course-back-rank-about"), "2r3k1/5ppp/8/8/8/8/5PPP/2Q3K1 w", Mate(1)),
        play(|| t!("course-back-rank-two"), "2r3k1/5ppp/8/8/8/8/4RPPP/4R1K1 w", Mate(2)),
        play(|| t!("course-back-rank-defend"), "3r2k1/5pp1/7p/8/8/8/R4PPP/6K1 w", Survive),
    ]).opening(|| t!("course-chapter-mates")),
    Lesson::new("ladder", || t!("course-ladder-title"), &[
        show(|| t!("course-ladder-about"), "8/8/4k3/R7/8/8/8/1R4K1 w", "a5h5 b1b6"),
        play(|| t!("course-mate-in-one"), "4k3/R7/8/8/8/8/8/1R4K1 w", Mate(1)),
        play(|| t!("course-mate-in-two"), "8/4k3/R7/8/8/8/8/1R4K1 w", Mate(2)),
    ]).leading_to(&[ending(|| train("endings").with("ending", &"ladder-mate"))]),
    Lesson::new("queen-mate", || t!("course-queen-mate-title"), &[
        show(|| t!("course-queen-mate-about"), "4k3/4Q3/4K3/8/8/8/8/8 b", "e6e7"),
        play(|| t!("course-mate-in-one"), "3k4/Q7/4K3/8/8/8/8/8 w", Mate(1)),
        play(|| t!("course-queen-mate-careful"), "7k/4Q3/8/6K1/8/8/8/8 w", Mate(2)),
    ]).leading_to(&[ending(|| train("endings").with("ending", &"queen-mate"))]),
    Lesson::new("rook-mate", || t!("course-rook-mate-title"), &[
        show(|| t!("course-rook-mate-about"), "R3k3/8/4K3/8/8/8/8/8 b", "a8e8 d7 e7 f7"),
        play(|| t!("course-mate-in-one"), "8/8/8/5K1k/8/8/8/R7 w", Mate(1)),
        play(|| t!("course-rook-mate-wait"), "6k1/8/5K2/8/8/8/8/R7 w", Mate(2)),
    ]).leading_to(&[ending(|| train("endings").with("ending", &"rook-mate"))]),
    Lesson::new("opening", || t!("course-opening-title"), &[
        show(|| t!("course-opening-about"), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq", "d4 e4 d5 e5"),
        play(|| t!("course-opening-centre"), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq", Centre),
        play(|| t!("course-opening-develop"), "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq", Develop),
        play(|| t!("course-opening-more"), "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq", Develop),
        play(|| t!("course-opening-castle"), "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq", Castle),
    ]).opening(|| t!("course-chapter-game")),
    Lesson::new("notation", || t!("course-notation-title"), &[
        play(|| t!("course-notation-piece"), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq", Make(Square::G1, Square::F3)),
        play(|| t!("course-notation-pawn"), "rnbqkbnr/ppp1pppp/8/3p4/8/5N2/PPPPPPPP/RNBQKB1R w KQkq", Make(Square::D2, Square::D4)),
        play(|| t!("course-notation-signs"), "r1bqkbnr/1pp2ppp/p1np4/1B2p3/4P3/2N2N2/PPPP1PPP/R1BQK2R w KQkq", Make(Square::B5, Square::C6)),
    ]),
    Lesson::new("early-traps", || t!("course-early-traps-title"), &[
        play(|| t!("course-early-traps-about"), "r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq", Mate(1)),
        play(|| t!("course-early-traps-defend"), "rnb1k1nr/pppp1ppp/8/2b1p3/2B1P2q/2N5/PPPP1PPP/R1BQK1NR w KQkq", Survive),
        play(|| t!("course-early-traps-queen"), "rnb1kbnr/pppp1ppp/8/4p1q1/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq", win(9, 1)),
    ]).leading_to(ONWARD),
];
