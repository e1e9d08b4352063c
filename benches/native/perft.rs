//! Native perft figures.

#[path = "../workloads/perft.rs"]
mod workload;

use std::hint::black_box;

use cpu_time::ThreadTime;
use serde_json::{Value, json};

const ROUNDS: usize = 5;
/// Name, FEN and depth.
const CASES: [(&str, &str, u32); 2] = [
    ("start position", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6),
    ("Kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5),
];

/// For each case: its nodes, and each side's best CPU time over interleaved rounds.
pub fn measure(_args: &[String]) -> Value {
    let case = |(name, fen, depth)| {
        let (mut nodes, mut seconds) = ([0; 2], [f64::MAX; 2]);
        for _ in 0..ROUNDS {
            for (side, perft) in [workload::ours, workload::cozy_chess].into_iter().enumerate() {
                let started = ThreadTime::now();
                nodes[side] = perft(black_box(fen), depth);
                seconds[side] = seconds[side].min(started.elapsed().as_secs_f64());
            }
            assert_eq!(nodes[0], nodes[1], "{name}");
        }
        json!({ "name": name, "fen": fen, "depth": depth, "nodes": nodes[0], "ours": seconds[0], "peer": seconds[1] })
    };
    CASES.into_iter().map(case).collect()
}
