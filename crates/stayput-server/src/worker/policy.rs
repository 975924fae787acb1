//! Whose job may start, when one that failed is tried again, and when it is given up.

use std::collections::BTreeMap;

use stayput_github::Retry;

use crate::backoff::backoff;
use crate::store::Settlement;

/// About six minutes of trying.
const ATTEMPTS: u32 = 16;
/// About a day, for when GitHub is down and not even the red check can be posted.
const ATTEMPTS_TO_REPORT: u32 = 300;
/// A job that takes its process down with it must not do so for ever.
pub(super) const LAPSES: u32 = 5;

/// The installations that run as many jobs as there are `free` workers. So one takes half the
/// workers, the next half the rest, and those whose jobs hang leave room for the others.
pub(super) fn busy(running: impl Iterator<Item = u64>, free: usize) -> Vec<u64> {
    let mut jobs = BTreeMap::<u64, usize>::new();
    running.for_each(|installation| *jobs.entry(installation).or_default() += 1);
    jobs.into_iter().filter(|(_, count)| *count >= free).map(|(id, _)| id).collect()
}

/// None: give up.
pub(super) fn after_failed_review(retry: Retry, attempts: u32) -> Option<Settlement> {
    match retry {
        Retry::Backoff => (attempts < ATTEMPTS).then(|| Settlement::Retry(backoff(attempts))),
        Retry::After(wait) => Some(Settlement::Pause(wait)),
        Retry::GiveUp => None,
        Retry::Gone => Some(Settlement::DONE),
    }
}

/// The next attempt starts with the review again, so an outage ends in a verdict and not in red.
pub(super) fn after_failed_report(retry: Retry, attempts: u32) -> Settlement {
    match retry {
        Retry::Backoff if attempts < ATTEMPTS_TO_REPORT => Settlement::Retry(backoff(attempts)),
        Retry::After(wait) => Settlement::Pause(wait),
        Retry::Backoff | Retry::GiveUp | Retry::Gone => Settlement::DONE,
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn each_installation_leaves_workers_for_the_next() {
        let mut running = Vec::new();
        let shares = [1, 2, 3, 4].map(|installation| {
            let before = running.len();
            while !busy(running.iter().copied(), 16 - running.len()).contains(&installation) {
                running.push(installation);
            }
            running.len() - before
        });
        assert_eq!(shares, [8, 4, 2, 1]);
    }

    #[test]
    fn the_sixteenth_failure_gives_up_but_a_rate_limit_never_does() {
        let minute = Duration::from_mins(1);
        assert!(matches!(after_failed_review(Retry::Backoff, 15), Some(Settlement::Retry(_))));
        assert_eq!(after_failed_review(Retry::Backoff, 16), None);
        assert_eq!(after_failed_review(Retry::After(minute), 16), Some(Settlement::Pause(minute)));
    }

    #[test]
    fn a_job_is_kept_until_its_red_check_can_be_posted() {
        assert!(matches!(after_failed_report(Retry::Backoff, 16), Settlement::Retry(_)));
        assert_eq!(after_failed_report(Retry::Backoff, 300), Settlement::DONE);
        assert_eq!(after_failed_report(Retry::Gone, 1), Settlement::DONE);
    }
}
