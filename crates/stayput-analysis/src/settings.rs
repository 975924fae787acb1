//! A repository's settings.

#[derive(Default)]
pub struct Settings {}
