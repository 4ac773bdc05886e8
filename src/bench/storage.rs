//! Stores of a given size.
