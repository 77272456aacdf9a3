//! Reads a file for the My dice tab, and locks it if more rolls can go into it.

use std::{
    fs::File,
    io::{self, ErrorKind, Read},
    path::{Path, PathBuf},
    sync::Weak,
};

use crate::{
    dice::{Sides, Tally},
    import::{Hints, ImportError, Journal, Layout, Reading, RollFile},
    sim::Run,
    stats::Sample,
    tui::state::RollsFile,
};

/// What came of reading a file.
pub struct Loaded {
    /// Dead once nobody waits for the file any more.
    pub token: Weak<()>,
    pub result: Result<(RollsFile, Option<Journal>), ImportError>,
}

/// A file that fails to read once its token is dead.
struct Abandonable<'a>(Box<dyn Read + 'a>, &'a Weak<()>);

impl Read for Abandonable<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.1.strong_count() == 0 {
            Err(io::Error::other("abandoned"))
        } else {
            self.0.read(buffer)
        }
    }
}

pub fn load(path: &Path, hints: &Hints, token: Weak<()>) -> Loaded {
    Loaded { result: read(path, hints, &token), token }
}

fn read(
    path: &Path,
    hints: &Hints,
    token: &Weak<()>,
) -> Result<(RollsFile, Option<Journal>), ImportError> {
    let mut journal = Journal::resume(path);
    if let Ok(open) = &mut journal
        && open.is_empty()?
    {
        return Ok((
            empty_file(path.into(), hints.sides.ok_or(ImportError::NoSides)?),
            journal.ok(),
        ));
    }
    let source: Box<dyn Read> = match &journal {
        Ok(journal) => Box::new(journal.contents()?),
        Err(_) => Box::new(File::open(path)?),
    };
    let mut run = None;
    let reading = RollFile::open(Abandonable(source, token))?
        .read(hints, |roll| run.get_or_insert_with(|| Run::new(roll.sides())).push(roll));
    let reading = match (reading, &journal) {
        // A file that another copy has only just started.
        (Err(ImportError::NoRolls), Err(locked)) if locked.kind() == ErrorKind::WouldBlock => {
            return Err(io::Error::other(locked.to_string()).into());
        }
        (reading, _) => reading?,
    };
    if journal.is_ok() && (reading.layout != Layout::Pairs || !hints.columns.is_empty()) {
        journal = Err(io::Error::other("it was not read as plain pairs"));
    }
    if let (None, Sample::Pairs(grid)) = (&run, &reading.sample) {
        run = Some(grid.clone().into());
    }
    let read_only = journal.as_ref().err().map(ToString::to_string);
    Ok((RollsFile { path: path.into(), reading, run, read_only }, journal.ok()))
}

pub fn empty_file(path: PathBuf, sides: Sides) -> RollsFile {
    let reading = Reading {
        sample: Sample::Pairs(Tally::new(sides)),
        layout: Layout::Pairs,
        notes: Vec::new(),
    };
    RollsFile { path, reading, run: Some(Run::new(sides)), read_only: None }
}
