//! A line of text that can refuse its contents in place.

use tui_input::{Input, InputRequest};

use crate::wording::is_control;

/// Editing slows down with length, and no answer or path needs more.
const MAX_BYTES: usize = 1000;

const TOO_LONG: &str = "That is too long: a field holds under 1,000 bytes.";

#[derive(Debug, Default)]
pub struct Field {
    pub input: Input,
    /// The text was suggested or refused: typing replaces it, while any other key edits it.
    pub is_selected: bool,
    pub refusal: Option<String>,
}

impl Field {
    pub fn selected(text: String) -> Self {
        Self { input: Input::new(text), is_selected: true, refusal: None }
    }

    pub fn text(&self) -> &str {
        self.input.value().trim()
    }

    /// Whether the user is in the middle of an answer.
    pub fn is_started(&self) -> bool {
        !self.is_selected && !self.input.value().is_empty()
    }

    /// The text, unless characters were lost because the field was full.
    pub fn answer(&self) -> Result<&str, String> {
        if self.input.value().len() >= MAX_BYTES { Err(TOO_LONG.into()) } else { Ok(self.text()) }
    }

    pub fn refuse(&mut self, refusal: String) {
        self.refusal = Some(refusal);
        self.is_selected = true;
    }

    pub fn edit(&mut self, request: InputRequest) {
        let inserts = matches!(request, InputRequest::InsertChar(_) | InputRequest::Yank);
        if inserts && self.is_selected {
            self.input.reset();
        }
        (self.is_selected, self.refusal) = (false, None);
        match request {
            InputRequest::InsertChar(c) if is_control(c) => {}
            _ if inserts && self.input.value().len() >= MAX_BYTES => {
                self.refusal = Some(TOO_LONG.into())
            }
            _ => _ = self.input.handle(request),
        }
    }

    /// Inserts all of the text, or none of it.
    pub fn paste(&mut self, text: &str) {
        let text = text.trim_matches(['\r', '\n']).replace('\t', " ");
        let kept = if self.is_selected { 0 } else { self.input.value().len() };
        if kept + text.len() >= MAX_BYTES {
            self.refusal = Some(format!("Nothing was pasted. {TOO_LONG}"));
        } else if text.contains(is_control) {
            self.refusal = Some("Nothing was pasted: a field takes one line of plain text.".into());
        } else {
            text.chars().for_each(|c| self.edit(InputRequest::InsertChar(c)));
        }
    }
}
