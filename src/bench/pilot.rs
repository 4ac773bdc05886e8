//! Benchmarks of the computer players.
