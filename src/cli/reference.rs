//! Shell completions and the man page, both made from the arguments.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;

use super::args::Cli;

pub fn write_completions(shell: Shell, out: &mut dyn Write) -> io::Result<()> {
    // The generator panics if it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "dice-tui", &mut script);
    out.write_all(&script)
}

/// One page: the app's, followed by the options of each command.
pub fn write_man_page(out: &mut dyn Write) -> io::Result<()> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let page = clap_mangen::Man::new(program.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    page.render_options_section(out)?;
    let commands = program
        .get_subcommands()
        .flat_map(|command| [command].into_iter().chain(command.get_subcommands()));
    for command in commands.filter(|command| !command.has_subcommands()) {
        let name = command.get_bin_name().unwrap_or_default().to_uppercase();
        let (page, mut sections) = (clap_mangen::Man::new(command.clone()), Vec::new());
        page.render_description_section(&mut sections)?;
        page.render_synopsis_section(&mut sections)?;
        page.render_options_section(&mut sections)?;
        if command.get_after_help().is_some() {
            page.render_extra_section(&mut sections)?;
        }
        let sections = String::from_utf8_lossy(&sections)
            .replace(".SH EXTRA\n", ".PP\n")
            .replace(".SH ", ".SS ");
        write!(out, ".SH \"{name}\"\n{sections}")?;
    }
    Ok(())
}
