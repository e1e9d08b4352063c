//! Native engine figures.

#[path = "../workloads/engine.rs"]
mod workload;

use cpu_time::ThreadTime;
use serde_json::{Value, json};

/// The nodes and CPU time of one run of the workload.
pub fn measure(_args: &[String]) -> Value {
    let mut engine = workload::engine();
    let started = ThreadTime::now();
    let nodes = workload::search(&mut engine);
    json!({ "nodes": nodes, "seconds": started.elapsed().as_secs_f64() })
}
