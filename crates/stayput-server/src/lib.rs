//! The stayput GitHub App.
