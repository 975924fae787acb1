//! Turns the files and archives that people hand in into plans.
