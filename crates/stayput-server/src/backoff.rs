//! How long to wait before trying again.

use std::time::Duration;

const FIRST_SECONDS: f64 = 0.5;
/// Gentler than doubling, since most faults are over in seconds and a merge is waiting.
const GROWTH: f64 = 1.5;
const LONGEST_SECONDS: f64 = 300.0;

/// Up to a quarter early, so that those who failed together do not return together.
pub(crate) fn backoff(failures: u32) -> Duration {
    let seconds = FIRST_SECONDS * GROWTH.powf(failures.saturating_sub(1).into());
    Duration::from_secs_f64(seconds.min(LONGEST_SECONDS) * rand::random_range(0.75..=1.0))
}

#[cfg(test)]
mod tests {
    #[test]
    fn waits_grow_by_half_up_to_five_minutes() {
        for (failures, most) in [(1, 0.5), (2, 0.75), (3, 1.125), (17, 300.0), (u32::MAX, 300.0)] {
            let wait = super::backoff(failures).as_secs_f64();
            assert!((most * 0.75..=most).contains(&wait), "{wait} s after {failures}");
        }
    }
}
