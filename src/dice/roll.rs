use super::{Sides, Tag};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Die {
    First,
    Second,
}

impl Die {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub(crate) const fn number(self) -> u8 {
        self as u8 + 1
    }
}

/// One throw of two dice of the same size.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Roll {
    sides: Sides,
    faces: [u8; 2],
}

impl Roll {
    /// Returns `None` unless both numbers are faces of the die.
    pub fn new(sides: Sides, first: u64, second: u64) -> Option<Self> {
        let face = |number| u8::try_from(number).ok().filter(|face| sides.faces().contains(face));
        Some(Self { sides, faces: [face(first)?, face(second)?] })
    }

    pub(crate) fn from_index(sides: Sides, index: usize) -> Self {
        let size = sides as usize;
        Self::from_places(sides, [index / size, index % size])
    }

    /// From each face's place among the faces, which is one less than the face.
    pub(crate) fn from_places(sides: Sides, places: [usize; 2]) -> Self {
        Self { sides, faces: places.map(|place| place as u8 + 1) }
    }

    /// The roll's cell in a grid with one row for each face of the first die.
    pub(crate) fn index(self) -> usize {
        let [row, column] = self.faces.map(|face| usize::from(face - 1));
        row * self.sides as usize + column
    }

    pub const fn sides(self) -> Sides {
        self.sides
    }

    pub const fn faces(self) -> [u8; 2] {
        self.faces
    }

    pub const fn sum(self) -> u8 {
        self.faces[0] + self.faces[1]
    }

    /// The tags that hold, in the order in which they are announced.
    pub fn tags(self) -> impl Iterator<Item = Tag> {
        Tag::ALL.into_iter().filter(move |tag| tag.holds(self))
    }
}
