use std::io::Write;

use anyhow::Result;

use super::{args::CheckArgs, input::Input, remark};
use crate::{
    report::{Check, Format, Report},
    stats::Fairness,
};

pub fn run(args: CheckArgs, out: &mut dyn Write) -> Result<()> {
    let reading = Input::open(&args.file)?.read(&args.reading.hints(args.sides), |_| ())?;
    let fairness = Fairness::of(&reading.sample);
    if args.output.format == Format::Csv {
        remark(format!("{} Verdict: {}.", reading.account(), fairness.verdict.id()));
    }
    Ok(Check { reading: &reading, fairness: &fairness }.write(args.output.format, out)?)
}
