//! The hidden line by which we know our own comments. It counts only at the very start of a comment
//! that GitHub says is ours, so neither another author nor quoted text can forge it.

use crate::digest::Digest;
use crate::pull::Comment;

pub(crate) struct Marker(String);

impl Marker {
    pub fn reply() -> Marker {
        Marker::new("reply", None)
    }

    /// Each name has a summary of its own.
    pub fn summary(name: Option<&str>) -> Marker {
        Marker::new("summary", name)
    }

    pub fn suggestion(name: Option<&str>) -> Marker {
        Marker::new("suggestion", name)
    }

    fn new(kind: &str, name: Option<&str>) -> Marker {
        let scope = name.map(|name| format!(":{}", Digest::of(name))).unwrap_or_default();
        Marker(format!("<!-- stayput:{kind}{scope} "))
    }

    /// The payload must not hold other people's text.
    pub fn write(&self, payload: &str, text: &str) -> String {
        format!("{}{payload} -->\n{text}", self.0)
    }

    /// The payload and the text.
    pub fn read<'c>(&self, comment: &'c Comment) -> Option<(&'c str, &'c str)> {
        let marked = comment.body.strip_prefix(&self.0).filter(|_| comment.is_own)?;
        marked.split_once(" -->").map(|(payload, text)| (payload, text.trim_start()))
    }
}
