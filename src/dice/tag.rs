use super::Roll;

/// Something worth announcing about a roll.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tag {
    High,
    HighLow,
    Even,
    Odd,
    Mixed,
    SumValue,
    Neighbor,
    Middle,
    Doubles,
    SnakeEyes,
}

impl Tag {
    pub const ALL: [Self; 10] = [
        Self::High,
        Self::HighLow,
        Self::Even,
        Self::Odd,
        Self::Mixed,
        Self::SumValue,
        Self::Neighbor,
        Self::Middle,
        Self::Doubles,
        Self::SnakeEyes,
    ];

    pub fn holds(self, roll: Roll) -> bool {
        let size = roll.sides().get();
        let [a, b] = roll.faces();
        let (low, high) = (a.min(b), a.max(b));
        match self {
            Self::High => low == size,
            Self::HighLow => low == 1 && high == size,
            Self::Even => a % 2 == 0 && b % 2 == 0,
            Self::Odd => a % 2 == 1 && b % 2 == 1,
            Self::Mixed => a % 2 != b % 2,
            Self::SumValue => a + b == size,
            Self::Neighbor => high - low == 1,
            Self::Middle => low == size / 2 && high == low + 1,
            Self::Doubles => a == b,
            Self::SnakeEyes => high == 1,
        }
    }

    /// The name in logs and on screen.
    pub(crate) const fn label(self) -> &'static str {
        self.words().0
    }

    /// The name in flags, CSV and JSON.
    pub const fn id(self) -> &'static str {
        self.words().1
    }

    pub(crate) const fn meaning(self) -> &'static str {
        self.words().2
    }

    /// The name in a game's summary, where the exercise has `DOUBLE` in the singular.
    pub(crate) fn summary_label(self) -> String {
        if self == Self::Doubles { "DOUBLE".into() } else { self.label().to_uppercase() }
    }

    const fn words(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::High => ("High", "high", "both show the highest face"),
            Self::HighLow => ("High / Low", "high-low", "one shows 1, the other the highest face"),
            Self::Even => ("Even", "even", "both are even"),
            Self::Odd => ("Odd", "odd", "both are odd"),
            Self::Mixed => ("Mixed", "mixed", "one is even, one is odd"),
            Self::SumValue => ("Sum Value", "sum-value", "they add up to the number of sides"),
            Self::Neighbor => ("Neighbor", "neighbor", "they differ by 1"),
            Self::Middle => ("Middle", "middle", "the two middle faces (3 and 4 on a d6)"),
            Self::Doubles => ("Doubles", "doubles", "both show the same face"),
            Self::SnakeEyes => ("Snake Eyes", "snake-eyes", "both show 1"),
        }
    }
}
