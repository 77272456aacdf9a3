//! Holds the file of the My dice tab, and writes to it.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::{Arc, mpsc::Sender},
    thread,
};

use super::{
    Message,
    loading::{Loaded, empty_file, load},
    paths::{resolve, write_refusal},
};
use crate::{
    dice::{Roll, Sides},
    import::{Hints, ImportError, Journal},
    tui::state::Outcome,
};

/// A file up to this size is read at once, so that keys typed ahead find it open.
const SMALL_FILE_BYTES: u64 = 200_000;

#[derive(Default)]
pub struct Files {
    journal: Option<Journal>,
    /// A file goes on being read for as long as this token lives.
    token: Arc<()>,
}

impl Files {
    pub fn open(
        &mut self,
        name: PathBuf,
        hints: Hints,
        sender: &Sender<Message>,
    ) -> Option<Outcome> {
        let path = resolve(&name).unwrap_or(name);
        // Our own lock would make the file read-only.
        self.journal.take_if(|journal| journal.is_at(&path));
        let token = Arc::downgrade(&self.token);
        let is_slow = |file: fs::Metadata| {
            !file.is_dir() && (!file.is_file() || file.len() > SMALL_FILE_BYTES)
        };
        if !fs::metadata(&path).is_ok_and(is_slow) {
            return self.adopt(load(&path, &hints, token));
        }
        let sender = sender.clone();
        thread::spawn(move || _ = sender.send(Message::Loaded(load(&path, &hints, token).into())));
        None
    }

    pub fn abandon_opening(&mut self) {
        self.token = Arc::default();
    }

    pub fn adopt(&mut self, loaded: Loaded) -> Option<Outcome> {
        loaded.token.upgrade()?;
        Some(match loaded.result {
            Ok((file, journal)) => {
                self.journal = journal;
                Outcome::Opened(file.into())
            }
            Err(ImportError::NoSides) => Outcome::NeedsSides,
            Err(error) => {
                let error = error.to_string();
                let flags = if error.contains(" --") {
                    " Such flags go after dice-tui --open FILE."
                } else {
                    ""
                };
                Outcome::NotOpened(format!("Cannot open it: {error}.{flags}"))
            }
        })
    }

    pub fn create(&mut self, name: &Path, sides: Sides) -> Outcome {
        match resolve(name).and_then(|path| Ok((Journal::create(&path)?, path))) {
            Ok((journal, path)) => {
                self.journal = Some(journal);
                Outcome::Opened(empty_file(path, sides).into())
            }
            Err(error) => Outcome::NotWritten(write_refusal(name, &error)),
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
