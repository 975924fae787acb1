//! Permission for a finding to stand.

#[derive(Clone, Debug)]
pub struct Waiver {}
