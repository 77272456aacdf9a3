//! Writes the current tab through the same reports as the commands.

use std::{
    fs::File,
    io::{self, BufWriter, Write},
    path::Path,
};

use super::paths::{resolve, write_refusal};
use crate::{
    report::{Check, Convergence, Format, Play, Report, Tabulation},
    stats::Fairness,
    tui::state::{App, Export, Outcome, Tab},
};

/// The file gets its name only once it is whole, and only if that is free.
pub fn save(app: &App, what: Export, name: &Path) -> Outcome {
    let is_json = name.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
    let saved = resolve(name).and_then(|path| {
        // A file of our own making has the usual permissions; the library's would be private.
        let create = |path: &Path| File::create_new(path);
        let mut draft = tempfile::Builder::new().make_in(path.parent().unwrap_or(&path), create)?;
        write(
            app,
            what,
            if is_json { Format::Json } else { Format::Csv },
            &mut BufWriter::new(draft.as_file_mut()),
        )?;
        draft.as_file().sync_all()?;
        draft.persist_noclobber(&path)?;
        Ok(path)
    });
    saved.map_or_else(|error| Outcome::NotWritten(write_refusal(name, &error)), Outcome::Exported)
}

fn write(app: &App, what: Export, format: Format, out: &mut dyn Write) -> io::Result<()> {
    let shown = app.selected();
    match app.tab {
        _ if what == Export::Ladder => {
            app.runs.ladder_report().ok_or(io::ErrorKind::NotFound)?.write(format, out)
        }
        Tab::Game => {
            let games = app.games();
            let rolls_before = games.pooled.tally().rolls() - games.current.tally().rolls();
            Play { game: &games.current, seed: Some(app.seed), rolls_before, rolls_left: 0 }
                .write(format, out)
        }
        Tab::Tabulation => {
            Tabulation { tally: shown.run.tally(), seed: shown.seed }.write(format, out)
        }
        Tab::Convergence => {
            Convergence { run: shown.run, seed: shown.seed, tag: app.tag }.write(format, out)
        }
        Tab::MyDice => {
            let reading = &app.my_dice.file.as_ref().ok_or(io::ErrorKind::NotFound)?.reading;
            let current = app.my_dice.fairness().filter(|_| !app.my_dice.awaits_verdict()).cloned();
            let fairness = current.unwrap_or_else(|| Fairness::of(&reading.sample));
            Check { reading, fairness: &fairness }.write(format, out)
        }
    }
}
