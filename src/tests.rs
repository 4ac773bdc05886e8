//! Tests of the crate as a whole.

pub mod child;
mod compat;
mod imports;
pub mod journey;
mod tour;
