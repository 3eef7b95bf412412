//! Turning runs into the rows of a Markdown table.
#![expect(clippy::cast_precision_loss, reason = "counts are far below 2^52")]

use std::time::Duration;

use crate::server::Run;

pub fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

impl Run {
    pub fn replies(&self) -> usize {
        self.tally.latencies.len()
    }

    pub fn mean_body_size(&self) -> usize {
        self.tally.body_bytes / self.replies()
    }

    /// The latency in milliseconds that so many thousandths of the replies stay within.
    pub fn latency(&self, thousandths: usize) -> f64 {
        let mut latencies = self.tally.latencies.clone();
        millis(*latencies.select_nth_unstable((self.replies() - 1) * thousandths / 1000).1)
    }

    fn server_micros(&self) -> f64 {
        self.server_time.as_secs_f64() * 1e6 / self.replies() as f64
    }

    fn per_second(&self) -> f64 {
        self.replies() as f64 / self.tally.elapsed.as_secs_f64()
    }
}

pub fn heading() {
    println!("| Requests | Against | Speed | CPU each, µs | A second | p99, ms |");
    println!("|---|---|---|---|---|---|");
}

/// Each figure is a median over the rounds. The speed is the median of the rounds' own ratios.
pub fn row(requests: &str, against: &str, rounds: &[[Run; 2]]) {
    let speed =
        median(rounds.iter().map(|[ours, other]| other.server_micros() / ours.server_micros()));
    let both = |figure: fn(&Run) -> f64, places: usize| {
        let [ours, other] =
            [0, 1].map(|side| median(rounds.iter().map(|runs| figure(&runs[side]))));
        format!("{ours:.places$} / {other:.places$}")
    };
    let (cpu, rate) = (both(Run::server_micros, 1), both(Run::per_second, 0));
    let p99 = both(|run| run.latency(990), 2);
    println!("| {requests} | {against} | {speed:.2}× | {cpu} | {rate} | {p99} |");
}
