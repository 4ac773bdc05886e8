//! The changes that `update` makes to the model, as its methods.
//!
//! Each returns a task, whether or not it needs one today, so that every arm of `update` is one line.

mod run;
mod screens;
mod sharing;
mod start;
mod stored;
