//! Input, signals and background work all report over one channel, which this loop sleeps on.

use std::{
    sync::mpsc::Sender,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};

use super::{
    Options, Session,
    platform::{HANG_UP, JobControl, Signal},
    services::Message,
    session::Request,
    terminal::{TerminalGuard, has_terminal},
};

/// Animation draws no more often than this, and a flood of input no less often.
const FRAME: Duration = Duration::from_millis(16);

/// How often to see whether the terminal is still there, since SIGHUP may never come.
const WATCH_INTERVAL: Duration = Duration::from_millis(250);

/// Runs the app until the user quits (`None`) or a signal ends it (its number).
pub fn run(options: Options) -> Result<Option<i32>> {
    let mouse = options.mouse;
    let mut session = Session::new(options);
    match drive(&mut session, mouse) {
        Err(_) if !has_terminal() => Ok(Some(HANG_UP)),
        result => result.context("cannot use the terminal"),
    }
}

fn drive(session: &mut Session, mouse: bool) -> std::io::Result<Option<i32>> {
    let signals = session.sender();
    let job = JobControl::new(move |signal| _ = signals.send(Message::Signal(signal)))?;
    let mut terminal = TerminalGuard::new(mouse)?;
    // Starts crossterm's watch on the window's size before the first frame reads that size.
    crossterm::event::poll(Duration::ZERO)?;
    let input = session.sender();
    thread::Builder::new().spawn(move || forward_input(&input))?;

    let start = Instant::now();
    let mut drawn_at = Duration::ZERO;
    let mut stopped_itself = false;
    while has_terminal() {
        session.tick(start.elapsed());
        if session.needs_drawing() {
            terminal.draw(|frame| session.draw(frame))?;
            drawn_at = start.elapsed();
        }
        let until_tick = session
            .next_tick()
            .map(|tick| tick.max(drawn_at + FRAME).saturating_sub(start.elapsed()));
        let mut message =
            session.receive(until_tick.map_or(WATCH_INTERVAL, |wait| wait.min(WATCH_INTERVAL)));
        let frame_due = start.elapsed() + FRAME;
        while let Some(received) = message {
            match session.handle(received, start.elapsed()) {
                Some(Request::Quit) => return Ok(None),
                Some(Request::Fail(error)) => return Err(error),
                Some(Request::Signal(Signal::End(signal))) => return Ok(Some(signal)),
                Some(Request::Signal(Signal::Continue)) if stopped_itself => stopped_itself = false,
                Some(Request::Signal(Signal::Continue)) => terminal.take_over()?,
                Some(Request::Suspend) => {
                    terminal.give_back();
                    job.suspend()?;

                    // Not left to SIGCONT: without job control there is no stop and no signal.
                    terminal.take_over()?;
                    stopped_itself = true;
                }
                None => {}
            }
            message =
                (start.elapsed() < frame_due).then(|| session.receive(Duration::ZERO)).flatten();
        }
    }
    Ok(Some(HANG_UP))
}

/// Reading blocks on half an escape sequence, so it has a thread of its own.
fn forward_input(sender: &Sender<Message>) {
    loop {
        let event = crossterm::event::read();
        let failed = event.is_err();
        if sender.send(Message::Input(event)).is_err() || failed {
            return;
        }
    }
}
