//! Die sizes, rolls, tags, the tally, the game and the seeded sequence.

mod game;
mod roll;
mod sequence;
mod sides;
mod tag;
mod tally;

pub(crate) use game::Game;
pub(crate) use roll::Die;
pub use roll::Roll;
pub use sequence::Sequence;
pub use sides::{InvalidSides, Sides};
pub use tag::Tag;
pub use tally::Tally;
