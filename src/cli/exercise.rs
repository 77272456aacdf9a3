//! The two problems without dice.

use std::io::{self, Read, Write};

use anyhow::Result;
use clap::Subcommand;

use super::prompt::ask;
use crate::stats::parse_whole;

#[derive(Debug, Subcommand)]
pub enum Exercise {
    /// List the even numbers from the smaller of two to the larger, ends included
    #[command(
        allow_negative_numbers = true,
        after_help = "Example:\n  dice-tui exercise evens 7 -4"
    )]
    Evens {
        /// One end [default: ask]
        #[arg(value_parser = parse_end)]
        a: Option<i64>,
        /// The other end [default: ask]
        #[arg(value_parser = parse_end)]
        b: Option<i64>,
    },
    /// Draw a trapezoid of stars
    #[command(
        allow_negative_numbers = true,
        after_help = "Example:\n  dice-tui exercise trapezoid 4"
    )]
    Trapezoid {
        /// The number of rows [default: ask]
        #[arg(value_parser = parse_depth)]
        depth: Option<u64>,
    },
}

pub fn run(exercise: Exercise, out: &mut impl Write) -> Result<()> {
    match exercise {
        Exercise::Evens { a, b } => {
            let a = a.map_or_else(|| ask(out, "Enter a number: ", parse_end), Ok)?;
            let b = b.map_or_else(|| ask(out, "Enter another number: ", parse_end), Ok)?;
            (a.min(b)..=a.max(b))
                .filter(|number| number % 2 == 0)
                .try_for_each(|even| writeln!(out, "{even}"))?;
        }
        Exercise::Trapezoid { depth } => {
            let depth = depth.map_or_else(|| ask(out, "Enter a depth: ", parse_depth), Ok)?;
            for row in 1..=depth {
                io::copy(&mut io::repeat(b' ').take(depth - row), out)?;
                io::copy(&mut io::repeat(b'*').take(2 * row + 1), out)?;
                writeln!(out)?;
            }
        }
    }
    Ok(())
}

fn parse_end(text: &str) -> Result<i64, String> {
    text.trim().parse().map_err(|_| {
        format!("Invalid number: give a whole number from {} to {}.", i64::MIN, i64::MAX)
    })
}

fn parse_depth(text: &str) -> Result<u64, String> {
    let depth = parse_whole(text).ok().filter(|&depth| depth > 0);
    depth.ok_or_else(|| "Invalid depth: give a whole number from 1 to 10^15.".into())
}
