//! Prints the nanoseconds that indicatif takes to count one step.
fn main() {
    let steps = 20_000_000;
    let bar = indicatif::ProgressBar::new(steps);
    let start = std::time::Instant::now();
    for _ in 0..steps {
        bar.inc(1);
    }
    println!("{}", start.elapsed().as_nanos() as f64 / steps as f64);
    bar.finish();
}
