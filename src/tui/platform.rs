//! Signals and job control: all the code that only Unix has.

/// The status that a closed terminal ends the app with, as SIGHUP would.
pub const HANG_UP: i32 = 1;

#[derive(Debug, Clone, Copy)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix sends signals"))]
pub enum Signal {
    End(i32),
    Continue,
}

cfg_select! {
    unix => {
        use signal_hook::{consts::*, iterator::Signals};

        pub const CAN_SUSPEND: bool = true;

        pub fn forward_signals(send: impl Fn(Signal) + Send + 'static) -> std::io::Result<()> {
            let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGCONT, SIGXFSZ])?;
            std::thread::Builder::new().spawn(move || {
                for signal in &mut signals {
                    match signal {
                        SIGCONT => send(Signal::Continue),
                        // Caught only so that a write past a size limit fails like any other.
                        SIGXFSZ => {}
                        _ => send(Signal::End(signal)),
                    }
                }
            })?;
            Ok(())
        }

        /// Stops the whole job, as Ctrl-Z does, and returns when it goes on.
        pub fn suspend() -> std::io::Result<()> {
            Ok(rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?)
        }
    }
    _ => {
        pub const CAN_SUSPEND: bool = false;

        pub fn forward_signals(_: impl Fn(Signal) + Send + 'static) -> std::io::Result<()> {
            Ok(())
        }

        pub fn suspend() -> std::io::Result<()> {
            Err(std::io::ErrorKind::Unsupported.into())
        }
    }
}
