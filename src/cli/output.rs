//! How a command answers.

use std::io::{self, Write};

/// Why a command did not do its job.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The options make no sense together. Exit status 2, as for clap's own.
    #[error("{0}")]
    Usage(String),
    /// The command failed, and the program exits with status 1.
    #[error("{0}")]
    Failed(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[cfg(feature = "gui")]
    #[error(transparent)]
    Window(#[from] crate::app::Error),
    #[cfg(not(feature = "gui"))]
    #[error("this build has no window: build it with the `gui` feature")]
    NoWindow,
}

/// Writes a value as one line of JSON.
pub fn print_json(output: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *output, value)?;
    writeln!(output)
}
