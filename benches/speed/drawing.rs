//! One frame of each tab at 200×60, up to the bytes for the terminal.

use std::{io, time::Duration};

use crossterm::event::{Event, KeyCode};
use dice_tui::{
    dice::Sides,
    tui::{Options, Session},
};
use ratatui::{Terminal, TerminalOptions, Viewport, backend::CrosstermBackend, layout::Rect};

use crate::timing::{median, time};

fn press(session: &mut Session, keys: &str) {
    for key in keys.chars() {
        let code = match key {
            '\n' => KeyCode::Enter,
            '\t' => KeyCode::Tab,
            _ => KeyCode::Char(key),
        };
        session.input(Event::Key(code.into()), Duration::ZERO);
        session.settle(Duration::ZERO);
    }
}

pub fn measure() {
    let file = concat!(env!("CARGO_TARGET_TMPDIR"), "/drawn.csv");
    std::fs::write(file, format!("sides,die1,die2\n{}", "20,3,4\n".repeat(5000))).unwrap();
    let mut session = Session::new(Options {
        sides: Some(Sides::D20),
        seed: 1,
        open: None,
        mouse: true,
        colour: true,
    });
    press(&mut session, &format!("l{}4o{file}\n\t", " ".repeat(100_000)));
    press(&mut session, &format!("{}c1", "r36\n".repeat(5000)));

    let viewport = Viewport::Fixed(Rect::new(0, 0, 200, 60));
    let mut terminal =
        Terminal::with_options(CrosstermBackend::new(io::sink()), TerminalOptions { viewport })
            .unwrap();
    // Each frame follows another tab's, so nearly every cell changes.
    let mut times = [const { Vec::new() }; 4];
    for tab in (0..4).cycle().take(800) {
        times[tab].push(time(|| terminal.draw(|frame| session.draw(frame)).map(drop).unwrap()));
        press(&mut session, "\t");
    }
    println!("2d20, after 100,000 game rolls and 5,005 simulations:");
    for (name, times) in ["Game", "Tabulation", "Convergence", "My dice"].into_iter().zip(times) {
        println!("{name:12} {:.2} ms", median(times) * 1e3);
    }
}
