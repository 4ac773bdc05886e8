//! The man page and the shell completions, made from the definitions of the options.

use super::output::Failure;
use clap::Command;
use clap_mangen::Man;
use std::io::{self, Write};

const FILES: &str = "\
.SH FILES
.TP
.I ~/.config/iced-snake
settings.toml, scores.json, state.json, and a folder of levels.
.TP
.I ~/.local/share/iced-snake
The folders of replays and of saves.
.SH ENVIRONMENT
.TP
.B ICED_SNAKE_HOME
One folder for all of the above.
";

/// Print completions for a shell
#[derive(Debug, clap::Args)]
pub struct CompletionArgs {
    #[arg(ignore_case = true)]
    shell: clap_complete::Shell,
}

pub(super) fn completions(args: CompletionArgs, mut command: Command) -> Result<(), Failure> {
    // The script goes to a buffer first, since clap panics if it writes to a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, env!("CARGO_PKG_NAME"), &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// One page for all. Left to itself, clap_mangen would refer to a page for each subcommand.
pub(super) fn man_page(command: Command) -> Result<(), Failure> {
    let mut command = command.disable_help_subcommand(true);
    command.build();

    let output = &mut io::stdout().lock();
    let page = Man::new(command.clone()).section("6");
    page.render_title(output)?;
    page.render_name_section(output)?;
    page.render_synopsis_section(output)?;
    page.render_description_section(output)?;
    page.render_options_section(output)?;

    for subcommand in command.get_subcommands() {
        let mut section = Vec::new();
        let page = Man::new(subcommand.clone());
        page.render_synopsis_section(&mut section)?;
        page.render_description_section(&mut section)?;
        page.render_options_section(&mut section)?;

        writeln!(output, ".SH \"{} COMMAND\"", subcommand.get_name().to_uppercase())?;
        for line in String::from_utf8_lossy(&section).lines() {
            writeln!(output, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
        }
    }

    Ok(output.write_all(FILES.as_bytes())?)
}
