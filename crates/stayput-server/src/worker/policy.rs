//! When a job that failed is tried again, and when it is given up.

use std::time::Duration;

use stayput_github::Retry;

use crate::store::Settlement;

const FIRST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_mins(5);
/// About eight minutes of trying.
const ATTEMPTS: u32 = 10;
/// About a day, for when GitHub is down and not even the red check can be posted.
const ATTEMPTS_TO_REPORT: u32 = 300;
/// A job that takes its process down with it must not do so for ever.
pub(super) const LAPSES: u32 = 5;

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

/// Up to a quarter early, so that jobs that failed together do not return together.
fn backoff(attempts: u32) -> Duration {
    let doubled = FIRST_WAIT.saturating_mul(2u32.saturating_pow(attempts.saturating_sub(1)));
    doubled.min(LONGEST_WAIT).mul_f64(rand::random_range(0.75..=1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waits_double_up_to_five_minutes() {
        for (attempts, seconds) in [(1, 1.0), (2, 2.0), (9, 256.0), (10, 300.0), (u32::MAX, 300.0)]
        {
            let wait = backoff(attempts).as_secs_f64();
            assert!((seconds * 0.75..=seconds).contains(&wait), "{wait} s after {attempts}");
        }
    }

    #[test]
    fn the_tenth_failure_gives_up_but_a_rate_limit_never_does() {
        let minute = Duration::from_mins(1);
        assert!(matches!(after_failed_review(Retry::Backoff, 9), Some(Settlement::Retry(_))));
        assert_eq!(after_failed_review(Retry::Backoff, 10), None);
        assert_eq!(after_failed_review(Retry::After(minute), 10), Some(Settlement::Pause(minute)));
    }

    #[test]
    fn a_job_is_kept_until_its_red_check_can_be_posted() {
        assert!(matches!(after_failed_report(Retry::Backoff, 10), Settlement::Retry(_)));
        assert_eq!(after_failed_report(Retry::Backoff, 300), Settlement::DONE);
        assert_eq!(after_failed_report(Retry::Gone, 1), Settlement::DONE);
    }
}
