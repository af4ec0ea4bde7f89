//! A cell's figure, with no window.

use super::city::CityCell;
use super::experiment::ExperimentCell;
use super::export::Poster;
use super::lab::LabCell;
use super::map::MapCell;
use super::pacman::PacmanCell;
use super::scores::ScoresCell;
use super::side_by_side::{self};
use super::targets::TargetsCell;
use crate::compare::{Comparison, FULL_BUDGET, Setup};
use crate::explain::Grain;
use crate::game::pacman::{Rules, Source};
use crate::notebook::{Activity, Controls, Position, View};
use crate::text::{Message, msg};
use crate::trace::Steps;

/// A run is shown at `step`, or else at the position's line, or
/// else at its end.
pub fn poster(
    activity: &Activity,
    setup: Option<Setup>,
    controls: Option<&Controls>,
    position: Option<&Position>,
    step: Option<usize>,
) -> Result<Poster, Message> {
    let nothing = || msg!("figure-nothing");
    if let Some(Controls::Lab(lab)) = controls {
        return LabCell::poster_of(lab, position, step);
    }
    if step.is_some() && !activity.view.is_some_and(View::has_steps) {
        return Err(msg!("figure-no-steps"));
    }
    if let Some(experiment) = activity.experiment {
        return ExperimentCell::poster_of(experiment, setup.map(|setup| setup.maze));
    }
    if let Some(Controls::Scores(cockpit)) = controls {
        return ScoresCell::poster_of(*cockpit, activity.games);
    }
    let mut setup = setup.ok_or_else(nothing)?;
    match activity.view {
        Some(View::Targets) => {
            TargetsCell::new(&setup.maze, activity).poster_of(position)?.ok_or_else(nothing)
        }
        Some(view) if let Some(title) = view.game() => {
            let cabinet =
                activity.cabinet.unwrap_or(Rules::named(title, Some(Source::Arcade))?.into());
            PacmanCell::new(&setup.maze, cabinet, controls, activity)
                .poster_of(position)?
                .ok_or_else(nothing)
        }
        Some(View::City) => CityCell::poster_of(&setup.maze, position)?.ok_or_else(nothing),
        Some(View::Map) => {
            MapCell::poster_of(&setup, position.map_or(activity.hiding, |position| position.hiding))
        }
        _ => {
            setup.take_coin(position.map_or(0, |position| position.coin));
            let comparison = Comparison::new(&setup, FULL_BUDGET)?;
            let (moment, last) =
                (moment(&comparison.steps, position, step)?, comparison.steps.last_step());
            Ok(side_by_side::poster(&setup, comparison.into(), moment, step.unwrap_or(last), None))
        }
    }
}

/// The line of a step, or else of a position, or else the last.
pub(super) fn moment(
    steps: &Steps,
    position: Option<&Position>,
    step: Option<usize>,
) -> Result<(usize, Grain), Message> {
    let last = steps.last_step();
    match (step, position) {
        (Some(step), _) if step > last => Err(msg!("figure-past-end", last = last)),
        (None, Some(position)) => Ok((position.line.min(steps.last_line()), position.grain())),
        _ => Ok((steps.last_line_of(step.unwrap_or(last)), Grain::Step)),
    }
}
