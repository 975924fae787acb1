//! A fake GitHub and fixture builders for stayput's tests.
