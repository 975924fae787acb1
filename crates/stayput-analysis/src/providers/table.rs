//! Tables that are searched in place, so that they cost nothing at start-up.

use std::cmp::Ordering;
use std::str::Split;

/// Lines of tab-separated fields, sorted by the first field's bytes.
#[derive(Clone, Copy)]
pub(super) struct Table(pub &'static str);

impl Table {
    /// The fields that follow `key` on its line.
    pub fn get(self, key: &str) -> Option<Split<'static, char>> {
        let mut lines = self.0;
        while !lines.is_empty() {
            let first_half = &lines.as_bytes()[..lines.len() / 2];
            let start = first_half.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
            let (line, later) = lines[start..].split_once('\n').unwrap_or((&lines[start..], ""));
            let mut fields = line.trim_end_matches('\r').split('\t');
            lines = match key.cmp(fields.next()?) {
                Ordering::Less => &lines[..start],
                Ordering::Equal => return Some(fields),
                Ordering::Greater => later,
            };
        }
        None
    }

    /// Every key, having checked that a search finds it.
    #[cfg(test)]
    pub fn checked_keys(self) -> Vec<&'static str> {
        let keys: Vec<_> = self.0.lines().filter_map(|line| line.split('\t').next()).collect();
        for pair in keys.windows(2) {
            assert!(pair[0] < pair[1], "{} is out of order", pair[1]);
        }
        assert!(keys.iter().all(|key| self.get(key).is_some()));
        keys
    }
}
