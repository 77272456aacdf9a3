//! File names as users type them, and names to suggest.

use std::{
    env, fs,
    io::{self, ErrorKind},
    path::{self, Path, PathBuf},
};

/// The full path of a typed name, with `~` as in a shell.
pub fn resolve(name: &Path) -> io::Result<PathBuf> {
    match (name.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => Ok(home.join(rest)),
        _ => path::absolute(name),
    }
}

/// `stem.csv`, `stem-2.csv`, and so on.
fn names(stem: &str) -> impl Iterator<Item = String> {
    [format!("{stem}.csv")]
        .into_iter()
        .chain((2_u32..).map(move |number| format!("{stem}-{number}.csv")))
}

fn is_taken(name: &str) -> bool {
    fs::symlink_metadata(name).is_ok()
}

pub fn free_name(stem: &str) -> Option<String> {
    names(stem).find(|name| !is_taken(name))
}

pub fn latest_name(stem: &str) -> Option<String> {
    names(stem).take_while(|name| is_taken(name)).last()
}

pub fn write_refusal(name: &Path, error: &io::Error) -> String {
    let name = name.display();
    match error.kind() {
        ErrorKind::AlreadyExists => {
            format!("{name} already exists, and was left as it is. Choose another name.")
        }
        ErrorKind::NotFound => format!("Cannot write {name}: there is no such folder."),
        _ => format!("Cannot write {name}: {error}."),
    }
}
