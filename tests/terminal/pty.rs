//! A program in a pseudo-terminal. The benchmarks use this too.

use std::{
    io::{Read, Write},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

pub const APP: &str = env!("CARGO_BIN_EXE_dice-tui");

/// Only a hang takes this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub struct Pty {
    pub master: Box<dyn MasterPty>,
    pub process: Process,
    pub parser: vt100::Parser,
    /// Everything that the program has written so far.
    pub output: Vec<u8>,
    pub first_modes: String,
    keyboard: Box<dyn Write + Send>,
    chunks: Receiver<Vec<u8>>,
}

/// Killed when dropped, so that a failed test leaves nothing running.
pub struct Process(pub Box<dyn Child + Send + Sync>);

impl Drop for Process {
    fn drop(&mut self) {
        if matches!(self.0.try_wait(), Ok(None)) {
            let _ = self.0.kill();
        }
    }
}

pub fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

impl Pty {
    /// The app at 80×24, with arguments split at spaces.
    pub fn app(args: &str) -> Self {
        Self::start(&[APP].into_iter().chain(args.split_whitespace()).collect::<Vec<_>>())
    }

    pub fn start(argv: &[&str]) -> Self {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let mut command = CommandBuilder::from_argv(argv.iter().map(Into::into).collect());
        command.cwd(env!("CARGO_TARGET_TMPDIR"));
        command.env("TERM", "xterm-256color");
        command.env_remove("NO_COLOR");
        let first_modes = format!("{:?}", pair.master.get_termios());
        let process = Process(pair.slave.spawn_command(command).unwrap());

        let (sender, chunks) = mpsc::channel();
        let mut reader = pair.master.try_clone_reader().unwrap();
        thread::spawn(move || {
            let mut buffer = vec![0; 64 << 10];
            while let Ok(length @ 1..) = reader.read(&mut buffer)
                && sender.send(buffer[..length].to_vec()).is_ok()
            {}
        });
        let (keyboard, parser) = (pair.master.take_writer().unwrap(), vt100::Parser::default());
        Self {
            master: pair.master,
            process,
            parser,
            output: Vec::new(),
            first_modes,
            keyboard,
            chunks,
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Takes the next output.
    pub fn read(&mut self, timeout: Duration) -> Result<(), RecvTimeoutError> {
        let chunk = self.chunks.recv_timeout(timeout)?;
        self.parser.process(&chunk);
        self.output.extend(chunk);
        Ok(())
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !self.parser.screen().contents().contains(text) {
            let goes_on = Instant::now() < deadline && self.read(PATIENCE).is_ok();
            assert!(goes_on, "{text:?} never came:\n{}", self.parser.screen().contents());
        }
        self
    }

    /// Reads to the end of the output, and returns the exit status.
    #[track_caller]
    pub fn exit_code(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        while self.read(PATIENCE) != Err(RecvTimeoutError::Disconnected) {
            assert!(Instant::now() < deadline, "the program did not end");
        }
        self.process.0.wait().unwrap().exit_code()
    }

    /// Closes the terminal under the program, which must be drawing: the reading thread lets go
    /// of its end only when more output comes.
    pub fn close(self) -> Process {
        self.process
    }
}
