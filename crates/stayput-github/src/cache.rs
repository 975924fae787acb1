//! Things that never change once fetched, kept in memory to spare the rate limit.

use std::hash::Hash;
use std::sync::Mutex;

use hashlink::LruCache;

use crate::lock;

/// About what a key and its place in the table take.
const ENTRY_BYTES: usize = 160;

/// Forgets the least recently used entries once they take more than its capacity.
pub(crate) struct Cache<K, V> {
    capacity: usize,
    /// With the entries' total weight.
    held: Mutex<(Weighed<K, V>, usize)>,
}

type Weighed<K, V> = LruCache<K, (V, usize)>;

impl<K: Eq + Hash, V: Clone> Cache<K, V> {
    pub fn new(capacity_bytes: usize) -> Self {
        Cache { capacity: capacity_bytes, held: Mutex::new((LruCache::new_unbounded(), 0)) }
    }

    pub fn get(&self, key: &K) -> Option<V> {
        lock(&self.held).0.get(key).map(|(value, _)| value.clone())
    }

    pub fn insert(&self, key: K, value: V, bytes: usize) {
        let (entries, total) = &mut *lock(&self.held);
        let weight = bytes + ENTRY_BYTES;
        *total += weight;
        *total -= entries.insert(key, (value, weight)).map_or(0, |(_, weight)| weight);
        while *total > self.capacity
            && let Some((_, (_, weight))) = entries.remove_lru()
        {
            *total -= weight;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_least_recently_used_entry_goes_first() {
        let cache = Cache::new(2500);
        for key in ["a", "a", "b"] {
            cache.insert(key, (), 1000);
        }
        cache.get(&"a");
        cache.insert("c", (), 1000);
        assert_eq!(["a", "b", "c"].map(|key| cache.get(&key).is_some()), [true, false, true]);
    }
}
