//! Opens, starts and adds to the file of the My dice tab.

use std::{
    env,
    fs::{self, File},
    io::{self, ErrorKind, Read},
    path::{self, Path, PathBuf},
    sync::mpsc::Sender,
    thread,
};

use super::Message;
use crate::{
    dice::{Roll, Sides, Tally},
    import::{Hints, ImportError, Journal, Layout, Reading, RollFile},
    sim::Run,
    stats::Sample,
    tui::state::{Outcome, RollsFile},
};

/// A file up to this size is read at once, so that keys typed ahead find it open.
const SMALL_FILE_BYTES: u64 = 100_000;

/// What came of reading a file.
pub struct Loaded {
    request: u64,
    outcome: Outcome,
    journal: Option<Journal>,
}

#[derive(Default)]
pub struct Files {
    journal: Option<Journal>,
    /// Counts the requests to open a file. Only the latest one matters.
    request: u64,
}

impl Files {
    pub fn open(
        &mut self,
        name: PathBuf,
        hints: Hints,
        sender: &Sender<Message>,
    ) -> Option<Outcome> {
        self.request += 1;
        let request = self.request;
        let path = resolve(&name).unwrap_or_else(|_| name.clone());
        // Our own lock would make the file read-only.
        self.journal.take_if(|journal| journal.is_at(&path));
        let is_slow = fs::metadata(&path)
            .is_ok_and(|file| !(file.is_dir() || file.is_file()) || file.len() > SMALL_FILE_BYTES);
        let load = move || match load(&path, &hints) {
            Ok((file, journal)) => {
                Loaded { request, outcome: Outcome::Opened(file.into()), journal }
            }
            Err(ImportError::NoSides) => {
                Loaded { request, outcome: Outcome::NeedsSides(name, hints), journal: None }
            }
            Err(error) => {
                let flags = matches!(error, ImportError::Ambiguous(_) | ImportError::NoFit { .. });
                let advice = if flags { " (after dice-tui --open FILE)" } else { "" };
                let refusal = format!("Cannot open {}: {error}{advice}.", name.display());
                Loaded { request, outcome: Outcome::NotOpened(name, refusal), journal: None }
            }
        };
        if !is_slow {
            return self.adopt(load());
        }
        let sender = sender.clone();
        thread::spawn(move || _ = sender.send(Message::Loaded(load().into())));
        None
    }

    pub fn adopt(&mut self, loaded: Loaded) -> Option<Outcome> {
        if loaded.request != self.request {
            return None;
        }
        if matches!(loaded.outcome, Outcome::Opened(_)) {
            self.journal = loaded.journal;
        }
        Some(loaded.outcome)
    }

    pub fn create(&mut self, name: PathBuf, sides: Sides) -> Outcome {
        self.request += 1;
        match resolve(&name).and_then(|path| Ok((Journal::create(&path)?, path))) {
            Ok((journal, path)) => {
                self.journal = Some(journal);
                Outcome::Opened(empty_file(path, sides).into())
            }
            Err(error) => {
                let refusal = write_refusal(&name, &error);
                Outcome::NotOpened(name, refusal)
            }
        }
    }

    pub fn append(&mut self, roll: Roll) -> Outcome {
        let written = self.journal().and_then(|journal| journal.append(roll));
        Outcome::Appended(
            written.map(|()| roll).map_err(|error| format!("Not saved, so not counted: {error}.")),
        )
    }

    pub fn undo(&mut self, sides: Sides) -> Outcome {
        let removed = self.journal().and_then(|journal| journal.undo(sides));
        Outcome::Undone(removed.map_err(|error| format!("Nothing was undone: {error}.")))
    }

    fn journal(&mut self) -> io::Result<&mut Journal> {
        self.journal
            .as_mut()
            .ok_or_else(|| io::Error::other("the file is no longer open; open it again"))
    }
}

fn load(path: &Path, hints: &Hints) -> Result<(RollsFile, Option<Journal>), ImportError> {
    let is_read_plainly =
        hints.columns.is_empty() && hints.layout.is_none_or(|layout| layout == Layout::Pairs);
    let mut journal = if is_read_plainly {
        Journal::resume(path)
    } else {
        Err(io::Error::other("it was opened with --as or --columns"))
    };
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
    let reading = RollFile::open(source)?
        .read(hints, |roll| run.get_or_insert_with(|| Run::new(roll.sides())).push(roll));
    let reading = match (reading, &journal) {
        (Err(ImportError::NoRolls), Err(locked)) if locked.kind() == ErrorKind::WouldBlock => {
            return Err(io::Error::other(locked.to_string()).into());
        }
        (reading, _) => reading?,
    };
    if let (None, Sample::Pairs(grid)) = (&run, &reading.sample) {
        run = Some(grid.clone().into());
    }
    let read_only = journal.as_ref().err().map(ToString::to_string);
    Ok((RollsFile { path: path.into(), reading, run, read_only }, journal.ok()))
}

fn empty_file(path: PathBuf, sides: Sides) -> RollsFile {
    let reading = Reading {
        sample: Sample::Pairs(Tally::new(sides)),
        layout: Layout::Pairs,
        notes: Vec::new(),
    };
    RollsFile { path, reading, run: Some(Run::new(sides)), read_only: None }
}

/// The full path of a typed name, with `~` as in a shell.
pub fn resolve(name: &Path) -> io::Result<PathBuf> {
    match (name.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => Ok(home.join(rest)),
        _ => path::absolute(name),
    }
}

/// The first of `stem.csv`, `stem-2.csv`, … that no file has.
pub fn free_name(stem: &str) -> String {
    let numbered = (2_u32..).map(|number| format!("{stem}-{number}.csv"));
    let mut names = [format!("{stem}.csv")].into_iter().chain(numbered);
    names.find(|name| fs::symlink_metadata(name).is_err()).expect("the names have no end")
}

pub fn write_refusal(name: &Path, error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::AlreadyExists => format!(
            "{} already exists, and was left as it is. Choose another name.",
            name.display()
        ),
        ErrorKind::NotFound => format!("Cannot write {}: there is no such folder.", name.display()),
        _ => format!("Cannot write {}: {error}.", name.display()),
    }
}
