//! Many runs at once: the fate of every start, censuses, and measurements to plot.

mod census;
mod depth;
mod fates;
mod following;
mod games;
mod measure;
mod queens;
mod table;
mod tournament;
mod walks;

pub(crate) use census::MOST_FLOOR;
pub use census::{Census, Tally};
pub use depth::{Contender, effective_branching};
pub use fates::{FateMap, Prospect, Start};
pub(crate) use following::Following;
pub(crate) use games::Played;
pub(crate) use games::THESIS_BEST;
pub use games::{CONTEST, Games, LONGEST_GAME, THESIS_GAMES, THESIS_MEAN, mean_score};

pub use measure::{Experiment, Measure};
pub(crate) use queens::QUEENS_BUDGET;
pub use table::{Sample, Table};
