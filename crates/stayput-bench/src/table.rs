//! The printed results.

use std::collections::HashMap;
use std::io::{Result, Write};

use crate::meter::Cost;

const CPU_GROWTH: f64 = 15.0;
const MEMORY_GROWTH: f64 = 11.0;

pub struct Row {
    pub name: String,
    pub cost: Cost,
    pub reference: &'static str,
    pub reference_cost: Cost,
    /// The most CPU time allowed, as a multiple of the reference's.
    pub target: f64,
    pub target_megabytes: Option<f64>,
}

impl Row {
    pub fn new(
        name: &str,
        cost: Cost,
        target: f64,
        reference: &'static str,
        reference_cost: Cost,
    ) -> Self {
        Self { name: name.into(), cost, reference, reference_cost, target, target_megabytes: None }
    }

    pub fn ratio(&self) -> f64 {
        self.cost.seconds / self.reference_cost.seconds
    }
}

pub struct Table<W> {
    out: W,
    /// Each row's size and cost when it was last printed.
    smaller: HashMap<String, (usize, Cost)>,
    misses: usize,
    pub failures: usize,
}

impl<W: Write> Table<W> {
    pub fn start(out: W) -> Result<Self> {
        let mut table = Self { out, smaller: HashMap::new(), misses: 0, failures: 0 };
        table.line([
            "benchmark",
            "size",
            "CPU s",
            "MB",
            "ratio",
            "target",
            "of",
            "growth",
            "missed",
        ])?;
        Ok(table)
    }

    fn line(
        &mut self,
        [name, size, cpu, memory, ratio, target, of, growth, missed]: [&str; 9],
    ) -> Result<()> {
        let line = format!(
            "{name:<30}{size:>7}{cpu:>8}{memory:>6}{ratio:>8}{target:>8} {of:<14}{growth:<14}{missed}"
        );
        writeln!(self.out, "{}", line.trim_end())
    }

    /// Targets hold at a benchmark's full size; growth holds between any size and its tenth.
    pub fn row(&mut self, benchmark: &str, size: usize, full_size: bool, row: &Row) -> Result<()> {
        let name = format!("{benchmark} {}", row.name);
        let Cost { seconds, megabytes } = row.cost;
        let tenth = self
            .smaller
            .insert(name.clone(), (size, row.cost))
            .filter(|(smaller, _)| smaller * 10 == size);
        let growth = tenth.map(|(_, cost)| (seconds / cost.seconds, megabytes / cost.megabytes));
        let checks = [
            ("ratio", full_size && row.ratio() > row.target),
            ("memory", full_size && row.target_megabytes.is_some_and(|target| megabytes > target)),
            ("CPU growth", growth.is_some_and(|(cpu, _)| cpu > CPU_GROWTH)),
            ("memory growth", growth.is_some_and(|(_, memory)| memory > MEMORY_GROWTH)),
        ];
        let missed: Vec<_> =
            checks.into_iter().filter_map(|(what, missed)| missed.then_some(what)).collect();
        self.misses += missed.len();
        self.line([
            &name,
            &size.to_string(),
            &format!("{seconds:.3}"),
            &format!("{megabytes:.0}"),
            &format!("{:.2}x", row.ratio()),
            &if full_size { format!("{}x", row.target) } else { String::new() },
            row.reference,
            &growth.map(|(cpu, memory)| format!("{cpu:.1}x {memory:.1}x")).unwrap_or_default(),
            &missed.join(", "),
        ])
    }

    pub fn failure(&mut self, benchmark: &str, size: usize, fault: &anyhow::Error) -> Result<()> {
        self.failures += 1;
        writeln!(self.out, "{benchmark:<30}{size:>7}  FAILED: {fault:#}")
    }

    pub fn finish(&mut self) -> Result<()> {
        writeln!(
            self.out,
            "\nGrowth is CPU, then memory, over a tenth of the size: at most {CPU_GROWTH}x and {MEMORY_GROWTH}x."
        )?;
        writeln!(self.out, "{} failed, {} targets missed", self.failures, self.misses)
    }
}
