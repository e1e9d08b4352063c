//! Native perft figures.

pub fn measure(_args: &[String]) -> serde_json::Value {
    serde_json::Value::Null
}
