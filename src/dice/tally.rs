use std::sync::OnceLock;

use super::{Die, Roll, Sides, Tag};

/// How often each ordered pair of faces came up. Sums, tags and averages are views of it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tally {
    sides: Sides,
    rolls: u64,
    pairs: Vec<u64>,
}

impl Tally {
    pub fn new(sides: Sides) -> Self {
        Self::from_pairs(sides, vec![0; sides.pairs()])
    }

    /// Every pair once, so that its shares are the exact odds.
    pub fn exact(sides: Sides) -> Self {
        Self::from_pairs(sides, vec![1; sides.pairs()])
    }

    pub(crate) fn from_pairs(sides: Sides, pairs: Vec<u64>) -> Self {
        assert_eq!(pairs.len(), sides.pairs());
        Self { sides, rolls: pairs.iter().sum(), pairs }
    }

    /// # Panics
    /// If the roll is of another die size.
    pub fn add(&mut self, roll: Roll) {
        assert_eq!(roll.sides(), self.sides);
        self.pairs[roll.index()] += 1;
        self.rolls += 1;
    }

    pub(crate) fn remove(&mut self, roll: Roll) {
        self.pairs[roll.index()] -= 1;
        self.rolls -= 1;
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        for (count, more) in self.pairs.iter_mut().zip(&other.pairs) {
            *count += more;
        }
        self.rolls += other.rolls;
    }

    pub fn sides(&self) -> Sides {
        self.sides
    }

    pub fn rolls(&self) -> u64 {
        self.rolls
    }

    /// The counts of (1, 1), (1, 2), … (2, 1), and so on.
    pub fn pairs(&self) -> &[u64] {
        &self.pairs
    }

    /// The counts of the pairs, in one row for each face of the first die.
    pub(crate) fn rows(&self) -> impl Iterator<Item = &[u64]> {
        self.pairs.chunks_exact(self.sides as usize)
    }

    /// The count of each sum, from 2 up.
    pub(crate) fn sums(&self) -> Vec<u64> {
        self.add_rows(self.sides.sums().len(), 1)
    }

    /// The count of each face of one die, from 1 up.
    pub(crate) fn faces(&self, die: Die) -> Vec<u64> {
        match die {
            Die::First => self.rows().map(|row| row.iter().sum()).collect(),
            Die::Second => self.add_rows(self.sides as usize, 0),
        }
    }

    /// The total of all faces that one die showed.
    pub(crate) fn pips(&self, die: Die) -> u64 {
        self.faces(die).iter().zip(1..).map(|(count, face)| count * face).sum()
    }

    /// The number of rolls that carry `tag`.
    pub(crate) fn tagged(&self, tag: Tag) -> u64 {
        tag_cells(self.sides)[tag as usize].iter().map(|&cell| self.pairs[cell]).sum()
    }

    /// Adds up the rows, each moved `shift` places further right than the one before.
    fn add_rows(&self, width: usize, shift: usize) -> Vec<u64> {
        let mut totals = vec![0; width];
        for (index, row) in self.rows().enumerate() {
            for (total, count) in totals[index * shift..].iter_mut().zip(row) {
                *total += count;
            }
        }
        totals
    }
}

type TagCells = [Vec<usize>; Tag::ALL.len()];

/// The cells that carry each tag. Finding them anew at every checkpoint would slow a run.
fn tag_cells(sides: Sides) -> &'static TagCells {
    static CELLS: [OnceLock<TagCells>; Sides::ALL.len()] = [const { OnceLock::new() }; _];
    CELLS[sides.position()].get_or_init(|| {
        let cells = |tag: Tag| {
            (0..sides.pairs()).filter(move |&cell| tag.holds(Roll::from_index(sides, cell)))
        };
        Tag::ALL.map(|tag| cells(tag).collect())
    })
}
