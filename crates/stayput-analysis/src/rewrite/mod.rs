//! Source rewrites for providers' splits.
