//! Results as text, CSV and JSON. The commands and the app's export share them.

mod chance;
mod check;
mod convergence;
mod fields;
mod findings;
mod game;
mod ladder;
mod table;
mod tabulation;
mod verdict;

use std::io::{self, Write};

pub use chance::Chance;
pub use check::Check;
pub use convergence::Convergence;
pub use findings::findings;
pub use game::{Play, ending};
pub use ladder::{Ladder, Rung};
use serde::{Serializer, ser::SerializeMap};
use serde_json::Value;
pub use tabulation::Tabulation;
pub use verdict::{fit_in_words, headline, p_value_text};

use self::table::Table;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Csv,
    Json,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Text, Self::Csv, Self::Json];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Csv => "csv",
            Self::Json => "json",
        }
    }
}

type Fields = Vec<(&'static str, Value)>;

pub trait Report {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()>;

    /// All of the CSV, and part of the JSON.
    fn table(&self) -> Table<'_>;

    /// The rest of the JSON.
    fn fields(&self) -> Fields;

    fn write(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        match format {
            Format::Text => self.write_text(out)?,
            Format::Csv => self.table().write_csv(out)?,
            Format::Json => {
                let mut json = serde_json::Serializer::pretty(&mut *out);
                let mut object = json.serialize_map(None)?;
                self.fields()
                    .iter()
                    .try_for_each(|(key, value)| object.serialize_entry(key, value))?;
                let table = self.table();
                if let Some(key) = table.json_key {
                    object.serialize_entry(key, &table)?;
                }
                object.end()?;
                writeln!(out)?;
            }
        }
        out.flush()
    }
}
