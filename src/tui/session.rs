//! The whole app except the terminal.

use std::{
    io,
    sync::mpsc::{self, Receiver, Sender},
    time::Duration,
};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::{
    Frame,
    buffer::Buffer,
    layout::{Position, Rect},
    style::Color,
};
use tui_input::{InputRequest, backend::crossterm::to_input_request};

use super::{
    Options, keys,
    platform::Signal,
    services::{Message, Services},
    state::{Action, App, Command, Effect, Step},
    view::{self, Geometry},
};

const WHEEL_LINES: isize = 3;

/// What only the owner of the terminal can do.
pub(super) enum Request {
    Quit,
    Suspend,
    Signal(Signal),
    Fail(io::Error),
}

/// Takes events and the time, and draws frames. Times count from any fixed start.
pub struct Session {
    app: App,
    services: Services,
    sender: Sender<Message>,
    messages: Receiver<Message>,
    colour: bool,
    area: Rect,
    /// Where things are on the screen; `None` if that may have changed.
    geometry: Option<Geometry>,
    needs_drawing: bool,
}

impl Session {
    pub fn new(options: Options) -> Self {
        let (sender, messages) = mpsc::channel();
        let mut session = Self {
            app: App::new(options.sides, options.seed),
            services: Services::new(sender.clone()),
            sender,
            messages,
            colour: options.colour,
            area: Rect::ZERO,
            geometry: None,
            needs_drawing: true,
        };
        if let Some((path, hints)) = options.open {
            session.act(Action::Open(path, hints), Duration::ZERO);
        }
        session
    }

    /// Takes a key, click, paste or resize.
    pub fn input(&mut self, event: Event, now: Duration) {
        self.translate(event, now);
    }

    /// Makes the rolls that auto-run owes by now.
    pub fn tick(&mut self, now: Duration) {
        if self.next_tick().is_some_and(|tick| tick <= now) {
            self.act(Action::Tick, now);
        }
    }

    /// Waits until all background work is done, and takes its results.
    pub fn settle(&mut self, now: Duration) {
        while self.app.is_busy()
            && let Ok(message) = self.messages.recv()
        {
            self.handle(message, now);
        }
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        self.area = frame.area();
        let geometry = view::draw(&self.app, frame.buffer_mut());
        if let Some(cursor) = geometry.cursor {
            frame.set_cursor_position(cursor);
        }
        if !self.colour {
            // crossterm would drop the colours itself, but bold and reverse along with them.
            frame.buffer_mut().content.iter_mut().for_each(|cell| cell.fg = Color::Reset);
        }
        self.geometry = Some(geometry);
        self.needs_drawing = false;
    }

    pub(super) fn sender(&self) -> Sender<Message> {
        self.sender.clone()
    }

    pub(super) fn receive(&self, timeout: Duration) -> Option<Message> {
        self.messages.recv_timeout(timeout).ok()
    }

    pub(super) fn next_tick(&self) -> Option<Duration> {
        self.app.auto.next_roll
    }

    pub(super) fn needs_drawing(&self) -> bool {
        self.needs_drawing
    }

    pub(super) fn handle(&mut self, message: Message, now: Duration) -> Option<Request> {
        match message {
            Message::Input(Ok(event)) => self.translate(event, now),
            Message::Input(Err(error)) => Some(Request::Fail(error)),
            Message::Signal(signal) => {
                self.needs_drawing = true;
                Some(Request::Signal(signal))
            }
            Message::Done(outcome) => self.act(Action::Done(outcome), now),
            Message::Loaded(loaded) => {
                let outcome = self.services.adopt(*loaded)?;
                self.act(Action::Done(outcome), now)
            }
        }
    }

    fn translate(&mut self, event: Event, now: Duration) -> Option<Request> {
        let command = match event {
            Event::Key(key) if key.kind == KeyEventKind::Release => return None,
            // Esc and a key that arrive together read as Alt and that key. Alt-B and Alt-F are no
            // commands, and go to the field.
            Event::Key(KeyEvent { code: KeyCode::Char(c), modifiers, .. })
                if is_escaped(c, modifiers) =>
            {
                self.translate(Event::Key(KeyCode::Esc.into()), now);
                let key = KeyEvent::new(KeyCode::Char(c), modifiers - KeyModifiers::ALT);
                return self.translate(Event::Key(key), now);
            }
            Event::Key(key) => match keys::command(key, &self.app) {
                Some(command) => command,
                None => return self.act(Action::Edit(edit_request(key)?), now),
            },
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::ScrollUp => Command::Scroll(Step::Lines(-WHEEL_LINES)),
                MouseEventKind::ScrollDown => Command::Scroll(Step::Lines(WHEEL_LINES)),
                MouseEventKind::Down(MouseButton::Left) => {
                    self.geometry().clicked(Position::new(mouse.column, mouse.row))?
                }
                _ => return None,
            },
            Event::Paste(text) => return self.act(Action::Paste(text), now),
            Event::Resize(width, height) => {
                (self.area, self.geometry, self.needs_drawing) =
                    (Rect::new(0, 0, width, height), None, true);
                return None;
            }
            Event::FocusGained | Event::FocusLost => return None,
        };
        if !matches!(command, Command::Scroll(_)) {
            return self.act(Action::Command(command), now);
        }
        // Scrolling moves nothing else, so a burst of it is measured only once.
        let geometry = self.geometry().clone();
        self.act(Action::Measured(geometry.viewport), now);
        self.act(Action::Command(command), now);
        self.geometry = Some(geometry);
        None
    }

    /// In a burst of input the last frame is out of date, so this draws one that nobody sees.
    fn geometry(&mut self) -> &Geometry {
        self.geometry.get_or_insert_with(|| view::draw(&self.app, &mut Buffer::empty(self.area)))
    }

    fn act(&mut self, action: Action, now: Duration) -> Option<Request> {
        (self.geometry, self.needs_drawing) = (None, true);
        for effect in self.app.update(action, now) {
            match effect {
                Effect::Quit => return Some(Request::Quit),
                Effect::Suspend => return Some(Request::Suspend),
                Effect::Task(task) => {
                    if let Some(outcome) = self.services.perform(task, &self.app) {
                        self.act(Action::Done(outcome), now);
                    }
                }
            }
        }
        None
    }
}

/// Windows reports AltGr as Ctrl and Alt, so of those only Ctrl-C counts.
fn is_escaped(c: char, modifiers: KeyModifiers) -> bool {
    let is_command =
        if modifiers.contains(KeyModifiers::CONTROL) { c == 'c' } else { !matches!(c, 'b' | 'f') };
    modifiers.contains(KeyModifiers::ALT) && is_command
}

/// tui-input binds the word motions to Meta, which terminals send as Alt.
fn edit_request(mut key: KeyEvent) -> Option<InputRequest> {
    if key.modifiers == KeyModifiers::ALT {
        key.modifiers = KeyModifiers::META;
    }
    to_input_request(&Event::Key(key))
}
