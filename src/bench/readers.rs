//! Every reader, for fuzzing.
