//! The one key table. It drives dispatch, the footer, the help and the manual's list of keys.

use crossterm::event::{KeyCode, KeyCode::*, KeyEvent, KeyModifiers};

use super::{
    platform::CAN_SUSPEND,
    state::{App, Command, Command::*, Export, Mode, Step, Tab},
};

#[derive(Clone, Copy, PartialEq)]
enum Key {
    Plain(KeyCode),
    Control(char),
}

use Key::{Control, Plain};

const fn letter(c: char) -> Key {
    Plain(Char(c))
}

struct Binding {
    keys: &'static [(Key, Command)],
    /// The keys, as the help writes them.
    label: &'static str,
    does: &'static str,
    /// `None` where the keys do nothing. Else their footer entry, which may be empty.
    hint: fn(&App) -> Option<&'static str>,
}

fn on(app: &App, tabs: &[Tab]) -> bool {
    matches!(app.mode(), Mode::Tab(tab) if tabs.contains(&tab))
}

/// The footer entry on the `shown` tabs. The key works on every tab that shows rolls of ours.
fn rolling(app: &App, shown: &[Tab], hint: &'static str) -> Option<&'static str> {
    on(app, &[Tab::Game, Tab::Tabulation, Tab::Convergence])
        .then(|| if on(app, shown) { hint } else { "" })
}

const RUN_TABS: &[Tab] = &[Tab::Tabulation, Tab::Convergence];

/// In the order of the footer, which drops entries from the end when it is full.
const BINDINGS: &[Binding] = &[
    Binding {
        keys: &[(Plain(Enter), Submit)],
        label: "Enter",
        does: "accept what is typed or chosen",
        hint: |app| match app.mode() {
            Mode::Picker => Some("Enter choose"),
            Mode::Prompt => Some("Enter accept"),
            _ => app.field().map(|_| "Enter add roll"),
        },
    },
    Binding {
        keys: &[(Plain(Esc), Cancel)],
        label: "Esc",
        does: "close, clear or stop the simulations; never quits",
        hint: |app| {
            Some(match app.mode() {
                Mode::Help => "Esc close",
                Mode::Picker if app.is_first_choice() => "",
                Mode::Picker | Mode::Prompt | Mode::Reading => "Esc cancel",
                _ if app.is_typing() => "Esc clear",
                _ if app.runs.any_running() => "Esc stop",
                _ => "",
            })
        },
    },
    Binding {
        keys: &[(letter(' '), Roll)],
        label: "Space",
        does: "roll once",
        hint: |app| rolling(app, &[Tab::Game], if app.can_roll() { "Space roll" } else { "" }),
    },
    Binding {
        keys: &[(letter('a'), ToggleAuto)],
        label: "a",
        does: "start or pause auto-run",
        hint: |app| match app.auto.next_roll {
            Some(_) => rolling(app, &Tab::ALL, "a pause"),
            None => rolling(app, &[Tab::Game], if app.can_roll() { "a auto" } else { "" }),
        },
    },
    Binding {
        keys: &[(letter('+'), Faster), (letter('='), Faster), (letter('-'), Slower)],
        label: "+ -",
        does: "make auto-run faster or slower",
        hint: |app| {
            rolling(app, &[Tab::Game], if app.auto.next_roll.is_some() { "+- speed" } else { "" })
        },
    },
    Binding {
        keys: &[(letter('n'), NewGame)],
        label: "n",
        does: "start a new game",
        hint: |app| rolling(app, &[Tab::Game], if app.can_roll() { "n new" } else { "n new game" }),
    },
    Binding {
        keys: &[(letter('l'), ToggleLoop)],
        label: "l",
        does: "loop games: go on after snake eyes",
        hint: |app| rolling(app, &[Tab::Game], "l loop"),
    },
    Binding {
        keys: &[(letter('r'), AskRolls)],
        label: "r",
        does: "run a simulation of any number of rolls",
        hint: |app| rolling(app, RUN_TABS, "r run"),
    },
    Binding {
        keys: &[(letter('c'), RunLadder)],
        label: "c",
        does: "run the classroom ladder, 36 to 360,000,000 rolls",
        hint: |app| rolling(app, RUN_TABS, "c ladder"),
    },
    Binding {
        keys: &[(Plain(Left), Choose(-1)), (Plain(Right), Choose(1))],
        label: "← →",
        does: "choose a run, or a size in the picker",
        hint: |app| match app.mode() {
            Mode::Picker => Some("←→ size"),
            _ => on(app, RUN_TABS)
                .then(|| if app.sources().nth(1).is_some() { "←→ runs" } else { "" }),
        },
    },
    Binding {
        keys: &[(letter('t'), ChooseTag(1)), (letter('T'), ChooseTag(-1))],
        label: "t T",
        does: "Convergence: follow the next or the previous tag",
        hint: |app| on(app, &[Tab::Convergence]).then_some("t tag"),
    },
    Binding {
        keys: &[(letter('u'), Undo)],
        label: "u",
        does: "My dice: undo the last roll",
        hint: |app| (on(app, &[Tab::MyDice]) && app.my_dice.is_writable()).then_some("u undo"),
    },
    Binding {
        keys: &[(letter('U'), Redo)],
        label: "U",
        does: "My dice: put back a roll that was undone",
        hint: |app| (on(app, &[Tab::MyDice]) && app.my_dice.can_redo()).then_some("U redo"),
    },
    Binding {
        keys: &[(letter('n'), AskNewFile)],
        label: "n",
        does: "My dice: start a new file of rolls",
        hint: |app| on(app, &[Tab::MyDice]).then_some("n new"),
    },
    Binding {
        keys: &[(letter('o'), AskOpen)],
        label: "o",
        does: "My dice: open a file of rolls",
        hint: |app| on(app, &[Tab::MyDice]).then_some("o open"),
    },
    Binding {
        keys: &[(Plain(KeyCode::Tab), NextTab(1)), (Plain(BackTab), NextTab(-1))],
        label: "Tab Shift-Tab",
        does: "go to the next or the previous tab",
        hint: |app| on(app, &Tab::ALL).then_some("Tab next"),
    },
    Binding {
        keys: &[
            (letter('1'), GoTo(Tab::Game)),
            (letter('2'), GoTo(Tab::Tabulation)),
            (letter('3'), GoTo(Tab::Convergence)),
            (letter('4'), GoTo(Tab::MyDice)),
        ],
        label: "1 2 3 4",
        does: "go to that tab, unless a field takes the digit",
        hint: |app| (on(app, &Tab::ALL) && app.field().is_none()).then_some(""),
    },
    Binding {
        keys: &[(letter('e'), AskExport(Export::Tab))],
        label: "e",
        does: "export this tab as CSV or JSON",
        hint: |app| on(app, &Tab::ALL).then(|| if app.has_export() { "e export" } else { "" }),
    },
    Binding {
        keys: &[(letter('E'), AskExport(Export::Ladder))],
        label: "E",
        does: "Convergence: export the ladder's table",
        hint: |app| (on(app, &[Tab::Convergence]) && !app.runs.ladder.is_empty()).then_some(""),
    },
    Binding {
        keys: &[(letter('d'), AskDie)],
        label: "d",
        does: "choose the die",
        hint: |app| on(app, &Tab::ALL).then_some("d die"),
    },
    Binding {
        keys: &[
            (Plain(Up), Scroll(Step::Lines(-1))),
            (Plain(Down), Scroll(Step::Lines(1))),
            (letter('k'), Scroll(Step::Lines(-1))),
            (letter('j'), Scroll(Step::Lines(1))),
        ],
        label: "↑ ↓ k j",
        does: "scroll by a line",
        hint: |app| (app.mode() != Mode::Prompt).then_some(""),
    },
    Binding {
        keys: &[
            (Plain(PageUp), Scroll(Step::Pages(-1))),
            (Plain(PageDown), Scroll(Step::Pages(1))),
        ],
        label: "PgUp PgDn",
        does: "scroll by a page",
        hint: scrolls,
    },
    Binding {
        keys: &[
            (Plain(Home), Scroll(Step::Top)),
            (Plain(End), Scroll(Step::Bottom)),
            (letter('g'), Scroll(Step::Top)),
            (letter('G'), Scroll(Step::Bottom)),
        ],
        label: "Home End g G",
        does: "scroll to the top or the bottom; End follows the log",
        hint: scrolls,
    },
    Binding {
        keys: &[(letter('?'), ToggleHelp)],
        label: "?",
        does: "show or close the help",
        hint: |app| Some(if app.mode() == Mode::Help { "" } else { "? help" }),
    },
    Binding { keys: &[(letter('q'), Quit)], label: "q", does: "quit", hint: |_| Some("q quit") },
    Binding {
        keys: &[(Control('c'), Quit)],
        label: "Ctrl-C",
        does: "quit from anywhere",
        hint: |app| Some(if app.is_typing() { "Ctrl-C quit" } else { "" }),
    },
    Binding {
        keys: &[(Control('z'), Suspend)],
        label: "Ctrl-Z",
        does: "suspend; fg brings the app back",
        hint: |_| CAN_SUSPEND.then_some(""),
    },
];

fn scrolls(app: &App) -> Option<&'static str> {
    matches!(app.mode(), Mode::Help | Mode::Tab(_)).then_some("")
}

