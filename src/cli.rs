//! The command line: the options of the window, and the subcommands that need none.

mod levels;
mod manual;
mod options;
mod scores;
pub mod script;
mod solve;
mod verify;
mod window;

use clap::{Parser, Subcommand};
use std::io::{self, Write};
use std::process::ExitCode;

/// Snake for the desktop. With no arguments it opens the game: press Space.
#[derive(Debug, Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = AFTER_HELP)]
struct Cli {
    /// Let the computer play
    #[arg(long)]
    autopilot: bool,

    #[command(flatten)]
    game: options::GameOptions,

    #[command(subcommand)]
    command: Option<Command>,
}

const AFTER_HELP: &str = "Game options hold for one launch only. Scores and settings are kept in \
    the config directory, or in the folder that ICED_SNAKE_HOME names.";

#[derive(Debug, Subcommand)]
enum Command {
    Scores(scores::Args),
    Levels(levels::Args),
    Watch(window::WatchArgs),
    Verify(verify::Args),
    Solve(solve::Args),
    Script(script::Args),
    Completions(manual::CompletionArgs),
    /// Print the man page
    Man,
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

impl Failure {
    fn in_file(path: &std::path::Path, cause: impl std::fmt::Display) -> Self {
        Self::Failed(format!("{}: {cause}", crate::text::path(path)))
    }
}

/// Runs the `iced-snake` program on the arguments of this process.
pub fn run() -> ExitCode {
    #[cfg(windows)]
    attach_console();

    let cli = Cli::parse();

    let result = match cli.command {
        None => window::play(&cli.game, cli.autopilot),
        Some(Command::Scores(args)) => scores::run(args),
        Some(Command::Levels(args)) => levels::run(args),
        Some(Command::Watch(args)) => window::watch(args),
        Some(Command::Verify(args)) => verify::run(args),
        Some(Command::Solve(args)) => solve::run(args),
        Some(Command::Script(args)) => script::run(args),
        Some(Command::Completions(args)) => manual::completions(args),
        Some(Command::Man) => manual::man_page(),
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

/// Writes a value as one line of JSON.
fn print_json(output: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *output, value)?;
    writeln!(output)
}

/// The program has no console of its own, so that none opens beside the game.
/// Started from one, it prints there.
#[cfg(windows)]
fn attach_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};

    #[expect(unsafe_code, reason = "the call takes no pointer, and fails harmlessly")]
    unsafe {
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
}
