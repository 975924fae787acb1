//! The output formats of stayput.
