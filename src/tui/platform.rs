//! Signals and job control: all the code that only Unix has.

/// The status that a closed terminal ends the app with, as SIGHUP would.
pub const HANG_UP: i32 = 1;

pub const CAN_SUSPEND: bool = cfg!(unix);

#[derive(Debug, Clone, Copy)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix sends signals"))]
pub enum Signal {
    End(i32),
    Continue,
}

pub use system::JobControl;

#[cfg(unix)]
mod system {
    use std::{
        io,
        sync::{
            Arc,
            atomic::{AtomicBool, Ordering::SeqCst},
        },
        thread,
        time::Duration,
    };

    use rustix::{process, termios::tcgetpgrp};

    use signal_hook::{consts::*, flag, iterator::Signals};

    use super::Signal;

    const BACKGROUND_POLL: Duration = Duration::from_millis(50);
    const ENDING: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

    pub struct JobControl {
        is_suspended: Arc<AtomicBool>,
    }

    impl JobControl {
        /// Starts passing signals to `send`.
        pub fn new(send: impl Fn(Signal) + Send + 'static) -> io::Result<Self> {
            let is_suspended = Arc::new(AtomicBool::new(false));
            for signal in ENDING {
                flag::register_conditional_shutdown(
                    signal,
                    128 + signal,
                    Arc::clone(&is_suspended),
                )?;
            }
            let mut signals = Signals::new(ENDING.into_iter().chain([SIGCONT, SIGXFSZ]))?;
            thread::Builder::new().spawn(move || {
                for signal in &mut signals {
                    match signal {
                        SIGCONT => send(Signal::Continue),
                        // Caught only so that a write past a size limit fails like any other.
                        SIGXFSZ => {}
                        _ => send(Signal::End(signal)),
                    }
                }
            })?;
            Ok(Self { is_suspended })
        }

        /// Stops the whole job, as Ctrl-Z does, and returns once it is in the foreground again.
        /// Meanwhile a signal ends the process at once, since there is nothing to restore.
        pub fn suspend(&self) -> io::Result<()> {
            self.is_suspended.store(true, SeqCst);
            process::kill_current_process_group(process::Signal::TSTP)?;
            // After `bg` or `kill`, touching the terminal would only stop the job again.
            while tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != process::getpgrp()) {
                thread::sleep(BACKGROUND_POLL);
            }
            self.is_suspended.store(false, SeqCst);
            Ok(())
        }
    }
}

#[cfg(not(unix))]
mod system {
    use std::io;

    pub struct JobControl;

    impl JobControl {
        pub fn new(_: impl Fn(super::Signal)) -> io::Result<Self> {
            Ok(Self)
        }

        pub fn suspend(&self) -> io::Result<()> {
            Ok(())
        }
    }
}
