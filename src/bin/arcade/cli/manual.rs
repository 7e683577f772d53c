//! Shell completions and the manual page, made from the command line's own definition.

use std::io;

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use crate::shell::error::CliError;
use crate::shell::stdout;

/// Prints the completion script for a shell.
pub fn print_completions(mut cli: Command, shell: Shell) -> Result<(), CliError> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut cli, "arcade", &mut script);
    stdout::print(script)
}

/// Prints one manual page for all the commands.
pub fn print_man_page(cli: Command) -> Result<(), CliError> {
    stdout::print(man_page(cli).map_err(|error| CliError::Other(error.to_string()))?)
}

/// The page in roff: the shared options, and then a section for each command.
fn man_page(cli: Command) -> io::Result<Vec<u8>> {
    let mut page = Vec::new();
    let man = Man::new(cli.clone().disable_help_subcommand(true));
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    for command in cli.get_subcommands() {
        write_command(command, "", &mut page)?;
    }
    write_after_help(&cli, ".SH NOTES", &mut page)?;
    Ok(page)
}

/// Writes the section of one command, and those of the commands under it.
fn write_command(command: &Command, parent: &str, page: &mut Vec<u8>) -> io::Result<()> {
    let name = format!("{parent} {}", command.get_name());
    let about = command.get_about().map(ToString::to_string).unwrap_or_default();
    let usage = command.clone().bin_name(format!("arcade{name}")).render_usage().to_string();
    let mut heading = Roff::new();
    heading.control("SH", [format!("ARCADE{}", name.to_uppercase()).as_str()]);
    heading
        .text([bold(usage.trim_start_matches("Usage: "))])
        .control("PP", [])
        .text([roman(about)]);
    heading.to_writer(page)?;

    let mut options = Vec::new();
    Man::new(command.clone().disable_help_flag(true)).render_options_section(&mut options)?;
    // The options belong to this section, not to one of their own.
    let options = String::from_utf8_lossy(&options).into_owned();
    page.extend(
        options
            .lines()
            .filter(|line| !line.starts_with(".SH"))
            .flat_map(|line| line.bytes().chain(*b"\n")),
    );
    write_after_help(command, ".PP", page)?;
    command.get_subcommands().try_for_each(|inner| write_command(inner, &name, page))
}

/// Writes what follows a command's `--help`, line for line, after a roff request.
fn write_after_help(command: &Command, request: &str, page: &mut Vec<u8>) -> io::Result<()> {
    let Some(text) = command.get_after_help() else { return Ok(()) };
    page.extend(request.bytes().chain(*b"\n"));
    Roff::new().control("nf", []).text([roman(text.to_string())]).control("fi", []).to_writer(page)
}
