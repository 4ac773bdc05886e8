//! The command line: the options of the window, and the subcommands that need none.

mod backup;
mod input;
mod journey;
mod levels;
mod manual;
mod options;
mod output;
mod puzzles;
mod review;
mod scores;
pub mod script;
mod share;
mod solve;
mod values;
mod verify;
#[cfg(feature = "gui")]
mod window;

#[cfg(feature = "gui")]
use crate::app;
use clap::{CommandFactory, Parser, Subcommand};
use output::Failure;
use std::io::{self, Write};
use std::path::PathBuf;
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
    Journey(journey::Args),
    Levels(levels::Args),
    Puzzles(puzzles::Args),
    /// Watch a replay in the window
    Watch {
        /// A .replay file, or the code of a run
        file: PathBuf,
    },
    Verify(verify::Args),
    Review(review::Args),
    Share(share::Args),
    /// Save all scores, medals, settings, mazes and runs as one file
    Backup {
        file: PathBuf,
    },
    /// Add what a backup holds to what is here
    Restore {
        file: PathBuf,
    },
    Solve(solve::Args),
    Script(script::Args),
    Completions(manual::CompletionArgs),
    /// Print the man page
    Man,
}

/// Runs the `iced-snake` program on the arguments of this process.
pub fn run() -> ExitCode {
    let cli = Cli::parse();

    let result = match cli.command {
        #[cfg(feature = "gui")]
        None if cli.autopilot => window::demonstrate(&cli.game).and_then(open_window),
        #[cfg(feature = "gui")]
        None => window::play(&cli.game).and_then(open_window),
        #[cfg(feature = "gui")]
        Some(Command::Watch { file }) => window::watch(&file).and_then(open_window),
        #[cfg(not(feature = "gui"))]
        None | Some(Command::Watch { .. }) => Err(Failure::NoWindow),
        Some(Command::Scores(args)) => scores::run(args),
        Some(Command::Journey(args)) => journey::run(args),
        Some(Command::Levels(args)) => levels::run(args),
        Some(Command::Puzzles(args)) => puzzles::run(args),
        Some(Command::Verify(args)) => verify::run(args),
        Some(Command::Review(args)) => review::run(args),
        Some(Command::Share(args)) => share::run(args),
        Some(Command::Backup { file }) => backup::save(&file),
        Some(Command::Restore { file }) => backup::restore(&file),
        Some(Command::Solve(args)) => solve::run(args),
        Some(Command::Script(args)) => script::run(args),
        Some(Command::Completions(args)) => manual::completions(args, Cli::command()),
        Some(Command::Man) => manual::man_page(Cli::command()),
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

#[cfg(feature = "gui")]
fn open_window(launch: app::Launch) -> Result<(), Failure> {
    #[cfg(windows)]
    crate::platform::console::close_if_unshared();

    Ok(app::run(launch)?)
}
