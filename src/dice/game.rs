use super::{Roll, Sides, Tag, Tally};

/// Rolls up to and including the first snake eyes.
#[derive(Debug, Clone)]
pub struct Game {
    log: Vec<Roll>,
    tally: Tally,
}

impl Game {
    pub fn new(sides: Sides) -> Self {
        Self { log: Vec::new(), tally: Tally::new(sides) }
    }

    /// Takes rolls until snake eyes, or until they run out.
    pub fn play(&mut self, rolls: impl IntoIterator<Item = Roll>) {
        let mut rolls = rolls.into_iter();
        while !self.is_over()
            && let Some(roll) = rolls.next()
        {
            self.tally.add(roll);
            self.log.push(roll);
        }
    }

    pub fn is_over(&self) -> bool {
        self.log.last().is_some_and(|&roll| Tag::SnakeEyes.holds(roll))
    }

    pub fn log(&self) -> &[Roll] {
        &self.log
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }
}
