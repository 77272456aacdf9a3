//! The app, driven by keys and read off its screen, without a terminal.

mod any_input;
mod files;
mod rolling;
mod snapshots;

use std::{env, fs, sync::Once, time::Duration};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use dice_tui::{
    dice::Sides,
    tui::{Options, Session},
};
use ratatui::{Terminal, backend::TestBackend};

const WOLF: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/wolf.csv");

struct User {
    session: Session,
    terminal: Terminal<TestBackend>,
    now: Duration,
}

fn options(sides: Option<Sides>) -> Options {
    Options { sides, seed: 42, open: None, mouse: true, colour: true }
}

impl User {
    fn new(sides: Sides) -> Self {
        Self::with(options(Some(sides)))
    }

    /// All tests share one empty working folder, so each uses file names of its own.
    fn with(options: Options) -> Self {
        static MOVE: Once = Once::new();
        MOVE.call_once(|| {
            let folder = concat!(env!("CARGO_TARGET_TMPDIR"), "/screens");
            let _ = fs::remove_dir_all(folder);
            fs::create_dir_all(folder).and_then(|()| env::set_current_dir(folder)).unwrap();
        });
        let terminal = Terminal::new(TestBackend::new(0, 0)).unwrap();
        let mut user = Self { session: Session::new(options), terminal, now: Duration::ZERO };
        user.resize(80, 24);
        user
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.session.input(event, self.now);
        self
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.terminal.backend_mut().resize(width, height);
        self.send(Event::Resize(width, height))
    }

    fn key(&mut self, code: KeyCode) -> &mut Self {
        self.send(Event::Key(KeyEvent::from(code)))
    }

    /// Types the characters; `\n` is Enter, `\t` is Tab and `\x1b` is Esc.
    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.key(match key {
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '\x1b' => KeyCode::Esc,
                _ => KeyCode::Char(key),
            });
        }
        self
    }

    fn mouse(&mut self, kind: MouseEventKind, column: u16, row: u16) -> &mut Self {
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        let found = screen
            .lines()
            .zip(0..)
            .find_map(|(line, row)| Some((line[..line.find(text)?].chars().count(), row)));
        let (column, row) = found.unwrap();
        self.mouse(MouseEventKind::Down(MouseButton::Left), column as u16, row)
    }

    /// Lets time pass, frame by frame.
    fn wait(&mut self, milliseconds: u32) -> &mut Self {
        self.session.tick(self.now);
        for _ in 0..milliseconds / 20 {
            self.now += Duration::from_millis(20);
            self.session.tick(self.now);
        }
        self
    }

    fn settle(&mut self) -> &mut Self {
        self.session.settle(self.now);
        self
    }

    fn screen(&mut self) -> String {
        self.terminal.draw(|frame| self.session.draw(frame)).unwrap();
        let buffer = self.terminal.backend().buffer();
        let line = |cells: &[ratatui::buffer::Cell]| {
            cells.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n"
        };
        buffer.content.chunks(buffer.area.width.max(1).into()).map(line).collect()
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(text), "{text:?} is not on the screen:\n{screen}");
        self
    }
}
