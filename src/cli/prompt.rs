//! Questions on standard output, answered on standard input.

use std::io::{self, BufRead, Read, Write};

use anyhow::{Context, Result, ensure};

use super::Usage;
use crate::report::Format;

const MAX_ANSWER_BYTES: u64 = 1_000_000;

/// Asks until `parse` takes an answer, printing each refusal. `None` if the input ends first.
pub fn ask_or_end<T>(
    out: &mut dyn Write,
    question: &str,
    parse: impl Fn(&str) -> Result<T, String>,
) -> Result<Option<T>> {
    loop {
        write!(out, "{question}")?;
        out.flush()?;
        let mut answer = Vec::new();
        let mut input = io::stdin().lock().take(MAX_ANSWER_BYTES);
        if input.read_until(b'\n', &mut answer).context("cannot read the answer")? == 0 {
            writeln!(out)?;
            out.flush()?;
            return Ok(None);
        }
        ensure!(input.limit() > 0, "the answer is longer than the limit of 1 MB");
        match parse(String::from_utf8_lossy(&answer).trim_start_matches('\u{feff}').trim()) {
            Ok(value) => return Ok(Some(value)),
            Err(refusal) => writeln!(out, "{refusal}")?,
        }
    }
}

pub fn ask<T>(
    out: &mut dyn Write,
    question: &str,
    parse: impl Fn(&str) -> Result<T, String>,
) -> Result<T> {
    let question_text = question.trim_end_matches([' ', ':']);
    ask_or_end(out, question, parse)?
        .with_context(|| format!("the input ended without an answer to \"{question_text}\""))
}

/// A prompt would spoil CSV and JSON, so there the flag is needed.
pub fn ensure_may_ask(format: Format, flag: &str) -> Result<()> {
    ensure!(
        format == Format::Text,
        Usage(format!("--format {} asks nothing, so it needs {flag}", format.id()))
    );
    Ok(())
}