/// While the user types, the field has the characters and the keys that move in it.
fn reaches_bindings(key: Key, app: &App) -> bool {
    !(app.is_typing() && matches!(key, Plain(Char(_) | Home | End)))
}

pub(super) fn command(event: KeyEvent, app: &App) -> Option<Command> {
    let key = match (event.code, event.modifiers - KeyModifiers::SHIFT) {
        // A line feed, as scripts and type-ahead send for Enter.
        (Char('j'), KeyModifiers::CONTROL) => Plain(Enter),
        (Char(c), KeyModifiers::CONTROL) => Control(c),
        (code, KeyModifiers::NONE) => Plain(code),
        _ => return None,
    };
    let bound = |binding: &Binding| {
        let &(_, command) = binding.keys.iter().find(|(bound, _)| *bound == key)?;
        (binding.hint)(app).map(|_| command)
    };
    BINDINGS.iter().find_map(bound).filter(|_| reaches_bindings(key, app))
}

/// The footer's entries for the keys that work right now: a key, a space, and what it does.
pub(super) fn hints(app: &App) -> impl Iterator<Item = &'static str> {
    let reachable = BINDINGS.iter().filter(|binding| reaches_bindings(binding.keys[0].0, app));
    reachable.filter_map(|binding| (binding.hint)(app)).filter(|hint| !hint.is_empty())
}

/// Every key, and what it does.
pub fn key_list() -> impl Iterator<Item = (&'static str, &'static str)> {
    BINDINGS.iter().map(|binding| (binding.label, binding.does))
}
