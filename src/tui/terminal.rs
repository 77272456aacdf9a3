//! Takes over the terminal, and gives it back however the app ends.

use std::{
    io::{self, BufWriter, IsTerminal, Stdout, Write},
    mem::ManuallyDrop,
    panic, process,
};

use crossterm::{
    cursor::Show,
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    execute,
    terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode},
};
use ratatui::{Frame, Terminal, backend::CrosstermBackend};

/// The status that a panic on the main thread gives.
const PANICKED: i32 = 101;

/// Large enough to send a whole frame in one write.
const FRAME_BYTES: usize = 256 << 10;

/// Also turns false once the terminal has been closed.
pub fn has_terminal() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

pub struct TerminalGuard {
    /// Never dropped: its drop prints if the terminal is gone, which aborts the process.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    mouse: bool,
}

impl TerminalGuard {
    pub fn new(mouse: bool) -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            // Held to the end, so that no other thread draws over the shell.
            let _out = io::stdout().lock();
            restore(mouse);
            report(info);
            process::exit(PANICKED);
        }));
        let backend = CrosstermBackend::new(BufWriter::with_capacity(FRAME_BYTES, io::stdout()));
        let mut guard = Self { terminal: ManuallyDrop::new(Terminal::new(backend)?), mouse };
        guard.take_over()?;
        Ok(guard)
    }

    /// Also after a stop, when the shell has put the modes back and written on the screen.
    pub fn take_over(&mut self) -> io::Result<()> {
        // crossterm skips raw mode if it believes that is still on.
        disable_raw_mode()?;
        enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen)?;
        // This can fail on Windows, where crossterm reports no pastes in any case.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        if self.mouse {
            execute!(io::stdout(), EnableMouseCapture)?;
        }
        // Forces a full redraw. `clear` would wait for a reply that the input thread takes.
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }

    pub fn give_back(&mut self) {
        let _ = self.terminal.backend_mut().flush();
        restore(self.mouse);
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.terminal.draw(draw).map(drop)
    }
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        self.give_back();
    }
}

/// Tries every step, since the terminal may be gone or lack one of them.
fn restore(mouse: bool) {
    if mouse {
        let _ = execute!(io::stdout(), DisableMouseCapture);
    }
    let _ = execute!(io::stdout(), DisableBracketedPaste);
    let _ = execute!(io::stdout(), LeaveAlternateScreen, Show);
    let _ = disable_raw_mode();
}
