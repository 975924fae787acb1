//! The database schema of the stayput GitHub App.
