//! Many runs at once: the fate of every start, censuses, and measurements to plot.

mod census;
mod fates;
mod measure;
mod table;
mod tournament;
mod walks;

pub use census::{Census, MOST_FLOOR, Tally};
pub use fates::{Fate, FateMap, Start};
pub use measure::{Clock, Experiment, Measure};
pub use table::{Sample, Table};
