//! Random delays that bring out races. `STAYPUT_TEST_JITTER_MS` is the longest; by default there are none.

use std::sync::LazyLock;
use std::time::Duration;

static LONGEST_MS: LazyLock<u64> = LazyLock::new(|| {
    std::env::var("STAYPUT_TEST_JITTER_MS").map_or(0, |it| it.parse().expect("milliseconds"))
});

/// Mostly none, so that either side of a race can get several steps ahead.
fn delay() -> Option<Duration> {
    (*LONGEST_MS > 0 && rand::random_ratio(1, 4))
        .then(|| Duration::from_millis(rand::random_range(..=*LONGEST_MS)))
}

pub(crate) fn in_test() {
    if let Some(delay) = delay() {
        std::thread::sleep(delay);
    }
}

pub(crate) async fn on_the_wire() {
    if let Some(delay) = delay() {
        tokio::time::sleep(delay).await;
    }
}
