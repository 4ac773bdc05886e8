//! What the benchmarks need of the inside. No part of the interface: it may
//! change in any release.

pub mod coach;
pub mod daily;
pub mod journey;
mod measure;
pub mod pilot;
pub mod puzzles;
pub mod readers;
pub mod storage;
