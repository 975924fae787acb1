//! Text in which only `*` is special, since addresses are full of brackets and quotes.

/// The literal pieces between the stars. `\*` is a star itself.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Wildcard {
    first: String,
    after_stars: Vec<String>,
}

impl Wildcard {
    pub fn new(text: &str) -> Self {
        let mut wildcard = Wildcard { first: String::new(), after_stars: Vec::new() };
        let mut chars = text.chars().peekable();
        while let Some(c) = chars.next() {
            let piece = wildcard.after_stars.last_mut().unwrap_or(&mut wildcard.first);
            match c {
                '*' => wildcard.after_stars.push(String::new()),
                '\\' if chars.next_if_eq(&'*').is_some() => piece.push('*'),
                '\\' if chars.next_if_eq(&'\\').is_some() => piece.push_str("\\\\"),
                _ => piece.push(c),
            }
        }
        wildcard
    }

    /// The only text that matches, if there is no star.
    pub fn literal(&self) -> Option<&str> {
        self.after_stars.is_empty().then_some(&self.first)
    }

    pub fn literal_length(&self) -> usize {
        self.first.len() + self.after_stars.iter().map(String::len).sum::<usize>()
    }

    /// Taking the earliest place for each piece is always right, so nothing is tried twice.
    pub fn matches(&self, text: &str) -> bool {
        let Some((last, middle)) = self.after_stars.split_last() else { return text == self.first };
        let inside = text.strip_prefix(&self.first).and_then(|rest| rest.strip_suffix(last));
        inside.is_some_and(|inside| {
            middle.iter().try_fold(inside, |rest, piece| Some(rest.split_once(piece)?.1)).is_some()
        })
    }
}
