//! The same searches for the native and the wasm build.

use cubemate::chess::engine::{Engine, Limits, Search};

/// As in the page's worker.
const TABLE_MEBIBYTES: usize = 24;
const NODES_EACH: u64 = 500_000;
/// An opening, two middlegames and an ending.
const POSITIONS: [&str; 4] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "r1bq1rk1/pp2bppp/2n2n2/3p2B1/3N4/2N3P1/PP2PPBP/R2Q1RK1 b - - 0 10",
    "8/5pk1/4p1p1/1r5p/p4P1P/R3P1P1/5K2/8 w - - 0 40",
];

pub fn engine() -> Engine {
    Engine::new(TABLE_MEBIBYTES)
}

/// Searches every position afresh, and returns the nodes visited.
pub fn search(engine: &mut Engine) -> u64 {
    engine.clear();
    let visit = |fen: &str| {
        let mut search =
            Search::new(fen.parse().expect("a valid FEN"), &[], Limits::nodes(NODES_EACH));
        engine.finish(&mut search);
        search.nodes()
    };
    POSITIONS.into_iter().map(visit).sum()
}
