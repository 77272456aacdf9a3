use std::io;

use super::Layout;
use crate::wording::listed;

/// Why a file was refused. Text from the file is quoted without its control characters.
#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("this is a binary file, not text; save a spreadsheet as CSV")]
    Binary,
    #[error("line {line}: {problem}")]
    Line { line: u64, problem: String },
    #[error("found no rolls: no column holds whole numbers")]
    NoRolls,
    #[error("the die size is not known: give --sides, or add a column named sides")]
    NoSides,
    #[error("this could be {}; say which with {}", listed(.0, "or"), listed(.0.iter().map(|layout| format!("--as {layout}")), "or"))]
    Ambiguous(Vec<Layout>),
    /// The columns are not the ones that the layout needs.
    #[error("{0}")]
    Shape(String),
    /// No layout fits. The cause is that of the likeliest one.
    #[error("{cause}. {advice}")]
    NoFit { cause: Box<Self>, advice: String },
}

impl ImportError {
    pub(super) fn at(line: u64, problem: impl Into<String>) -> Self {
        Self::Line { line, problem: problem.into() }
    }
}
