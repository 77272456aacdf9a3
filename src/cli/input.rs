//! A file of rolls named on the command line. Its refusals start with its name.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, Result};

use super::Usage;
use crate::{
    dice::{Roll, Sides},
    import::{Hints, ImportError, Reading, RollFile},
};

pub const STANDARD_INPUT: &str = "-";

pub struct Input {
    name: String,
    file: RollFile<Box<dyn Read>>,
}

impl Input {
    pub fn open(path: &Path) -> Result<Self> {
        let (name, source): (_, io::Result<Box<dyn Read>>) = match path == STANDARD_INPUT {
            true => ("standard input".into(), Ok(Box::new(io::stdin().lock()))),
            false => (path.display().to_string(), File::open(path).map(|file| Box::new(file) as _)),
        };
        let file = source
            .map_err(ImportError::from)
            .and_then(RollFile::open)
            .with_context(|| name.clone())?;
        Ok(Self { name, file })
    }

    pub fn sides(&self) -> Result<Option<Sides>> {
        self.file.sides().with_context(|| self.name.clone())
    }

    pub fn read(self, hints: &Hints, each_pair: impl FnMut(Roll)) -> Result<Reading> {
        match self.file.read(hints, each_pair) {
            Err(error @ ImportError::NoSides) => Err(Usage(error.to_string())).context(self.name),
            result => result.context(self.name),
        }
    }
}
