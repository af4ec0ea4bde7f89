//! The kinds of cell, a line each. Lessons, links, menus, figures and `paso check` follow from it.

/// Hands the list to another macro. A line has the kind's name here and in a lesson, its type in
/// this folder, and its widget in `ui`.
macro_rules! with_cells {
    ($then:ident) => {
        $then! {
            SideBySide = "side-by-side", run::Pair, side_by_side::SideBySide;
            Search = "astar", run::Search, side_by_side::SideBySide;
            Chase = "next-step", run::Chase, side_by_side::SideBySide;
            City = "city", city::City, city::CityCell;
            Pacman = "pacman", pacman::Arcade<false>, pacman::PacmanCell;
            Targets = "targets", targets::Targets, targets::TargetsCell;
            Map = "map", map::Map, map::MapCell;
            Experiment = "experiment", experiment::Plan, experiment::ExperimentCell;
            Constraints = "constraints", constraints::Constraints, lab::LabCell;
            MsPacman = "ms-pacman", pacman::Arcade<true>, pacman::PacmanCell;
            Scores = "scores", scores::Scores, scores::ScoresCell;
            Homework = "homework", homework::Docket, ticket::TicketCell;
        }
    };
}
pub(crate) use with_cells;
