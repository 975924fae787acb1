//! Root modules: which one a plan is of, and which ones a change affects.
