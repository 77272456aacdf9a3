//! The file that the app adds typed rolls to.

use std::{
    fs::{self, File, Metadata, TryLockError},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

use same_file::Handle;

use crate::dice::{Roll, Sides};

const HEADER: &str = "sides,die1,die2";

/// Enough of the file's end to hold its last roll and the blank lines after it.
const TAIL_BYTES: u64 = 4096;

/// A CSV file of pairs, locked against other copies of the app for as long as this value lives.
#[derive(Debug)]
pub(crate) struct Journal {
    file: File,
    path: PathBuf,
    identity: Handle,
    /// The length and time that this program's last write left.
    stamp: (u64, Option<SystemTime>),
}

impl Journal {
    /// Starts a file. Fails if the name is taken.
    pub fn create(path: &Path) -> io::Result<Self> {
        let file = File::options().read(true).write(true).create_new(true).open(path)?;
        let started = Self::lock(file, path).and_then(|mut journal| {
            journal.write_at_end(&format!("{HEADER}\n"))?;
            Ok(journal)
        });
        started.inspect_err(|_| _ = fs::remove_file(path))
    }

    /// Continues a file, or says why it can only be read.
    pub fn resume(path: &Path) -> io::Result<Self> {
        let mut start = Vec::new();
        if fs::metadata(path)?.is_file() {
            File::open(path)?.take(64).read_to_end(&mut start)?;
        }
        let start = String::from_utf8_lossy(&start);
        let first_line = start.trim_start_matches('\u{feff}').lines().next();
        if !first_line.is_some_and(|line| line.eq_ignore_ascii_case(HEADER)) {
            return Err(io::Error::other(format!(
                "only a file with the header {HEADER} takes more rolls"
            )));
        }
        Self::lock(File::options().read(true).write(true).open(path)?, path)
    }

    fn lock(file: File, path: &Path) -> io::Result<Self> {
        file.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => {
                io::Error::new(io::ErrorKind::WouldBlock, "another dice-tui has it open")
            }
            TryLockError::Error(error) => error,
        })?;
        let identity = Handle::from_file(file.try_clone()?)?;
        Ok(Self { stamp: stamp(&file.metadata()?), path: path.into(), identity, file })
    }

    pub fn is_at(&self, path: &Path) -> bool {
        // Opening a pipe to compare it would wait for its writer.
        path.is_file() && Handle::from_path(path).is_ok_and(|handle| handle == self.identity)
    }

    /// Whether there is nothing after the header.
    pub fn is_empty(&mut self) -> io::Result<bool> {
        Ok(String::from_utf8_lossy(&self.tail()?).trim().lines().count() == 1
            && self.stamp.0 <= TAIL_BYTES)
    }

    /// The whole file. Where locks are mandatory, only this handle can read it.
    pub fn contents(&self) -> io::Result<impl Read> {
        (&self.file).rewind()?;
        Ok(&self.file)
    }

    /// Returns once the roll is on disk. After a failure the file is as it was.
    pub fn append(&mut self, roll: Roll) -> io::Result<()> {
        let tail = self.tail()?;
        let line_end = if tail.contains(&b'\r') { "\r\n" } else { "\n" };
        let line_start = if tail.ends_with(b"\n") { "" } else { line_end };
        let [first, second] = roll.faces();
        self.write_at_end(&format!("{line_start}{},{first},{second}{line_end}", roll.sides()))
    }

    /// Removes the last roll from the file and returns it.
    pub fn undo(&mut self, sides: Sides) -> io::Result<Roll> {
        let tail = self.tail()?;
        let text = tail.trim_ascii_end();
        let line_start = text.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        let line = String::from_utf8_lossy(&text[line_start..]);
        let roll = match line.split(',').map(|cell| cell.trim().parse()).collect::<Vec<_>>()[..] {
            [Ok(size), Ok(first), Ok(second)] if size == sides as u64 => {
                Roll::new(sides, first, second)
            }
            _ => None,
        };
        let roll =
            roll.ok_or_else(|| io::Error::other("the file's last line is not a plain roll"))?;
        self.cut_to(self.stamp.0 - (tail.len() - line_start) as u64)?;
        Ok(roll)
    }

    /// The end of the file, provided that nothing else has changed it. An editor may have put
    /// another file in its place, and rolls written to the old one would be lost.
    fn tail(&mut self) -> io::Result<Vec<u8>> {
        if !self.is_at(&self.path) || stamp(&self.file.metadata()?) != self.stamp {
            return Err(io::Error::other(
                "another program changed or moved the file; open it again",
            ));
        }
        self.file.seek(SeekFrom::Start(self.stamp.0.saturating_sub(TAIL_BYTES)))?;
        let mut tail = Vec::new();
        self.file.read_to_end(&mut tail)?;
        Ok(tail)
    }

    fn write_at_end(&mut self, text: &str) -> io::Result<()> {
        let length = self.file.seek(SeekFrom::End(0))?;
        match self.file.write_all(text.as_bytes()).and_then(|()| self.settle()) {
            Ok(()) => Ok(()),
            Err(error) => {
                // Half a line would read as a wrong roll.
                let _ = self.cut_to(length);
                Err(error)
            }
        }
    }

    fn cut_to(&mut self, length: u64) -> io::Result<()> {
        self.file.set_len(length)?;
        self.settle()
    }

    fn settle(&mut self) -> io::Result<()> {
        self.file.sync_data()?;
        self.stamp = stamp(&self.file.metadata()?);
        Ok(())
    }
}

fn stamp(metadata: &Metadata) -> (u64, Option<SystemTime>) {
    (metadata.len(), metadata.modified().ok())
}
