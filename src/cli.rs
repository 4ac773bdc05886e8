//! The command line: the options of the window, and the subcommands that need none.

mod options;
mod script;
mod solve;

use clap::{Parser, Subcommand};
use std::io::{self, Write};
use std::process::ExitCode;

/// Snake for the desktop. With no arguments it opens the game: press Space.
#[derive(Debug, Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(flatten)]
    game: options::GameOptions,

    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, Subcommand)]
enum Command {
    Script(script::Args),
    Solve(solve::Args),
}

/// Why a command did not do its job.
#[derive(Debug, thiserror::Error)]
enum Failure {
    /// The options make no sense together. Exit status 2, as for clap's own.
    #[error("{0}")]
    Usage(String),
    /// Exit status 1.
    #[error("{0}")]
    Failed(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

/// Runs the `iced-snake` program on the arguments of this process.
pub fn run() -> ExitCode {
    let cli = Cli::parse();

    let result = match cli.command {
        Some(Command::Script(args)) => script::run(args),
        Some(Command::Solve(args)) => solve::run(args),
        None => cli.game.plan().map(drop),
    };

    match result {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading has seen enough, as `head` does.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            let _ = writeln!(io::stderr(), "error: {failure}");
            ExitCode::from(if matches!(failure, Failure::Usage(_)) { 2 } else { 1 })
        }
    }
}
