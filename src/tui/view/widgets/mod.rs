//! Parts that several panels are built from.

mod histogram;
mod panel;
mod plot;
mod screen;
mod table;
mod text;

pub use histogram::{Bar, Histogram, LEAST_CHART_HEIGHT};
pub use panel::{legend, panel};
pub use plot::{Axis, Plot};
pub use screen::{Geometry, Screen};
pub use table::Table;
pub use text::{key_lines, percent, shortened, wrapped};
