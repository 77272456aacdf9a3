//! What a column's name says about it.

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Sides,
    /// Die 1, die 2, or a further one.
    Die(u8),
    Face,
    Sum,
    Count,
    /// Either the rolls or their running numbers.
    Roll,
    /// Either the rolls or how many there were.
    Rolls,
    Numbering,
    /// Dates, notes and the like.
    Label,
    Unknown,
}

impl Role {
    pub fn of(name: &str) -> Self {
        let word: String = name.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect();
        match word.as_str() {
            "sides" | "diesize" => Self::Sides,
            "first" | "firstdie" | "diea" | "d1" => Self::Die(1),
            "second" | "seconddie" | "dieb" | "d2" => Self::Die(2),
            "third" | "thirddie" | "diec" | "d3" => Self::Die(3),
            "face" | "faces" | "side" | "die" => Self::Face,
            "sum" | "sums" | "total" | "totals" => Self::Sum,
            "count" | "counts" | "frequency" | "freq" | "rolled" | "times" | "timesrolled"
            | "observed" | "occurrences" | "tally" => Self::Count,
            "roll" | "throw" | "result" | "value" | "outcome" => Self::Roll,
            "rolls" | "throws" | "results" => Self::Rolls,
            "n" | "no" | "nr" | "number" | "index" | "row" | "trial" | "turn" | "rollno"
            | "rollnumber" => Self::Numbering,
            "" if name.trim() == "#" => Self::Numbering,
            "date" | "datetime" | "time" | "timestamp" | "day" | "week" | "month" | "year"
            | "note" | "notes" | "comment" | "comments" | "remark" | "remarks" | "name"
            | "player" | "game" | "round" | "session" | "id" | "seed" | "tags" => Self::Label,
            _ if let Some(number) = word.strip_prefix("dice").or(word.strip_prefix("die"))
                && let Ok(number) = number.parse() =>
            {
                Self::Die(number)
            }
            _ => Self::Unknown,
        }
    }

    pub fn names_faces(self) -> bool {
        matches!(self, Self::Die(_) | Self::Face)
    }

    pub fn names_rolls(self) -> bool {
        self.names_faces() || matches!(self, Self::Sum | Self::Roll | Self::Rolls)
    }
}
