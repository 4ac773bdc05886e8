//! Tests of the crate as a whole.

mod compat;
mod imports;
mod tour;
