//! Native measurements for `scripts/bench`. `bench_native TOPIC [ARG…]` prints one JSON value.

mod engine;
mod finder;
mod perft;

fn main() -> std::process::ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let figures = match args.split_first().map(|(topic, rest)| (topic.as_str(), rest)) {
        Some(("perft", rest)) => perft::measure(rest),
        Some(("engine", rest)) => engine::measure(rest),
        Some(("finder", rest)) => finder::measure(rest),
        _ => {
            eprintln!("usage: bench_native perft|engine|finder [ARG…]");
            return std::process::ExitCode::from(2);
        }
    };
    println!("{figures}");
    std::process::ExitCode::SUCCESS
}
